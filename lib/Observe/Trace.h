// The observer behind `--trace`. It writes each firing as it happens, with the
// ops before and after.

#ifndef TOSA_REWRITE_OBSERVE_TRACE_H
#define TOSA_REWRITE_OBSERVE_TRACE_H

#include "Rewrite/Observer.h"

namespace tosa_rewrite {

class Trace : public Observer {
public:
  explicit Trace(llvm::raw_ostream &os) : os(os) {}

  void didFire(const Firing &firing) override;
  void didKeepApart(const Firing &firing) override { didFire(firing); }
  void didInfer(const Firing &firing) override { didFire(firing); }

  /// The rules to show; with none, all.
  llvm::DenseSet<const Rule *> shown;

private:
  llvm::raw_ostream &os;
};

} // namespace tosa_rewrite

#endif
