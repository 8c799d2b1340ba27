// Fills in dynamic extents that follow from an op's operands. This is a service
// of the engine, and no rewrite: it only makes types more exact.
//
// It goes by MLIR's interfaces for inference and for loops. The driver calls
// `refineTypes` on each op that a rule marks with `InferExtents`, and `--batch`
// and `--input-shape` call `refineSignature`.

#ifndef TOSA_REWRITE_TOSA_REFINE_H
#define TOSA_REWRITE_TOSA_REFINE_H

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace tosa_rewrite {

/// Whether it is a tensor with extents yet to be known.
bool isOpen(mlir::Type type);

/// Whether `op` gives such a value.
bool mayLearn(mlir::Operation *op);

/// Gives the values that now have a more exact type. A value keeps its type if
/// one of its users, such as a return, needs that.
llvm::SmallVector<mlir::Value> refineTypes(mlir::Operation *op);

/// Gives `function` these types of arguments, and the results that follow. An
/// op that they do not fit is an error. Nothing may call `function`.
mlir::LogicalResult refineSignature(mlir::func::FuncOp function,
                                    mlir::TypeRange arguments);

} // namespace tosa_rewrite

#endif
