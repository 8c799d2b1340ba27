// A line that says what a long run is at, on a terminal only.

#ifndef TOSA_REWRITE_TOOLS_PROGRESS_H
#define TOSA_REWRITE_TOOLS_PROGRESS_H

#include "llvm/ADT/Twine.h"

namespace tosa_rewrite {

/// Replaces the line. An empty one makes room for other output.
void showProgress(const llvm::Twine &line);

} // namespace tosa_rewrite

#endif
