#include "Verify/Check/Excerpt.h"

#include "Natives/ConstantStore.h"
#include "Support/OwnOps.h"
#include "Verify/Execute/Executor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;

namespace tosa_rewrite::check {

/// More ops may die with a firing, but no rule has looked at them.
constexpr size_t maxDyingOps = 512;
constexpr unsigned maxStepsBetweenOperands = 8;

static llvm::SetVector<Value> inputsOf(Operation *op) {
  llvm::SetVector<Value> inputs;
  inputs.insert_range(op->getOperands());
  getUsedValuesDefinedAbove(op->getRegions(), inputs);
  return inputs;
}

static bool holdsElided(Operation *op) {
  return isElided(op->getAttr("values"));
}

static bool canTake(Operation *op) {
  return op && ((Meanings::of(op) && isPure(op)) || hasMeaning(op)) &&
         op->getNumRegions() == 0 && !holdsElided(op);
}

/// An op that sums would hide a fault from sampling, and so stays outside.
static bool isWorthTaking(Operation *op) {
  return canTake(op) && !op->hasAttr("acc_type") && !isa<tosa::MatMulOp>(op);
}

/// Whether the rule has matched `op`, and goes round it to its data.
static bool isBypassed(Operation *op, const Firing &firing) {
  return canTake(op) && op->getNumOperands() != 0 &&
         (llvm::is_contained(firing.replacements, op->getOperand(0)) ||
          llvm::any_of(firing.created, [&](Operation *made) {
            return llvm::is_contained(made->getOperands(), op->getOperand(0));
          }));
}

/// Whether the rule has made an op like `op`, with the same weights.
static bool isRemade(Operation *op, const Firing &firing) {
  return canTake(op) && op->getNumOperands() > 1 &&
         llvm::any_of(firing.created, [&](Operation *made) {
           return made->getName() == op->getName() &&
                  made->getNumOperands() > 1 &&
                  made->getOperand(1) == op->getOperand(1);
         });
}

/// Whether `op` widens i8 to i32. Taking it in leaves 256 values to try, where
/// a free operand would have 2^32.
static bool widensBytes(Operation *op) {
  return isa_and_present<tosa::RescaleOp, tosa::CastOp>(op) &&
         getElementTypeOrSelf(op->getOperand(0)).isInteger(8) &&
         getElementTypeOrSelf(op->getResult(0)).isInteger(32);
}

/// Copies what some values need into a function, without recursion.
class Excerpt::Copier {
public:
  Copier(Excerpt &excerpt, bool isBefore)
      : excerpt(excerpt), firing(excerpt.firing), isBefore(isBefore) {
    llvm::append_range(outputs,
                       isBefore ? firing.replaced : firing.replacements);
    for (Operation *op : firing.modified)
      llvm::append_range(outputs, op->getResults());
    for (Operation *op : isBefore ? firing.removed : firing.created)
      if (!isFreeOfEffects(op) &&
          !llvm::is_contained(firing.created, op->getParentOp()))
        need(op);
    for (Value output : outputs)
      need(output);
    while (!pending.empty()) {
      auto [op, isReady] = pending.pop_back_val();
      if (isReady) {
        ops.insert(op);
      } else if (!ops.contains(op)) {
        pending.emplace_back(op, true);
        for (Value input : inputsOf(op))
          need(restore(input));
      }
    }
  }

  OwningOpRef<func::FuncOp> copy() {
    OpBuilder builder(firing.root->getContext());
    ArrayRef<Value> arguments = excerpt.free.getArrayRef();
    auto function = func::FuncOp::create(
        firing.root->getLoc(), "firing",
        builder.getFunctionType(ValueRange(arguments).getTypes(),
                                ValueRange(outputs).getTypes()));
    builder.setInsertionPointToEnd(function.addEntryBlock());
    IRMapping copies;
    copies.map(arguments, function.getArguments());
    for (Operation *op : ops) {
      for (Value input : inputsOf(op))
        copies.map(input, copies.lookup(restore(input)));
      Operation *clone = builder.clone(*op, copies);
      for (auto [modified, attributes] :
           llvm::zip(firing.modified, firing.formerAttributes))
        if (isBefore && modified == op)
          clone->setAttrs(attributes);
    }
    func::ReturnOp::create(builder, function.getLoc(),
                           llvm::map_to_vector(outputs, [&](Value each) {
                             return copies.lookup(each);
                           }));
    return function;
  }

private:
  /// The value that an old op used before the firing, which has replaced it in
  /// those ops too.
  Value restore(Value value) const {
    if (isBefore && llvm::is_contained(firing.created, value.getDefiningOp()))
      for (auto [old, replacement] :
           llvm::zip(firing.replaced, firing.replacements))
        if (replacement == value)
          return old;
    return value;
  }

  void need(Operation *op) { pending.emplace_back(op, false); }
  void need(Value value) {
    if (excerpt.isFree(value))
      excerpt.free.insert(value);
    else
      need(value.getDefiningOp());
  }

  Excerpt &excerpt;
  const Firing &firing;
  bool isBefore;
  SmallVector<Value> outputs;
  llvm::SetVector<Operation *> ops;
  SmallVector<std::pair<Operation *, bool>> pending;
};

Excerpt::Excerpt(const Firing &firing) : firing(firing) {
  inside.insert_range(llvm::concat<Operation *const>(
      firing.created, firing.modified, firing.removed));
  for (Operation *op : firing.dyingOps(maxDyingOps))
    if (!holdsElided(op))
      inside.insert(op);
  build();
}

bool Excerpt::isFree(Value value) const {
  Operation *op = value.getDefiningOp();
  if (op && (op->hasTrait<OpTrait::ConstantLike>() ||
             isa<tosa::shapeType>(value.getType())))
    return holdsElided(op) && !llvm::is_contained(firing.created, op);
  return !inside.contains(op) && !widensBytes(op);
}

void Excerpt::build() {
  free.clear();
  Copier old(*this, true), now(*this, false);
  before = old.copy();
  after = now.copy();
}

/// Adds the ops on each short path from a value in `targets` to `value`.
static bool connect(Value value, const llvm::SetVector<Value> &targets,
                    unsigned steps, DenseSet<Operation *> &found) {
  Operation *op = value.getDefiningOp();
  if (steps == 0 || !isWorthTaking(op) ||
      op->getNumOperands() > maxStepsBetweenOperands)
    return false;
  for (Value operand : op->getOperands())
    if (targets.contains(operand) ||
        connect(operand, targets, steps - 1, found))
      found.insert(op);
  return found.contains(op);
}

bool Excerpt::takeIn(const DenseSet<Operation *> &ops) {
  inside.insert_range(ops);
  if (!ops.empty())
    build();
  return !ops.empty();
}

bool Excerpt::connectOperands() {
  DenseSet<Operation *> found;
  for (Value value : free)
    connect(value, free, maxStepsBetweenOperands, found);
  return takeIn(found);
}

bool Excerpt::takeInSums() {
  DenseSet<Operation *> sums;
  for (Value value : free)
    if (Operation *op = value.getDefiningOp();
        canTake(op) && !isWorthTaking(op))
      sums.insert(op);
  return takeIn(sums);
}

bool Excerpt::widen() {
  DenseSet<Operation *> producers;
  for (Value value : free)
    if (Operation *op = value.getDefiningOp();
        isWorthTaking(op) || isBypassed(op, firing) || isRemade(op, firing))
      producers.insert(op);
  return connectOperands() || takeIn(producers);
}

std::string Excerpt::key() const {
  std::vector<uintptr_t> words{reinterpret_cast<uintptr_t>(firing.rule)};
  DenseMap<Value, uintptr_t> numbers;
  auto addHandle = [&](auto handle) {
    words.push_back(reinterpret_cast<uintptr_t>(handle.getAsOpaquePointer()));
  };
  auto define = [&](ValueRange values) {
    words.push_back(values.size());
    for (Value value : values) {
      numbers.try_emplace(value, numbers.size());
      addHandle(value.getType());
    }
  };
  for (func::FuncOp function : {*before, *after})
    function->walk<WalkOrder::PreOrder>([&](Operation *op) {
      addHandle(op->getName());
      addHandle(op->getAttrDictionary());
      for (Value operand : op->getOperands())
        words.push_back(numbers.lookup(operand));
      define(op->getResults());
      for (Region &region : op->getRegions())
        for (Block &block : region)
          define(block.getArguments());
    });
  return {reinterpret_cast<const char *>(words.data()),
          words.size() * sizeof(uintptr_t)};
}

} // namespace tosa_rewrite::check
