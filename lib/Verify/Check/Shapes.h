// Chooses the extents at which a function with dynamic inputs is tried.

#ifndef TOSA_REWRITE_VERIFY_CHECK_SHAPES_H
#define TOSA_REWRITE_VERIFY_CHECK_SHAPES_H

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"

namespace tosa_rewrite::check {

/// A scalar is a tensor of rank 0.
using InputTypes = llvm::SmallVector<mlir::RankedTensorType>;

/// Offers `tryOn` static types for the inputs of `function`, each choice once.
/// It answers whether the ops of the function take those shapes, which guides
/// the next choices. Gives the number of choices.
size_t tryInputShapes(mlir::TypeRange types, mlir::Operation *function,
                      llvm::function_ref<bool(const InputTypes &)> tryOn);

} // namespace tosa_rewrite::check

#endif
