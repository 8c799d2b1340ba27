#include "Pdll/Repeats.h"

using namespace mlir;

namespace tosa_rewrite {

static bool hasEffects(Operation *op) {
  return isa<pdl::OperationOp, pdl::ApplyNativeRewriteOp>(op);
}

static bool isCopyOf(Operation *a, Operation *b) {
  return a->getName() == b->getName() &&
         a->getAttrDictionary() == b->getAttrDictionary() &&
         llvm::equal(a->getOperands(), b->getOperands());
}

void dropRepeatedEvaluations(pdl::RewriteOp rewrite) {
  if (rewrite.getBodyRegion().empty())
    return;
  Block &body = rewrite.getBodyRegion().front();
  // Only one of the copies of an op is used by the replacement, and that one is
  // kept.
  DenseSet<Operation *> leading;
  DenseSet<Location> leadingPlaces;
  for (Operation &op : llvm::reverse(body))
    if (isa<pdl::ReplaceOp, pdl::EraseOp>(op) ||
        llvm::any_of(op.getUsers(),
                     [&](Operation *user) { return leading.contains(user); })) {
      leading.insert(&op);
      leadingPlaces.insert(op.getLoc());
    }

  DenseMap<Location, SmallVector<Operation *>> kept;
  for (Operation &op : llvm::make_early_inc_range(body)) {
    if (op.getNumResults() == 0 ||
        (hasEffects(&op) && !leadingPlaces.contains(op.getLoc())))
      continue;
    bool claims = hasEffects(&op) && leading.contains(&op);
    auto earlier = llvm::reverse(kept[op.getLoc()]);
    auto copy = llvm::find_if(
        earlier, [&](Operation *each) { return isCopyOf(each, &op); });
    if (copy == earlier.end() || (claims && !leading.insert(*copy).second)) {
      kept[op.getLoc()].push_back(&op);
      continue;
    }
    op.replaceAllUsesWith(*copy);
    op.erase();
  }
}

} // namespace tosa_rewrite
