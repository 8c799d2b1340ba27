// Finds the mistakes in a rule that MLIR would crash on, or pass in silence.
// The loader runs these checks on each pattern before it plans the match.

#ifndef TOSA_REWRITE_MATCHER_VALIDATE_H
#define TOSA_REWRITE_MATCHER_VALIDATE_H

#include "Natives/Native.h"
#include "mlir/Dialect/PDL/IR/PDLOps.h"

namespace tosa_rewrite {

/// Checks the name and the signature of each call of a native.
mlir::LogicalResult validateCalls(mlir::pdl::PatternOp pattern,
                                  const NativeTable &natives);

/// Checks that each op could have the literal attributes that `pattern` gives
/// it. One of the wrong kind would never match, or be dropped without a word.
mlir::LogicalResult validateAttributeKinds(mlir::pdl::PatternOp pattern);

/// Checks that a rule can make each of the ops that its rewrite names.
mlir::LogicalResult validateNewOps(mlir::pdl::PatternOp pattern);

/// PDL's bytecode has fields of 16 bits, and wraps what does not fit them: the
/// indices of literals, values and natives, and the lengths of lists.
constexpr size_t maxBytecodeField = UINT16_MAX;

/// An upper bound on each such field for a `pdl_interp` module.
size_t largestFieldOf(mlir::Operation *matcher);

} // namespace tosa_rewrite

#endif
