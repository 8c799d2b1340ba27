// Splat natives: read a constant, convert its scalar, and make a splat.

#include "Natives/Families.h"
#include "Natives/Numbers.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/APSInt.h"

using namespace mlir;

namespace tosa_rewrite {

static Attribute constantOf(Value value) {
  Attribute contents;
  matchPattern(value, m_Constant(&contents));
  return contents;
}

static Attribute scalarOf(Attribute contents) {
  auto dense = dyn_cast_if_present<DenseElementsAttr>(contents);
  if (!dense || !dense.isSplat() || dense.empty() ||
      !dense.getElementType().isIntOrIndexOrFloat())
    return {};
  return dense.getSplatValue<Attribute>();
}

static Attribute splatOf(Value value) {
  auto scalar = cast_if_present<TypedAttr>(scalarOf(constantOf(value)));
  // The stored integer of a quantized constant is not its value.
  if (!scalar || (isa<ShapedType>(value.getType()) &&
                  scalar.getType() != getElementTypeOrSelf(value)))
    return {};
  return scalar;
}

static Attribute constancyOf(Value value) {
  Attribute contents = constantOf(value);
  return makeInt(value.getContext(),
                 static_cast<int>(contents != nullptr) +
                     static_cast<int>(scalarOf(contents) != nullptr));
}

static Attribute elementAt(Attribute contents, Attribute position) {
  auto dense = dyn_cast<DenseElementsAttr>(contents);
  std::optional<IntList> list = asList(position);
  if (!dense || !list || !dense.getElementType().isIntOrIndexOrFloat() ||
      static_cast<int64_t>(list->size()) != dense.getType().getRank())
    return {};
  int64_t offset = 0;
  for (auto [index, extent] : llvm::zip(*list, dense.getType().getShape())) {
    if (index < 0 || index >= extent)
      return {};
    offset = offset * extent + index;
  }
  return *(dense.value_begin<Attribute>() + offset);
}

static Attribute convert(Attribute scalar, Type type) {
  return convertExactly(scalar, getElementTypeOrSelf(type));
}

/// Hardware disagrees on how the narrower formats overflow.
static bool isCommonFloat(Type type) {
  return type.isF16() || type.isBF16() || type.isF32() || type.isF64();
}

static Attribute roundFloat(APFloat value, Type type) {
  bool ignored = false;
  if (isCommonFloat(type)) {
    value.convert(cast<FloatType>(type).getFloatSemantics(),
                  APFloat::rmNearestTiesToEven, &ignored);
    return FloatAttr::get(type, value);
  }
  if (!type.isSignlessInteger() || value.isNaN())
    return {};
  if (type.isInteger(1))
    return BoolAttr::get(type.getContext(), !value.isZero());
  llvm::APSInt saturated(type.getIntOrFloatBitWidth(), /*isUnsigned=*/false);
  value.convertToInteger(saturated, APFloat::rmNearestTiesToEven, &ignored);
  return IntegerAttr::get(type, saturated);
}

static Attribute roundInt(const APInt &wide, Type type) {
  if (isCommonFloat(type)) {
    APFloat value(cast<FloatType>(type).getFloatSemantics());
    value.convertFromAPInt(wide, /*IsSigned=*/true,
                           APFloat::rmNearestTiesToEven);
    return FloatAttr::get(type, value);
  }
  if (!type.isInteger())
    return {};
  if (type.isInteger(1))
    return BoolAttr::get(type.getContext(), !wide.isZero());
  return IntegerAttr::get(type, wide.sextOrTrunc(type.getIntOrFloatBitWidth()));
}

static Attribute roundTo(Attribute scalar, Type type) {
  Type element = getElementTypeOrSelf(type);
  if (element.isInteger(0))
    return {};
  if (auto real = dyn_cast<FloatAttr>(scalar))
    return roundFloat(real.getValue(), element);
  std::optional<APInt> wide = asWideInt(scalar);
  return wide ? roundInt(*wide, element) : Attribute();
}

template <bool Highest> static Attribute limitOf(Type type) {
  Type element = getElementTypeOrSelf(type);
  if (isCommonFloat(element))
    return FloatAttr::get(
        element, APFloat::getInf(cast<FloatType>(element).getFloatSemantics(),
                                 /*Negative=*/!Highest));
  if (!element.isInteger() || element.isInteger(0))
    return {};
  unsigned width = element.getIntOrFloatBitWidth();
  bool isUnsigned = element.isUnsignedInteger() || width == 1;
  return IntegerAttr::get(
      element, Highest ? llvm::APSInt::getMaxValue(width, isUnsigned)
                       : llvm::APSInt::getMinValue(width, isUnsigned));
}

static Attribute makeSplat(PatternRewriter &, Type type, Attribute scalar) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (!tensor || !tensor.hasStaticShape())
    return {};
  Type stored = storageTypeOf(tensor);
  Attribute element = convertExactly(scalar, stored);
  if (!element)
    return {};
  return DenseElementsAttr::get(tensor.clone(stored), element);
}

void addSplatNatives(NativeTable &table) {
  table.addConstraint("ConstantOf", constantOf, "constant");
  table.addConstraint("ScalarOf", scalarOf, "splat value");
  table.addConstraint("SplatOf", splatOf, "splat value");
  table.addConstraint("ConstancyOf", constancyOf, "constancy");
  table.addConstraint("ElementAt", elementAt, "element");
  table.addConstraint("Convert", convert, "exact conversion");
  table.addConstraint("RoundTo", roundTo, "rounded value");
  table.addConstraint("LowestOf", limitOf<false>, "lowest value");
  table.addConstraint("HighestOf", limitOf<true>, "highest value");
  table.addRewrite("MakeSplat", makeSplat);
}

} // namespace tosa_rewrite
