// Natives that look ahead from a value, along ops that each have one user.

#include "Natives/Families.h"
#include "Natives/Numbers.h"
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

void addChainNatives(NativeTable &table) {
  table.addConstraint("AttrAfterChain", attrAfterChain, "attribute");
  table.addConstraint("JoinsOfChain", joinsOfChain, "list of joining operands");
}

} // namespace tosa_rewrite
