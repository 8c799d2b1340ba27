#include "Natives/Numbers.h"

#include "Natives/LazyArray.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/Sequence.h"

using namespace mlir;

namespace tosa_rewrite {

static bool isUnsigned(Type type) {
  return type.isUnsignedInteger() || type.isInteger(1);
}

static std::optional<int64_t> narrow(const APInt &value, Type type) {
  if (value.getBitWidth() == 0)
    return std::nullopt;
  if (!isUnsigned(type))
    return value.trySExtValue();
  if (value.getActiveBits() > 63)
    return std::nullopt;
  return static_cast<int64_t>(value.getZExtValue());
}

std::optional<APInt> asWideInt(Attribute attr) {
  auto integer = dyn_cast_if_present<IntegerAttr>(attr);
  if (!integer || integer.getValue().getBitWidth() > 64 ||
      integer.getValue().getBitWidth() == 0)
    return std::nullopt;
  return isUnsigned(integer.getType()) ? integer.getValue().zext(wideBits)
                                       : integer.getValue().sext(wideBits);
}

std::optional<int64_t> asInt(Attribute attr) {
  auto integer = dyn_cast_if_present<IntegerAttr>(attr);
  return integer ? narrow(integer.getValue(), integer.getType()) : std::nullopt;
}

template <typename Range, typename Reader>
static std::optional<IntList> readEach(const Range &range, Reader read) {
  IntList list;
  for (const auto &element : range) {
    std::optional<int64_t> value = read(element);
    if (!value)
      return std::nullopt;
    list.push_back(*value);
  }
  return list;
}

template <typename Dense> static IntList widen(Dense array) {
  return IntList(array.asArrayRef().begin(), array.asArrayRef().end());
}

StringRef asName(Attribute attr) {
  auto text = dyn_cast<StringAttr>(attr);
  return text ? text.strref() : "";
}

static std::optional<IntList> flatten(LazyArray *array) {
  if (!array || array->isFloat() || array->size() > maxListLength)
    return std::nullopt;
  IntList list;
  if (!array->forEachRun([&](ArrayRef<Cell> cells) {
        for (Cell cell : cells)
          list.push_back(cell.integer);
        return true;
      }))
    return std::nullopt;
  list.resize(array->size(), int64_t{list.front()});
  return list;
}

std::optional<IntList> asList(Attribute attr) {
  if (auto array = dyn_cast<DenseI64ArrayAttr>(attr))
    return widen(array);
  if (auto array = dyn_cast<DenseI32ArrayAttr>(attr))
    return widen(array);
  if (auto array = dyn_cast<DenseI16ArrayAttr>(attr))
    return widen(array);
  if (auto array = dyn_cast<DenseI8ArrayAttr>(attr))
    return widen(array);
  if (auto array = dyn_cast<ArrayAttr>(attr))
    return readEach(array, asInt);
  if (isa<OpaqueLoc, DenseResourceElementsAttr>(attr))
    return flatten(asArray(attr));
  auto dense = dyn_cast<DenseIntElementsAttr>(attr);
  if (!dense || dense.getNumElements() > maxListLength)
    return std::nullopt;
  Type type = dense.getElementType();
  return readEach(dense,
                  [&](const APInt &value) { return narrow(value, type); });
}

std::optional<IntList> asListOrInt(Attribute attr) {
  if (std::optional<int64_t> value = asInt(attr))
    return IntList{*value};
  return asList(attr);
}

Attribute fitInt(const APInt &wide, Type type) {
  if (!type.isIntOrIndex())
    return {};
  unsigned width = type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
  if (width == 0 || width > 64 ||
      !(isUnsigned(type) ? wide.isIntN(width) : wide.isSignedIntN(width)))
    return {};
  return IntegerAttr::get(type, wide.trunc(width));
}

Attribute makeInt(MLIRContext *context, int64_t value) {
  return IntegerAttr::get(IntegerType::get(context, 64), value);
}

Attribute makeList(MLIRContext *context, ArrayRef<int64_t> values) {
  if (values.size() > maxListLength)
    return {};
  return DenseI64ArrayAttr::get(context, values);
}

static Attribute convertFloat(APFloat value, Type type) {
  bool inexact = false;
  if (auto floatType = dyn_cast<FloatType>(type)) {
    if (!APFloat::semanticsHasZero(floatType.getFloatSemantics()))
      return {};
    APFloat::opStatus status = value.convert(
        floatType.getFloatSemantics(), APFloat::rmNearestTiesToEven, &inexact);
    return inexact || status != APFloat::opOK ? Attribute()
                                              : FloatAttr::get(type, value);
  }
  llvm::APSInt wide(wideBits, /*isUnsigned=*/false);
  if (value.convertToInteger(wide, APFloat::rmTowardZero, &inexact) !=
      APFloat::opOK)
    return {};
  return fitInt(wide, type);
}

Attribute convertExactly(Attribute scalar, Type type) {
  if (auto real = dyn_cast<FloatAttr>(scalar))
    return real.getType() == type ? scalar
                                  : convertFloat(real.getValue(), type);
  std::optional<APInt> wide = asWideInt(scalar);
  if (!wide)
    return {};
  if (!isa<FloatType>(type))
    return fitInt(*wide, type);
  APFloat value(APFloat::IEEEquad());
  value.convertFromAPInt(*wide, /*IsSigned=*/true, APFloat::rmTowardZero);
  return convertFloat(value, type);
}

Type storageTypeOf(Type type) {
  Type element = getElementTypeOrSelf(type);
  auto quantized = dyn_cast<quant::QuantizedType>(element);
  if (!quantized)
    return element;
  if (quantized.isSigned() || !quantized.getStorageType().isInteger())
    return quantized.getStorageType();
  return IntegerType::get(type.getContext(),
                          quantized.getStorageTypeIntegralWidth(),
                          IntegerType::Unsigned);
}

bool isPermutation(ArrayRef<int64_t> list) {
  IntList sorted(list);
  llvm::sort(sorted);
  return llvm::equal(sorted, llvm::seq(static_cast<int64_t>(list.size())));
}

} // namespace tosa_rewrite
