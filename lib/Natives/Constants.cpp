// Natives that read a constant, convert its elements, and make new contents.

#include "Natives/ConstantStore.h"
#include "Natives/Elements.h"
#include "Natives/Families.h"
#include "Natives/Pointwise.h"
#include "Natives/Workspace.h"
#include "Support/KnownOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/APSInt.h"

using namespace mlir;

namespace tosa_rewrite {

Attribute contentsOf(Value value) {
  Attribute contents;
  Operation *op = value.getDefiningOp();
  if (op && op->getNumOperands() == 0 && !findUnknownAttribute(op))
    matchPattern(op, m_Constant(&contents));
  return contents;
}

static Attribute scalarOf(Attribute contents) {
  if (LazyArray *array = arrayBehind(contents); array && array->size() == 1)
    contents = ConstantStore::makeContents(
        *array, RankedTensorType::get({}, array->element), nullptr);
  auto dense = dyn_cast_if_present<DenseElementsAttr>(contents);
  if (!dense || !dense.isSplat() || dense.empty() ||
      !dense.getElementType().isIntOrIndexOrFloat())
    return {};
  return dense.getSplatValue<Attribute>();
}

static Attribute splatOf(Value value) {
  auto scalar = cast_if_present<TypedAttr>(scalarOf(contentsOf(value)));
  // The stored integer of a quantized constant is not its value.
  if (!scalar || (isa<ShapedType>(value.getType()) &&
                  scalar.getType() != getElementTypeOrSelf(value)))
    return {};
  return scalar;
}

static Attribute constancyOf(Value value) {
  Attribute contents = contentsOf(value);
  return makeInt(value.getContext(),
                 static_cast<int>(contents != nullptr) +
                     static_cast<int>(scalarOf(contents) != nullptr));
}

static bool isScalar(Attribute attr) {
  return isa<IntegerAttr, FloatAttr>(attr);
}

/// An array is computed here, so that a rule knows that it can be.
static Attribute convertAll(Attribute attr, Type type) {
  Type element = getElementTypeOrSelf(type);
  if (std::optional<SymInt> integer = asSymInt(attr);
      integer && element.isIntOrIndex())
    return fitInt(*integer, element);
  if (isScalar(attr))
    return convertExactly(attr, element);
  LazyArray *converted = convert(asArray(attr), element, /*isExact=*/true);
  return converted && converted->store() ? handleOf(converted) : Attribute();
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
  if (!isScalar(scalar))
    return handleOf(convert(asArray(scalar), element, /*isExact=*/false));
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

static Attribute makeSplat(Type type, Attribute scalar) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (!tensor || !tensor.hasStaticShape())
    return {};
  Type stored = storageTypeOf(tensor);
  Attribute element = isa<FloatAttr>(scalar) && isCommonFloat(stored)
                          ? roundTo(scalar, stored)
                          : convertExactly(scalar, stored);
  if (!element)
    return {};
  return DenseElementsAttr::get(tensor.clone(stored), element);
}

static bool isContiguous(Attribute attr) {
  return isa<DenseIntOrFPElementsAttr, DenseResourceElementsAttr>(attr);
}

static bool hasBytes(Attribute attr) {
  return isContiguous(attr) && asArray(attr);
}

static Attribute bytesOf(Attribute attr, Type type) {
  LazyArray *array = asArray(attr);
  auto size = static_cast<int64_t>(bytesPerElement(storageTypeOf(type)));
  if (!array || size == 0)
    return {};
  return makeInt(type.getContext(), array->isSplat || array->size() == 1
                                        ? 0
                                        : array->size() * size);
}

static bool isComputable(Attribute attr) {
  LazyArray *array = asArray(attr);
  return array && (array->isSplat || array->isAffordable());
}

static bool isUnshared(Value value) {
  Attribute contents = contentsOf(value);
  ConstantStore *store = Workspace::current().constants;
  return contents && llvm::all_equal(value.getUsers()) &&
         !(store && store->isShared(contents));
}

static Attribute ownBytesOf(ValueRange values) {
  int64_t total = 0;
  llvm::SmallDenseSet<Value> seen;
  for (Value value : values)
    if (seen.insert(value).second && isUnshared(value))
      total += asInt(bytesOf(contentsOf(value), value.getType())).value_or(0);
  return makeInt(Workspace::current().context, total);
}

static Attribute makeContents(PatternRewriter &, Attribute attr, Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (isScalar(attr) || !tensor || !tensor.hasStaticShape())
    return makeSplat(type, attr);
  if (auto contents = dyn_cast<ElementsAttr>(attr)) {
    ShapedType stored = tensor.clone(contents.getElementType());
    if (stored == contents.getType())
      return attr;
    if (tensor.getNumElements() != contents.getNumElements())
      return {};
    // These bytes may be missing, or of a type that no array takes.
    if (auto resource = dyn_cast<DenseResourceElementsAttr>(attr))
      return DenseResourceElementsAttr::get(stored, resource.getRawHandle());
    if (auto dense = dyn_cast<DenseElementsAttr>(attr); dense && !asArray(attr))
      return dense.reshape(stored);
  }
  LazyArray *array = asArray(attr);
  if (!isa<ElementsAttr>(attr))
    array = convert(array, storageTypeOf(type), /*isExact=*/true);
  if (!array)
    return {};
  return ConstantStore::makeContents(*array, tensor.clone(array->element),
                                     Workspace::current().constants);
}

void addConstantNatives(NativeTable &table) {
  table.addConstraint("ConstantOf", contentsOf, "constant")
      .with({Trait::NeedsConstant});
  table.addConstraint("ScalarOf", scalarOf, "splat value");
  table.addConstraint("SplatOf", splatOf, "splat value")
      .with({Trait::NeedsConstant, Trait::NeedsSplat});
  table.addConstraint("ConstancyOf", constancyOf, "constancy");
  table.addConstraint("IsContiguous", isContiguous,
                      "{0} is neither dense nor a resource");
  table.addConstraint("HasBytes", hasBytes, "{0} has no bytes to move");
  table
      .addConstraint("IsUnshared", isUnshared,
                     "{0} is no constant, or its bytes have other users")
      .with({Trait::NeedsConstant});
  table.addConstraint("BytesOf", bytesOf, "size in bytes");
  table.addConstraint("IsComputable", isComputable,
                      "{0} is too large to compute");
  table.addConstraint("OwnBytesOf", ownBytesOf, "size in bytes");
  table.addConstraint("Convert", convertAll, "exact conversion")
      .with({Trait::TakesUnknowns});
  table.addConstraint("RoundTo", roundTo, "rounded value")
      .with({Trait::TakesUnknowns});
  table.addConstraint("LowestOf", limitOf<false>, "lowest value")
      .with({Trait::TakesUnknowns});
  table.addConstraint("HighestOf", limitOf<true>, "highest value")
      .with({Trait::TakesUnknowns});
  table.addRewrite("MakeContents", makeContents);
}

} // namespace tosa_rewrite
