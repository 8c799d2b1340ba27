// Merges equal ops. MLIR's CSE cannot be told to leave weights apart.

#ifndef TOSA_REWRITE_REWRITE_MERGE_H
#define TOSA_REWRITE_REWRITE_MERGE_H

#include "mlir/IR/BuiltinOps.h"

namespace tosa_rewrite {

/// Such an op is rewritten by itself, and not as a part of `scope`.
inline bool isFunctionOf(mlir::Operation *scope, mlir::Operation *op) {
  return mlir::isa<mlir::ModuleOp>(scope) && op->getParentOp() == scope &&
         op->hasTrait<mlir::OpTrait::IsIsolatedFromAbove>();
}

enum class Merge { All, AllButWeights };

/// Moves the uses of each duplicate to the earlier op, and has it removed.
void mergeEqualOps(mlir::Operation *scope, Merge what,
                   llvm::function_ref<void(mlir::Operation *)> remove);

} // namespace tosa_rewrite

#endif
