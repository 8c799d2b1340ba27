// Natives that treat all ops alike: count uses, read attributes, and rebuild an
// op at another shape. The rule supplies every name.

#include "Natives/Families.h"
#include "Natives/KnownOps.h"
#include "Natives/Numbers.h"
#include "Natives/UserMemory.h"
#include "Natives/Workspace.h"
#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/StringExtras.h"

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
  StringAttr name = op->getName().getIdentifier();
  return array ? llvm::is_contained(array, name) : names == name;
}

bool isKnownAs(Operation *op, Attribute names) {
  return op && isOneOf(op, names) && !findUnknownAttribute(op);
}

static bool isFrom(Value value, Attribute names) {
  return isKnownAs(value.getDefiningOp(), names);
}

static bool isOnlyUsedBy(Value value, Attribute names) {
  auto isNamed = [&](Operation *user) { return isKnownAs(user, names); };
  UserMemory *memory = Workspace::current().users;
  return memory ? memory->holdsOfAll(value, names, isNamed)
                : llvm::all_of(value.getUsers(), isNamed);
}

static bool hasAttr(Operation *op, Attribute name) {
  auto key = dyn_cast<StringAttr>(name);
  return key && op->getAttr(key);
}

static Attribute firstAttrOf(Operation *op, Attribute names) {
  if (auto array = dyn_cast<ArrayAttr>(names))
    for (Attribute name : array)
      if (hasAttr(op, name))
        return name;
  return {};
}

static Attribute attrOr(Operation *op, Attribute name, Attribute otherwise) {
  return hasAttr(op, name) ? op->getAttr(cast<StringAttr>(name)) : otherwise;
}

static Attribute attrOf(Value value, Attribute name) {
  Operation *producer = value.getDefiningOp();
  return producer ? attrOr(producer, name, {}) : Attribute();
}

static Operation *producerOf(PatternRewriter &, Value value) {
  return value.getDefiningOp();
}

static Operation *rebuildAll(PatternRewriter &rewriter, Operation *op,
                             ValueRange operands, TypeRange types) {
  if (op->getNumSuccessors() != 0)
    return nullptr;
  Operation *copy = Operation::create(
      op->getLoc(), op->getName(), types, operands, op->getRawDictionaryAttrs(),
      op->getPropertiesStorage(), /*successors=*/{}, op->getNumRegions());
  IRMapping mapping;
  for (auto [from, to] : llvm::zip(op->getRegions(), copy->getRegions()))
    from.cloneInto(&to, mapping);
  return rewriter.insert(copy);
}

static Operation *rebuild(PatternRewriter &rewriter, Operation *op,
                          ValueRange operands, Type type) {
  return rebuildAll(rewriter, op, operands, type);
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
  SmallVector<StringRef> lines;
  reason.walk([&](StringAttr line) { lines.push_back(line); });
  return !lines.empty() &&
         succeeded(rewriter.notifyMatchFailure(op, llvm::join(lines, " ")));
}

void addOpNatives(NativeTable &table) {
  table.addConstraint("HasOneUse", hasOneUse, "{0} has other uses");
  table.addConstraint("HasUses", hasUses, "{0} does not have {1} uses");
  table.addConstraint("HasOneUser", hasOneUser, "{0} has other users");
  table.addConstraint("NameOf", nameOf, "name");
  table.addConstraint("IsOneOf", isOneOf, "{0} is not one of {1}");
  table.addConstraint("IsFrom", isFrom, "{0} does not come from {1}");
  table.addConstraint("IsOnlyUsedBy", isOnlyUsedBy,
                      "{0} has a user that is not one of {1}");
  table.addConstraint("HasAttr", hasAttr, "{0} has no attribute {1}");
  table.addConstraint("AttrOr", attrOr, "attribute");
  table.addConstraint("FirstAttrOf", firstAttrOf, "such attribute");
  table.addConstraint("AttrOf", attrOf, "attribute");
  table.addRewrite("ProducerOf", producerOf);
  table.addRewrite("Rebuild", rebuild);
  table.addRewrite("RebuildAll", rebuildAll);
  table.addRewrite("SetAttr", setAttr);
  table.addRewrite("RemoveAttr", removeAttr);
  table.addRewrite("CopyAttrs", copyAttrs);
  table.addRewrite("Refuse", refuse);
}

} // namespace tosa_rewrite
