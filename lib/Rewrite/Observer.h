// How others learn what the rules do, while they do it. Derive from `Observer`,
// and add it to `RewriteOptions::observers`. The trace, the reports and the
// checker all work so.

#ifndef TOSA_REWRITE_REWRITE_OBSERVER_H
#define TOSA_REWRITE_REWRITE_OBSERVER_H

#include "Ends/End.h"
#include "Rewrite/Choices.h"
#include "Rules/RuleSet.h"
#include "llvm/ADT/SetVector.h"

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
  /// The result that each of `replacements` stands for.
  llvm::SmallVector<mlir::Value> replaced;
  /// For each op that it changed in place, the attributes that it had.
  llvm::SmallVector<mlir::DictionaryAttr> formerAttributes;
  /// The stage of a recipe, or empty.
  llvm::StringRef stage;
  /// The values whose extents it has had filled in.
  llvm::SmallVector<mlir::Value> retyped;

  /// The removed ops, and then the ops that die with them, users first.
  llvm::SmallSetVector<mlir::Operation *, 8> dyingOps(size_t limit) const;
};

class Observer {
public:
  virtual ~Observer() = default;

  virtual void willMatch(const RuleSet &rules, mlir::Operation *op) {}
  virtual void didFire(const Firing &firing) {}
  /// The rule is at fault for the error that ends the run.
  virtual void didFail(const Firing &firing) {}
  /// The rule has matched, but its rewrite does not fit, and is undone.
  virtual void didDecline(const Firing &firing, llvm::StringRef reason) {}
  /// An optional rule has matched, and the run's choices have decided.
  virtual void didChoose(const Firing &firing, const FiringSite &site,
                         bool fires) {}
  /// A rule has kept its root from merging with an equal op.
  virtual void didKeepApart(const Firing &firing) {}
  /// A rule has had extents of its root filled in.
  virtual void didInfer(const Firing &firing) {}
  virtual void willRemove(mlir::Operation *op) {}
  /// The inputs and outputs of the model, as the run leaves them.
  virtual void didSettleEnds(llvm::ArrayRef<End> ends) {}
  virtual void didCheckGate(llvm::StringRef recipePath, size_t refusedOps) {}
  /// The context of the ops seen so far is about to be destroyed.
  virtual void willLeave() {}

  /// Unless every observer is, functions are rewritten one after the other.
  virtual bool isThreadSafe() const { return false; }
};

} // namespace tosa_rewrite

#endif
