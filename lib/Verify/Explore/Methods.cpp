// How to make each op that computes element by element, reduces an axis, or
// moves elements.

#include "Verify/Explore/OpMaker.h"

#include "Tosa/Definitions.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;

namespace tosa_rewrite::explore {

constexpr Range margin{0, 0, 2, 0, 64};

static Integers broadcastOperands(OpMaker &op, const Prior &second) {
  Integers whole = op.wanted;
  bool isFirst = true;
  for (size_t index : op.inOrder(llvm::count_if(
           op.kind.operands, [](auto &port) { return !port.isConstant; }))) {
    Integers shape = whole;
    if (op.kind.operands.size() > 1 && !op.kind.operands[1].isConstant &&
        op.genes.oneIn(op.key("broadcasts " + std::to_string(index)), 3))
      for (auto [extent, isKept] :
           llvm::zip(shape, op.list("kept axes " + std::to_string(index),
                                    shape.size(), {0, 0, 1})))
        extent = isKept ? extent : 1;
    shape = op.operand(index, shape, index == 1 ? second : Prior::data());
    if (std::exchange(isFirst, false) && shape.size() != whole.size())
      whole = shape;
    for (auto [extent, own] : llvm::zip(whole, shape))
      extent = own == 1 ? extent : own;
  }
  return whole;
}

static void elementwise(OpMaker &op) { broadcastOperands(op, Prior::data()); }

static void shift(OpMaker &op) {
  Prior amounts = Prior::weights();
  amounts.range = {0, 0, 7, 0, spec::widthOf(op.element('A')) - 1, 4};
  broadcastOperands(op, amounts);
}

static void product(OpMaker &op) {
  elementwise(op);
  op.operand(2, 1,
             Prior::parameter(op.element('A') == spec::I32
                                  ? Range{0, 0, 2, 0, 63, 4}
                                  : Range{0, 0, 0}));
}

static void negate(OpMaker &op) {
  elementwise(op);
  op.zeroPoint(1);
  op.zeroPoint(2);
}

static void clamp(OpMaker &op) {
  elementwise(op);
  auto type = RankedTensorType::get(
      {}, spec::typeOf(op.element('A'), op.maker.builder.getContext()));
  auto choose = [&](StringRef name) {
    return chooseNumbers(op.maker, op.key(name), type.getElementType(), 1)[0];
  };
  double low = choose("min_val"), high = choose("max_val");
  if (low > high)
    std::swap(low, high);
  op.set("min_val", toContents(type, low).getSplatValue<Attribute>());
  op.set("max_val", toContents(type, high).getSplatValue<Attribute>());
}

/// The entries come first, so that the input may be that tensor too.
static void table(OpMaker &op) {
  if (op.inOrder(2).front() == 0 && !op.genes.oneIn(op.key("own entries"), 4))
    op.operand(0, op.wanted);
  op.operand(1, op.element('A') == spec::I8 ? 256 : 513, {{2, 12, 1, 0}});
  op.operand(0, op.wanted);
}

static void rescaleZeroPoint(OpMaker &op, size_t index, bool isUnsigned) {
  if (!isUnsigned || op.element(op.kind.operand(index).column) != spec::I16)
    return op.zeroPoint(index);
  int64_t zero = op.genes.oneIn(op.key("centred"), 2) ? INT16_MIN : 0;
  op.operand(index, 1, Prior::parameter(Range{zero, zero, zero}));
}

static void rescale(OpMaker &op) {
  if (op.genes.oneIn(op.key("input_unsigned"), 6) ||
      op.genes.oneIn(op.key("output_unsigned"), 6))
    op.limitTo(spec::I16);
  Integers shape = op.operand(0, op.wanted);
  bool isNarrow = std::max(op.element('A'), op.element('B')) <= spec::I16;
  bool fromUnsigned = op.flag("input_unsigned", 6, isNarrow);
  bool toUnsigned = op.flag("output_unsigned", 6, isNarrow && !fromUnsigned);
  bool isScale32 = op.element('A') != spec::I48 &&
                   op.genes.weighted(op.key("scale32"), {1, 4}) == 1;
  op.set("scale32", op.maker.builder.getBoolAttr(isScale32));
  op.fix('C', isScale32 ? spec::I32 : spec::I16);
  // The specification leaves the result of INEXACT_ROUND open.
  op.set("rounding_mode",
         tosa::RoundingModeAttr::get(
             op.maker.builder.getContext(),
             static_cast<tosa::RoundingMode>(op.genes.weighted(
                 op.key("rounding_mode"), {0, 1, 0, isScale32 ? 1U : 0U}))));
  int64_t channels =
      op.flag("per_channel", 4, !shape.empty()) ? shape.back() : 1;
  int64_t bits = isScale32 ? 30 : 14, one = int64_t{1} << bits;
  int64_t gain =
      int64_t{spec::widthOf(op.element('B'))} - spec::widthOf(op.element('A'));
  op.operand(1, channels,
             Prior::parameter(Range{one, one, 2 * one - 1, 0, 2 * one - 1, 4}));
  op.operand(
      2, channels,
      Prior::parameter(Range{
          bits, std::max<int64_t>(2, bits - std::clamp<int64_t>(gain, 1, 20)),
          bits + std::clamp<int64_t>(-gain, 3, 20), 2, 62, 6}));
  rescaleZeroPoint(op, 3, fromUnsigned);
  rescaleZeroPoint(op, 4, toUnsigned);
}

static void reverse(OpMaker &op) { op.axis(op.operand(0, op.wanted).size()); }

static void reduction(OpMaker &op) {
  op.wanted[op.axis(op.wanted.size())] = op.integer("length", extentRange);
  reverse(op);
}

static void argMax(OpMaker &op) {
  op.wanted.resize(std::min(op.wanted.size(), maxRank - 1));
  op.wanted.insert(op.wanted.begin() + op.axis(op.wanted.size() + 1),
                   op.integer("length", extentRange));
  reverse(op);
}

static void concat(OpMaker &op) {
  size_t count = op.operandCount()
                     ? *op.operandCount()
                     : op.genes.weighted(op.key("count"), {0, 1, 4, 2, 1});
  Integers shape = op.wanted, lengths = op.list("lengths", count, extentRange);
  size_t axis = op.axis(shape.size());
  int64_t rest = shape[axis];
  for (size_t index : op.inOrder(count)) {
    auto others = static_cast<int64_t>(--count);
    shape[axis] = rest <= others ? lengths[index]
                  : others == 0  ? rest
                                 : std::min(lengths[index], rest - others);
    shape = op.operand(index, shape);
    axis = op.axis(shape.size());
    rest -= shape[axis];
  }
}

static void pad(OpMaker &op) {
  Integers shape = op.wanted,
           amounts = op.list(geneOfShape(1), 2 * shape.size(), margin);
  bool keepsHint = op.genes.oneIn(op.key("keeps hint"), 4);
  for (auto [side, amount] : llvm::enumerate(amounts)) {
    int64_t taken = std::min(amount, shape[side / 2] - 1);
    shape[side / 2] -= taken;
    amount = keepsHint ? taken : amount;
  }
  amounts.resize(2 * op.operand(0, shape).size());
  op.shapeOperand(1, amounts);
  op.operand(2, 1, {{1, 15, 0, 0}});
}

/// The same number of elements, after a few axes are split, joined or swapped.
static Integers regroup(OpMaker &op, Integers shape) {
  enum Edit { None, Split, Join, AddUnit, Swap, Flatten };
  for (std::string step : {"1", "2", "3"}) {
    auto edit = static_cast<Edit>(op.genes.weighted(
        op.key("edit " + step), {step == "1" ? 1U : 14U, 4, 4, 2, 1, 1}));
    if (edit == None)
      continue;
    // Counted from the end, where channels are at any rank.
    size_t rank = shape.size(),
           back = op.genes.below(op.key("edited axis " + step), maxRank);
    int64_t *axis = shape.end() - (rank == 0 ? 0 : 1 + back % rank);
    if (edit == Flatten || (edit == Join && shape == Integers{1})) {
      shape.assign(edit == Flatten, ShapedType::getNumElements(shape));
    } else if (edit == AddUnit && rank < maxRank) {
      shape.insert(shape.end() - back % (rank + 1), 1);
    } else if (edit == Split && rank != 0 && rank < maxRank) {
      int64_t factor = op.integer("factor " + step, {2, 2, 4, 1, 64});
      while (*axis % factor != 0)
        --factor;
      *axis /= factor;
      shape.insert(axis, factor);
    } else if (edit == Join && axis != shape.begin()) {
      axis[-1] *= *axis;
      shape.erase(axis);
    } else if (edit == Swap && axis != shape.begin()) {
      std::swap(axis[-1], *axis);
    }
  }
  return shape;
}

static void reshape(OpMaker &op) {
  Integers shape = op.operand(0, regroup(op, op.wanted));
  bool fits = ShapedType::getNumElements(shape) ==
              ShapedType::getNumElements(op.wanted);
  op.shapeOperand(1, fits && !op.isUser() ? op.wanted : regroup(op, shape));
}

static void slice(OpMaker &op) {
  Integers size = op.wanted, shape = size,
           start = op.list(geneOfShape(1), size.size(), margin);
  for (auto [extent, before, after] :
       llvm::zip(shape, start, op.list("rest", size.size(), margin)))
    extent += before + after;
  shape = op.operand(0, shape);
  start.resize(shape.size());
  if (size.size() != shape.size() || op.isUser())
    size = op.list("size", shape.size(), extentRange);
  for (auto [extent, first, length] : llvm::zip(shape, start, size)) {
    length = std::min(length, extent);
    first = std::min(first, extent - length);
  }
  op.shapeOperand(1, start);
  op.shapeOperand(2, size);
}

static void tile(OpMaker &op) {
  Integers shape = op.wanted,
           multiples = op.list(geneOfShape(1), shape.size(), {1, 1, 3, 1, 64});
  for (auto [extent, multiple] : llvm::zip(shape, multiples))
    extent = llvm::divideCeilSigned(extent, multiple);
  multiples.resize(op.operand(0, shape).size(), 1);
  op.shapeOperand(1, multiples);
}

static void transpose(OpMaker &op) {
  Integers shape = op.wanted;
  for (auto [axis, extent] : llvm::zip(
           op.genes.permutation(op.key("perms"), shape.size()), op.wanted))
    shape[axis] = extent;
  size_t rank = op.operand(0, shape).size();
  op.set("perms",
         op.maker.builder.getDenseI32ArrayAttr(
             llvm::to_vector_of<int32_t>(op.genes.permutation(
                 op.key(rank == shape.size() ? "perms" : "order"), rank))));
}

static Prior indicesBelow(int64_t rows) {
  return {{1, 1, 0, 0}, Range{0, 0, rows - 1}};
}

static void gather(OpMaker &op) {
  op.wantRank(3);
  Integers values = op.operand(
      0, {op.wanted[0], op.integer("length", extentRange), op.wanted[2]});
  op.operand(1, {values[0], op.wanted[1]}, indicesBelow(values[1]));
}

static void scatter(OpMaker &op) {
  op.wantRank(3);
  Integers values = op.operand(0, op.wanted);
  Integers indices = op.operand(
      1, {values[0], std::min(values[1], op.integer("length", extentRange))},
      indicesBelow(values[1]));
  op.operand(2, {values[0], indices[1], values[2]});
}

Method methodOf(const spec::Operator &kind) {
  // Ops with the same conditions are made in the same way.
  static const std::map<void (*)(spec::Inspection &), Method> methods{
      {spec::elementwise, elementwise},
      {spec::absolute, elementwise},
      {spec::sum, elementwise},
      {spec::difference, elementwise},
      {spec::quotient, elementwise},
      {spec::power, elementwise},
      {spec::shift, shift},
      {spec::product, product},
      {spec::negate, negate},
      {spec::clamp, clamp},
      {spec::table, table},
      {spec::rescale, rescale},
      {spec::reverse, reverse},
      {spec::reduceSum, reduction},
      {spec::reduceMax, reduction},
      {spec::reduceMin, reduction},
      {spec::reduceProduct, reduction},
      {spec::argMax, argMax},
      {spec::concat, concat},
      {spec::pad, pad},
      {spec::reshape, reshape},
      {spec::slice, slice},
      {spec::tile, tile},
      {spec::transpose, transpose},
      {spec::gather, gather},
      {spec::scatter, scatter}};
  auto found = methods.find(kind.inspect);
  return found == methods.end() ? windowMethodOf(kind) : found->second;
}

} // namespace tosa_rewrite::explore
