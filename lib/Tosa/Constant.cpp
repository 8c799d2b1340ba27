#include "Tosa/Constant.h"

#include "mlir/IR/DialectResourceBlobManager.h"

#include <cmath>

using namespace mlir;

namespace tosa_rewrite::spec {

static double numberOf(const APInt &bits, Type type) {
  if (auto real = dyn_cast<FloatType>(type))
    return APFloat(real.getFloatSemantics(), bits).convertToDouble();
  return bits.roundToDouble(/*isSigned=*/bits.getBitWidth() > 1);
}

static std::vector<double> numbersOf(ElementsAttr contents) {
  Type type = contents.getElementType();
  if (!type.isIntOrFloat() || type.getIntOrFloatBitWidth() > 64 ||
      type.isInteger(0) || contents.empty())
    return {};
  unsigned width = type.getIntOrFloatBitWidth();
  size_t size = llvm::divideCeil(width, 8), count = contents.size();
  ArrayRef<char> bytes;
  if (auto dense = dyn_cast<DenseIntOrFPElementsAttr>(contents)) {
    bytes = dense.getRawData();
    count = dense.isSplat() ? 1 : count;
  } else if (auto resource = dyn_cast<DenseResourceElementsAttr>(contents)) {
    bytes = resource.getData();
  }
  // That also turns away booleans, which are packed and decide nothing.
  if (bytes.size() != count * size)
    return {};
  std::vector<double> numbers;
  for (; !bytes.empty(); bytes = bytes.drop_front(size)) {
    uint64_t bits = 0;
    std::memcpy(&bits, bytes.data(), size);
    numbers.push_back(numberOf(APInt(64, bits).zextOrTrunc(width), type));
  }
  return numbers;
}

std::unique_ptr<Constant> Constant::read(Attribute contents) {
  auto elements = dyn_cast_if_present<ElementsAttr>(contents);
  auto constant = std::make_unique<Constant>(
      Constant{elements ? numbersOf(elements) : std::vector<double>(), HUGE_VAL,
               -HUGE_VAL});
  for (double each : constant->numbers) {
    bool isNaN = std::isnan(each);
    constant->least = std::min(constant->least, isNaN ? -HUGE_VAL : each);
    constant->greatest = std::max(constant->greatest, isNaN ? HUGE_VAL : each);
  }
  return constant->numbers.empty() ? nullptr : std::move(constant);
}

} // namespace tosa_rewrite::spec
