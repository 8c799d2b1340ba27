#include "Verify/Execute/Arithmetic.h"

#include <cmath>

using namespace mlir;

namespace tosa_rewrite::check {

using P = Primitive;

static Tensor as(Type element, Tensor value) {
  value.element = element;
  return value;
}

Tensor Arithmetic::wrapTo(Type element, const Tensor &value) {
  expect(!formatOf(element) && !formatOf(value.element),
         "is not defined for floats");
  if (isUnsigned(element))
    return apply(P::And, element,
                 {value, integer(rangeOfElement(element).high)});
  return apply(P::Wrap, element, {value, integer(widthOf(element))});
}

Tensor Arithmetic::narrowTo(Type element, const Tensor &value) {
  if (formatOf(element))
    return convert(element, value);
  if (isUnsigned(element))
    requireWithin(value, 0, rangeOfElement(element).high);
  else
    require(apply(P::Fits, {value, integer(widthOf(element))}));
  return as(element, value);
}

Tensor Arithmetic::saturateTo(Type element, const Tensor &value) {
  auto [low, high] = rangeOfElement(element);
  return apply(P::Min, element,
               {apply(P::Max, {value, integer(low)}), integer(high)});
}

Tensor Arithmetic::extend(const Tensor &value, bool asUnsigned) {
  int64_t width = widthOf(value.element);
  if (asUnsigned == isUnsigned(value.element) || width == 64)
    return value;
  return wrapTo(IntegerType::get(wide.getContext(), width,
                                 asUnsigned ? IntegerType::Unsigned
                                            : IntegerType::Signless),
                value);
}

void Arithmetic::requireWithin(const Tensor &value, Scalar low, Scalar high) {
  require(apply(P::Less, {integer(low - 1), value}));
  require(apply(P::Less, {value, integer(high + 1)}));
}

Tensor Arithmetic::number(Type element, double value) const {
  return formatOf(element) ? real(element, value)
                           : as(element, integer(static_cast<Scalar>(value)));
}

Tensor Arithmetic::convert(Type element, const Tensor &value) {
  bool fromReal = formatOf(value.element);
  if (value.element == element)
    return value;
  if (element.isInteger(1))
    return invert(isEqual(value, number(value.element, 0)));
  if (formatOf(element))
    return apply(fromReal ? P::Convert : P::FromInteger, element, value);
  return fromReal ? saturateTo(element, apply(P::ToInteger, value))
                  : wrapTo(element, value);
}

Tensor Arithmetic::add(Type element, const Tensor &a, const Tensor &b) {
  return formatOf(element) ? apply(P::RealAdd, element,
                                   {convert(element, a), convert(element, b)})
                           : narrowTo(element, apply(P::Add, {a, b}));
}

Tensor Arithmetic::multiply(Type element, const Tensor &a, const Tensor &b) {
  return formatOf(element) ? apply(P::RealMul, element,
                                   {convert(element, a), convert(element, b)})
                           : wrapTo(element, apply(P::Mul, {a, b}));
}

Tensor Arithmetic::accumulate(Type element, const Tensor &left,
                              const Tensor &right) {
  Tensor sums = contract(element, left, right);
  if (formatOf(element) || stop != Stop::None)
    return sums;
  int64_t length = left.shape[2];
  if (heaviestRow(left, 1) * heaviestRow(right, length) >
      static_cast<double>(rangeOfElement(element).high)) {
    auto column = [&](const Tensor &rows, int64_t index, size_t axis) {
      SmallVector<Offsets> axes{
          stepping(rows.shape[0], rows.shape[1] * length), {0}, {0}};
      axes[axis] = stepping(rows.shape[1], length, index);
      return pick(rows, axes);
    };
    Tensor partial = integer(0);
    for (int64_t index = 0; index + 1 < length && stop == Stop::None; ++index)
      partial =
          add(element, partial,
              apply(P::Mul, {column(left, index, 1), column(right, index, 2)}));
  }
  return narrowTo(element, sums);
}

Tensor Arithmetic::divide(const Tensor &a, const Tensor &b) {
  if (formatOf(a.element))
    return apply(P::RealDiv, a.element, {a, b});
  require(invert(isEqual(b, integer(0))));
  return narrowTo(a.element, apply(P::Div, {a, b}));
}

Tensor Arithmetic::center(const Tensor &value, const Tensor &zeroPoint) {
  if (formatOf(value.element))
    return value;
  return apply(P::Sub, {value, reshape(wrapTo(value.element, zeroPoint), {})});
}

Tensor Arithmetic::scale32(const Tensor &value, const Tensor &multiplier,
                           const Tensor &shift, bool roundsTwice) {
  requireWithin(multiplier, 0, INT32_MAX);
  requireWithin(shift, 2, 62);
  require(apply(P::Fits, {value, shift}));
  return apply(roundsTwice ? P::ScaleRoundingTwice : P::Scale,
               {value, multiplier, shift});
}

Tensor Arithmetic::invert(const Tensor &condition) {
  return apply(P::Xor, IntegerType::get(wide.getContext(), 1),
               {condition, integer(1)});
}

Tensor Arithmetic::select(const Tensor &condition, const Tensor &a,
                          const Tensor &b) {
  return apply(P::Select, a.element, {condition, a, b});
}

Tensor Arithmetic::isEqual(const Tensor &a, const Tensor &b) {
  return apply(formatOf(a.element) ? P::RealEqual : P::Equal, {a, b});
}

Tensor Arithmetic::isLess(const Tensor &a, const Tensor &b) {
  return apply(formatOf(a.element) ? P::RealLess : P::Less, {a, b});
}

Tensor Arithmetic::isAtMost(const Tensor &a, const Tensor &b) {
  return apply(P::Or, {isLess(a, b), isEqual(a, b)});
}

Tensor Arithmetic::extreme(bool isGreatest, const Tensor &a, const Tensor &b,
                           bool ignoresNaN) {
  if (!formatOf(a.element))
    return apply(isGreatest ? P::Max : P::Min, a.element, {a, b});
  // No comparison holds of a NaN, so this is one operand if either is NaN.
  const Tensor &usual = isGreatest ? a : b, &other = isGreatest ? b : a;
  Tensor ordered = select(isLess(a, b), other, usual);
  return select(isNumber(ignoresNaN ? usual : other), ordered, other);
}

Tensor Arithmetic::neutral(bool isGreatest, Type element,
                           bool ignoresNaN) const {
  auto [low, high] = rangeOfElement(element);
  if (!formatOf(element))
    return as(element, integer(isGreatest ? low : high));
  if (ignoresNaN)
    return real(element, std::nan(""));
  FloatFormat format = formatOf(element);
  double end = APFloat::semanticsHasInf(*format)
                   ? HUGE_VAL
                   : APFloat::getLargest(*format).convertToDouble();
  return real(element, isGreatest ? -end : end);
}

} // namespace tosa_rewrite::check
