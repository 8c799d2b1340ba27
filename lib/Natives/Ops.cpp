// Natives that treat all ops alike: count uses, read attributes, and rebuild an
// op at another shape. The rule supplies every name.

#include "Natives/Families.h"
#include "Natives/Numbers.h"
#include "Natives/UserMemory.h"
#include "Natives/Workspace.h"
#include "Support/KnownOps.h"
#include "Tosa/Operators.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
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

static bool holdsOfAllUsers(Value value, Attribute question,
                            function_ref<bool(Operation *)> holds) {
  UserMemory *memory = Workspace::current().users;
  return memory ? memory->holdsOfAll(value, question, holds)
                : llvm::all_of(value.getUsers(), holds);
}

static bool isOnlyUsedBy(Value value, Attribute names) {
  return holdsOfAllUsers(
      value, names, [&](Operation *user) { return isKnownAs(user, names); });
}

static bool isUsedBy(Value value, Attribute names) {
  // The unit keeps this key apart from that of the function above, since no
  // list of names holds one.
  MLIRContext *context = value.getContext();
  return !holdsOfAllUsers(
      value, ArrayAttr::get(context, {UnitAttr::get(context), names}),
      [&](Operation *user) { return !isKnownAs(user, names); });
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

static Attribute functionHasAttr(Operation *op, Attribute name) {
  auto function = op->getParentOfType<FunctionOpInterface>();
  return BoolAttr::get(op->getContext(), function && hasAttr(function, name));
}

static Attribute attrOf(Value value, Attribute name) {
  Operation *producer = value.getDefiningOp();
  if (!producer || !isa<StringAttr>(name))
    return {};
  bool isOwn =
      llvm::is_contained(producer->getName().getAttributeNames(), name);
  return attrOr(producer, name,
                isOwn ? spec::defaultOf(cast<StringAttr>(name)) : Attribute());
}

SmallVector<unsigned> findOperands(Operation *op, Attribute names) {
  const spec::Operator *kind = spec::findOperator(op->getName().getStringRef());
  auto array = dyn_cast<ArrayAttr>(names);
  SmallVector<unsigned> positions;
  for (Attribute name : array ? array.getValue() : ArrayRef(names)) {
    std::optional<size_t> named =
        kind ? kind->findOperand(asName(name)) : std::nullopt;
    size_t first = named ? *named : asInt(name).value_or(-1);
    bool isList =
        named && kind->takesList && first + 1 == kind->operands.size();
    if (first < op->getNumOperands())
      llvm::append_range(positions,
                         llvm::seq<unsigned>(
                             first, isList ? op->getNumOperands() : first + 1));
  }
  return positions;
}

static MaybeValues operandsNamed(Value value, Attribute names) {
  Operation *op = value.getDefiningOp();
  if (!op || findUnknownAttribute(op))
    return std::nullopt;
  ValueList values;
  for (unsigned position : findOperands(op, names))
    values.push_back(op->getOperand(position));
  return values;
}

static Value operandOf(Value value, Attribute name) {
  MaybeValues values = operandsNamed(value, name);
  return values && !values->empty() ? values->front() : Value();
}

static Value past(Value value, Attribute names) {
  Operation *op = value.getDefiningOp();
  return isKnownAs(op, names) && op->getNumOperands() != 0 ? op->getOperand(0)
                                                           : value;
}

static Value makeOperand(PatternRewriter &, Value value, Attribute name) {
  return operandOf(value, name);
}

static Value makePast(PatternRewriter &, Value value, Attribute names) {
  return past(value, names);
}

static Attribute attrPast(Value value, Attribute name, Attribute names,
                          Attribute otherwise) {
  return past(value, names) == value ? otherwise : attrOf(value, name);
}

Operation *copyOp(PatternRewriter &rewriter, Operation *op, ValueRange operands,
                  TypeRange types, unsigned regions) {
  if (op->getNumSuccessors() != 0)
    return nullptr;
  Operation *copy = Operation::create(
      op->getLoc(), op->getName(), types, operands, op->getRawDictionaryAttrs(),
      op->getPropertiesStorage(), /*successors=*/{},
      std::max(regions, op->getNumRegions()));
  IRMapping mapping;
  for (auto [from, to] : llvm::zip(op->getRegions(), copy->getRegions()))
    from.cloneInto(&to, mapping);
  return rewriter.insert(copy);
}

static Operation *rebuild(PatternRewriter &rewriter, Operation *op,
                          ValueRange operands, Type type) {
  return copyOp(rewriter, op, operands, type);
}

static Operation *rebuildAll(PatternRewriter &rewriter, Operation *op,
                             ValueRange operands, TypeRange types) {
  return copyOp(rewriter, op, operands, types);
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
  if (!isa<StringAttr, ArrayAttr>(name))
    return nullptr;
  rewriter.modifyOpInPlace(
      op, [&] { name.walk([&](StringAttr key) { op->removeAttr(key); }); });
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
  table.addConstraint("NameOf", nameOf, "name")
      .gives(Role::OpName)
      .with({Trait::TakesUnknowns, Trait::ReadsOp});
  table.addConstraint("IsOneOf", isOneOf, "{0} is not one of {1}")
      .takes({Role::Any, Role::OpName})
      .with({Trait::NeedsOpName, Trait::TakesUnknowns, Trait::ReadsOp});
  table.addConstraint("IsFrom", isFrom, "{0} does not come from {1}")
      .takes({Role::Any, Role::OpName})
      .with({Trait::NeedsOpName, Trait::TakesUnknowns, Trait::ReadsOp});
  table
      .addConstraint("IsOnlyUsedBy", isOnlyUsedBy,
                     "{0} has a user that is not one of {1}")
      .takes({Role::Any, Role::OpName})
      .with({Trait::NeedsUserName});
  table.addConstraint("IsUsedBy", isUsedBy, "no user of {0} is one of {1}")
      .takes({Role::Any, Role::OpName})
      .with({Trait::NeedsUserName});
  table.addConstraint("HasAttr", hasAttr, "{0} has no attribute {1}")
      .takes({Role::Any, Role::AttributeName});
  table.addConstraint("FunctionHasAttr", functionHasAttr, "answer")
      .takes({Role::Any, Role::Word});
  table.addConstraint("AttrOr", attrOr, "attribute")
      .takes({Role::Any, Role::AttributeName});
  table.addConstraint("FirstAttrOf", firstAttrOf, "such attribute")
      .takes({Role::Any, Role::Word});
  table.addConstraint("AttrOf", attrOf, "attribute")
      .takes({Role::Any, Role::AttributeName});
  table.addConstraint("OperandOf", operandOf, "operand")
      .takes({Role::Any, Role::OperandName})
      .with({Trait::GivesOperand, Trait::TakesUnknowns, Trait::ReadsOp});
  table.addRewrite("MakeOperand", makeOperand)
      .takes({Role::Any, Role::OperandName})
      .with({Trait::TakesUnknowns, Trait::ReadsOp});
  table.addRewrite("MakePast", makePast)
      .takes({Role::Any, Role::OpName})
      .with({Trait::LooksPast, Trait::TakesUnknowns, Trait::ReadsOp});
  table.addConstraint("OperandsNamed", operandsNamed, "operands")
      .takes({Role::Any, Role::OperandName})
      .with({Trait::GivesOperands, Trait::TakesUnknowns, Trait::ReadsOp});
  table.addConstraint("Past", past, "value")
      .takes({Role::Any, Role::OpName})
      .with({Trait::LooksPast, Trait::TakesUnknowns, Trait::ReadsOp});
  table.addConstraint("AttrPast", attrPast, "attribute")
      .takes({Role::Any, Role::AttributeName, Role::OpName});
  table.addRewrite("Rebuild", rebuild).gives(Role::Subject);
  table.addRewrite("RebuildAll", rebuildAll).gives(Role::Subject);
  table.addRewrite("SetAttr", setAttr)
      .takes({Role::Any, Role::AttributeName})
      .gives(Role::Subject);
  table.addRewrite("RemoveAttr", removeAttr)
      .takes({Role::Any, Role::AttributeName})
      .gives(Role::Subject);
  table.addRewrite("CopyAttrs", copyAttrs);
  table.addRewrite("Refuse", refuse);
}

} // namespace tosa_rewrite
