// Registers the dialects that real models mix with TOSA, so that the tools can
// read those models.

#ifndef TOSA_REWRITE_TOOLS_DIALECTS_H
#define TOSA_REWRITE_TOOLS_DIALECTS_H

#include "mlir/IR/DialectRegistry.h"

namespace tosa_rewrite {

void registerOtherDialects(mlir::DialectRegistry &registry);

} // namespace tosa_rewrite

#endif
