// PDL makes an op with no regions, and does not count the groups of its
// operands. The loader asks what a new op lacks, and has that made up for.

#ifndef TOSA_REWRITE_NATIVES_REGIONS_H
#define TOSA_REWRITE_NATIVES_REGIONS_H

#include "mlir/IR/PatternMatch.h"

namespace tosa_rewrite {

/// Whether an op of this name has regions, which its name does not imply.
bool needsGivenRegions(mlir::OperationName name);

/// Whether `complete` has anything to do for an op of this name.
bool needsCompleting(mlir::OperationName name);

/// Gives the new `op` its operand segments and its implied body, which may take
/// a copy. The rule has listed its operands in `groups` of these sizes. Null
/// after a mistake.
mlir::Operation *complete(mlir::PatternRewriter &rewriter, mlir::Operation *op,
                          llvm::SmallVector<int32_t> groups);

} // namespace tosa_rewrite

#endif
