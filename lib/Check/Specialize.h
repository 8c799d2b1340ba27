// Gives a function static shapes, so that it can be lowered and called.

#ifndef TOSA_REWRITE_CHECK_SPECIALIZE_H
#define TOSA_REWRITE_CHECK_SPECIALIZE_H

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"

namespace tosa_rewrite {

/// The function to call in a specialized module.
constexpr llvm::StringLiteral entryName = "tosa_rewrite_entry";

/// A static type for each argument; a scalar is a tensor of rank 0.
using InputTypes = llvm::SmallVector<mlir::RankedTensorType>;

/// A copy of the module with `function` and what it refers to, and no more.
mlir::OwningOpRef<mlir::ModuleOp> extractFunction(mlir::func::FuncOp function);

/// Shapes worth trying, in groups. The first that fits stands for its group.
mlir::FailureOr<std::vector<std::vector<InputTypes>>>
proposeInputTypes(mlir::func::FuncOp function);

/// A copy of `module` whose entry is `function` at `types`, with quantized
/// types as they are stored. Null, after an error, if the shapes do not fit.
mlir::OwningOpRef<mlir::ModuleOp> specialize(mlir::ModuleOp module,
                                             llvm::StringRef function,
                                             const InputTypes &types);

} // namespace tosa_rewrite

#endif
