// MLIR's own lowering of TOSA to LLVM, with its folders off: they would make
// the very rewrites that are on trial.

#ifndef TOSA_REWRITE_CHECK_LOWERING_H
#define TOSA_REWRITE_CHECK_LOWERING_H

#include "mlir/IR/BuiltinOps.h"

namespace tosa_rewrite {

/// Adds what lowering and executing need.
void prepareToLower(mlir::MLIRContext &context);

/// With `reportsUndefined`, the code calls `undefinedHook`.
mlir::LogicalResult lowerToLLVM(mlir::ModuleOp module, bool reportsUndefined);

} // namespace tosa_rewrite

#endif
