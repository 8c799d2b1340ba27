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

/// Gives the reason why there is no proof, or nothing if there is one.
std::optional<std::string> proveForAllShapes(const MatchPlan &plan,
                                             const MeaningPlans &meanings,
                                             const NativeTable &natives,
                                             mlir::MLIRContext &context,
                                             check::Deadline deadline);

} // namespace tosa_rewrite::proof

#endif
