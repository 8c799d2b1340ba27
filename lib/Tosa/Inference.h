// Infers the result types of one op. Shapes come from the op's
// `InferShapedTypeOpInterface`, with guards for where that crashes or is wrong,
// and element types from the table of operators. Call `isFitForInference`
// first.

#ifndef TOSA_REWRITE_TOSA_INFERENCE_H
#define TOSA_REWRITE_TOSA_INFERENCE_H

#include "Tosa/Operators.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"

namespace tosa_rewrite::spec {

/// The element type of the results. Null if the operands leave it open, as they
/// do for a cast. The dialect infers it for few ops.
mlir::Type inferElement(const Operator &kind, mlir::TypeRange operands);

/// Whether `op` passes its verifier, and also what the dialect's inference
/// takes for granted. Errors are reported.
bool isFitForInference(mlir::Operation *op);

/// The dialect's shape of each result; nothing if it has none for this op,
/// which must be fit.
std::optional<llvm::SmallVector<mlir::ShapedTypeComponents>>
inferShapes(mlir::Operation *op);

} // namespace tosa_rewrite::spec

#endif
