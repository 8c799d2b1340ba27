#include "Matcher/Actions.h"

#include "Pdll/Mistakes.h"
#include "Pdll/Patterns.h"
#include "mlir/Dialect/PDL/IR/PDLTypes.h"

using namespace mlir;

namespace tosa_rewrite {

static bool isMatched(Value value) {
  return !isa<pdl::RewriteOp>(value.getDefiningOp()->getParentOp());
}

llvm::SetVector<Value> sourcesOf(ValueRange values, bool asOperands) {
  llvm::SetVector<Value> seen(llvm::from_range, values), sources;
  for (size_t i = 0; i < seen.size(); ++i) {
    Operation *op = seen[i].getDefiningOp();
    bool isResult = isa<pdl::ResultOp, pdl::ResultsOp>(op);
    if (isMatched(isResult ? op->getOperand(0) : seen[i]))
      sources.insert(seen[i]);
    else if (!asOperands ||
             isa<pdl::ValueType, pdl::OperationType>(
                 pdl::getRangeElementTypeOrSelf(seen[i].getType())))
      seen.insert_range(op->getOperands());
  }
  return sources;
}

/// Fills `action` with `wanted`, in order.
static void collect(Action &action, Block &body,
                    const DenseSet<Operation *> &wanted,
                    function_ref<const Term *(Value)> termOf) {
  llvm::SetVector<Value> captures;
  for (Operation &op : body) {
    if (!wanted.contains(&op))
      continue;
    action.ops.push_back(&op);
    for (Value operand : op.getOperands())
      if (isMatched(operand) && !literalOf(operand) &&
          (!calls(&op, Trait::Collects) || &op == action.all))
        captures.insert(operand);
  }
  for (Value value : captures) {
    action.captures.push_back(value);
    action.captureTerms.push_back(termOf(value));
  }
}

FailureOr<std::vector<Action>>
planActions(pdl::RewriteOp rewrite, ArrayRef<Step> steps,
            function_ref<const Term *(Value)> termOf) {
  if (rewrite.getBodyRegion().empty())
    return emitRuleError(rewrite.getLoc())
           << "a rewrite needs a body; call the native from one";
  Block &body = rewrite.getBodyRegion().front();
  DenseMap<Operation *, const Term *> loops;
  auto loopOf = [&](Value value) -> const Term * {
    if (!isMatched(value))
      return loops.lookup(value.getDefiningOp());
    for (const Step &step : steps)
      if (step.test->kind == Term::Kind::Every &&
          termOf(value)->dependsOn(step.test->arguments[0]))
        return step.test;
    return nullptr;
  };

  std::vector<Action> actions;
  DenseSet<Operation *> rest;
  SmallVector<Operation *> pending;
  for (Operation &op : body) {
    const Term *loop = nullptr;
    for (Value operand : op.getOperands())
      loop = loop ? loop : loopOf(operand);
    bool isAll = calls(&op, Trait::Collects);
    if (isAll && !loop)
      return emitRuleError(op.getLoc())
             << "the argument of All must depend on an Each";
    if (loop)
      pending.push_back(&op);
    if (loop && !isAll) {
      loops[&op] = loop;
      continue;
    }
    rest.insert(&op);
    if (!isAll)
      continue;
    DenseSet<Operation *> wanted;
    while (!pending.empty())
      if (Operation *each = pending.pop_back_val(); wanted.insert(each).second)
        for (Value operand : each->getOperands())
          if (!isMatched(operand))
            pending.push_back(operand.getDefiningOp());
    Action &action = actions.emplace_back();
    action.all = &op;
    action.loop = loop;
    collect(action, body, wanted, termOf);
  }
  if (!pending.empty())
    return emitRuleError(pending.back()->getLoc())
           << "this depends on an Each, so it must be within an All";
  collect(actions.emplace_back(), body, rest, termOf);
  return actions;
}

} // namespace tosa_rewrite
