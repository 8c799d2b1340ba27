// How others learn what the rules do, while they do it.

#ifndef TOSA_REWRITE_REWRITE_OBSERVER_H
#define TOSA_REWRITE_REWRITE_OBSERVER_H

#include "Rules/RuleSet.h"

namespace tosa_rewrite {

/// What one rule did at one op. The removed ops are still in their blocks.
struct Firing {
  const Rule *rule = nullptr;
  mlir::Operation *root = nullptr;
  llvm::SmallVector<mlir::Operation *> created, modified, removed;
  /// The values that took the place of the removed ops' results.
  llvm::SmallVector<mlir::Value> replacements;
  /// The ops that used those results.
  llvm::SmallVector<mlir::Operation *> rewired;
};

class Observer {
public:
  virtual ~Observer() = default;

  virtual void willMatch(const RuleSet &rules, mlir::Operation *op) {}
  virtual void didFire(const Firing &firing) {}
  /// The context of the ops seen so far is about to be destroyed.
  virtual void willLeave() {}

  /// Unless every observer is, functions are rewritten one after the other.
  virtual bool isThreadSafe() const { return false; }
};

} // namespace tosa_rewrite

#endif
