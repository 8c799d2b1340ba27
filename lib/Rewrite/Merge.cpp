#include "Rewrite/Merge.h"

#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

namespace tosa_rewrite {

static bool isWeight(Operation *op) {
  ElementsAttr contents;
  return matchPattern(op, m_Constant(&contents)) && !contents.isSplat() &&
         isa<TensorType>(op->getResult(0).getType());
}

namespace {
/// The hash is kept, so that growing the table and probing it touch no op.
struct HashedOp {
  Operation *op;
  unsigned hash;
};

struct Equivalence {
  using Pointers = DenseMapInfo<Operation *>;
  static HashedOp getEmptyKey() { return {Pointers::getEmptyKey(), 0}; }
  static HashedOp getTombstoneKey() { return {Pointers::getTombstoneKey(), 0}; }
  static unsigned getHashValue(HashedOp key) { return key.hash; }
  static bool isEqual(HashedOp a, HashedOp b) {
    return a.op == b.op ||
           (a.hash == b.hash && a.hash != 0 &&
            OperationEquivalence::isEquivalentTo(
                a.op, b.op, OperationEquivalence::IgnoreLocations));
  }
};

/// The ops seen so far in a block, and in the blocks that dominate it.
struct Known {
  const Known *outer = nullptr;
  DenseSet<HashedOp, Equivalence> ops;

  Operation *findOrAdd(Operation *op) {
    constexpr unsigned neverZero = 1U << 31;
    auto hash = static_cast<unsigned>(OperationEquivalence::computeHash(
        op, OperationEquivalence::directHashValue,
        OperationEquivalence::ignoreHashValue,
        OperationEquivalence::IgnoreLocations));
    HashedOp key{op, hash | neverZero};
    for (const Known *each = outer; each; each = each->outer)
      if (auto found = each->ops.find(key); found != each->ops.end())
        return found->op;
    return ops.insert(key).first->op;
  }
};

struct Merger {
  Operation *scope;
  Merge what;
  function_ref<void(Operation *)> remove;

  void visitRegions(Operation *op, const Known *outer) {
    for (Region &region : op->getRegions()) {
      Known entry{op->mightHaveTrait<OpTrait::IsIsolatedFromAbove>() ? nullptr
                                                                     : outer,
                  {}};
      for (Block &block : region) {
        Known later{&entry, {}};
        visitBlock(block, block.isEntryBlock() ? entry : later);
      }
    }
  }

  void visitBlock(Block &block, Known &known) {
    for (Operation &op : llvm::make_early_inc_range(block)) {
      if (op.getNumRegions() != 0 && !isFunctionOf(scope, &op))
        visitRegions(&op, &known);
      if (op.getNumResults() == 0 || !isMemoryEffectFree(&op) ||
          (what == Merge::AllButWeights && isWeight(&op)))
        continue;
      if (Operation *first = known.findOrAdd(&op); first != &op) {
        op.replaceAllUsesWith(first);
        remove(&op);
      }
    }
  }
};
} // namespace

void mergeEqualOps(Operation *scope, Merge what,
                   function_ref<void(Operation *)> remove) {
  Merger{scope, what, remove}.visitRegions(scope, nullptr);
}

} // namespace tosa_rewrite
