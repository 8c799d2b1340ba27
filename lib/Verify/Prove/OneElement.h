// Computes one element of a model's result from only the elements that it
// reads, so that the model may be of any size.

#ifndef TOSA_REWRITE_VERIFY_PROVE_ONEELEMENT_H
#define TOSA_REWRITE_VERIFY_PROVE_ONEELEMENT_H

#include "Verify/Execute/Tensor.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace tosa_rewrite::proof {

/// Each element of an input is its offset modulo this, or modulo 2 if it is a
/// boolean. The number is prime, and every type of TOSA 1.0 has those below it.
constexpr int64_t periodOfInputs = 7;

/// A tensor of rank 0. Nothing if the element is undefined, if a type is
/// dynamic, or if the prover cannot follow an op.
std::optional<check::Tensor> computeElement(mlir::func::FuncOp function,
                                            llvm::ArrayRef<int64_t> index);

} // namespace tosa_rewrite::proof

#endif
