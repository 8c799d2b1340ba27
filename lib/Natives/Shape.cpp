// Shape natives: ranks, extents, element types and broadcasting.

#include "Natives/Families.h"
#include "Natives/Numbers.h"
#include "Natives/Workspace.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace tosa_rewrite {

static Type typeOf(Value value) { return value.getType(); }

static Attribute rankOf(Value value) {
  auto type = dyn_cast<RankedTensorType>(value.getType());
  return type ? makeInt(type.getContext(), type.getRank()) : Attribute();
}

static Attribute dimOf(Value value, Attribute axis) {
  std::optional<SymList> extents = extentsOf(value.getType());
  std::optional<SymInt> index = asSymInt(axis);
  if (!extents || !index || !require(isIndexInto(*index, extents->size())))
    return {};
  SymInt extent = entryAt(*extents, *index);
  return require(extent != -1) ? makeInt(value.getContext(), extent)
                               : Attribute();
}

static SymInt isStatic(Type type) {
  std::optional<SymList> extents = extentsOf(type);
  return extents ? allOf(*extents, [](SymInt extent) { return extent != -1; })
                 : SymInt(false);
}

static Attribute listExtents(Value value) {
  std::optional<SymList> extents = extentsOf(value.getType());
  return extents ? makeSymList(value.getContext(), *extents) : Attribute();
}

static Attribute shapeOf(Value value) {
  return require(isStatic(value.getType())) ? listExtents(value) : Attribute();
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

static SymInt isSameType(Type a, Type b) { return areSame(a, b); }

/// Encodings and per-axis scales name axes. Scales along the first axis survive
/// a change of rank that keeps that axis, which no transpose is.
static bool isTiedToAxes(Type like, ArrayRef<SymInt> extents) {
  Type element = getElementTypeOrSelf(like);
  auto tensor = dyn_cast<RankedTensorType>(like);
  if (auto scaled = dyn_cast<quant::UniformQuantizedPerAxisType>(element))
    return !tensor || encodingOf(tensor) ||
           scaled.getQuantizedDimension() != 0 || tensor.getRank() < 2 ||
           static_cast<int64_t>(extents.size()) <= tensor.getRank() ||
           extents[0] != extentsOf(tensor)->front();
  return (tensor && encodingOf(tensor)) ||
         isa<quant::UniformQuantizedSubChannelType>(element);
}

Type reshapeOrDecline(Type like, ArrayRef<SymInt> extents) {
  auto tensor = dyn_cast<RankedTensorType>(like);
  if (!isTiedToAxes(like, extents))
    return makeTensorType(extents, getElementTypeOrSelf(like));
  Workspace::current().reasonToDecline =
      llvm::formatv("the {0} of {1} would not follow its axes",
                    tensor && encodingOf(tensor) ? "encoding" : "scales", like);
  return {};
}

/// A list whose entries are extents, or -1 for a dynamic one.
static std::optional<SymList> asExtents(Attribute attr) {
  std::optional<SymList> list = asSymList(attr);
  if (list && require(allOf(*list, [](SymInt extent) { return extent >= -1; })))
    return list;
  return std::nullopt;
}

static Type withShape(Type like, Attribute attr) {
  std::optional<SymList> extents = asExtents(attr);
  Type element = getElementTypeOrSelf(like);
  if (!extents || !TensorType::isValidElementType(element) ||
      isTiedToAxes(like, *extents))
    return {};
  return makeTensorType(*extents, element);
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

static SymInt broadcastsInto(Value small, Value big) {
  auto from = extentsOf(small.getType()), to = extentsOf(big.getType());
  if (!from || !to)
    return false;
  SymInt all = from->size() == to->size();
  // A dynamic extent of `big` may turn out to be 1.
  for (auto [extent, target] : llvm::zip(*from, *to))
    all = all & ((extent == 1) |
                 ((target > 1) & ((extent == target) | (extent == -1))));
  return all;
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
  SymList shape = *extentsOf(left), other = *extentsOf(right);
  if (shape.size() < other.size())
    std::swap(shape, other);
  for (auto [own, given] :
       llvm::zip(llvm::reverse(shape), llvm::reverse(other))) {
    // A dynamic extent is -1, and must turn out to fit the other.
    if (!require((own == given) | (own == 1) | (given == 1) | (own == -1) |
                 (given == -1)))
      return {};
    own =
        ifElse(own == 1, given, ifElse(given == 1, own, greaterOf(own, given)));
  }
  RankedTensorType result = makeTensorType(shape, element);
  Attribute encoding = encodingOf(cast<RankedTensorType>(left));
  return encoding ? result.cloneWithEncoding(encoding) : result;
}

static Type makeUnitType(PatternRewriter &, Value like, Attribute rank) {
  auto type = dyn_cast<RankedTensorType>(like.getType());
  int64_t ones = asInt(rank).value_or(type ? type.getRank() : -1);
  if (ones < 0 || ones > maxListLength || !isa<TensorType>(like.getType()))
    return {};
  return RankedTensorType::get(IntList(ones, 1), getElementTypeOrSelf(like));
}

static Type makeShapedType(PatternRewriter &, Value like, Attribute attr) {
  LazyArray *array = arrayBehind(attr);
  std::optional<SymList> extents =
      array ? SymList(array->shape.begin(), array->shape.end())
            : asExtents(attr);
  return extents && isa<TensorType>(like.getType())
             ? reshapeOrDecline(like.getType(), *extents)
             : Type();
}

static Attribute makeExtents(PatternRewriter &, Value value) {
  Attribute extents = listExtents(value);
  if (!extents)
    Workspace::current().reasonToDecline =
        llvm::formatv("{0} has no shape", value.getType());
  return extents;
}

static Attribute makeTargetExtents(PatternRewriter &rewriter, Value value) {
  Attribute extents = makeExtents(rewriter, value);
  SymInt open = 0;
  for (SymInt extent : extentsOf(value.getType()).value_or(SymList()))
    open = open + (extent == -1);
  if (require(open <= 1))
    return extents;
  Workspace::current().reasonToDecline = llvm::formatv(
      "{0} has more dynamic extents than a reshape can infer", value.getType());
  return {};
}

static Type makeStoredType(PatternRewriter &, Type type) {
  return withElement(type, storageTypeOf(type));
}

static Type makeResultType(PatternRewriter &, Value value) {
  return value.getType();
}

static Type makeTypeOf(PatternRewriter &, Attribute attr) {
  auto typed = dyn_cast<TypedAttr>(formOf(attr));
  return typed ? typed.getType() : Type();
}

static Type makeShapeType(PatternRewriter &rewriter, Attribute extents) {
  std::optional<SymList> list = asSymList(extents);
  if (!list)
    return {};
  // From text, which also serves the stand-in dialect of old input.
  return parseType("!tosa.shape<" + std::to_string(list->size()) + ">",
                   rewriter.getContext());
}

void addShapeNatives(NativeTable &table) {
  table.addConstraint("TypeOf", typeOf, "type")
      .with({Trait::GivesType, Trait::TakesUnknowns});
  table.addConstraint("RankOf", rankOf, "rank").with({Trait::TakesUnknowns});
  table.addConstraint("DimOf", dimOf, "extent").with({Trait::TakesUnknowns});
  table.addConstraint("ShapeOf", shapeOf, "static shape")
      .with({Trait::GivesExtents, Trait::TakesUnknowns});
  table.addConstraint("ExtentsOf", listExtents, "shape")
      .with({Trait::GivesExtents, Trait::TakesUnknowns});
  table.addConstraint("IsStatic", isStatic, "{0} is not static")
      .with({Trait::TakesUnknowns});
  table.addConstraint("ElementTypeOf", elementTypeOf, "element type")
      .with({Trait::TakesUnknowns});
  table.addConstraint("KindOf", kindOf, "kind of element")
      .gives(Role::ElementKind)
      .with({Trait::TakesUnknowns});
  table.addConstraint("StorageOf", storageTypeOf, "storage type")
      .with({Trait::TakesUnknowns});
  table.addConstraint("AsAttr", asAttr, "type").with({Trait::TakesUnknowns});
  table.addConstraint("AsType", asType, "type").with({Trait::TakesUnknowns});
  table.addConstraint("IsSameType", isSameType, "{2} is {0}, not {1}")
      .with({Trait::NeedsEqual, Trait::TakesUnknowns});
  table.addConstraint("WithShape", withShape, "reshaped type")
      .with({Trait::TakesUnknowns});
  table
      .addConstraint("BroadcastsInto", broadcastsInto,
                     "{0} may broadcast {1} to a larger shape")
      .with({Trait::TakesUnknowns});
  table.addConstraint("ReshapeBroadcast", reshapeBroadcast, "broadcast shape");
  table.addConstraint("WithElement", withElement, "type")
      .with({Trait::TakesUnknowns});
  table.addConstraint("WidthOf", widthOf, "width").with({Trait::TakesUnknowns});
  table.addRewrite("MakeResultType", makeResultType)
      .with({Trait::TakesUnknowns});
  table.addRewrite("MakeBroadcastType", makeBroadcastType)
      .with({Trait::TakesUnknowns});
  table.addRewrite("MakeShapedType", makeShapedType)
      .with({Trait::TakesUnknowns});
  table.addRewrite("MakeExtents", makeExtents).with({Trait::TakesUnknowns});
  table.addRewrite("MakeTargetExtents", makeTargetExtents)
      .with({Trait::MayDecline, Trait::TakesUnknowns});
  table.addRewrite("MakeStoredType", makeStoredType)
      .with({Trait::TakesUnknowns});
  table.addRewrite("MakeUnitType", makeUnitType).with({Trait::TakesUnknowns});
  table.addRewrite("MakeTypeOf", makeTypeOf).with({Trait::TakesUnknowns});
  table.addRewrite("MakeShapeType", makeShapeType).with({Trait::TakesUnknowns});
}

} // namespace tosa_rewrite
