// A set of rules, loaded from their files. `RuleSet::load` finds, compiles and
// checks them, or takes them from the cache. To run them in a context, make a
// `Bytecode` of the set, or a pass with `createRewritePass`.

#ifndef TOSA_REWRITE_RULES_RULESET_H
#define TOSA_REWRITE_RULES_RULESET_H

#include "Rules/Build.h"

#include <memory>

namespace tosa_rewrite {

struct Rule {
  std::string name;
  std::string file;
  unsigned line = 0;
  unsigned column = 0;
  /// The name of the op that the rule rewrites; empty if it takes any op.
  std::string root;
  unsigned benefit = 0;
  /// Whether it may change values, as it or its file says.
  bool isFastMath = false;
  /// Whether it matches ops that do not feed its root.
  bool looksAtUsers = false;
  /// Its position in `RuleSet::rules()`.
  unsigned index = 0;
  /// Whether it rewrites nothing, and keeps its root from merging.
  bool keepsApart = false;
  bool makesFunctions = false;
  llvm::ArrayRef<std::string> namedAttributes;
  /// Its unit in `RuleSources::units`, and its position among that one's rules.
  unsigned unit = 0, indexInUnit = 0;
  /// A hash of its match and its rewrite, helpers included.
  uint64_t fingerprint = 0;
  /// What its `MayChange` says.
  ValueChanges claimed = 0;
  /// What its `MayDifferBy` says.
  ErrorBound bound;
  /// Whether it rewrites nothing, and has the extents of its root filled in.
  bool infers = false;
  /// An optional rule: `mayHelp` fires only where a cost chooses it, and
  /// `mayHurt` unless a cost rejects it.
  bool mayHelp = false, mayHurt = false;
  /// Whether it has a `Show`.
  bool shows = false;

  bool isOptional() const { return mayHelp || mayHurt; }
  bool rewrites() const { return !keepsApart && !infers; }
  /// A `fast-math` rule that claims nothing may change anything.
  ValueChanges mayChange() const {
    return claimed == 0 && isFastMath ? anyChange : claimed;
  }
  mlir::Location locate(mlir::MLIRContext *context) const;
  /// `file:line`
  std::string place() const;
};

/// Belongs to no context, and may be shared between threads.
class RuleSet {
public:
  /// Rules that become one piece of bytecode.
  struct Part {
    const BuiltRules::Part *built;
    /// Indexed by the benefit of their patterns. A rule that an earlier file
    /// has already included is null.
    std::vector<const Rule *> rules;
  };

  /// A name that a rule spells, with its place.
  struct Name : BuiltRules::Name {
    const SourceFile *file;

    mlir::Location locate(mlir::MLIRContext &context) const;
  };

  /// Gives null after reporting the mistakes to `context`, whose dialects say
  /// which ops exist.
  static std::shared_ptr<const RuleSet> load(RuleOptions options,
                                             mlir::MLIRContext &context,
                                             Phase phase = Phase::Rewrite);

  llvm::ArrayRef<Rule> rules() const { return entries; }
  std::string commentOf(const Rule &rule) const;
  /// From its first line to its closing brace.
  llvm::StringRef textOf(const Rule &rule) const;

  /// In the order in which they are tried.
  llvm::ArrayRef<Part> parts() const { return orderedParts; }
  llvm::ArrayRef<Name> names() const { return spelledNames; }

  /// Compiles the file of `rule` again, for those who need its pattern. With
  /// `hasAllGuards`, it ignores `RuleOptions::droppedGuard`.
  mlir::FailureOr<PlannedUnit> plan(const Rule &rule,
                                    mlir::MLIRContext &context,
                                    bool hasAllGuards = false) const;

  /// Null if there is none of that name.
  mlir::PDLConstraintFunction constraintNamed(llvm::StringRef name) const;
  /// A `pdl_interp` module with the natives that it calls registered, but
  /// for the constraints that are `leftOut`.
  mlir::PDLPatternModule
  link(mlir::OwningOpRef<mlir::ModuleOp> matcher,
       llvm::ArrayRef<llvm::StringRef> leftOut = {}) const;

  /// Whether its paths also lead to files of meanings.
  bool standsBesideMeanings() const { return hasFoundMeanings; }
  Phase phase() const { return loadedPhase; }
  const RuleOptions &options() const { return loadOptions; }
  const RuleSources &sources() const { return ruleSources; }

private:
  mlir::LogicalResult build(mlir::MLIRContext &context);
  mlir::LogicalResult checkLimits(mlir::MLIRContext &context) const;
  mlir::LogicalResult checkNames(mlir::MLIRContext &context);
  mlir::LogicalResult listRules(mlir::MLIRContext &context);
  void listParts();
  unsigned fileOf(const Rule &rule) const;

  Phase loadedPhase = Phase::Rewrite;
  bool hasFoundMeanings = false;
  RuleOptions loadOptions;
  RuleSources ruleSources;
  /// One for each unit.
  std::vector<BuiltRules> built;
  std::vector<Rule> entries;
  std::vector<Part> orderedParts;
  std::vector<Name> spelledNames;
};

} // namespace tosa_rewrite

#endif
