// Natives that treat all ops alike: count uses, read attributes, and rebuild an
// op at another shape. The rule supplies every name.

#include "Natives/Families.h"
#include "Natives/Numbers.h"

using namespace mlir;

namespace tosa_rewrite {

static bool hasOneUse(Value value) { return value.hasOneUse(); }

static bool hasUses(Value value, Attribute count) {
  std::optional<int64_t> uses = asInt(count);
  return uses && llvm::isUInt<32>(*uses) && value.hasNUses(*uses);
}

static bool hasOneUser(Value value) {
  return !value.use_empty() && llvm::all_equal(value.getUsers());
}

static Attribute nameOf(Operation *op) { return op->getName().getIdentifier(); }

static bool isOneOf(Operation *op, Attribute names) {
  auto array = dyn_cast<ArrayAttr>(names);
  return array && llvm::is_contained(array, op->getName().getIdentifier());
}

static bool isOnlyUsedBy(Value value, Attribute names) {
  return llvm::all_of(value.getUsers(),
                      [&](Operation *user) { return isOneOf(user, names); });
}

static Attribute operandCountOf(Operation *op) {
  return makeInt(op->getContext(), op->getNumOperands());
}

static Value valueAt(ValueRange values, Attribute position) {
  uint64_t index = asInt(position).value_or(-1);
  return index < values.size() ? values[index] : Value();
}

static bool hasAttr(Operation *op, Attribute name) {
  auto key = dyn_cast<StringAttr>(name);
  return key && op->getAttr(key);
}

static Attribute attrOr(Operation *op, Attribute name, Attribute otherwise) {
  return hasAttr(op, name) ? op->getAttr(cast<StringAttr>(name)) : otherwise;
}

static Operation *rebuild(PatternRewriter &rewriter, Operation *op,
                          ValueRange operands, Type type) {
  if (op->getNumRegions() != 0 || op->getNumSuccessors() != 0)
    return nullptr;
  return rewriter.insert(Operation::create(
      op->getLoc(), op->getName(), type, operands, op->getRawDictionaryAttrs(),
      op->getPropertiesStorage(), /*successors=*/{}, /*numRegions=*/0));
}

static Operation *setAttr(PatternRewriter &rewriter, Operation *op,
                          Attribute name, Attribute value) {
  auto key = dyn_cast<StringAttr>(name);
  if (!key || key.empty())
    return nullptr;
  rewriter.modifyOpInPlace(op, [&] { op->setAttr(key, value); });
  // An op discards a value of the wrong kind for one of its own attributes.
  return op->getAttr(key) == value ? op : nullptr;
}

static Operation *removeAttr(PatternRewriter &rewriter, Operation *op,
                             Attribute name) {
  auto key = dyn_cast<StringAttr>(name);
  if (!key)
    return nullptr;
  rewriter.modifyOpInPlace(op, [&] { op->removeAttr(key); });
  return op;
}

static Operation *copyAttrs(PatternRewriter &rewriter, Operation *from,
                            Operation *to) {
  rewriter.modifyOpInPlace(to, [&] {
    for (NamedAttribute each : from->getAttrDictionary())
      if (!to->getAttr(each.getName()))
        to->setAttr(each.getName(), each.getValue());
  });
  return to;
}

static bool refuse(PatternRewriter &rewriter, Operation *op, Attribute reason) {
  auto text = dyn_cast<StringAttr>(reason);
  return text && succeeded(rewriter.notifyMatchFailure(op, text.strref()));
}

void addOpNatives(NativeTable &table) {
  table.addConstraint("HasOneUse", hasOneUse, "{0} has other uses");
  table.addConstraint("HasUses", hasUses, "{0} does not have {1} uses");
  table.addConstraint("HasOneUser", hasOneUser, "{0} has other users");
  table.addConstraint("NameOf", nameOf, "name");
  table.addConstraint("IsOneOf", isOneOf, "{0} is not one of {1}");
  table.addConstraint("IsOnlyUsedBy", isOnlyUsedBy,
                      "{0} has a user that is not one of {1}");
  table.addConstraint("OperandCountOf", operandCountOf, "number of operands");
  table.addConstraint("ValueAt", valueAt, "value");
  table.addConstraint("HasAttr", hasAttr, "{0} has no attribute {1}");
  table.addConstraint("AttrOr", attrOr, "attribute");
  table.addRewrite("Rebuild", rebuild);
  table.addRewrite("SetAttr", setAttr);
  table.addRewrite("RemoveAttr", removeAttr);
  table.addRewrite("CopyAttrs", copyAttrs);
  table.addRewrite("Refuse", refuse);
}

} // namespace tosa_rewrite
