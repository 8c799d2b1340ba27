// A graph is made with static shapes and plain types. These are the other ways
// in which front ends write it. The verifier turns down what does not fit.

#include "Verify/Explore/Maker.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;

namespace tosa_rewrite::explore {

static GeneKey keyOf(StringRef name) { return {0, name.str()}; }

static SmallVector<Value> tensorsOf(Block &body) {
  SmallVector<Value> values(body.getArguments());
  for (Operation &op : body)
    llvm::append_range(values, op.getResults());
  llvm::erase_if(values, [](Value value) {
    return !isa<RankedTensorType>(value.getType());
  });
  return values;
}

/// Whether it is a shift or a multiplier, whose type never follows the data's.
static bool isScale(Value value) {
  return llvm::any_of(value.getUses(), [](OpOperand &use) {
    unsigned index = use.getOperandNumber();
    return (isa<tosa::MulOp>(use.getOwner()) && index == 2) ||
           (isa<tosa::RescaleOp>(use.getOwner()) && (index == 1 || index == 2));
  });
}

static bool isParameter(Value value) {
  return llvm::any_of(value.getUses(), [](OpOperand &use) {
    const spec::Operator *kind =
        spec::findOperator(use.getOwner()->getName().getStringRef());
    return kind && kind->operand(use.getOperandNumber()).isConstant;
  });
}

static void retype(Block &body, Type from, Type to) {
  bool isQuantized = isa<quant::QuantizedType>(to);
  auto convert = [&](Attribute contents, RankedTensorType type) {
    return toContents(type.clone(isQuantized ? from : to),
                      numbersOf(contents, maxElements));
  };
  for (Value value : tensorsOf(body)) {
    auto type = cast<RankedTensorType>(value.getType());
    if (type.getElementType() != from || isScale(value) ||
        (isQuantized && isParameter(value)))
      continue;
    value.setType(type.clone(to));
    if (auto constant = value.getDefiningOp<tosa::ConstOp>())
      constant.setValuesAttr(convert(constant.getValues(), type));
    if (auto clamp = value.getDefiningOp<tosa::ClampOp>())
      for (StringRef name : {"min_val", "max_val"})
        clamp->setAttr(name, convert(clamp->getAttr(name), type.clone({1}))
                                 .getSplatValue<Attribute>());
  }
}

static void changeTypes(Maker &maker, Block &body) {
  OpBuilder &builder = maker.builder;
  Type i8 = builder.getI8Type(), i16 = builder.getI16Type(),
       i32 = builder.getI32Type(), f32 = builder.getF32Type();
  unsigned loose = maker.options.isLoose ? 8 : 0;
  std::array<std::pair<Type, Type>, 9> changes{
      {{},
       {i8, quant::UniformQuantizedType::get(quant::QuantizationFlags::Signed,
                                             i8, f32, 0.5, 3, -128, 127)},
       {i8, builder.getIntegerType(8, /*isSigned=*/false)},
       {i32, builder.getI64Type()},
       {f32, builder.getF64Type()},
       {i16, i32},
       {i32, f32},
       {i16, builder.getI64Type()},
       {i8, builder.getI1Type()}}};
  auto [from, to] = changes[maker.genes.weighted(
      keyOf("types"),
      {24, 2, 1, loose, loose, loose / 2, loose / 2, loose / 2, loose / 2})];
  if (!from)
    return;
  retype(body, from, to);
  // A cast from i64 to i32 starts as one from i32 to i16.
  if (from == i32 && to.isInteger(64) &&
      maker.genes.oneIn(keyOf("all wider"), 2))
    retype(body, i16, i32);
  if (llvm::any_of(llvm::make_pointer_range(body), spec::computesOnUnsigned))
    retype(body, to, from);
}

/// What follows from a dynamic tensor is dynamic too, but for some extents of a
/// result: a front end may know more than the types of the operands tell.
static void hideExtents(Chooser &genes, Block &body) {
  enum Hidden { None, OneExtent, All };
  auto hidden = genes.weighted(keyOf("hidden"), {13, 1, 2});
  if (hidden == None)
    return;
  int64_t extent = hidden == OneExtent
                       ? genes.integer(keyOf("hidden extent"), {1, 1, 4})
                       : 0;
  auto isDynamic = [](Value value) {
    auto type = dyn_cast<RankedTensorType>(value.getType());
    return type && !type.hasStaticShape();
  };
  bool knowsMore = genes.oneIn(keyOf("knows more"), 2);
  for (auto [number, value] : llvm::enumerate(tensorsOf(body))) {
    Operation *op = value.getDefiningOp();
    if (op ? llvm::none_of(op->getOperands(), isDynamic)
           : isParameter(value) ||
                 genes.oneIn(
                     {cast<BlockArgument>(value).getArgNumber(), "static"}, 4))
      continue;
    auto type = cast<RankedTensorType>(value.getType());
    Integers shape(type.getShape());
    for (auto [axis, each] : llvm::enumerate(shape))
      if ((hidden == All || each == extent) &&
          !(op && knowsMore &&
            genes.oneIn({locusUnder(number, axis), "known"}, 4)))
        each = ShapedType::kDynamic;
    value.setType(type.clone(shape));
  }
}

/// MLIR lets a reshape or a slice leave an extent to be worked out.
static void leaveExtentOpen(Maker &maker, Block &body) {
  for (auto [number, op] : llvm::enumerate(body)) {
    if (!isa<tosa::ReshapeOp, tosa::SliceOp>(op) ||
        !maker.genes.oneIn({number, "open"}, 4))
      continue;
    OpOperand &last = op.getOpOperands().back();
    auto shape = last.get().getDefiningOp<tosa::ConstShapeOp>();
    Integers entries(shape.getValues().getValues<int64_t>());
    if (entries.empty())
      continue;
    size_t axis = maker.genes.below({number, "open axis"}, entries.size());
    auto input = cast<RankedTensorType>(op.getOperand(0).getType());
    if (isa<tosa::SliceOp>(op) && input.getDimSize(axis) != entries[axis])
      continue;
    entries[axis] = -1;
    shape.setValuesAttr(maker.builder.getIndexTensorAttr(entries));
  }
}

void disguise(Maker &maker, Block &body) {
  if (maker.options.isLoose)
    leaveExtentOpen(maker, body);
  changeTypes(maker, body);
  hideExtents(maker.genes, body);
}

} // namespace tosa_rewrite::explore
