// Shape natives: ranks, extents, element types and broadcasting.

#include "Natives/Families.h"
#include "Natives/Numbers.h"
#include "Natives/Workspace.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Traits.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace tosa_rewrite {

static RankedTensorType rankedTypeOf(Value value) {
  return dyn_cast<RankedTensorType>(value.getType());
}

static Type typeOf(Value value) { return value.getType(); }

static Attribute rankOf(Value value) {
  RankedTensorType type = rankedTypeOf(value);
  return type ? makeInt(type.getContext(), type.getRank()) : Attribute();
}

static Attribute dimOf(Value value, Attribute axis) {
  RankedTensorType type = rankedTypeOf(value);
  std::optional<int64_t> index = asInt(axis);
  if (!type || !index || *index < 0 || *index >= type.getRank() ||
      type.isDynamicDim(*index))
    return {};
  return makeInt(type.getContext(), type.getDimSize(*index));
}

static bool isStatic(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  return tensor && tensor.hasStaticShape();
}

static Attribute shapeOf(Value value) {
  if (!isStatic(value.getType()))
    return {};
  return makeList(value.getContext(), rankedTypeOf(value).getShape());
}

static Attribute extentsOf(Value value) {
  RankedTensorType type = rankedTypeOf(value);
  if (!type)
    return {};
  IntList extents(type.getShape());
  llvm::replace(extents, ShapedType::kDynamic, int64_t{-1});
  return makeList(type.getContext(), extents);
}

static Type elementTypeOf(Type type) { return getElementTypeOrSelf(type); }

static StringRef kindName(Type element) {
  if (auto quantized = dyn_cast<quant::QuantizedType>(element))
    return quantized.isSigned() ? "quantized" : "unsigned";
  if (isa<FloatType>(element))
    return "float";
  if (element.isUnsignedInteger())
    return "unsigned";
  if (element.isInteger(1))
    return "bool";
  return element.isInteger() ? "integer" : "other";
}

static Attribute kindOf(Type type) {
  return StringAttr::get(type.getContext(),
                         kindName(getElementTypeOrSelf(type)));
}

static Attribute asAttr(Type type) { return TypeAttr::get(type); }

static Type asType(Attribute attr) {
  auto wrapped = dyn_cast<TypeAttr>(attr);
  return wrapped ? wrapped.getValue() : Type();
}

static bool isSameType(Type a, Type b) { return a == b; }

/// Encodings and per-axis scales name axes. Scales along the first axis survive
/// a change of rank that keeps that axis, which no transpose is.
static bool isTiedToAxes(Type like, ArrayRef<int64_t> shape) {
  Type element = getElementTypeOrSelf(like);
  auto tensor = dyn_cast<RankedTensorType>(like);
  if (auto scaled = dyn_cast<quant::UniformQuantizedPerAxisType>(element))
    return !tensor || tensor.getEncoding() ||
           scaled.getQuantizedDimension() != 0 || tensor.getRank() < 2 ||
           static_cast<int64_t>(shape.size()) <= tensor.getRank() ||
           shape[0] != tensor.getDimSize(0);
  return (tensor && tensor.getEncoding()) ||
         isa<quant::UniformQuantizedSubChannelType>(element);
}

Type reshapeOrDecline(Type like, ArrayRef<int64_t> shape) {
  auto tensor = dyn_cast<RankedTensorType>(like);
  if (!isTiedToAxes(like, shape))
    return RankedTensorType::get(shape, getElementTypeOrSelf(like));
  Workspace::current().reasonToDecline = llvm::formatv(
      "the {0} of {1} would not follow its axes",
      tensor && tensor.getEncoding() ? "encoding" : "scales", like);
  return {};
}

static Type withShape(Type like, Attribute extents) {
  std::optional<IntList> shape = asList(extents);
  Type element = getElementTypeOrSelf(like);
  if (!shape || !TensorType::isValidElementType(element) ||
      llvm::any_of(*shape, [](int64_t extent) { return extent < -1; }))
    return {};
  llvm::replace(*shape, int64_t{-1}, ShapedType::kDynamic);
  if (isTiedToAxes(like, *shape))
    return {};
  return RankedTensorType::get(*shape, element);
}

static Type withElement(Type like, Type of) {
  auto tensor = dyn_cast<TensorType>(like);
  Type element = getElementTypeOrSelf(of);
  if (!tensor || !TensorType::isValidElementType(element))
    return {};
  return tensor.clone(element);
}

static Attribute widthOf(Type type) {
  Type stored = storageTypeOf(type);
  if (!stored.isIntOrFloat())
    return {};
  return makeInt(type.getContext(), stored.getIntOrFloatBitWidth());
}

static bool broadcastsInto(Value small, Value big) {
  RankedTensorType from = rankedTypeOf(small), to = rankedTypeOf(big);
  if (!from || !to || from.getRank() != to.getRank())
    return false;
  // A dynamic extent of `big` may turn out to be 1.
  return llvm::all_of(llvm::zip(from.getShape(), to.getShape()), [](auto dims) {
    auto [extent, target] = dims;
    return extent == 1 ||
           (target > 1 && (extent == target || ShapedType::isDynamic(extent)));
  });
}

namespace {
/// Neighbouring axes along which an operand is all repeated, or all present.
struct AxisRun {
  bool isRepeated;
  int64_t size;
};
} // namespace

static Attribute reshapeBroadcast(Attribute operand, Attribute from,
                                  Attribute to) {
  auto small = asList(operand), source = asList(from), target = asList(to);
  if (!small || !source || !target || small->size() != source->size())
    return {};
  SmallVector<AxisRun> runs;
  for (auto [extent, full] : llvm::zip(*small, *source)) {
    if (full < 1 || (extent != 1 && extent != full))
      return {};
    if (full == 1)
      continue;
    if (runs.empty() || runs.back().isRepeated != (extent == 1))
      runs.push_back({extent == 1, 1});
    if (llvm::MulOverflow(runs.back().size, full, runs.back().size))
      return {};
  }
  AxisRun *run = runs.begin();
  for (int64_t &extent : *target) {
    if (extent == 1)
      continue;
    if (extent < 1 || run == runs.end() || run->size % extent != 0)
      return {};
    run->size /= extent;
    if (run->isRepeated)
      extent = 1;
    if (run->size == 1)
      ++run;
  }
  return run == runs.end() ? makeList(to.getContext(), *target) : Attribute();
}

/// Unranked if either is; dynamic where neither settles an extent.
static Type makeBroadcastType(PatternRewriter &, Value a, Value b,
                              Attribute elements) {
  auto left = dyn_cast<TensorType>(a.getType()),
       right = dyn_cast<TensorType>(b.getType());
  if (!left || !right)
    return {};
  Type element = left.getElementType();
  if (auto other = dyn_cast_if_present<TypeAttr>(
          isa<ArrayAttr>(elements) ? lookUp(elements, TypeAttr::get(element))
                                   : elements))
    element = other.getValue();
  if (!TensorType::isValidElementType(element))
    return {};
  if (!left.hasRank() || !right.hasRank())
    return UnrankedTensorType::get(element);
  SmallVector<int64_t> shape;
  if (!OpTrait::util::getBroadcastedShape(left.getShape(), right.getShape(),
                                          shape))
    return {};
  return left.clone(shape, element);
}

static Type makeUnitType(PatternRewriter &, Value like, Attribute rank) {
  RankedTensorType type = rankedTypeOf(like);
  int64_t ones = asInt(rank).value_or(type ? type.getRank() : -1);
  if (ones < 0 || ones > maxListLength || !isa<TensorType>(like.getType()))
    return {};
  return RankedTensorType::get(IntList(ones, 1), getElementTypeOrSelf(like));
}

static Type makeShapedType(PatternRewriter &, Value like, Attribute attr) {
  LazyArray *array = arrayBehind(attr);
  std::optional<IntList> shape = array ? array->shape : asList(attr);
  if (!shape || !isa<TensorType>(like.getType()) ||
      llvm::any_of(*shape, [](int64_t extent) { return extent < -1; }))
    return {};
  llvm::replace(*shape, int64_t{-1}, ShapedType::kDynamic);
  return reshapeOrDecline(like.getType(), *shape);
}

static Attribute makeExtents(PatternRewriter &, Value value) {
  Attribute extents = extentsOf(value);
  if (!extents)
    Workspace::current().reasonToDecline =
        llvm::formatv("{0} has no shape", value.getType());
  return extents;
}

static Type makeStoredType(PatternRewriter &, Type type) {
  return withElement(type, storageTypeOf(type));
}

static Type makeResultType(PatternRewriter &, Value value) {
  return value.getType();
}

static Type makeTypeOf(PatternRewriter &, Attribute attr) {
  auto typed = dyn_cast<TypedAttr>(attr);
  return typed ? typed.getType() : Type();
}

static Type makeShapeType(PatternRewriter &rewriter, Attribute extents) {
  std::optional<IntList> list = asList(extents);
  if (!list)
    return {};
  // From text, which also serves the stand-in dialect of old input.
  return parseType("!tosa.shape<" + std::to_string(list->size()) + ">",
                   rewriter.getContext());
}

void addShapeNatives(NativeTable &table) {
  table.addConstraint("TypeOf", typeOf, "type").with({Trait::GivesType});
  table.addConstraint("RankOf", rankOf, "rank");
  table.addConstraint("DimOf", dimOf, "extent");
  table.addConstraint("ShapeOf", shapeOf, "static shape")
      .with({Trait::GivesExtents});
  table.addConstraint("ExtentsOf", extentsOf, "shape")
      .with({Trait::GivesExtents});
  table.addConstraint("IsStatic", isStatic, "{0} is not static");
  table.addConstraint("ElementTypeOf", elementTypeOf, "element type");
  table.addConstraint("KindOf", kindOf, "kind of element")
      .gives(Role::ElementKind);
  table.addConstraint("StorageOf", storageTypeOf, "storage type");
  table.addConstraint("AsAttr", asAttr, "type");
  table.addConstraint("AsType", asType, "type");
  table.addConstraint("IsSameType", isSameType, "{2} is {0}, not {1}")
      .with({Trait::NeedsEqual});
  table.addConstraint("WithShape", withShape, "reshaped type");
  table.addConstraint("BroadcastsInto", broadcastsInto,
                      "{0} may broadcast {1} to a larger shape");
  table.addConstraint("ReshapeBroadcast", reshapeBroadcast, "broadcast shape");
  table.addConstraint("WithElement", withElement, "type");
  table.addConstraint("WidthOf", widthOf, "width");
  table.addRewrite("MakeResultType", makeResultType);
  table.addRewrite("MakeBroadcastType", makeBroadcastType);
  table.addRewrite("MakeShapedType", makeShapedType);
  table.addRewrite("MakeExtents", makeExtents);
  table.addRewrite("MakeStoredType", makeStoredType);
  table.addRewrite("MakeUnitType", makeUnitType);
  table.addRewrite("MakeTypeOf", makeTypeOf);
  table.addRewrite("MakeShapeType", makeShapeType);
}

} // namespace tosa_rewrite
