// Finds equal ops as they come about, so that a merge that enables a rule that
// enables a merge needs no further pass over the function.

#ifndef TOSA_REWRITE_REWRITE_MERGE_H
#define TOSA_REWRITE_REWRITE_MERGE_H

#include "mlir/IR/Operation.h"

namespace tosa_rewrite {

/// Which equal ops merge.
enum class Merging { None, Constants, All };

/// A constant with more than one value. Rules will not copy a shared one.
bool isWeight(mlir::Operation *op);

/// Ops are equal only within a block, since TOSA isolates its regions.
class TwinTable {
public:
  /// An equal op that is in the table. If there is none, `op` is entered.
  mlir::Operation *findOrAdd(mlir::Operation *op);
  /// Makes `op` the one that its equals will find.
  void prefer(mlir::Operation *op);
  /// Must be called before `op` is removed, and after it has changed.
  void forget(mlir::Operation *op);

  bool contains(mlir::Operation *op) const { return hashes.contains(op); }
  void clear();

private:
  llvm::DenseMap<uint64_t, mlir::Operation *> byHash;
  llvm::DenseMap<mlir::Operation *, uint64_t> hashes;
};

} // namespace tosa_rewrite

#endif
