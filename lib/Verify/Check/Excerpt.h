// A firing as two functions, for the judge to compare: the ops that went, and
// the ops that came. Their other operands are free at first, and the excerpt
// can be widened to take in what feeds those.

#ifndef TOSA_REWRITE_VERIFY_CHECK_EXCERPT_H
#define TOSA_REWRITE_VERIFY_CHECK_EXCERPT_H

#include "Rewrite/Observer.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace tosa_rewrite::check {

class Excerpt {
public:
  /// It must not outlive the firing.
  explicit Excerpt(const Firing &firing);

  /// Takes in the producers of some free operands, on which the rule may have
  /// relied. False if there is none worth taking.
  bool widen();
  /// Takes in only the ops that make one free operand from another.
  bool connectOperands();
  /// Takes in the convolutions and matmuls that give free operands, which
  /// `widen` leaves out.
  bool takeInSums();

  /// Equal for firings that differ only in where they are.
  std::string key() const;

  /// Their arguments are the free operands.
  mlir::OwningOpRef<mlir::func::FuncOp> before, after;

private:
  class Copier;

  void build();
  bool takeIn(const llvm::DenseSet<mlir::Operation *> &ops);
  bool isFree(mlir::Value value) const;

  const Firing &firing;
  llvm::DenseSet<mlir::Operation *> inside;
  llvm::SetVector<mlir::Value> free;
};

} // namespace tosa_rewrite::check

#endif
