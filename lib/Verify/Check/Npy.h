// Reads and writes tensors in NumPy's `.npy` files, for `--input` and
// `--save-outputs`.

#ifndef TOSA_REWRITE_VERIFY_CHECK_NPY_H
#define TOSA_REWRITE_VERIFY_CHECK_NPY_H

#include "Verify/Execute/Tensor.h"
#include "llvm/Support/Error.h"

namespace tosa_rewrite::check {

llvm::Expected<Tensor> readNpy(llvm::StringRef bytes,
                               mlir::MLIRContext &context);

/// A type that NumPy lacks is written as the next wider one.
void writeNpy(const Tensor &tensor, llvm::raw_ostream &os);

} // namespace tosa_rewrite::check

#endif
