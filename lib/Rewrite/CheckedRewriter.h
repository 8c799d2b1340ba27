// The rewriter that rules run against. It refuses what would corrupt the IR,
// and blames invalid IR on the rule that made it.

#ifndef TOSA_REWRITE_REWRITE_CHECKEDREWRITER_H
#define TOSA_REWRITE_REWRITE_CHECKEDREWRITER_H

#include "Rewrite/Observer.h"
#include "Rewrite/OpOrder.h"
#include "llvm/Support/PrettyStackTrace.h"

namespace tosa_rewrite {

/// It only lists the ops to remove, so a rule may go on using them.
class CheckedRewriter : public mlir::PatternRewriter,
                        private mlir::RewriterBase::Listener,
                        private llvm::PrettyStackTraceEntry {
public:
  explicit CheckedRewriter(mlir::MLIRContext *context);

  void begin(const Rule &rule, mlir::Operation *root, llvm::StringRef stage);
  /// Checks what the rule did since `begin`, and puts its ops in `order`.
  mlir::LogicalResult end(OpOrder *order);
  /// In place of `end`. False if the rule has done more than make ops.
  bool undo();
  /// As `Workspace::supersede`.
  void supersede(mlir::Operation *op) { superseded.insert(op); }
  const Firing &firing() const { return current; }
  /// Whether the rule failed on purpose, and left the IR whole.
  bool hasRefused() const { return refused; }

  /// If set, it says why a gate refuses an op, or nothing. A rewrite then
  /// declines if it would turn ops that pass into one that does not.
  std::function<std::string(mlir::Operation *)> refusalOf;

  void replaceOp(mlir::Operation *op, mlir::ValueRange values) override;
  void replaceOp(mlir::Operation *op, mlir::Operation *other) override {
    replaceOp(op, other->getResults());
  }
  void eraseOp(mlir::Operation *op) override;
  void startOpModification(mlir::Operation *op) override;
  bool canRecoverFromRewriteFailure() const override { return true; }

private:
  void notifyOperationInserted(mlir::Operation *op, InsertPoint) override;
  void notifyMatchFailure(
      mlir::Location location,
      llvm::function_ref<void(mlir::Diagnostic &)> explain) override;
  /// Names the rule, should MLIR crash on the ops that it makes.
  void print(llvm::raw_ostream &os) const override;

  bool canUndo() const;
  void passOnExtents(mlir::Value result, mlir::Value replacement) const;
  mlir::InFlightDiagnostic blame();
  mlir::LogicalResult checkReplacement(mlir::Operation *op,
                                       mlir::ValueRange values);
  std::string findNewRefusal(mlir::Operation *replaced,
                             mlir::ValueRange values) const;
  void dropUnusedDrafts();
  mlir::LogicalResult checkRemovals();
  mlir::LogicalResult restoreOrder(OpOrder &order);
  mlir::LogicalResult checkValidity();

  Firing current;
  /// Ops whose verifiers may read an operand that was or is now a constant.
  llvm::SmallVector<mlir::Operation *> affected;
  llvm::SmallPtrSet<mlir::Operation *, 4> superseded;
  bool isFiring = false;
  bool hasFailed = false;
  bool refused = false;
};

} // namespace tosa_rewrite

#endif
