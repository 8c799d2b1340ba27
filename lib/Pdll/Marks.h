// Reads what a rule file says of itself, in lines such as `// rule-file:
// upgrade`. The marks decide whether a file is loaded, in which phase, and
// whether its rules are exact.

#ifndef TOSA_REWRITE_PDLL_MARKS_H
#define TOSA_REWRITE_PDLL_MARKS_H

#include "llvm/Support/Error.h"

namespace tosa_rewrite {

struct Marks {
  bool isUpgrade = false, isFastMath = false;
  /// It is neither of those, whatever its folder is named.
  bool isExact = false;
  /// Its rules say what a user's ops compute, and only the checker runs them.
  bool isMeaning = false;
  /// Other files include it, and it is not loaded by itself.
  bool isInclude = false;
  /// It is not loaded from a folder that also holds other rules.
  bool isOnRequest = false;
  /// Its helpers count as natives when guards are tested. Those of `terms` are
  /// a part of the match, and no guards.
  bool isVocabulary = false, isTerms = false;
};

/// A file that cannot be read has none.
llvm::Expected<Marks> readMarks(llvm::StringRef path);

} // namespace tosa_rewrite

#endif
