// Lets a rule leave out the type of a new op. The loader gives such an op a
// placeholder, which makes it a draft, and inserts a call that infers the type
// before each use.

#ifndef TOSA_REWRITE_MATCHER_TYPING_H
#define TOSA_REWRITE_MATCHER_TYPING_H

#include "Natives/Native.h"
#include "mlir/Dialect/PDL/IR/PDLOps.h"

namespace tosa_rewrite {

/// Adds a call that settles a draft wherever its result is used.
void typeDrafts(mlir::pdl::PatternOp pattern, const NativeTable &natives);

} // namespace tosa_rewrite

#endif
