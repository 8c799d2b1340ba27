// Checks the texts in a rule's literals, which are named axes and formulas, and
// places a mistake at its own line and column within the literal.

#ifndef TOSA_REWRITE_MATCHER_TEXTS_H
#define TOSA_REWRITE_MATCHER_TEXTS_H

#include "Natives/Native.h"
#include "mlir/Dialect/PDL/IR/PDLOps.h"
#include "llvm/ADT/StringSet.h"

namespace tosa_rewrite {

/// Gives a rule file from a place in it on.
using SourceFrom = llvm::function_ref<llvm::StringRef(mlir::FileLineColLoc)>;

/// The place `offset` characters after `start`, where `source` begins. If
/// `start` is in a helper, the result has the same callers.
mlir::Location placeAfter(mlir::Location start, llvm::StringRef source,
                          size_t offset);

/// The names that the dictionary `sizes` will hold. Nothing if the rule's text
/// does not tell.
std::optional<llvm::StringSet<>> namesIn(mlir::Value sizes);

/// Checks the argument of `call` at `index`, whose `role` is that of a text.
mlir::LogicalResult checkText(mlir::Operation *call, size_t index, Role role,
                              SourceFrom sourceFrom);

} // namespace tosa_rewrite

#endif
