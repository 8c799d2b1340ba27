#include "Rewrite/OpOrder.h"

#include "Support/OwnOps.h"
#include "mlir/IR/Dominance.h"

using namespace mlir;

namespace tosa_rewrite {

void OpOrder::number(ArrayRef<Operation *> ops) {
  positions.clear();
  positions.reserve(ops.size());
  for (auto [position, op] : llvm::enumerate(ops))
    positions[op] = position;
}

void OpOrder::add(Operation *op, Operation *neighbour) {
  unsigned position = positionOf(neighbour);
  op->walk([&](Operation *part) { positions[part] = position; });
}

bool OpOrder::isBefore(Operation *a, Operation *b) const {
  unsigned position = positionOf(a);
  if (position != positionOf(b))
    return position < positionOf(b);
  for (Operation *next = a->getNextNode(); next && positionOf(next) == position;
       next = next->getNextNode())
    if (next == b)
      return true;
  return false;
}

LogicalResult OpOrder::hoist(Value value, Operation *user) {
  Block *block = value.getParentBlock();
  Operation *point = block ? block->findAncestorOpInBlock(*user) : nullptr;
  if (!point)
    return success(block && DominanceInfo().properlyDominates(value, user));
  auto isLate = [&](Operation *op) {
    return op && op->getBlock() == block && !isBefore(op, point);
  };
  if (!isLate(value.getDefiningOp()))
    return success();
  llvm::SmallSetVector<Operation *, 8> path;
  path.insert(value.getDefiningOp());
  while (!path.empty()) {
    Operation *op = path.back();
    if (op == point || op->getNumRegions() != 0 || !isFreeOfEffects(op))
      return failure();
    auto late = llvm::find_if(op->getOperands(), [&](Value operand) {
      return isLate(operand.getDefiningOp());
    });
    if (late == op->operand_end()) {
      op->moveBefore(point);
      add(path.pop_back_val(), point);
    } else if (!path.insert((*late).getDefiningOp())) {
      return failure();
    }
  }
  return success();
}

LogicalResult OpOrder::defineOperandsBefore(Operation *user) {
  return success(llvm::all_of(user->getOperands(), [&](Value operand) {
    return succeeded(hoist(operand, user));
  }));
}

} // namespace tosa_rewrite
