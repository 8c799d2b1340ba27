// Proves a rule for every valid graph that it matches: all element types of
// TOSA 1.0, all extents, static or dynamic, and all constants and attributes.

#ifndef TOSA_REWRITE_VERIFY_PROVE_ALLSHAPES_H
#define TOSA_REWRITE_VERIFY_PROVE_ALLSHAPES_H

#include "Rules/Build.h"
#include "Verify/Execute/Machine.h"

namespace tosa_rewrite::proof {

/// What such a proof leaves out, for its verdict to say.
constexpr llvm::StringLiteral boundsOfProof =
    "it covers ranks up to 6, in the types of TOSA 1.0, neither quantized nor "
    "unsigned";

/// The meanings of each of the user's ops, in the order in which they are
/// tried.
using MeaningPlans =
    std::map<std::string, std::vector<const Alternative *>, std::less<>>;

/// What the rules of one stage share.
struct Setting {
  mlir::MLIRContext &context;
  const NativeTable &natives;
  const MeaningPlans &meanings;
  /// Those that have been given. Any other number or flag may have any value.
  mlir::DictionaryAttr parameters;
};

/// A model on which a proof fails, and on which the rule may be wrong.
struct Witness {
  std::string model;
  /// The integers that it needs in place of the defaults.
  mlir::NamedAttrList parameters;
  /// Of the element of the result that the proof has followed, if any.
  llvm::SmallVector<int64_t> index;
};

struct Outcome {
  /// Why there is no proof. Empty if there is one.
  std::string obstacle;
  std::vector<Witness> witnesses = {};
};

Outcome proveForAllShapes(const MatchPlan &plan, const Setting &setting,
                          check::Deadline deadline);

} // namespace tosa_rewrite::proof

#endif
