// Compiles one rule file into the form that the cache keeps. It holds no path,
// so it stays valid when the rule files move.

#ifndef TOSA_REWRITE_RULES_BUILD_H
#define TOSA_REWRITE_RULES_BUILD_H

#include "Matcher/Names.h"
#include "Matcher/Precheck.h"
#include "Matcher/RootFilter.h"
#include "Pdll/RuleSources.h"
#include "mlir/IR/BuiltinOps.h"

#include <optional>

namespace tosa_rewrite {

struct BuiltRules {
  /// `file` is an index into `Unit::files`.
  struct Place {
    uint64_t file = 0, line = 0, column = 0;
  };

  struct Entry {
    /// Empty for a rule with no name, which is named by its place.
    std::string name;
    Place place;
    std::string root;
    uint64_t benefit = 0;
    /// Equal for rules that are the same but for their names.
    uint64_t fingerprint = 0;
    bool looksAtUsers = false, keepsApart = false, makesFunctions = false,
         infers = false, mayHelp = false, mayHurt = false, shows = false;
    std::vector<std::string> namedAttributes;
    ValueChanges claimed = 0;
    ErrorBound bound;
  };

  /// Whether an op exists depends on who loads the rules, so it is asked then.
  struct Name {
    Mention::Kind kind = Mention::Kind::ListedOp;
    std::string name, detail;
    Place place;
  };

  /// Rules of one benefit and one root filter, which become one piece of
  /// bytecode.
  struct Part {
    RootFilter rootFilter;
    /// A rule is here once for each of its alternatives.
    std::vector<uint64_t> rules;
    /// The `pdl_interp` module, as MLIR bytecode.
    std::string matcher;
    /// A pre-check for each rule. Few are needed in a run.
    std::string packedPrechecks = {};

    void packPrechecks(const std::vector<Precheck> &prechecks);
    std::vector<Precheck> unpackPrechecks() const;
  };

  std::vector<Entry> rules;
  std::vector<Name> names;
  std::vector<Part> parts;
  /// The most that any one part needs of PDL's 16-bit fields.
  uint64_t largestField = 0;

  std::string serialize() const;
  static std::optional<BuiltRules> deserialize(llvm::StringRef bytes);
};

/// One way in which a rule matches. Only a rule with an `AnyOf` has several.
struct Alternative {
  mlir::pdl::PatternOp pattern;
  Names names;
  MatchPlan plan;
};

/// The checked rules of one rule file, in order.
struct PlannedUnit {
  mlir::OwningOpRef<mlir::ModuleOp> module;
  TermTable terms;
  std::vector<std::vector<Alternative>> rules;
};

mlir::FailureOr<std::vector<PlannedUnit>>
planUnits(const RuleSources &sources, llvm::ArrayRef<const Unit *> units,
          const RuleOptions &options, mlir::MLIRContext &context);

mlir::FailureOr<BuiltRules> buildRules(const RuleSources &sources,
                                       const Unit &unit,
                                       const PlannedUnit &planned);

} // namespace tosa_rewrite

#endif
