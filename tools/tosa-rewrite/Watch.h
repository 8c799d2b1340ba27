// Runs the tool again whenever a file that it reads is saved.

#ifndef TOSA_REWRITE_TOOLS_WATCH_H
#define TOSA_REWRITE_TOOLS_WATCH_H

#include "mlir/Support/LLVM.h"
#include "llvm/Support/LogicalResult.h"

namespace tosa_rewrite {

/// Returns only if it cannot watch. Each run is a process of its own, so even
/// a crash ends only that run.
mlir::LogicalResult watch(llvm::StringRef input, llvm::StringRef output,
                          llvm::function_ref<mlir::LogicalResult()> run);

} // namespace tosa_rewrite

#endif
