// Finds the rule files and the include folders under the paths that a user
// gives. This is the first step of loading, and `RuleSources` reads what it
// finds.

#ifndef TOSA_REWRITE_PDLL_RULEFILES_H
#define TOSA_REWRITE_PDLL_RULEFILES_H

#include "Pdll/RuleOptions.h"
#include "llvm/Support/Error.h"

namespace tosa_rewrite {

/// `builtin:exact` names the shipped folder `exact`.
constexpr llvm::StringLiteral builtinPrefix = "builtin:";

struct RuleFile {
  std::string path;
  Phase phase = Phase::Rewrite;
  bool isFastMath = false;
  /// A shipped upgrade rule that serves because the given paths hold none.
  bool isFallback = false;
  /// Whether it was named as `builtin:`, or by default.
  bool isShipped = false;
  /// Whether it says that all its rules are exact.
  bool isMarkedExact = false;
  /// Which of the given paths has led to it.
  unsigned pathIndex = 0;
};

struct RuleFiles {
  /// Of both phases, in the order that breaks ties between rules.
  std::vector<RuleFile> files;
  /// In search order; the folder of the including file comes before them.
  std::vector<std::string> includeDirs;
  std::string shippedIncludeDir;
};

/// The shipped upgrade rules are looked for only for their own `phase`.
llvm::Expected<RuleFiles> findRuleFiles(const RuleOptions &options,
                                        Phase phase = Phase::Upgrade);

/// The data folder that belongs to a tool in `bin` or a plugin in `lib`.
std::string dataDirBeside(llvm::StringRef binary);

} // namespace tosa_rewrite

#endif
