#include "Natives/Drafts.h"

#include "Natives/Families.h"
#include "Natives/Workspace.h"
#include "Support/HeldErrors.h"
#include "Tosa/Inference.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace tosa_rewrite {

std::optional<Draft> Draft::of(Type type) {
  auto fields = dyn_cast<TupleType>(type);
  if (!fields || fields.size() != 3 || !isa<NoneType>(fields.getType(0)))
    return std::nullopt;
  Type former = fields.getType(1);
  return Draft{isa<NoneType>(former) ? Type() : former,
               !isa<NoneType>(fields.getType(2))};
}

Type Draft::asType(MLIRContext *context) const {
  Type none = NoneType::get(context);
  return TupleType::get(
      context, {none, former ? former : none, keepsType ? former : none});
}

bool isDraft(Operation *op) {
  return op->getNumResults() != 0 && Draft::of(op->getResult(0).getType());
}

static bool setTypes(Operation *op, TypeRange types) {
  for (auto [result, type] : llvm::zip(op->getResults(), types))
    result.setType(type);
  return true;
}

static bool blame(const Twine &mistake) {
  Workspace::current().mistake = mistake.str();
  return false;
}

static bool lacks(Operation *op, StringRef what) {
  return blame(
      llvm::formatv("makes a {0} whose {1} cannot be inferred; give "
                    "the op its `-> (type)`, or copy a matched one with With",
                    op->getName(), what));
}

static bool isInvalid(Operation *op) {
  return blame("made an invalid " + op->getName().getStringRef());
}

static Type inferElement(Operation *op, TypeRange operands) {
  const spec::Operator *kind = spec::findOperator(op->getName().getStringRef());
  return kind ? spec::inferElement(*kind, operands) : Type();
}

/// For the ops of other dialects, which infer whole types.
static bool inferTypes(Operation *op) {
  auto inferring = dyn_cast<InferTypeOpInterface>(op);
  SmallVector<Type> types;
  return inferring &&
         succeeded(inferring.inferReturnTypes(
             op->getContext(), op->getLoc(), op->getOperands(),
             op->getRawDictionaryAttrs(), op->getPropertiesStorage(),
             op->getRegions(), types)) &&
         types.size() == op->getNumResults() && setTypes(op, types);
}

static bool canInfer(Operation *op) {
  return spec::findOperator(op->getName().getStringRef())
             ? isa<InferShapedTypeOpInterface>(op)
             : isa<InferTypeOpInterface>(op);
}

static bool infer(Operation *op, Type former) {
  if (!spec::findOperator(op->getName().getStringRef()))
    return inferTypes(op) || lacks(op, "type");
  if (op->hasTrait<OpTrait::ConstantLike>())
    for (NamedAttribute each : op->getAttrs())
      if (auto contents = dyn_cast<ElementsAttr>(each.getValue());
          contents && !contents.getElementType().isIndex())
        return setTypes(op, contents.getType());
  Type element = former ? getElementTypeOrSelf(former)
                        : inferElement(op, op->getOperandTypes());
  if (!element || !TensorType::isValidElementType(element))
    return lacks(op, "element type");
  setTypes(op, SmallVector<Type>(op->getNumResults(),
                                 UnrankedTensorType::get(element)));
  if (!spec::isFitForInference(op))
    return isInvalid(op);
  auto shapes = spec::inferShapes(op);
  // It gives up on some dynamic extents, and the result then stays unranked.
  if (!shapes)
    return isa<InferShapedTypeOpInterface>(op) || lacks(op, "shape");
  Type like = former ? former : op->getOperand(0).getType();
  if (auto tensor = dyn_cast<TensorType>(like))
    like = tensor.clone(element);
  for (auto [result, shape] : llvm::zip(op->getResults(), *shapes)) {
    if (!shape.hasRank())
      continue;
    if (llvm::any_of(shape.getDims(), [](int64_t extent) {
          return extent < 1 && ShapedType::isStatic(extent);
        }))
      return blame("made a " + op->getName().getStringRef() +
                   " whose result has no elements");
    Type type = reshapeOrDecline(
        like, *extentsOf(RankedTensorType::get(shape.getDims(), element)));
    if (!type)
      return false;
    result.setType(type);
  }
  return true;
}

/// Some verifiers refuse a result that is more static than the operands.
static bool isRefusedOnDynamicOperands(Operation *op) {
  if (llvm::none_of(op->getOperandTypes(), [](Type type) {
        return isa<TensorType>(type) &&
               !cast<TensorType>(type).hasStaticShape();
      }))
    return false;
  HeldErrors ignored(op->getContext());
  return !spec::isFitForInference(op);
}

/// The verifiers let some results of the wrong shape pass.
static bool adopt(Operation *op, Operation *replaced, const Draft &draft) {
  setTypes(op, replaced->getResultTypes());
  Type wanted = replaced->getResult(0).getType(), own = draft.former;
  if (!draft.keepsType) {
    if (!isa<InferShapedTypeOpInterface>(op) || !isa<TensorType>(wanted))
      return true;
    if (isRefusedOnDynamicOperands(op))
      return infer(op, wanted);
    if (!spec::isFitForInference(op))
      return isInvalid(op);
    auto shapes = spec::inferShapes(op);
    if (!shapes || !shapes->front().hasRank())
      return true;
    own = cast<TensorType>(wanted).clone(shapes->front().getDims());
  }
  return succeeded(verifyCompatibleShape(own, wanted)) ||
         blame(llvm::formatv(
             "replaces a value of type '{0}' with one of type '{1}'", wanted,
             own));
}

bool settleDraft(Operation *op, Operation *replaced) {
  if (!op || !isDraft(op))
    return true;
  Draft draft = *Draft::of(op->getResult(0).getType());
  if (replaced && replaced->getNumResults() == op->getNumResults())
    return adopt(op, replaced, draft);
  return draft.keepsType ? setTypes(op, draft.former) : infer(op, draft.former);
}

/// What is known of the type of `value`: its own, or if it is a draft, that of
/// the op which it copies.
static Draft draftOf(Value value) {
  return Draft::of(value.getType()).value_or(Draft{value.getType(), true});
}

static Value copyAsDraft(PatternRewriter &rewriter, Value original,
                         ValueRange operands, Draft draft) {
  Operation *op = original.getDefiningOp();
  Operation *copy =
      op && op->getNumResults() == 1
          ? copyOp(rewriter, op, operands, draft.asType(op->getContext()))
          : nullptr;
  return copy ? copy->getResult(0) : Value();
}

/// Whether `op` is sure to give the same shape with `other` in the place of
/// `operand`. Two tensors of one type may differ in their dynamic extents, and
/// the result's type may hold what is known of those. Only where nothing can be
/// inferred must the type be trusted.
static bool keepsShape(Operation *op, Value operand, Value other) {
  auto tensor = dyn_cast<TensorType>(operand.getType());
  return operand == other || (tensor && tensor == other.getType() &&
                              (tensor.hasStaticShape() || !canInfer(op)));
}

static Value withOperands(PatternRewriter &rewriter, Value original,
                          ValueRange operands) {
  Operation *op = original.getDefiningOp();
  if (!op)
    return {};
  Draft draft = draftOf(original);
  draft.keepsType &=
      llvm::equal(op->getOperands(), operands, [&](Value old, Value other) {
        return keepsShape(op, old, other);
      });
  auto former = dyn_cast_if_present<TensorType>(draft.former);
  if (Type element = former && !draft.keepsType
                         ? inferElement(op, operands.getTypes())
                         : Type();
      element && TensorType::isValidElementType(element) &&
      element != inferElement(op, op->getOperandTypes()))
    draft.former = former.clone(element);
  return copyAsDraft(rewriter, original, operands, draft);
}

static Value with(PatternRewriter &rewriter, Value original, Attribute names,
                  ValueRange values) {
  Operation *op = original.getDefiningOp();
  if (!op)
    return {};
  SmallVector<unsigned> positions = findOperands(op, names);
  if (positions.size() != values.size()) {
    blame(llvm::formatv(
        "gives {0} value(s) for {1}, which names {2} operand(s) of {3}",
        values.size(), names, positions.size(), op->getName()));
    return {};
  }
  ValueList operands(op->getOperands());
  for (auto [position, value] : llvm::zip(positions, values))
    operands[position] = value;
  return withOperands(rewriter, original, operands);
}

/// Whether `value` is an element of the op's input, and the op takes such an
/// attribute under this name. The type of a bound follows that of the input,
/// and the type of an axis does not.
static bool holdsElement(Operation *op, StringRef name, TypedAttr value) {
  if (op->getNumOperands() == 0 ||
      value.getType() != getElementTypeOrSelf(op->getOperand(0)))
    return false;
  HeldErrors ignored(op->getContext());
  NamedAttrList candidate;
  candidate.set(name, value);
  return succeeded(op->getName().verifyInherentAttrs(
      candidate, [&] { return op->emitError(); }));
}

/// Rules compute in 64 bits, and ops keep axes and bounds in fewer.
static Attribute spellLike(Operation *op, StringRef name, Attribute value) {
  Attribute old = op->getAttr(name);
  std::optional<IntList> list = asList(value);
  if (list && isa_and_present<DenseI64ArrayAttr>(old))
    return DenseI64ArrayAttr::get(value.getContext(), *list);
  if (list && isa_and_present<DenseI32ArrayAttr>(old) &&
      llvm::all_of(*list, llvm::isInt<32>))
    return DenseI32ArrayAttr::get(value.getContext(),
                                  llvm::to_vector_of<int32_t>(*list));
  Type own = isa<IntegerAttr, FloatAttr>(value)
                 ? cast<TypedAttr>(value).getType()
                 : Type();
  if (!own || !(own.isF64() || own.isSignlessInteger(64)) ||
      !isa_and_present<IntegerAttr, FloatAttr>(old) ||
      holdsElement(op, name, cast<TypedAttr>(value)))
    return value;
  return convertExactly(value, cast<TypedAttr>(old).getType());
}

static Value withAttr(PatternRewriter &rewriter, Value original, Attribute name,
                      Attribute given) {
  Operation *op = original.getDefiningOp();
  StringRef key = asName(name);
  Attribute value = op && !key.empty() ? spellLike(op, key, given) : nullptr;
  Value copy = value ? copyAsDraft(rewriter, original, op->getOperands(),
                                   {draftOf(original).former})
                     : Value();
  if (!copy)
    return {};
  copy.getDefiningOp()->setAttr(key, value);
  // An op discards a value of the wrong kind for one of its own attributes.
  if (copy.getDefiningOp()->getAttr(key) == value)
    return copy;
  blame(llvm::formatv("gives {0} for '{1}' of {2}, which is of another kind",
                      value, key, op->getName()));
  return {};
}

static Value ifAlike(PatternRewriter &, Attribute a, Attribute b, Value then,
                     Value otherwise) {
  std::optional<SymList> left = asSymList(a), right = asSymList(b);
  return (left && right ? allEqual(*left, *right) : areSame(a, b)) ? then
                                                                   : otherwise;
}

void addDraftNatives(NativeTable &table) {
  table.addRewrite("With", with)
      .takes({Role::Draft, Role::OperandName})
      .gives(Role::Draft);
  table.addRewrite("WithOperands", withOperands)
      .takes({Role::Draft})
      .gives(Role::Draft);
  table.addRewrite("WithAttr", withAttr)
      .takes({Role::Draft, Role::AttributeName})
      .gives(Role::Draft);
  table.addRewrite("IfAlike", ifAlike)
      .takes({Role::Any, Role::Any, Role::Draft, Role::Draft})
      .gives(Role::Draft)
      .with({Trait::TakesUnknowns});
}

} // namespace tosa_rewrite
