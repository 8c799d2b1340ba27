#include "Verify/Check/Link.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/TypeUtilities.h"

#include <cmath>

using namespace mlir;

namespace tosa_rewrite::check {

bool areAlike(Type a, Type b) {
  Type first = executedElementOf(a), second = executedElementOf(b);
  return first && second && succeeded(verifyCompatibleShape(a, b)) &&
         formatOf(first) == formatOf(second) &&
         widthOf(first) == widthOf(second);
}

static Tensor mapTo(Type element, const Tensor &tensor,
                    function_ref<Scalar(size_t)> scalarAt) {
  Scalars scalars(tensor.size());
  for (auto [index, scalar] : llvm::enumerate(scalars))
    scalar = scalarAt(index);
  return Tensor::of(element, tensor.shape, std::move(scalars));
}

static Scalar nearest(Type element, double number, Interval range) {
  if (FloatFormat format = formatOf(element))
    return roundTo(format, number);
  // Within this, a double is a whole number that a scalar holds.
  constexpr double limit = 0x1p53;
  auto whole = static_cast<Scalar>(
      std::isnan(number) ? 0 : std::clamp(std::rint(number), -limit, limit));
  return decode(element, std::clamp(whole, range.low, range.high));
}

Tensor withElement(const Tensor &tensor, Type element) {
  bool areIntegers = !formatOf(element) && !formatOf(tensor.element);
  return mapTo(element, tensor, [&](size_t index) {
    return areIntegers ? decode(element, tensor.scalars()[index])
                       : nearest(element, tensor.numberAt(index), {});
  });
}

static Tensor reordered(const Tensor &tensor, ArrayRef<int64_t> order) {
  return order.empty() || order.size() != tensor.shape.size()
             ? tensor
             : Machine(tensor.element.getContext(), Deadline::max())
                   .transpose(tensor, order);
}

bool EndLink::quantizes() const {
  return scaling && formatOf(executedElementOf(former)) &&
         !formatOf(executedElementOf(present));
}

/// `number / scale`, rounded, plus the zero point, with each step in `format`.
static double quantize(double number, const Scaling &scaling,
                       FloatFormat format, TieBreak ties) {
  auto stored = [&](double exact) { return realOf(roundTo(format, exact)); };
  double first = ties.addsFirst ? scaling.zeroPoint : 0;
  double steps = stored(
      stored((number - scaling.formerZeroPoint) / scaling.scale) + first);
  if (ties.direction == TieBreak::ToEven)
    steps = std::rint(steps);
  else if (ties.direction == TieBreak::Up || steps >= 0)
    steps = std::floor(stored(steps + 0.5));
  else
    steps = std::ceil(stored(steps - 0.5));
  return steps + scaling.zeroPoint - first;
}

Tensor EndLink::toPresent(const Tensor &tensor, TieBreak ties) const {
  Type element = executedElementOf(present);
  if (!scaling)
    return reordered(withElement(tensor, element), axisOrder);
  auto convert = [&](size_t index) {
    double number = tensor.numberAt(index);
    // Integers wrap, as those of a `.tosa` file may be meant as unsigned.
    if (!quantizes())
      return nearest(element, scaling->present(number), {});
    return nearest(
        element, quantize(number, *scaling, formatOf(tensor.element), ties),
        scaling->wraps ? Interval::ofWidth(32) : rangeOfElement(element));
  };
  return reordered(mapTo(element, tensor, convert), axisOrder);
}

Tensor EndLink::toFormer(const Tensor &tensor) const {
  Type element = executedElementOf(former);
  auto dequantize = [&](size_t index) {
    return nearest(element, scaling->former(tensor.numberAt(index)), {});
  };
  return reordered(scaling ? mapTo(element, tensor, dequantize)
                           : withElement(tensor, element),
                   invertPermutationVector(axisOrder));
}

Tensor EndLink::withoutTies(const Tensor &tensor) const {
  constexpr double nearlyHalf = 0.37;
  FloatFormat format = formatOf(tensor.element);
  return mapTo(tensor.element, tensor, [&](size_t index) {
    double steps = scaling->present(tensor.numberAt(index));
    if (std::isnan(steps))
      return roundTo(format, 0);
    // Far out, one rounding of the product is more than a step.
    if (scaling->wraps && std::abs(steps) > 0x1p20)
      return roundTo(format, 0);
    return std::abs(steps - std::rint(steps)) > nearlyHalf
               ? roundTo(format, scaling->former(std::rint(steps)))
               : tensor.scalars()[index];
  });
}

/// `own`, with the extents that only `other` knows.
static Type withExtentsOf(Type own, Type other) {
  auto known = dyn_cast<RankedTensorType>(other);
  auto tensor = dyn_cast<TensorType>(own);
  if (!known || !tensor)
    return own;
  SmallVector<int64_t> extents(known.getShape());
  for (auto [axis, extent] : llvm::enumerate(extents))
    if (tensor.hasRank() && !tensor.isDynamicDim(axis))
      extent = tensor.getDimSize(axis);
  return tensor.clone(extents);
}

std::optional<Link> Link::between(Side former, ArrayRef<End> ends,
                                  Side present) {
  Link link{former, present};
  for (const End &end : ends) {
    ArrayRef<Type> types = end.isOutput ? present.function.getResultTypes()
                                        : present.function.getArgumentTypes();
    if (end.position < types.size() && executedElementOf(end.formerType) &&
        areAlike(end.type(), types[end.position]))
      (end.isOutput ? link.outputs : link.inputs)
          .push_back({end.name, end.formerType,
                      withExtentsOf(types[end.position], end.type()),
                      end.scaling, end.axisOrder});
    else if (end.isOutput)
      link.outputsFit = false;
    else
      return std::nullopt;
  }
  if (link.inputs.size() != present.function.getNumArguments())
    return std::nullopt;
  link.outputsFit &= link.outputs.size() == present.function.getNumResults();
  return link;
}

} // namespace tosa_rewrite::check
