#include "Check/Tensor.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InterleavedRange.h"

#include <cmath>

using namespace mlir;
using llvm::formatv;

namespace tosa_rewrite {

constexpr size_t maxElementsShown = 16;

static APInt bitsAt(const Tensor &tensor, size_t index) {
  return {tensor.type.getElementTypeBitWidth(), tensor.bits[index]};
}

static bool isSigned(Type type) {
  return !type.isUnsignedInteger() && !type.isInteger(1);
}

double Tensor::numberAt(size_t index) const {
  if (auto real = dyn_cast<FloatType>(type.getElementType()))
    return FloatAttr::getValueAsDouble(
        APFloat(real.getFloatSemantics(), bitsAt(*this, index)));
  return bitsAt(*this, index).roundToDouble(isSigned(type.getElementType()));
}

std::string Tensor::describeAt(size_t index) const {
  if (!isa<FloatType>(type.getElementType()))
    return llvm::toString(bitsAt(*this, index), 10,
                          isSigned(type.getElementType()));
  if (std::isnan(numberAt(index)))
    return "NaN";
  std::string text;
  llvm::raw_string_ostream(text) << llvm::format(
      "%.*g", type.getElementType().isF64() ? 17 : 9, numberAt(index));
  return text;
}

std::string Tensor::describe() const {
  SmallVector<std::string> elements;
  for (size_t index : llvm::seq(std::min(bits.size(), maxElementsShown)))
    elements.push_back(describeAt(index));
  if (bits.size() > maxElementsShown)
    elements.emplace_back("...");
  return formatv("{0} {1}", type, llvm::interleaved_array(elements).str());
}

static bool agree(const Tensor &before, const Tensor &after, size_t index,
                  const Tolerance &tolerance) {
  if (before.bits[index] == after.bits[index])
    return true;
  double expected = before.numberAt(index), actual = after.numberAt(index);
  if (!std::isfinite(expected))
    return tolerance.finiteInputs ||
           (std::isnan(expected) && std::isnan(actual));
  return (tolerance.absolute > 0 || tolerance.relative > 0) &&
         std::abs(actual - expected) <=
             tolerance.absolute + tolerance.relative * std::abs(expected);
}

std::optional<std::string> findDifference(ArrayRef<Tensor> before,
                                          ArrayRef<Tensor> after,
                                          const Tolerance &tolerance,
                                          size_t &element) {
  element = 0;
  for (auto [number, expected, actual] : llvm::enumerate(before, after)) {
    if (expected.type != actual.type)
      return formatv("result {0} has the shape {1} before and {2} after",
                     number, expected.type, actual.type);
    for (size_t index : llvm::seq(expected.bits.size())) {
      if (agree(expected, actual, index, tolerance))
        continue;
      element = index;
      auto position = delinearize(static_cast<int64_t>(index),
                                  computeStrides(expected.type.getShape()));
      return formatv("result {0} at {1} is {2} before and {3} after", number,
                     llvm::interleaved_array(position).str(),
                     expected.describeAt(index), actual.describeAt(index));
    }
  }
  return std::nullopt;
}

} // namespace tosa_rewrite
