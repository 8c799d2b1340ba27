// Splits PDLL text into tokens, just far enough to find includes, literals and
// calls. The loader needs those before and after `mlir-pdll` runs, and has no
// parser of its own.

#ifndef TOSA_REWRITE_PDLL_TOKENS_H
#define TOSA_REWRITE_PDLL_TOKENS_H

#include "llvm/ADT/StringRef.h"

#include <vector>

namespace tosa_rewrite {

/// Words (with a leading `#`), quoted strings, `[{ code }]` blocks, and single
/// characters. Comments and spaces are left out. The tokens point into `text`.
std::vector<llvm::StringRef> tokenize(llvm::StringRef text,
                                      size_t limit = SIZE_MAX);

inline bool isQuoted(llvm::StringRef token) {
  return token.size() >= 2 && token.starts_with("\"") && token.ends_with("\"");
}

} // namespace tosa_rewrite

#endif
