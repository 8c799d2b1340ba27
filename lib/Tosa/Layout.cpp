// The definitions of the operators that move elements, reduce an axis, or hold
// graphs.

#include "Tosa/Definitions.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;

namespace tosa_rewrite::spec {

/// Also gives the shape of the input, for the caller to change.
static std::optional<size_t> axisOf(Inspection &op) {
  SymInt wanted = op.integer("axis");
  if (!op.isStatic ||
      op.errorIf(!isIndexInto(wanted, op.shape(0).size()), "has no such axis"))
    return std::nullopt;
  op.gives(op.shape(0));
  size_t axis = 0;
  while (axis + 1 < op.shape(0).size() && wanted != axis)
    ++axis;
  return axis;
}

void reverse(Inspection &op) {
  if (std::optional<size_t> reversed = axisOf(op))
    op.reads(0, [&](size_t axis) {
      return axis == *reversed ? AxisMap{axis, op.shape(0)[axis] - 1, -1}
                               : AxisMap{axis};
    });
}

static void reduce(Inspection &op, Combination::Kind kind, bool keepsAxis) {
  std::optional<size_t> axis = axisOf(op);
  if (!axis)
    return;
  if (keepsAxis)
    (*op.resultShape)[*axis] = 1;
  else
    op.resultShape->erase(&(*op.resultShape)[*axis]);
  auto along = [=](ArrayRef<SymInt> index, ArrayRef<SymInt> tap) {
    SymList at(index.take_front(*axis));
    at.push_back(tap[0]);
    llvm::append_range(at, index.drop_front(*axis + (keepsAxis ? 1 : 0)));
    return at;
  };
  op.combines(
      [&] { return Combination{kind, {op.shape(0)[*axis]}, {{0, along}}}; });
}

void argMax(Inspection &op) { reduce(op, Combination::Other, false); }

void reduceSum(Inspection &op) {
  reduce(op, isFloat(op.element(0)) ? Combination::Other : Combination::Sum,
         true);
}

void reduceMax(Inspection &op) { reduce(op, Combination::Greatest, true); }

void reduceMin(Inspection &op) { reduce(op, Combination::Least, true); }

void reduceProduct(Inspection &op) { reduce(op, Combination::Other, true); }

void concat(Inspection &op) {
  if (op.errorIf(op.op->getNumOperands() == 0, "has no input"))
    return;
  std::optional<size_t> joined = axisOf(op);
  if (!joined)
    return;
  SymList &whole = *op.resultShape;
  whole[*joined] = 0;
  for (size_t operand : llvm::seq(op.op->getNumOperands())) {
    SymList own(op.shape(operand));
    SymInt start = whole[*joined];
    if (own.size() == whole.size())
      own[*joined] = whole[*joined] = start + own[*joined];
    if (op.errorIf(!allEqual(own, whole),
                   "has inputs that differ off its axis"))
      return op.resultShape.reset();
    op.reads(operand, [&](size_t axis) {
      return AxisMap{axis, axis == *joined ? 0 - start : 0};
    });
  }
}

/// A shape operand with `count` entries for each axis of the input.
static std::optional<SymList> perAxis(Inspection &op, size_t operand,
                                      size_t count, int least, StringRef what) {
  if (!op.isStatic)
    return std::nullopt;
  auto entries = op.entries(operand, count * op.shape(0).size());
  return entries && !isBelow(op, *entries, least, what) ? entries
                                                        : std::nullopt;
}

/// MLIR's dialect lets an entry be -1, which then follows from the others.
static bool isOpen(Inspection &op, ArrayRef<SymInt> entries) {
  return op.report(Fault::Dynamic,
                   !allOf(entries, [](SymInt each) { return each != -1; }),
                   "has an extent of -1");
}

void pad(Inspection &op) {
  auto amounts = perAxis(op, 1, 2, 0, "padding");
  if (!amounts)
    return;
  op.gives(op.shape(0));
  for (auto [axis, extent] : llvm::enumerate(*op.resultShape))
    extent = (*amounts)[2 * axis] + extent + (*amounts)[2 * axis + 1];
  op.reads(
      0, [&](size_t axis) { return AxisMap{axis, 0 - (*amounts)[2 * axis]}; });
  op.fillsWith(2);
}

/// The elements keep their row-major order.
void reshape(Inspection &op) {
  auto extents = op.entries(
      1, cast<tosa::shapeType>(op.op->getOperand(1).getType()).getRank());
  if (!op.isStatic || !extents || isOpen(op, *extents) ||
      isBelow(op, *extents, 1, "shape with an extent"))
    return;
  op.errorIf(productOf(*extents) != productOf(op.shape(0)),
             "changes the number of elements");
  op.gives(*extents);
}

void slice(Inspection &op) {
  auto start = perAxis(op, 1, 1, 0, "start"),
       size = perAxis(op, 2, 1, -1, "size");
  if (!start || !size)
    return;
  isOpen(op, *size);
  for (auto [first, length, extent] : llvm::zip(*start, *size, op.shape(0))) {
    length = ifElse(length == -1, extent - first, length);
    op.errorIf(length < 1, "has a size of 0");
    op.errorIf(length > extent - first, "reaches past its input");
  }
  op.gives(*size);
  op.reads(0, [&](size_t axis) { return AxisMap{axis, (*start)[axis]}; });
}

void tile(Inspection &op) {
  auto multiples = perAxis(op, 1, 1, 1, "multiple");
  if (!multiples)
    return;
  op.gives(op.shape(0));
  for (auto [extent, multiple] : llvm::zip(*op.resultShape, *multiples))
    extent = extent * multiple;
  op.reads(0, [&](size_t axis) {
    return AxisMap{axis, 0, 1, /*period=*/op.shape(0)[axis]};
  });
}

void transpose(Inspection &op) {
  if (!op.isStatic)
    return;
  SymList order = op.list("perms");
  if (op.errorIf(!isPermutation(order) | (order.size() != op.shape(0).size()),
                 "has perms that are no permutation of its axes"))
    return;
  op.gives(llvm::map_to_vector(
      order, [&](SymInt axis) { return entryAt(op.shape(0), axis); }));
  op.reads(0, [&](size_t axis) { return AxisMap{order[axis]}; });
}

static void checkIndices(Inspection &op) {
  const Constant *indices = op.constant(1);
  op.require(!indices ||
                 indices->isWithin(
                     0, static_cast<double>(op.shape(0)[1].clamped() - 1)),
             "has an index outside its values");
}

void gather(Inspection &op) {
  if (!op.isStatic)
    return;
  checkIndices(op);
  op.gives({op.shape(0)[0], op.shape(1)[1], op.shape(0)[2]});
  op.picks([](ArrayRef<SymInt> at, ElementReader elementOf) {
    return SymList{at[0], elementOf(1, {at[0], at[1]}), at[2]};
  });
}

void scatter(Inspection &op) {
  if (!op.isStatic)
    return;
  checkIndices(op);
  op.gives(op.shape(0));
  bool repeats = false;
  if (const Constant *indices = op.constant(1)) {
    int64_t count = op.shape(1)[1].clamped();
    repeats = count > 1 && indices->numbers.size() == 1;
    DenseSet<std::pair<int64_t, int64_t>> written;
    for (auto [position, index] : llvm::enumerate(indices->numbers))
      repeats |= !written.insert({position / count, index}).second;
  }
  op.require((op.shape(1)[1] <= op.shape(0)[1]) & !repeats,
             "writes one index twice");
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
