// Rule files in, an immutable set of rules out.

#ifndef TOSA_REWRITE_RULES_RULESET_H
#define TOSA_REWRITE_RULES_RULESET_H

#include "Rules/Build.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Rewrite/FrozenRewritePatternSet.h"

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
  bool isFastMath = false;
  /// Whether it matches ops that do not feed its root.
  bool looksAtUsers = false;
  /// Its position in `RuleSet::rules()`.
  unsigned index = 0;

  mlir::Location locate(mlir::MLIRContext *context) const;
  /// `file:line`
  std::string place() const;
};

/// How the rewriter's listener is told that a rewrite native declined.
constexpr const char *declinedPrefix = "there is no result for ";

/// Belongs to no context, and may be shared between threads.
class RuleSet {
public:
  /// Gives null after reporting the mistakes to `context`, whose dialects say
  /// which ops exist.
  static std::shared_ptr<const RuleSet> load(RuleOptions options,
                                             mlir::MLIRContext &context,
                                             Phase phase = Phase::Rewrite);

  llvm::ArrayRef<Rule> rules() const { return entries; }
  const Rule *find(llvm::StringRef name) const;
  std::string commentOf(const Rule &rule) const;

  /// The rules as PDL bytecode for `context`.
  mlir::FailureOr<mlir::FrozenRewritePatternSet>
  freeze(mlir::MLIRContext &context) const;
  /// The rule behind a pattern of the frozen set.
  const Rule &ruleOf(const mlir::Pattern &pattern) const;

  /// A `pdl_interp` module with this set's natives registered.
  mlir::PDLPatternModule link(mlir::OwningOpRef<mlir::ModuleOp> matcher) const;

  Phase phase() const { return loadedPhase; }
  const RuleOptions &options() const { return loadOptions; }
  const RuleSources &sources() const { return ruleSources; }

private:
  mlir::LogicalResult build(mlir::MLIRContext &context);
  mlir::LogicalResult validateOpNames(mlir::MLIRContext &context) const;
  void listRules(mlir::MLIRContext &context);

  Phase loadedPhase = Phase::Rewrite;
  RuleOptions loadOptions;
  RuleSources ruleSources;
  BuiltRules built;
  std::vector<Rule> entries;
  std::vector<unsigned> indexByPriority;
};

} // namespace tosa_rewrite

#endif
