// Finds the rule files and the include folders under the given paths.

#ifndef TOSA_REWRITE_RULES_RULEFILES_H
#define TOSA_REWRITE_RULES_RULEFILES_H

#include "Rules/RuleOptions.h"
#include "llvm/Support/Error.h"

namespace tosa_rewrite {

struct RuleFile {
  std::string path;
  Phase phase = Phase::Rewrite;
  bool isFastMath = false;
  /// A shipped upgrade rule that serves because the given paths hold none.
  bool isFallback = false;
};

struct RuleFiles {
  /// Of both phases, in the order that breaks ties between rules.
  std::vector<RuleFile> files;
  /// In search order; the folder of the including file comes before them.
  std::vector<std::string> includeDirs;
};

llvm::Expected<RuleFiles> findRuleFiles(const RuleOptions &options);

/// The data folder that belongs to a tool in `bin` or a plugin in `lib`.
std::string dataDirBeside(llvm::StringRef binary);

} // namespace tosa_rewrite

#endif
