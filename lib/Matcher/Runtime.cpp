#include "Matcher/Runtime.h"

#include "Natives/Drafts.h"
#include "Natives/Regions.h"
#include "Natives/Workspace.h"
#include "Support/KnownOps.h"
#include "Support/OwnOps.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace tosa_rewrite::runtime {

using Arguments = ArrayRef<PDLValue>;

static int64_t numberOf(const PDLValue &value) {
  return cast<IntegerAttr>(value.cast<Attribute>()).getInt();
}

static LoopState &stateOf(Arguments arguments) {
  return Workspace::current().loop(numberOf(arguments[0]));
}

static bool beginLoop(PDLResultList &, Arguments arguments) {
  LoopState &state = stateOf(arguments);
  state.position = 0;
  state.kept.clear();
  return true;
}

static bool advance(LoopState &state, ValueRange values,
                    PDLResultList &results) {
  if (state.position >= values.size())
    return false;
  results.push_back(values[state.position++]);
  return true;
}

static bool nextValue(PDLResultList &results, Arguments arguments) {
  return arguments[1] &&
         advance(stateOf(arguments), arguments[1].cast<ValueRange>(), results);
}

static bool eitherOperand(PDLResultList &results, Arguments arguments) {
  ValueRange operands = arguments[1].cast<Operation *>()->getOperands();
  return operands.size() >= 2 &&
         advance(stateOf(arguments),
                 operands.take_front(operands[0] == operands[1] ? 1 : 2),
                 results);
}

static bool otherOperand(PDLResultList &results, Arguments arguments) {
  auto *op = arguments[0].cast<Operation *>();
  results.push_back(
      op->getOperand(op->getOperand(0) == arguments[1].cast<Value>() ? 1 : 0));
  return true;
}

static bool keepValue(PDLResultList &, Arguments arguments) {
  stateOf(arguments).kept.push_back(arguments[1].cast<Value>());
  return true;
}

static bool keptValues(PDLResultList &results, Arguments arguments) {
  results.push_back(ValueRange(stateOf(arguments).kept));
  return true;
}

static bool collectValue(PDLResultList &, Arguments arguments) {
  stateOf(arguments).collected.push_back(arguments[1].cast<Value>());
  return false;
}

static bool collectedValues(PDLResultList &results, Arguments arguments) {
  results.push_back(ValueRange(stateOf(arguments).collected));
  stateOf(arguments).collected.clear();
  return true;
}

static bool restOfOperands(PDLResultList &results, Arguments arguments) {
  results.push_back(arguments[0].cast<Operation *>()->getOperands().drop_front(
      numberOf(arguments[1])));
  return true;
}

static bool isKnown(PDLResultList &, Arguments arguments) {
  return !findUnknownAttribute(arguments[0].cast<Operation *>(),
                               cast<ArrayAttr>(arguments[1].cast<Attribute>()));
}

static bool areDistinct(PDLResultList &, Arguments arguments) {
  return arguments[0].cast<Operation *>() != arguments[1].cast<Operation *>();
}

/// Whether the replacement can be placed without a cycle, which it cannot if it
/// needs a value that depends on the replaced op.
static bool isAcyclic(PDLResultList &, Arguments arguments) {
  auto *replaced = arguments[0].cast<Operation *>();
  SmallVector<Value> pending;
  for (const PDLValue &each : arguments.drop_front())
    if (each.isa<Value>())
      pending.push_back(each.cast<Value>());
    else
      llvm::append_range(pending, each.cast<ValueRange>());
  DenseSet<Operation *> seen;
  while (!pending.empty()) {
    Value value = pending.pop_back_val();
    if (!value.getParentRegion()->isAncestor(replaced->getParentRegion()))
      return false;
    Operation *op = value.getDefiningOp();
    Operation *point =
        op ? op->getBlock()->findAncestorOpInBlock(*replaced) : nullptr;
    if (!point || !seen.insert(op).second ||
        Workspace::current().isBefore(op, point))
      continue;
    if (op == point || op->getNumRegions() != 0 || !isFreeOfEffects(op))
      return false;
    llvm::append_range(pending, op->getOperands());
  }
  return true;
}

static bool hasResult(PDLResultList &, Arguments arguments) {
  auto *op = arguments[0].cast<Operation *>();
  if (numberOf(arguments[1]) < op->getNumResults())
    return true;
  Workspace::current().mistake = llvm::formatv(
      "uses result {0} of {1}, whose result type is missing; add `-> (type)`",
      numberOf(arguments[1]), op->getName());
  return false;
}

static bool settle(PDLResultList &results, Arguments arguments) {
  auto value = arguments[0].dyn_cast<Value>();
  Operation *op =
      value ? value.getDefiningOp() : arguments[0].cast<Operation *>();
  if (!settleDraft(op, arguments.size() == 1
                           ? nullptr
                           : arguments[1].cast<Operation *>()))
    return false;
  if (value)
    results.push_back(value);
  else
    results.push_back(op);
  return true;
}

static bool doNothing(PDLResultList &, Arguments) { return true; }

static bool noValues(PDLResultList &results, Arguments) {
  results.push_back(ValueRange());
  return true;
}

static LogicalResult completeOp(PatternRewriter &rewriter,
                                PDLResultList &results, Arguments arguments) {
  SmallVector<int32_t> groups;
  for (const PDLValue &group : arguments.drop_front())
    groups.push_back(group.isa<Value>() ? 1
                                        : static_cast<int32_t>(
                                              group.cast<ValueRange>().size()));
  Operation *op =
      complete(rewriter, arguments[0].cast<Operation *>(), std::move(groups));
  if (op)
    results.push_back(op);
  return success(op != nullptr);
}

PDLConstraintFunction lookup(StringRef name) {
  if (name == completed)
    return completeOp;
  auto *function =
      llvm::StringSwitch<bool (*)(PDLResultList &, Arguments)>(name)
          .Case(begin, beginLoop)
          .Case(next, nextValue)
          .Case(either, eitherOperand)
          .Case(other, otherOperand)
          .Case(keep, keepValue)
          .Case(kept, keptValues)
          .Case(collect, collectValue)
          .Case(collected, collectedValues)
          .Case(rest, restOfOperands)
          .Case(known, isKnown)
          .Case(distinct, areDistinct)
          .Case(acyclic, isAcyclic)
          .Case(result, hasResult)
          .Case(typed, settle)
          .Case(show, doNothing)
          .Case(none, noValues)
          .Default(nullptr);
  if (!function)
    return nullptr;
  return [function](PatternRewriter &, PDLResultList &results,
                    Arguments arguments) {
    return success(function(results, arguments));
  };
}

} // namespace tosa_rewrite::runtime
