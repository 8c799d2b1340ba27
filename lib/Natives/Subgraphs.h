// Finds the ops between some values and a root, and names the attributes by
// which an outlined subgraph is known. The natives that evaluate or outline a
// subgraph use this, as do the driver and the writers.

#ifndef TOSA_REWRITE_NATIVES_SUBGRAPHS_H
#define TOSA_REWRITE_NATIVES_SUBGRAPHS_H

#include "mlir/IR/Operation.h"

#include <optional>

namespace tosa_rewrite {

/// Marks a function that a rule lifted out. Rules leave its body alone.
constexpr llvm::StringLiteral outlinedMark = "tosa_rewrite.outlined";
/// On an op that stands for such a function, its name.
constexpr llvm::StringLiteral bodyAttribute = "tosa_rewrite.body";

/// Producers first, constants included. Nothing if they are more than `limit`,
/// or if `root` depends on anything but `inputs` and constants.
std::optional<llvm::SmallVector<mlir::Operation *>>
opsBetween(mlir::ValueRange inputs, mlir::Value root, size_t limit);

} // namespace tosa_rewrite

#endif
