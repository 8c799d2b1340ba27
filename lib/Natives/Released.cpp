// The natives that only the rule files of earlier releases call.

#include "Natives/ConstantStore.h"
#include "Natives/Families.h"
#include "Natives/Workspace.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace tosa_rewrite {

/// Keeps the cost of a match constant.
constexpr unsigned maxChainLength = 32;

static bool isPlainSplat(Value value) {
  SplatElementsAttr splat;
  return matchPattern(value, m_Constant(&splat)) &&
         splat.getElementType() == getElementTypeOrSelf(value);
}

/// Shows `meet` each operand that joins the chain, and gives the op after it.
static Operation *follow(Value value, Attribute names,
                         function_ref<void(Value)> meet) {
  auto through = dyn_cast<ArrayAttr>(names);
  auto start = dyn_cast<RankedTensorType>(value.getType());
  for (unsigned length = 0; through && start && length < maxChainLength;
       ++length) {
    if (value.use_empty() || !llvm::all_equal(value.getUsers()))
      return nullptr;
    Operation *user = *value.user_begin();
    if (!llvm::is_contained(through, user->getName().getIdentifier()) ||
        user->getNumResults() != 1)
      return user;
    auto type = dyn_cast<RankedTensorType>(user->getResult(0).getType());
    if (!type || type.getShape() != start.getShape())
      return user;
    for (Value operand : user->getOperands())
      if (operand != value && !isPlainSplat(operand))
        meet(operand);
    value = user->getResult(0);
  }
  return nullptr;
}

static Attribute attrAfterChain(Value value, Attribute name, Attribute names) {
  Operation *end = follow(value, names, [](Value) {});
  auto key = dyn_cast<StringAttr>(name);
  return end && key ? end->getAttr(key) : Attribute();
}

static Attribute joinsOfChain(Value value, Attribute names) {
  IntList axisCounts;
  Operation *end = follow(value, names, [&](Value operand) {
    auto type = dyn_cast<RankedTensorType>(operand.getType());
    axisCounts.push_back(type ? type.getRank() - llvm::count(type.getShape(), 1)
                              : INT64_MAX);
  });
  return end ? makeList(value.getContext(), axisCounts) : Attribute();
}

static Attribute runningSumOf(Attribute attr) {
  std::optional<IntList> list = asList(attr);
  if (!list)
    return {};
  int64_t sum = 0;
  for (int64_t &entry : *list) {
    if (llvm::AddOverflow(sum, entry, sum))
      return {};
    entry = sum;
  }
  return makeList(attr.getContext(), *list);
}

static Attribute dimsOf(ValueRange values, Attribute along) {
  IntList extents;
  uint64_t axis = asInt(along).value_or(-1);
  for (Type each : values.getTypes()) {
    auto type = dyn_cast<RankedTensorType>(each);
    if (!type || axis >= type.getShape().size() || type.isDynamicDim(axis))
      return {};
    extents.push_back(type.getDimSize(axis));
  }
  return makeList(along.getContext(), extents);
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

static Attribute operandCountOf(Operation *op) {
  return makeInt(op->getContext(), op->getNumOperands());
}

static Attribute makePermuted(PatternRewriter &, Attribute attr,
                              Attribute permutation) {
  std::optional<IntList> order = asList(permutation);
  Array *source = isa<ElementsAttr>(attr) ? asArray(attr) : nullptr;
  if (!source || !order || !isPermutation(*order) ||
      order->size() != source->shape.size())
    return {};
  IntList shape, strides, rowMajor = rowMajorStrides(source->shape);
  for (int64_t axis : *order) {
    shape.push_back(source->shape[axis]);
    strides.push_back(rowMajor[axis]);
  }
  return ConstantStore::makeContents(
      *viewOf(*source, shape, strides, 0),
      cast<ElementsAttr>(attr).getShapedType().clone(shape),
      Workspace::current().constants);
}

static Attribute squareRoot(Attribute a) {
  return applyNamed(StringAttr::get(a.getContext(), "sqrt"), a);
}

static Attribute makeSplat(PatternRewriter &rewriter, Type type,
                           Attribute scalar) {
  return makeContents(rewriter, scalar, type);
}

void addReleasedNatives(NativeTable &table) {
  table.addConstraint("Sqrt", squareRoot, "square root");
  table.addRewrite("MakeSplat", makeSplat);
  table.addRewrite("MakeReshaped", makeContents);
  table.addConstraint("AttrAfterChain", attrAfterChain, "attribute")
      .takes({Role::Any, Role::AttributeName, Role::OpName});
  table.addConstraint("JoinsOfChain", joinsOfChain, "list of joining operands")
      .takes({Role::Any, Role::OpName});
  table.addConstraint("RunningSumOf", runningSumOf, "running sum");
  table.addConstraint("DimsOf", dimsOf, "list of extents");
  table.addConstraint("ElementAt", elementAt, "element");
  table.addConstraint("OperandCountOf", operandCountOf, "number of operands");
  table.addRewrite("MakePermuted", makePermuted);
}

} // namespace tosa_rewrite
