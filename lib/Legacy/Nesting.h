// Finds text that is nested too deeply for MLIR to parse.

#ifndef TOSA_REWRITE_LEGACY_NESTING_H
#define TOSA_REWRITE_LEGACY_NESTING_H

#include "llvm/ADT/StringRef.h"

namespace tosa_rewrite {

/// MLIR's parser and printer recurse once for each open bracket.
constexpr unsigned maxNesting = 1000;

/// The bracket in `text` that passes `maxNesting`, or null.
const char *findExcessNesting(llvm::StringRef text);

} // namespace tosa_rewrite

#endif
