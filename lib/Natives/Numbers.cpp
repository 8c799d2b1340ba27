#include "Natives/Numbers.h"

#include "Natives/LazyArray.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/APSInt.h"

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
  if (refuseTerms(attr) || !integer || integer.getValue().getBitWidth() > 64 ||
      integer.getValue().getBitWidth() == 0)
    return std::nullopt;
  return isUnsigned(integer.getType()) ? integer.getValue().zext(wideBits)
                                       : integer.getValue().sext(wideBits);
}

std::optional<int64_t> asInt(Attribute attr) {
  auto integer = dyn_cast_if_present<IntegerAttr>(attr);
  return !refuseTerms(attr) && integer
             ? narrow(integer.getValue(), integer.getType())
             : std::nullopt;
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
  if (refuseTerms(attr) || !dense || dense.getNumElements() > maxListLength)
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

std::optional<SymInt> asSymInt(Attribute attr) {
  auto form = dyn_cast_if_present<IntegerAttr>(formOf(attr));
  if (!form)
    return std::nullopt;
  SymInt value;
  if (form.getType().isUnsignedInteger(64))
    value = form.getValue().getZExtValue();
  else if (std::optional<int64_t> number = asInt(form))
    value = *number;
  else
    return std::nullopt;
  fillInTerms(attr, value);
  return value;
}

std::optional<SymList> asSymList(Attribute attr) {
  if (auto array = dyn_cast<ArrayAttr>(attr)) {
    SymList list;
    for (Attribute entry : array) {
      std::optional<SymInt> value = asSymInt(entry);
      if (!value)
        return std::nullopt;
      list.push_back(*value);
    }
    return list;
  }
  std::optional<IntList> numbers = asList(formOf(attr));
  if (!numbers)
    return std::nullopt;
  SymList list(numbers->begin(), numbers->end());
  fillInTerms(attr, list);
  return list;
}

std::optional<SymList> asSymListOrInt(Attribute attr) {
  if (std::optional<SymInt> value = asSymInt(attr))
    return SymList{*value};
  return asSymList(attr);
}

static bool haveOneSpelling(Attribute a, Attribute b) {
  if (a.getTypeID() != b.getTypeID())
    return false;
  if (auto array = dyn_cast<DenseArrayAttr>(a))
    return array.getElementType() == cast<DenseArrayAttr>(b).getElementType();
  return cast<TypedAttr>(a).getType() == cast<TypedAttr>(b).getType();
}

SymInt areSame(Attribute a, Attribute b) {
  if (!Unknowns::current() || !(hasTerms(a) || hasTerms(b)))
    return a == b;
  if (auto x = dyn_cast<TypeAttr>(a), y = dyn_cast<TypeAttr>(b); x && y)
    return areSame(x.getValue(), y.getValue());
  if (auto x = dyn_cast<ArrayAttr>(a), y = dyn_cast<ArrayAttr>(b); x && y) {
    SymInt all = x.size() == y.size();
    for (auto [left, right] : llvm::zip(x, y))
      all = all & areSame(left, right);
    return all;
  }
  if (auto x = dyn_cast<DictionaryAttr>(a), y = dyn_cast<DictionaryAttr>(b);
      x && y) {
    SymInt all = x.size() == y.size();
    for (auto [left, right] : llvm::zip(x, y))
      all = all & (left.getName() == right.getName()) &
            areSame(left.getValue(), right.getValue());
    return all;
  }
  if (!haveOneSpelling(formOf(a), formOf(b)))
    return false;
  if (isa<FloatAttr>(formOf(a)))
    return Unknowns::current()->areSameFloats(a, b);
  std::optional<SymList> left = asSymListOrInt(a), right = asSymListOrInt(b);
  return left && right ? allEqual(*left, *right) : SymInt(false);
}

Attribute fitInt(SymInt value, Type type) {
  if (!type.isIntOrIndex())
    return {};
  unsigned width = type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
  if (width == 0 || width > 64)
    return {};
  SymInt::Number count = SymInt::Number{1} << width,
                 least = isUnsigned(type) ? 0 : -count / 2;
  // A proof need not know that 64 bits can overflow: the rule then does not
  // fire.
  if (!(value.term() != 0 && width == 64 && least != 0) &&
      !require((least <= value) & (value <= least + count - 1)))
    return {};
  APInt bits(64, static_cast<uint64_t>(value.number()));
  return withTerms(IntegerAttr::get(type, bits.trunc(width)), value);
}

static Attribute fitWide(const APInt &wide, Type type) {
  if (wide.isSignedIntN(64))
    return fitInt(wide.getSExtValue(), type);
  return wide.isIntN(64) ? fitInt(wide.getZExtValue(), type) : Attribute();
}

Attribute makeInt(MLIRContext *context, SymInt value) {
  return fitInt(value, IntegerType::get(context, 64));
}

Attribute makeCondition(MLIRContext *context, SymInt holds) {
  return withTerms(BoolAttr::get(context, holds.number() != 0), holds);
}

Attribute makeSymList(MLIRContext *context, ArrayRef<SymInt> values) {
  IntList numbers;
  for (SymInt value : values)
    if (numbers.emplace_back(value.clamped()) != value.number())
      return {};
  return withTerms(makeList(context, numbers), values);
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
  return fitWide(wide, type);
}

Attribute convertExactly(Attribute scalar, Type type) {
  if (auto real = dyn_cast<FloatAttr>(scalar))
    return real.getType() == type ? scalar
                                  : convertFloat(real.getValue(), type);
  std::optional<APInt> wide = asWideInt(scalar);
  if (!wide)
    return {};
  if (!isa<FloatType>(type))
    return fitWide(*wide, type);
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

} // namespace tosa_rewrite
