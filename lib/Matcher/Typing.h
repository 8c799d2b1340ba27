// Makes drafts of the new ops that a rule gives no type.

#ifndef TOSA_REWRITE_MATCHER_TYPING_H
#define TOSA_REWRITE_MATCHER_TYPING_H

#include "Natives/Native.h"
#include "mlir/Dialect/PDL/IR/PDLOps.h"

namespace tosa_rewrite {

/// Adds a call that settles a draft wherever its result is used.
void typeDrafts(mlir::pdl::PatternOp pattern, const NativeTable &natives);

} // namespace tosa_rewrite

#endif
