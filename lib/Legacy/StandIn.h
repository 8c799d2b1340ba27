// A `tosa` dialect that takes any op, attribute and type, and so loses none of
// them. The real one drops the properties that it does not know.

#ifndef TOSA_REWRITE_LEGACY_STANDIN_H
#define TOSA_REWRITE_LEGACY_STANDIN_H

#include "mlir/IR/MLIRContext.h"

namespace tosa_rewrite {

/// Also lets `context` read the bare `func` of old files. Its registry must
/// lack the real TOSA dialect.
void loadStandInDialect(mlir::MLIRContext &context);

} // namespace tosa_rewrite

#endif
