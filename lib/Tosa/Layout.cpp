// The conditions of the operators that move elements, reduce an axis, or hold
// graphs.

#include "Tosa/Definitions.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;

namespace tosa_rewrite::spec {

static std::optional<size_t> axisOf(Inspection &op) {
  uint64_t axis = op.op->getAttrOfType<IntegerAttr>("axis").getInt();
  if (!op.isStatic ||
      op.errorIf(axis >= op.shape(0).size(), "has no such axis"))
    return std::nullopt;
  op.givesShapeOf(0);
  return axis;
}

void reverse(Inspection &op) { axisOf(op); }

void argMax(Inspection &op) {
  if (auto axis = axisOf(op))
    op.resultShape->erase(&(*op.resultShape)[*axis]);
}

void reduction(Inspection &op) {
  if (auto axis = axisOf(op))
    (*op.resultShape)[*axis] = 1;
}

void concat(Inspection &op) {
  if (op.errorIf(op.op->getNumOperands() == 0, "has no input"))
    return;
  std::optional<size_t> axis = axisOf(op);
  for (size_t operand = 1; axis && operand < op.op->getNumOperands();
       ++operand) {
    ArrayRef<int64_t> first = op.shape(0), own = op.shape(operand);
    if (op.errorIf(own.size() != first.size() ||
                       own.take_front(*axis) != first.take_front(*axis) ||
                       own.drop_front(*axis + 1) != first.drop_front(*axis + 1),
                   "has inputs that differ off its axis"))
      return op.resultShape.reset();
    (*op.resultShape)[*axis] += own[*axis];
  }
}

/// A shape operand with `count` entries for each axis of the input.
static std::optional<WideList> perAxis(Inspection &op, size_t operand,
                                       size_t count, int least,
                                       StringRef what) {
  if (!op.isStatic)
    return std::nullopt;
  auto entries = op.entries(operand, count * op.shape(0).size());
  if (!entries ||
      op.errorIf(
          llvm::any_of(*entries, [&](Wide each) { return each < least; }),
          "has a " + what + " below " + Twine(least)))
    return std::nullopt;
  return entries;
}

/// MLIR's dialect lets an entry be -1, which then follows from the others.
static bool isOpen(Inspection &op, ArrayRef<Wide> entries) {
  return op.report(Fault::Dynamic, llvm::is_contained(entries, -1),
                   "has an extent of -1");
}

void pad(Inspection &op) {
  auto amounts = perAxis(op, 1, 2, 0, "padding");
  if (!amounts)
    return;
  op.givesShapeOf(0);
  for (auto [side, amount] : llvm::enumerate(*amounts))
    (*op.resultShape)[side / 2] += amount;
}

void reshape(Inspection &op) {
  auto extents = op.entries(
      1, cast<tosa::shapeType>(op.op->getOperand(1).getType()).getRank());
  if (!op.isStatic || !extents || isOpen(op, *extents))
    return;
  Wide count = 1;
  for (Wide extent : *extents) {
    if (op.errorIf(extent < 1, "has a shape with an extent below 1"))
      return;
    count = std::min<Wide>(count * extent, UINT64_MAX);
  }
  op.errorIf(count != ShapedType::getNumElements(op.shape(0)),
             "changes the number of elements");
  op.gives(*extents);
}

void slice(Inspection &op) {
  auto start = perAxis(op, 1, 1, 0, "start"),
       size = perAxis(op, 2, 1, -1, "size");
  if (!start || !size || isOpen(op, *size) ||
      op.errorIf(llvm::is_contained(*size, 0), "has a size of 0"))
    return;
  for (auto [first, length, extent] : llvm::zip(*start, *size, op.shape(0)))
    op.errorIf(first + length > extent, "reaches past its input");
  op.gives(*size);
}

void tile(Inspection &op) {
  auto multiples = perAxis(op, 1, 1, 1, "multiple");
  if (!multiples)
    return;
  for (auto [multiple, extent] : llvm::zip(*multiples, op.shape(0)))
    multiple *= extent;
  op.gives(*multiples);
}

void transpose(Inspection &op) {
  if (!op.isStatic)
    return;
  WideList order = op.list("perms");
  auto axes = llvm::seq(static_cast<int64_t>(op.shape(0).size()));
  if (op.errorIf(!std::is_permutation(order.begin(), order.end(), axes.begin(),
                                      axes.end()),
                 "has perms that are no permutation of its axes"))
    return;
  for (Wide &axis : order)
    axis = op.shape(0)[axis];
  op.gives(order);
}

static void checkIndices(Inspection &op) {
  const Constant *indices = op.constant(1);
  op.require(!indices ||
                 indices->isWithin(0, static_cast<double>(op.shape(0)[1] - 1)),
             "has an index outside its values");
}

void gather(Inspection &op) {
  if (!op.isStatic)
    return;
  checkIndices(op);
  op.gives({op.shape(0)[0], op.shape(1)[1], op.shape(0)[2]});
}

void scatter(Inspection &op) {
  if (!op.isStatic)
    return;
  checkIndices(op);
  op.givesShapeOf(0);
  int64_t count = op.shape(1)[1];
  bool repeats = count > op.shape(0)[1];
  if (const Constant *indices = op.constant(1)) {
    repeats |= count > 1 && indices->numbers.size() == 1;
    DenseSet<std::pair<int64_t, int64_t>> written;
    for (auto [position, index] : llvm::enumerate(indices->numbers))
      repeats |= !written.insert({position / count, index}).second;
  }
  op.require(!repeats, "writes one index twice");
}

static void checkGraphs(Inspection &op, ValueRange inputs, Value condition) {
  int64_t depth = 0;
  for (Operation *outer = op.op; outer; outer = outer->getParentOp())
    depth += isa<tosa::IfOp, tosa::WhileOp>(outer) ? 1 : 0;
  op.limit(depth, op.level.maxNesting, "a nesting");
  for (Region &graph : op.op->getRegions()) {
    op.errorIf(!llvm::equal(graph.getArgumentTypes(), inputs.getTypes()),
               "has a graph that does not take its inputs");
    visitUsedValuesDefinedAbove(graph, [&](OpOperand *) {
      op.errorIf(true, "has a graph that uses a value from outside it");
    });
  }
  auto type = cast<TensorType>(condition.getType());
  op.errorIf(type.hasStaticShape() && type.getNumElements() != 1,
             "has a condition of more than one element");
}

static void checkYields(Inspection &op, Region &graph) {
  op.errorIf(!llvm::equal(graph.front().getTerminator()->getOperandTypes(),
                          op.op->getResultTypes()),
             "has a graph that does not give its outputs");
}

void branch(Inspection &op) {
  checkGraphs(op, op.op->getOperands().drop_front(), op.op->getOperand(0));
  for (Region &graph : op.op->getRegions())
    checkYields(op, graph);
}

void loop(Inspection &op) {
  auto real = cast<tosa::WhileOp>(op.op);
  checkGraphs(op, real.getOperands(),
              real.getCondGraph().front().getTerminator()->getOperand(0));
  checkYields(op, real.getBodyGraph());
  op.errorIf(!llvm::equal(real.getOperandTypes(), real.getResultTypes()),
             "gives other types than it takes");
}

} // namespace tosa_rewrite::spec
