// Writes each firing, with the ops before and after.

#ifndef TOSA_REWRITE_REWRITE_TRACE_H
#define TOSA_REWRITE_REWRITE_TRACE_H

#include "Rewrite/Observer.h"

namespace tosa_rewrite {

class Trace : public Observer {
public:
  explicit Trace(llvm::raw_ostream &os) : os(os) {}

  void didFire(const Firing &firing) override;

private:
  llvm::raw_ostream &os;
};

} // namespace tosa_rewrite

#endif
