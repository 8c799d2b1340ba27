// How to make the values that named axes describe.

#include "Explore/Maker.h"

#include "Execute/Tensor.h"
#include "Natives/Axes.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;

namespace tosa_rewrite::explore {

/// Takes what it can from `wished`, which is the shape of `side` if it can be.
static void chooseSizes(Maker &maker, Site site, Notation &notation,
                        const Notation::Side &side, ArrayRef<int64_t> wished) {
  for (auto [index, group] : llvm::enumerate(side))
    for (const std::string &name : group) {
      if (Sizes trial = notation.sizes;
          side.size() == wished.size() && name != Notation::anyAxis &&
          solveSide({group}, wished[index], trial))
        notation.sizes = trial;
      if (notation.sizes.count(name) == 0)
        notation.sizes[name] =
            maker.genes.integer({site, "axis " + name}, extentRange);
    }
}

Integers fitAxes(Maker &maker, const Place &place, const Integers &wished) {
  Notation notation =
      *Notation::parse(maker.nodeAt(place)->axes, Role::AxesToRead);
  if (!notation.fitRank(wished.size()))
    notation.fitRank(notation.from.size());
  chooseSizes(maker, place.site, notation, notation.from, wished);
  auto shape = llvm::to_vector<6>(
      shapeOfSide(notation.from, notation.sizes).value_or(IntList()));
  for (auto [extent, own, group] : llvm::zip(shape, wished, notation.from))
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

Value makeArrangement(Maker &maker, const Place &place, const Wish &wish) {
  const Sketch::Node &node = *maker.nodeAt(place);
  Notation text = *Notation::parse(node.arrangement, Role::Arrangement);
  // With `...` on each side, the rank of the result decides that of the source.
  if (!text.fitRank(
          std::max(wish.shape->size() + text.from.size(), text.to.size()) -
          text.to.size()))
    text.fitRank(text.from.size());
  Notation wished = text;
  chooseSizes(maker, place.site, wished, text.to, *wish.shape);
  std::optional<IntList> from = shapeOfSide(text.from, wished.sizes);
  if (!from || node.operands.count(0) == 0 || from->size() > maxRank ||
      check::countOf(*from) > maxElements)
    return {};
  Place source = maker.placeOf(node.operands.at(0));
  source.site = node.isTemplate ? siteUnder(place.site, 0) : source.site;
  Value value = maker.make(source, {wish.element, Integers(ArrayRef(*from))},
                           Habit::data());
  auto type = value ? dyn_cast<RankedTensorType>(value.getType()) : nullptr;
  if (!type)
    return {};
  if (type.getShape() == ArrayRef(*from))
    text = wished;
  chooseSizes(maker, place.site, text, text.from, type.getShape());
  if (!solveSide(text.from, type.getShape(), text.sizes))
    return {};
  Arrangement steps = Arrangement::of(text);
  Value moved = reshape(maker, value, steps.split);
  if (!llvm::is_sorted(steps.order))
    moved = tosa::TransposeOp::create(
        maker.builder, value.getLoc(),
        type.clone(applyPermutation<int64_t>(steps.split, steps.order)), moved,
        llvm::to_vector_of<int32_t>(steps.order));
  moved = reshape(maker, moved, steps.joined);
  bool isValid = llvm::all_of(*moved.getParentBlock(), [&](Operation &op) {
    return !isa<tosa::ReshapeOp, tosa::TransposeOp>(op) ||
           maker.validator.infer(&op);
  });
  return moved != value && isValid && steps.split.size() <= maxRank ? moved
                                                                    : Value();
}

} // namespace tosa_rewrite::explore
