// Says whether an op is valid TOSA 1.0 for a target, and why not. The gate
// reports what `check` finds, and the explorer types the ops that it makes with
// `infer`.

#ifndef TOSA_REWRITE_TOSA_VALIDATOR_H
#define TOSA_REWRITE_TOSA_VALIDATOR_H

#include "Tosa/Constant.h"
#include "Tosa/Operators.h"
#include "mlir/IR/Operation.h"

namespace tosa_rewrite::spec {

enum class Fault {
  Type,    // no implementation has the op, or has it at these types
  Error,   // an ERROR_IF holds
  Require, // constants break a REQUIRE, whatever the inputs are
  Feature, // the target lacks a profile or an extension
  Level,   // or has a lower level
  Dynamic, // a shape is not known
};

struct Violation {
  Fault fault;
  /// It reads on from the name of the op.
  std::string cause;
};
using Violations = llvm::SmallVector<Violation, 1>;

using Extents = llvm::SmallVector<int64_t, 6>;

/// It remembers the constants that it has read, and is for one thread.
class Validator {
public:
  explicit Validator(Target target = {}) : target(target) {}

  /// For an op of the TOSA dialect, without those in its regions.
  Violations check(mlir::Operation *op);
  /// For an input or an output of a graph. An input needs no profile by itself.
  Violations checkEnd(mlir::Type type, bool isOutput) const;
  /// The shape of the results of `op`, whatever shape their types have. Nothing
  /// if it is wrong in another way.
  std::optional<Extents> infer(mlir::Operation *op);

  const Constant *constantOf(mlir::Value value);

  const Target target;

private:
  llvm::DenseMap<mlir::Attribute, std::unique_ptr<Constant>> constants;
};

/// TOSA has no unsigned types; only a rescale says how to read the bits. So an
/// unsigned type means nothing to ops that do more than move elements.
bool computesOnUnsigned(mlir::Operation *op);

} // namespace tosa_rewrite::spec

#endif
