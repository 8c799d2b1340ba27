// Finds the ops that came nearest to matching a rule, and what stopped each.

#ifndef TOSA_REWRITE_REWRITE_WHYNOT_H
#define TOSA_REWRITE_REWRITE_WHYNOT_H

#include "Rewrite/Observer.h"
#include "Rules/MatchPlan.h"
#include "Rules/Patterns.h"
#include "mlir/Rewrite/PatternApplicator.h"

namespace tosa_rewrite {

class WhyNot : public Observer {
public:
  /// `rule` is one of `rules`, which must outlive this.
  WhyNot(const RuleSet &rules, const Rule &rule, bool isDisabled)
      : rules(rules), rule(rule), isDisabled(isDisabled) {}

  void willMatch(const RuleSet &running, mlir::Operation *op) override;
  void didFire(const Firing &firing) override;
  void willLeave() override;

  void print(llvm::raw_ostream &os) const;

private:
  /// The furthest that the rule got on one op.
  struct Miss {
    size_t stepsPassed = 0;
    std::string op, placeInRule, cause;
    bool firedLater = false;
  };

  /// The rule, compiled to report how far it gets, in one context.
  struct Probe {
    CompiledPatterns compiled;
    TermTable terms;
    MatchPlan plan;
    mlir::FrozenRewritePatternSet patterns;
    std::optional<mlir::PatternApplicator> applicator;
  };

  mlir::LogicalResult buildProbe(mlir::MLIRContext &context);
  void record(size_t stepsPassed, llvm::ArrayRef<mlir::PDLValue> values);
  Miss &missAt(mlir::Operation *op);

  const RuleSet &rules;
  const Rule &rule;
  bool isDisabled;
  std::unique_ptr<Probe> probe;
  mlir::Operation *visited = nullptr;
  bool visitedMatches = false;
  size_t firings = 0;
  std::vector<Miss> misses;
  llvm::DenseMap<std::pair<mlir::Location, mlir::OperationName>, size_t>
      missIndices;
};

} // namespace tosa_rewrite

#endif
