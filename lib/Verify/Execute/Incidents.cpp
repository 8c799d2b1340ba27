#include "Verify/Execute/Incidents.h"

using namespace mlir;

namespace tosa_rewrite::check {

constexpr ValueChanges notFinite = NotANumber | Infinity;

void Incidents::noteReals(const Tensor &tensor,
                          const llvm::fltSemantics &format) {
  Incidents own;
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
  add(out);
}

void Incidents::add(const Incidents &other) {
  seen |= other.seen;
  least = std::min(least, other.least);
  largest = std::max(largest, other.largest);
  leastNormal = std::max(leastNormal, other.leastNormal);
  largestFinite = std::min(largestFinite, other.largestFinite);
  hasZero |= other.hasZero;
}

bool Incidents::isExtreme() const {
  return largest * largest > largestFinite || least * least < leastNormal;
}

} // namespace tosa_rewrite::check
