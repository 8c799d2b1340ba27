// The observer behind `--why-not`. It probes one rule on each op that the
// driver visits, and at the end prints the ops that came nearest to matching,
// with what stopped each.

#ifndef TOSA_REWRITE_OBSERVE_WHYNOT_H
#define TOSA_REWRITE_OBSERVE_WHYNOT_H

#include "Observe/Probe.h"
#include "Rewrite/Observer.h"

namespace tosa_rewrite {

class WhyNot : public Observer {
public:
  /// `rule` is one of `rules`, which must outlive this.
  WhyNot(const RuleSet &rules, const Rule &rule, bool isDisabled)
      : rules(rules), rule(rule), isDisabled(isDisabled) {}

  void willMatch(const RuleSet &running, mlir::Operation *op) override;
  void didChoose(const Firing &firing, const FiringSite &site,
                 bool fires) override;
  void didFire(const Firing &firing) override;
  void didDecline(const Firing &firing, llvm::StringRef reason) override;
  void didKeepApart(const Firing &firing) override { didFire(firing); }
  void didInfer(const Firing &firing) override { didFire(firing); }
  void willRemove(mlir::Operation *op) override { missIndices.erase(op); }
  void willLeave() override;

  void print(llvm::raw_ostream &os) const;

private:
  /// The furthest that the rule got on one op.
  struct Miss {
    std::pair<size_t, size_t> nearness;
    std::string op, placeInRule, cause;
    std::vector<std::string> shown;
    bool firedLater = false;
  };

  void record(const Probe &stopped, const Probe::Stop &stop);
  Miss &missAt(mlir::Operation *op);

  const RuleSet &rules;
  const Rule &rule;
  bool isDisabled;
  std::optional<RuleProbe> probe;
  mlir::Operation *visited = nullptr;
  bool visitedMatches = false;
  size_t firings = 0;
  std::vector<Miss> misses;
  llvm::DenseMap<mlir::Operation *, size_t> missIndices;
};

} // namespace tosa_rewrite

#endif
