// What natives share with the driver that runs them. PDL hands a native only
// its arguments, so this is reached through the thread.

#ifndef TOSA_REWRITE_NATIVES_WORKSPACE_H
#define TOSA_REWRITE_NATIVES_WORKSPACE_H

#include "Natives/LazyArray.h"
#include "mlir/IR/PatternMatch.h"

#include <deque>
#include <map>

namespace tosa_rewrite {

class ConstantStore;
class UserMemory;

/// The state of a loop over a list of values.
struct LoopState {
  size_t position = 0;
  llvm::SmallVector<mlir::Value> kept, collected;
};

class Workspace {
public:
  /// It is the current one of its thread for as long as it lives.
  Workspace();
  Workspace(const Workspace &) = delete;
  Workspace &operator=(const Workspace &) = delete;
  virtual ~Workspace();

  static Workspace &current();

  /// Applies the exact rules to `op`, whose operands are constants in a block
  /// of their own. Gives the value that replaces it, or null.
  virtual mlir::Value fold(mlir::Operation *op, mlir::DictionaryAttr settings) {
    return {};
  }
  /// For two ops of one block.
  virtual bool isBefore(mlir::Operation *a, mlir::Operation *b) {
    return a->isBeforeInBlock(b);
  }
  /// A copy has taken the place of `op`, which goes if the rule has made it and
  /// does not use it.
  virtual void supersede(mlir::Operation *op) {}
  /// Takes over `function`, and gives the name of the module's equal of it.
  virtual mlir::StringAttr
  adopt(mlir::OwningOpRef<mlir::Operation *> function) {
    return {};
  }

  LazyArray &addArray();
  LoopState &loop(size_t slot);
  /// Forgets what the `All`s of an unfinished rewrite have collected.
  void abandonLoops() { loops.clear(); }
  /// By the rules, for the op in hand.
  uint64_t countCellsRead() const;
  /// Frees what the rules computed for one op.
  void finishOp();

  mlir::MLIRContext *context = nullptr;
  ConstantStore *constants = nullptr;
  UserMemory *users = nullptr;
  /// The values of `-D`, and of a recipe's parameters.
  mlir::DictionaryAttr parameters;
  /// Why a rewrite could not go on, to follow the name of its rule.
  std::string mistake;
  /// Why a rewrite does not fit this match, which is no mistake of the rule.
  std::string reasonToDecline;
  /// Running extents of long operand lists, by first operand and axis.
  std::map<std::pair<const void *, int64_t>, IntList> runningExtents;

private:
  Workspace *outer;
  /// Slots are reused, because the context keeps a handle for each address.
  std::deque<LazyArray> arrays;
  size_t arraysInUse = 0;
  std::deque<LoopState> loops;
};

} // namespace tosa_rewrite

#endif
