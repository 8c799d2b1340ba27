// An op on one short line. MLIR's printer would number a whole function for it.

#ifndef TOSA_REWRITE_OBSERVE_OPTEXT_H
#define TOSA_REWRITE_OBSERVE_OPTEXT_H

#include "mlir/IR/Operation.h"

namespace tosa_rewrite {

/// `%1 = tosa.abs(%0) {attributes} : types`
std::string opText(mlir::Operation *op,
                   llvm::function_ref<std::string(mlir::Value)> nameOf);

} // namespace tosa_rewrite

#endif
