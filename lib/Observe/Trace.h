// The observer behind `--trace`. It writes each firing as it happens, with the
// ops before and after.

#ifndef TOSA_REWRITE_OBSERVE_TRACE_H
#define TOSA_REWRITE_OBSERVE_TRACE_H

#include "Observe/Probe.h"
#include "Rewrite/Observer.h"

namespace tosa_rewrite {

class Trace : public Observer {
public:
  explicit Trace(llvm::raw_ostream &os) : os(os) {}

  void willMatch(const RuleSet &rules, mlir::Operation *op) override;
  void willLeave() override { probes.clear(); }
  void didFire(const Firing &firing) override;
  void didKeepApart(const Firing &firing) override { didFire(firing); }
  void didInfer(const Firing &firing) override { didFire(firing); }

  /// The rules to show; with none, all.
  llvm::DenseSet<const Rule *> shown;

private:
  llvm::raw_ostream &os;
  /// For each set, its rules that have a `Show`.
  std::map<const RuleSet *, std::map<const Rule *, RuleProbe>> probes;
  /// What those show for the op in hand.
  llvm::DenseMap<const Rule *, std::vector<std::string>> lines;
};

} // namespace tosa_rewrite

#endif
