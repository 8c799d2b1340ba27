#include "Rewrite/CheckedRewriter.h"

#include "Natives/Drafts.h"
#include "Natives/LazyArray.h"
#include "Natives/Workspace.h"
#include "Support/HeldErrors.h"
#include "Support/OwnOps.h"
#include "Support/Untrusted.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"

using namespace mlir;

namespace tosa_rewrite {

/// Verifying a wider op for each of its operands would take quadratic time.
constexpr unsigned maxOperandsToReverify = 8;

CheckedRewriter::CheckedRewriter(MLIRContext *context)
    : PatternRewriter(context) {
  setListener(this);
}

void CheckedRewriter::begin(const Rule &rule, Operation *root,
                            StringRef stage) {
  current = {};
  current.rule = &rule;
  current.root = root;
  current.stage = stage;
  affected.clear();
  superseded.clear();
  isFiring = true;
}

bool CheckedRewriter::canUndo() const {
  return !hasFailed && !current.rule->makesFunctions &&
         current.modified.empty() && current.removed.empty();
}

bool CheckedRewriter::undo() {
  if (!canUndo())
    return false;
  while (!current.created.empty())
    current.created.pop_back_val()->erase();
  isFiring = false;
  return true;
}

/// Erases the drafts that the rule has made and not used, and the new ops that
/// only they used.
void CheckedRewriter::dropUnusedDrafts() {
  SmallPtrSet<Operation *, 4> released, dropped;
  for (Operation *op : llvm::reverse(current.created)) {
    if (!op->use_empty() ||
        llvm::any_of(
            current.replacements,
            [&](Value value) { return value.getDefiningOp() == op; }) ||
        llvm::is_contained(current.removed, op) ||
        !(isDraft(op) || superseded.contains(op) ||
          (released.contains(op) && isFreeOfEffects(op))))
      continue;
    for (Value operand : op->getOperands())
      released.insert(operand.getDefiningOp());
    dropped.insert(op);
    op->erase();
  }
  for (SmallVector<Operation *> *list :
       {&current.created, &current.rewired, &affected})
    llvm::erase_if(*list, [&](Operation *op) { return dropped.contains(op); });
}

LogicalResult CheckedRewriter::end(OpOrder *order) {
  dropUnusedDrafts();
  if (std::string mistake = std::exchange(Workspace::current().mistake, {});
      !mistake.empty() && !hasFailed)
    blame() << mistake;
  bool isSound = !hasFailed && succeeded(checkRemovals()) &&
                 succeeded(checkValidity()) &&
                 (!order || succeeded(restoreOrder(*order)));
  isFiring = false;
  return success(isSound);
}

void CheckedRewriter::print(raw_ostream &os) const {
  if (isFiring)
    os << "applying rule '" << current.rule->name << "' ("
       << current.rule->place() << ")";
}

InFlightDiagnostic CheckedRewriter::blame() {
  hasFailed = true;
  InFlightDiagnostic error = emitError(current.rule->locate(getContext()));
  error.attachNote(current.root->getLoc())
      << "while rewriting this " << current.root->getName();
  error << "rule '" << current.rule->name << "' ";
  return error;
}

void CheckedRewriter::notifyOperationInserted(Operation *op, InsertPoint) {
  current.created.push_back(op);
}

void CheckedRewriter::startOpModification(Operation *op) {
  if (llvm::is_contained(current.created, op) ||
      llvm::is_contained(current.modified, op))
    return;
  current.modified.push_back(op);
  current.formerAttributes.push_back(op->getAttrDictionary());
}

void CheckedRewriter::notifyMatchFailure(
    Location location, function_ref<void(Diagnostic &)> explain) {
  if (!isFiring || hasFailed)
    return;
  Diagnostic reason(location, DiagnosticSeverity::Error);
  explain(reason);
  hasFailed = refused = true;
  emitError(location) << reason.str() << " (rule '" << current.rule->name
                      << "', " << current.rule->place() << ")";
}

LogicalResult CheckedRewriter::checkReplacement(Operation *op,
                                                ValueRange values) {
  if (values.size() != op->getNumResults())
    return blame() << "replaces the " << op->getNumResults() << " result(s) of "
                   << op->getName() << " with " << values.size() << " value(s)";
  for (auto [result, value] : llvm::zip(op->getResults(), values)) {
    if (!value)
      return blame() << "uses a result that its op does not have";
    if (value.getDefiningOp() == op)
      return blame() << "replaces " << op->getName() << " with itself";
    if (value.getType() != result.getType())
      return blame() << "replaces a value of type " << result.getType()
                     << " with one of type " << value.getType();
  }
  if (llvm::is_contained(current.removed, op))
    return blame() << "replaces " << op->getName() << " twice";
  for (Operation *made : current.created)
    if (llvm::any_of(made->getOperands(), [&](Value operand) {
          return operand && operand.getDefiningOp() == op;
        }))
      return blame() << "replaces " << op->getName() << ", and uses its result"
                     << " in the new " << made->getName();
  return success();
}

static bool isConstant(Value value) {
  Operation *producer = value.getDefiningOp();
  return producer && producer->getNumOperands() == 0;
}

/// `roots` and the ops that feed them, as far as `follows` allows.
static SetVector<Operation *> opsAbove(ValueRange roots,
                                       function_ref<bool(Value)> follows) {
  constexpr size_t maxOps = 256;
  SetVector<Operation *> ops;
  auto add = [&](ValueRange values) {
    for (Value value : values)
      if (value && value.getDefiningOp() && follows(value))
        ops.insert(value.getDefiningOp());
  };
  add(roots);
  for (size_t index = 0; index < std::min(ops.size(), maxOps); ++index)
    add(ops[index]->getOperands());
  return ops;
}

std::string CheckedRewriter::findNewRefusal(Operation *replaced,
                                            ValueRange values) const {
  auto firstRefusal = [&](const SetVector<Operation *> &ops) -> std::string {
    for (Operation *op : ops)
      if (op->getNumRegions() == 0 && op->getNumOperands() != 0 &&
          succeeded(verifyUntrusted(op)))
        if (std::string cause = refusalOf(op); !cause.empty())
          return cause;
    return "";
  };
  // An op that is not valid is reported later, as the rule's mistake.
  HeldErrors ignored(getContext());
  DenseSet<Value> kept;
  SetVector<Operation *> made = opsAbove(values, [&](Value value) {
    bool isNew = llvm::is_contained(current.created, value.getDefiningOp());
    if (!isNew)
      kept.insert(value);
    return isNew;
  });
  if (firstRefusal(made).empty())
    return "";
  // A gate's rule may look at an op's users, so the new ops get theirs while it
  // is asked.
  SmallVector<std::pair<OpOperand *, Value>> moved;
  for (auto [result, value] : llvm::zip(replaced->getResults(), values))
    for (OpOperand &use : llvm::make_early_inc_range(result.getUses())) {
      moved.emplace_back(&use, result);
      use.set(value);
    }
  std::string cause = firstRefusal(made);
  for (auto [use, result] : llvm::reverse(moved))
    use->set(result);
  SetVector<Operation *> old =
      opsAbove(replaced->getResults(),
               [&](Value value) { return !kept.contains(value); });
  return firstRefusal(old).empty() ? cause : "";
}

/// Whether the two are tensors that one value could be, of which one type says
/// more than the other.
static bool differOnlyInKnownExtents(Type a, Type b) {
  return a != b && isa<TensorType>(a) && isa<TensorType>(b) &&
         getElementTypeOrSelf(a) == getElementTypeOrSelf(b) &&
         succeeded(verifyCompatibleShape(a, b)) &&
         !(cast<TensorType>(a).hasStaticShape() &&
           cast<TensorType>(b).hasStaticShape());
}

/// The type of a result may hold more extents, or fewer, than follow from its
/// operands, which are all that a rule has to type a new op by.
void CheckedRewriter::passOnExtents(Value result, Value replacement) const {
  Operation *maker = replacement.getDefiningOp();
  if (!maker || !replacement.use_empty() ||
      !llvm::is_contained(current.created, maker) ||
      !isa<InferShapedTypeOpInterface>(maker) || maker->getNumOperands() == 0)
    return;
  Type inferred = replacement.getType();
  replacement.setType(result.getType());
  HeldErrors ignored(getContext());
  if (failed(verifyUntrusted(maker)))
    replacement.setType(inferred);
}

void CheckedRewriter::replaceOp(Operation *op, ValueRange values) {
  std::string &reasonToDecline = Workspace::current().reasonToDecline;
  if (hasFailed || !reasonToDecline.empty())
    return;
  for (auto [result, value] : llvm::zip(op->getResults(), values)) {
    if (!value || !differOnlyInKnownExtents(result.getType(), value.getType()))
      continue;
    passOnExtents(result, value);
    if (result.getType() != value.getType() && canUndo()) {
      reasonToDecline = llvm::formatv("{0} cannot take the place of {1}",
                                      value.getType(), result.getType());
      return;
    }
  }
  if (failed(checkReplacement(op, values)))
    return;
  if (refusalOf && canUndo())
    if (std::string cause = findNewRefusal(op, values); !cause.empty()) {
      reasonToDecline = "the gate would refuse its result: " + cause;
      return;
    }
  for (auto [result, value] : llvm::zip(op->getResults(), values)) {
    if (isConstant(result) || isConstant(value))
      llvm::append_range(affected, result.getUsers());
    llvm::append_range(current.rewired, result.getUsers());
    result.replaceAllUsesWith(value);
    current.replaced.push_back(result);
    current.replacements.push_back(value);
  }
  eraseOp(op);
}

void CheckedRewriter::eraseOp(Operation *op) {
  if (Workspace::current().reasonToDecline.empty() &&
      !llvm::is_contained(current.removed, op))
    current.removed.push_back(op);
}

LogicalResult CheckedRewriter::checkRemovals() {
  for (Operation *op : current.removed) {
    if (op->hasTrait<OpTrait::IsTerminator>())
      return blame() << "removes " << op->getName() << ", which ends its block";
    for (Operation *user : op->getUsers())
      if (!llvm::is_contained(current.removed, user))
        return blame() << "erases " << op->getName() << ", but "
                       << user->getName() << " still uses its result";
  }
  return success();
}

LogicalResult CheckedRewriter::checkValidity() {
  for (Operation *op :
       llvm::concat<Operation *>(current.created, current.modified))
    if (llvm::any_of(op->getRawDictionaryAttrs(), [](NamedAttribute each) {
          return arrayBehind(each.getValue());
        }))
      return blame() << "stores an array in " << op->getName()
                     << "; pass it through MakeContents";
  llvm::erase_if(affected, [](Operation *op) {
    return op->getNumOperands() > maxOperandsToReverify;
  });
  for (Operation *op :
       llvm::concat<Operation *>(current.created, current.modified, affected))
    if (!llvm::is_contained(current.removed, op) && failed(verifyUntrusted(op)))
      return blame() << "made an invalid " << op->getName();
  return success();
}

LogicalResult CheckedRewriter::restoreOrder(OpOrder &order) {
  for (Operation *op : current.created)
    order.add(op, current.root);
  // The users of the root come after it, so they can use any value that it
  // could.
  bool replacesOnlyRoot = llvm::all_of(current.replaced, [&](Value result) {
    return result.getDefiningOp() == current.root;
  });
  SmallVector<Operation *> users(current.created);
  for (Operation *op : current.rewired)
    if (!replacesOnlyRoot || current.rule->looksAtUsers ||
        op->getNumOperands() <= maxOperandsToReverify)
      users.push_back(op);
  for (Operation *op : users)
    if (!llvm::is_contained(current.removed, op) &&
        failed(order.defineOperandsBefore(op)))
      return blame() << "makes " << op->getName()
                     << " use a value before it is defined";
  return success();
}

} // namespace tosa_rewrite
