#include "Rewrite/Merge.h"

#include "Natives/ConstantStore.h"
#include "Support/OwnOps.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace tosa_rewrite {

bool isWeight(Operation *op) {
  ElementsAttr contents;
  return op->getNumOperands() == 0 && matchPattern(op, m_Constant(&contents)) &&
         !contents.isSplat() && isa<TensorType>(op->getResult(0).getType());
}

static uint64_t hashOf(Operation *op) {
  llvm::hash_code hash = llvm::hash_combine(
      op->getBlock(), op->getName(), op->hashProperties(),
      op->getRawDictionaryAttrs(), op->getResult(0).getType());
  // Equivalence allows for commutative operands, so their order must not count.
  uint64_t operands = 0;
  for (auto [position, operand] : llvm::enumerate(op->getOperands()))
    operands += llvm::hash_combine(
        operand, op->hasTrait<OpTrait::IsCommutative>() ? 0 : position);
  // The two highest keys are the map's own.
  return llvm::hash_combine(hash, operands) >> 1;
}

/// Elided constants are unknown, not equal.
static bool holdsElided(Operation *op) {
  auto isUnknown = [](DenseResourceElementsAttr contents) {
    return WalkResult(failure(isElided(contents)));
  };
  return op
      ->walk([&](Operation *part) {
        return part->getAttrDictionary().walk(isUnknown);
      })
      .wasInterrupted();
}

Operation *TwinTable::findOrAdd(Operation *op) {
  uint64_t hash = hashes[op] = op->getNumResults() == 0 ? 0 : hashOf(op);
  if (hash == 0)
    return nullptr;
  Operation *known = byHash.try_emplace(hash, op).first->second;
  bool isTwin = known != op && isFreeOfEffects(op) &&
                OperationEquivalence::isEquivalentTo(
                    known, op, OperationEquivalence::IgnoreLocations) &&
                !holdsElided(op);
  return isTwin ? known : nullptr;
}

void TwinTable::prefer(Operation *op) { byHash[hashes.lookup(op)] = op; }

void TwinTable::forget(Operation *op) {
  auto found = hashes.find(op);
  if (found == hashes.end())
    return;
  if (byHash.lookup(found->second) == op)
    byHash.erase(found->second);
  hashes.erase(found);
}

void TwinTable::clear() {
  byHash.clear();
  hashes.clear();
}

} // namespace tosa_rewrite
