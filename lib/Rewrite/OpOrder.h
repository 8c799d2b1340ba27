// The order of a function's ops, as rules change them. MLIR's own numbers a
// whole block again when new ops fill a gap, which takes quadratic time.

#ifndef TOSA_REWRITE_REWRITE_OPORDER_H
#define TOSA_REWRITE_REWRITE_OPORDER_H

#include "mlir/IR/Operation.h"

namespace tosa_rewrite {

class OpOrder {
public:
  /// `ops` are in order, each before those in its regions.
  void number(llvm::ArrayRef<mlir::Operation *> ops);
  /// Gives a new op, and those in its regions, the place of its neighbour.
  void add(mlir::Operation *op, mlir::Operation *neighbour);

  unsigned positionOf(mlir::Operation *op) const {
    return positions.lookup(op);
  }
  /// For two ops of one block.
  bool isBefore(mlir::Operation *a, mlir::Operation *b) const;

  /// Moves what `user` needs to before it. Fails where that would make a cycle,
  /// move an op with effects, or take a value out of its region.
  mlir::LogicalResult defineOperandsBefore(mlir::Operation *user);

private:
  mlir::LogicalResult hoist(mlir::Value value, mlir::Operation *user);

  llvm::DenseMap<mlir::Operation *, unsigned> positions;
};

} // namespace tosa_rewrite

#endif
