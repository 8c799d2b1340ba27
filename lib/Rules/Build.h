// Compiles rule sources into the form that the cache keeps. It holds no path,
// so it stays valid when the rule files move.

#ifndef TOSA_REWRITE_RULES_BUILD_H
#define TOSA_REWRITE_RULES_BUILD_H

#include "Rules/RuleSources.h"

#include <optional>

namespace tosa_rewrite {

struct BuiltRules {
  /// `file` is an index into `RuleSources::files`.
  struct Place {
    uint64_t file = 0, line = 0, column = 0;
  };

  struct Entry {
    /// Empty for a rule with no name, which is named by its place.
    std::string name;
    Place place;
    std::string root;
    uint64_t unit = 0, benefit = 0, priority = 0;
    bool looksAtUsers = false;
    /// The index of an earlier rule that is the same but for its name.
    std::optional<uint64_t> duplicateOf;
  };

  /// Whether an op exists depends on who loads the rules, so it is asked then.
  struct OpMention {
    std::string name;
    Place place;
    bool isCreated = false;
  };

  std::vector<Entry> rules;
  std::vector<OpMention> ops;
  /// The `pdl_interp` module, as MLIR bytecode.
  std::string matcher;

  std::string serialize() const;
  static std::optional<BuiltRules> deserialize(llvm::StringRef bytes);
};

mlir::FailureOr<BuiltRules> buildRules(const RuleSources &sources,
                                       const RuleOptions &options,
                                       mlir::MLIRContext &context);

} // namespace tosa_rewrite

#endif
