#include "Execute/Incidents.h"

using namespace mlir;

namespace tosa_rewrite::check {

constexpr Changes notFinite = NotANumber | Infinity;
/// The roundings that may add up.
constexpr double steps = 256;

void Incidents::noteReals(const Tensor &tensor,
                          const llvm::fltSemantics &format) {
  Incidents own;
  own.epsilon =
      std::ldexp(1, -static_cast<int>(APFloat::semanticsPrecision(format)));
  own.leastNormal = APFloat::getSmallestNormalized(format).convertToDouble();
  own.largestFinite = APFloat::getLargest(format).convertToDouble();
  for (int64_t index : llvm::seq(tensor.size())) {
    double magnitude = std::abs(tensor.numberAt(index));
    own.hasZero |= magnitude == 0;
    if (!std::isfinite(magnitude))
      own.seen |= std::isnan(magnitude) ? NotANumber : Infinity;
    else if (magnitude != 0)
      std::tie(own.least, own.largest) = std::pair(
          std::min(own.least, magnitude), std::max(own.largest, magnitude));
  }
  add(own);
}

Incidents Incidents::of(ArrayRef<Tensor> tensors) {
  Incidents all;
  for (const Tensor &tensor : tensors)
    if (FloatFormat format = formatOf(tensor.element))
      all.noteReals(tensor, *format);
    else if (auto [low, high] = rangeOfElement(tensor.element);
             high > 1 && (llvm::is_contained(tensor.scalars(), low) ||
                          llvm::is_contained(tensor.scalars(), high)))
      all.seen |= Saturation;
  return all;
}

void Incidents::noteGiven(ArrayRef<Tensor> tensors) {
  Incidents given = of(tensors);
  given.seen &= notFinite;
  add(given);
}

/// Whether so small a change of a float could decide the op otherwise.
static bool isCloseCall(StringRef name, ArrayRef<Tensor> operands,
                        double change) {
  std::vector<std::pair<double, size_t>> numbers;
  for (auto [side, tensor] : llvm::enumerate(operands))
    for (int64_t index : llvm::seq(tensor.size()))
      if (std::isfinite(tensor.numberAt(index)))
        numbers.emplace_back(tensor.numberAt(index), side);
  auto areClose = [&](double a, double b) {
    return std::abs(a - b) <= change * std::max(1.0, std::abs(a));
  };
  if (operands.size() == 1 && name != "tosa.argmax")
    return llvm::any_of(llvm::make_first_range(numbers), [&](double number) {
      return areClose(number, std::round(2 * number) / 2);
    });
  llvm::sort(numbers);
  return llvm::adjacent_find(numbers, [&](const auto &a, const auto &b) {
           return areClose(a.first, b.first) &&
                  (operands.size() == 1 || a.second != b.second);
         }) != numbers.end();
}

void Incidents::noteOp(StringRef name, ArrayRef<Tensor> operands,
                       ArrayRef<Tensor> results) {
  if (operands.empty())
    return noteGiven(results);
  Incidents in = of(operands), out = of(results);
  seen |= in.seen & notFinite;
  // These have poles, and are not defined below zero.
  bool isPartial = llvm::is_contained(
      {"tosa.log", "tosa.pow", "tosa.reciprocal", "tosa.rsqrt"}, name);
  bool overflows =
      (out.seen & (isPartial ? Infinity : notFinite)) && !(in.seen & notFinite);
  overflows |=
      out.hasZero &&
      llvm::is_contained({"tosa.exp", "tosa.pow", "tosa.sigmoid"}, name);
  out.seen &= isPartial ? anyChange : Saturation;
  out.seen |= overflows ? Overflow : 0U;
  out.hasJump =
      in.epsilon != 0 &&
      (out.epsilon == 0 || name == "tosa.floor" || name == "tosa.ceil") &&
      isCloseCall(name, operands, steps * in.epsilon);
  add(out);
}

void Incidents::add(const Incidents &other) {
  seen |= other.seen;
  least = std::min(least, other.least);
  largest = std::max(largest, other.largest);
  epsilon = std::max(epsilon, other.epsilon);
  leastNormal = std::max(leastNormal, other.leastNormal);
  largestFinite = std::min(largestFinite, other.largestFinite);
  hasZero |= other.hasZero;
  hasJump |= other.hasJump;
}

Changes Incidents::met() const {
  // A product may leave the range unseen: within a sum, or as a rule folds it.
  bool isExtreme =
      largest * largest > largestFinite || least * least < leastNormal;
  return seen | (isExtreme ? Overflow : 0U);
}

double Incidents::roundingError(Type element) const {
  // An error in the largest number may be multiplied by another as large.
  if (hasJump)
    return HUGE_VAL;
  return epsilon == 0 ? (element.isInteger(1) ? 0 : 1)
                      : steps * epsilon * largest * largest;
}

} // namespace tosa_rewrite::check
