// Finds the ops that came nearest to matching a rule, and what stopped each.

#ifndef TOSA_REWRITE_OBSERVE_WHYNOT_H
#define TOSA_REWRITE_OBSERVE_WHYNOT_H

#include "Rewrite/Observer.h"
#include "mlir/Rewrite/PatternApplicator.h"
#include "llvm/ADT/BitVector.h"

namespace tosa_rewrite {

class WhyNot : public Observer {
public:
  /// `rule` is one of `rules`, which must outlive this.
  WhyNot(const RuleSet &rules, const Rule &rule, bool isDisabled)
      : rules(rules), rule(rule), isDisabled(isDisabled) {}

  void willMatch(const RuleSet &running, mlir::Operation *op) override;
  void didFire(const Firing &firing) override;
  void didKeepApart(const Firing &firing) override { didFire(firing); }
  void willRemove(mlir::Operation *op) override { missIndices.erase(op); }
  void willLeave() override;

  void print(llvm::raw_ostream &os) const;

private:
  /// The furthest that the rule got on one op.
  struct Miss {
    /// The steps that pass, those after a failure included; and those before
    /// it.
    std::pair<size_t, size_t> nearness;
    std::string op, placeInRule, cause;
    bool firedLater = false;
  };

  /// The rule, compiled to report how far it gets, in one context.
  struct Probe {
    PlannedUnit planned;
    llvm::ArrayRef<Step> steps;
    std::vector<std::string> roots;
    mlir::FrozenRewritePatternSet patterns;
    std::optional<mlir::PatternApplicator> applicator;
  };

  mlir::LogicalResult buildProbe(mlir::MLIRContext &context);
  void record(llvm::ArrayRef<mlir::PDLValue> report);
  Miss &missAt(mlir::Operation *op);

  const RuleSet &rules;
  const Rule &rule;
  bool isDisabled;
  std::unique_ptr<Probe> probe;
  mlir::Operation *visited = nullptr;
  bool visitedMatches = false;
  llvm::BitVector passed;
  size_t firings = 0;
  std::vector<Miss> misses;
  llvm::DenseMap<mlir::Operation *, size_t> missIndices;
};

} // namespace tosa_rewrite

#endif
