// Spells out a pattern that has `AnyOf`s as one pattern for each way to match.
//
// `AnyOf(a, b)` is an op that no dialect has, since `mlir-pdll` takes only
// variables that ops connect to the root. In each alternative, one of its
// operands takes its place. What only the other operand describes goes, and so
// do the guards on that.

#ifndef TOSA_REWRITE_MATCHER_ALTERNATIVES_H
#define TOSA_REWRITE_MATCHER_ALTERNATIVES_H

#include "mlir/Dialect/PDL/IR/PDLOps.h"

namespace tosa_rewrite {

/// The alternatives take the place of `pattern` in its module. Those with the
/// first operand of an `AnyOf` come before those with its second.
mlir::FailureOr<llvm::SmallVector<mlir::pdl::PatternOp>>
expandAlternatives(mlir::pdl::PatternOp pattern);

} // namespace tosa_rewrite

#endif
