// How to make the values that named axes describe.

#include "Verify/Explore/Maker.h"

#include "Natives/Axes.h"
#include "Verify/Execute/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;

namespace tosa_rewrite::explore {

/// Takes what it can from `hinted`, which is the shape of `side` if it can be.
static void chooseSizes(Maker &maker, Locus locus, Notation &notation,
                        const Notation::Side &side, ArrayRef<int64_t> hinted) {
  for (auto [index, group] : llvm::enumerate(side))
    for (const std::string &name : group) {
      if (Sizes trial = notation.sizes;
          side.size() == hinted.size() && name != Notation::anyAxis &&
          solveSide({group}, SymInt(hinted[index]), trial))
        notation.sizes = trial;
      if (notation.sizes.count(name) == 0)
        notation.sizes[name] =
            maker.genes.integer({locus, "axis " + name}, extentRange);
    }
}

Integers fitAxes(Maker &maker, const Place &place, const Integers &hinted) {
  Notation notation =
      *Notation::parse(maker.nodeAt(place)->axes, Role::AxesToRead);
  if (!notation.fitRank(hinted.size()))
    notation.fitRank(notation.from.size());
  chooseSizes(maker, place.locus, notation, notation.from, hinted);
  auto shape = llvm::to_vector<6>(numbersIn(
      shapeOfSide(notation.from, notation.sizes).value_or(SymList())));
  for (auto [extent, own, group] : llvm::zip(shape, hinted, notation.from))
    if (llvm::is_contained(group, Notation::anyAxis))
      extent = own;
  return shape;
}

static Value reshape(Maker &maker, Value value, ArrayRef<int64_t> shape) {
  auto type = cast<ShapedType>(value.getType());
  return type.getShape() == shape
             ? value
             : tosa::ReshapeOp::create(maker.builder, value.getLoc(),
                                       type.clone(shape), value,
                                       maker.makeShape(shape));
}

Value makeArrangement(Maker &maker, const Place &place, const TypeHint &hint) {
  const Sketch::Node &node = *maker.nodeAt(place);
  Notation text = *Notation::parse(node.arrangement, Role::Arrangement);
  // With `...` on each side, the rank of the result decides that of the source.
  if (!text.fitRank(
          std::max(hint.shape->size() + text.from.size(), text.to.size()) -
          text.to.size()))
    text.fitRank(text.from.size());
  Notation hinted = text;
  chooseSizes(maker, place.locus, hinted, text.to, *hint.shape);
  std::optional<IntList> from =
      llvm::transformOptional(shapeOfSide(text.from, hinted.sizes), numbersIn);
  if (!from || node.operands.count(0) == 0 || from->size() > maxRank ||
      check::countOf(*from) > maxElements)
    return {};
  Place source = maker.placeOf(node.operands.at(0));
  source.locus = node.isTemplate ? locusUnder(place.locus, 0) : source.locus;
  Value value = maker.make(source, {hint.element, Integers(ArrayRef(*from))},
                           Prior::data());
  auto type = value ? dyn_cast<RankedTensorType>(value.getType()) : nullptr;
  if (!type)
    return {};
  if (type.getShape() == ArrayRef(*from))
    text = hinted;
  chooseSizes(maker, place.locus, text, text.from, type.getShape());
  if (!solveSide(text.from, SymList(type.getShape()), text.sizes))
    return {};
  Arrangement steps = Arrangement::of(text);
  IntList split = numbersIn(steps.split);
  Value moved = reshape(maker, value, split);
  if (!llvm::is_sorted(steps.order))
    moved = tosa::TransposeOp::create(
        maker.builder, value.getLoc(),
        type.clone(applyPermutation<int64_t>(split, steps.order)), moved,
        llvm::to_vector_of<int32_t>(steps.order));
  moved = reshape(maker, moved, numbersIn(steps.joined));
  bool isValid = llvm::all_of(*moved.getParentBlock(), [&](Operation &op) {
    return !isa<tosa::ReshapeOp, tosa::TransposeOp>(op) ||
           maker.validator.infer(&op);
  });
  return moved != value && isValid && steps.split.size() <= maxRank ? moved
                                                                    : Value();
}

} // namespace tosa_rewrite::explore
