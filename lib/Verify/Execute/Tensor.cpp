#include "Verify/Execute/Tensor.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InterleavedRange.h"

#include <cmath>
#include <cstring>

using namespace mlir;

namespace tosa_rewrite::check {

constexpr int64_t maxElementsShown = 16;

Tensor Tensor::of(Type element, ArrayRef<int64_t> shape, Scalars scalars,
                  bool isSymbolic) {
  return {element, Extents(shape),
          std::make_shared<Scalars>(std::move(scalars)), isSymbolic};
}

RankedTensorType Tensor::type() const {
  return RankedTensorType::get(shape, element);
}

double Tensor::numberAt(size_t index) const {
  return formatOf(element) ? realOf(scalars()[index])
                           : static_cast<double>(scalars()[index]);
}

std::string Tensor::describeAt(size_t index) const {
  if (!formatOf(element))
    return std::to_string(scalars()[index]);
  if (std::isnan(numberAt(index)))
    return "NaN";
  std::string text;
  llvm::raw_string_ostream(text)
      << llvm::format("%.*g", element.isF64() ? 17 : 9, numberAt(index));
  return text;
}

std::string Tensor::describe() const {
  SmallVector<std::string> elements;
  for (int64_t index : llvm::seq(std::min(size(), maxElementsShown)))
    elements.push_back(describeAt(index));
  if (size() > maxElementsShown)
    elements.emplace_back("...");
  return llvm::formatv("{0} {1}", type(),
                       llvm::interleaved_array(elements).str());
}

Type executedElementOf(Type type) {
  if (auto tensor = dyn_cast<TensorType>(type))
    type = tensor.getElementType();
  if (auto quantized = dyn_cast<quant::QuantizedType>(type))
    return IntegerType::get(
        type.getContext(), quantized.getStorageTypeIntegralWidth(),
        quantized.isSigned() ? IntegerType::Signless : IntegerType::Unsigned);
  if (isa<IndexType, tosa::shapeType>(type))
    return IndexType::get(type.getContext());
  if (!type.isIntOrFloat() || type.isUnsignedInteger(64))
    return {};
  return widthOf(type) >= 1 && widthOf(type) <= 64 ? type : Type();
}

FloatFormat formatOf(Type element) {
  // Asking for an interface is slow.
  auto real =
      isa<IntegerType>(element) ? FloatType() : dyn_cast<FloatType>(element);
  return real ? &real.getFloatSemantics() : nullptr;
}

int64_t widthOf(Type element) {
  return element.isIndex() ? 64 : element.getIntOrFloatBitWidth();
}

bool isUnsigned(Type element) {
  return element.isUnsignedInteger() || element.isInteger(1);
}

Interval rangeOfElement(Type element) {
  if (formatOf(element))
    return {};
  if (isUnsigned(element))
    return {0, llvm::maxIntN(widthOf(element) + 1)};
  return Interval::ofWidth(widthOf(element));
}

Scalar decode(Type element, uint64_t bits) {
  if (FloatFormat format = formatOf(element))
    return decodeReal(format, bits);
  if (isUnsigned(element))
    return static_cast<Scalar>(bits & llvm::maxUIntN(widthOf(element)));
  return llvm::SignExtend64(bits, widthOf(element));
}

int64_t countOf(ArrayRef<int64_t> shape) {
  uint64_t count = 1;
  for (int64_t extent : shape)
    count = extent < 0 ? UINT64_MAX
                       : llvm::SaturatingMultiply<uint64_t>(count, extent);
  return static_cast<int64_t>(
      std::min<uint64_t>(count, maxElementsExecuted + 1));
}

static std::optional<Scalars> decodeAll(Type element, ArrayRef<char> bytes,
                                        size_t count) {
  size_t stride = llvm::divideCeil(widthOf(element), 8);
  if (bytes.size() != stride * count)
    return std::nullopt;
  Scalars scalars(count);
  FloatFormat format = formatOf(element);
  int64_t width = widthOf(element) + (isUnsigned(element) ? 1 : 0);
  uint64_t mask = llvm::maxUIntN(widthOf(element));
  for (size_t index : llvm::seq(count)) {
    uint64_t bits = 0;
    std::memcpy(&bits, &bytes[index * stride], stride);
    scalars[index] = format ? decodeReal(format, bits)
                            : llvm::SignExtend64(bits & mask, width);
  }
  return scalars;
}

static std::optional<Scalars> scalarsOf(ElementsAttr contents, Type element) {
  size_t count = contents.getNumElements();
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(contents))
    return decodeAll(element, resource.getData(), count);
  auto dense = dyn_cast<DenseIntOrFPElementsAttr>(contents);
  if (dense && !element.isInteger(1)) {
    auto scalars =
        decodeAll(element, dense.getRawData(), dense.isSplat() ? 1 : count);
    if (scalars && dense.isSplat())
      scalars->assign(count, Scalar{scalars->front()});
    return scalars;
  }
  Scalars scalars;
  if (auto integers = contents.tryGetValues<APInt>();
      integers && !formatOf(element))
    for (const APInt &each : *integers)
      scalars.push_back(decode(element, each.getZExtValue()));
  else if (auto reals = contents.tryGetValues<APFloat>())
    for (const APFloat &each : *reals)
      scalars.push_back(decode(element, each.bitcastToAPInt().getZExtValue()));
  return scalars.size() == count ? std::optional(scalars) : std::nullopt;
}

std::optional<Tensor> readConstant(Attribute contents) {
  auto typed = dyn_cast_if_present<TypedAttr>(contents);
  Type element = typed ? executedElementOf(typed.getType()) : Type();
  if (!element)
    return std::nullopt;
  if (auto integer = dyn_cast<IntegerAttr>(contents))
    return Tensor::of(element, {},
                      {decode(element, integer.getValue().getZExtValue())});
  if (auto real = dyn_cast<FloatAttr>(contents))
    return Tensor::of(element, {},
                      {roundTo(formatOf(element), real.getValueAsDouble())});
  auto elements = dyn_cast<ElementsAttr>(contents);
  if (!elements ||
      countOf(elements.getShapedType().getShape()) > maxElementsExecuted)
    return std::nullopt;
  auto scalars = scalarsOf(elements, element);
  if (!scalars)
    return std::nullopt;
  return Tensor::of(element, elements.getShapedType().getShape(),
                    std::move(*scalars));
}

DenseElementsAttr toAttribute(const Tensor &tensor) {
  if (FloatFormat format = formatOf(tensor.element))
    return DenseElementsAttr::get(
        tensor.type(), llvm::map_to_vector(tensor.scalars(), [&](Scalar each) {
          APFloat value(realOf(each));
          bool isInexact = false;
          value.convert(*format, APFloat::rmNearestTiesToEven, &isInexact);
          return value;
        }));
  return DenseElementsAttr::get(
      tensor.type(), llvm::map_to_vector(tensor.scalars(), [&](Scalar each) {
        return APInt(64, each).trunc(widthOf(tensor.element));
      }));
}

} // namespace tosa_rewrite::check
