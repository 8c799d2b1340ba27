#include "Verify/Prove/Run.h"

#include "Natives/Workspace.h"
#include "Verify/Prove/Comparison.h"

using namespace mlir;

namespace tosa_rewrite::proof {

using Kind = Term::Kind;

const Term *baseOf(const Term *term) {
  return llvm::is_contained({Kind::DefiningOp, Kind::Result, Kind::Results},
                            term->kind)
             ? baseOf(term->arguments[0])
             : term;
}

RuleToProve::RuleToProve(const MatchPlan &plan, const Setting &setting)
    : plan(plan), setting(setting) {
  noteDemands(plan.steps);
  for (const Action &action : plan.actions)
    for (const Term *term : action.captureTerms)
      noteUse(term);
}

void RuleToProve::noteUse(const Term *term) {
  if (used.insert(term).second)
    for (const Term *argument : term->arguments)
      noteUse(argument);
}

void RuleToProve::noteDemands(ArrayRef<Step> steps) {
  for (const Step &step : steps) {
    const Term &test = *step.test;
    std::vector<std::string> kinds;
    if (test.kind == Kind::OperandCount)
      demands[baseOf(test.arguments[0])].operandCount = test.number();
    else if (const Term *group =
                 test.kind == Kind::Same ? test.arguments[0] : &test;
             group->kind == Kind::Operands && group->detail &&
             test.arguments[1]->kind == Kind::Results)
      demands[baseOf(group->arguments[0])].operandCount = group->number() + 1;
    else if (test.kind == Kind::HasName)
      kinds = {test.name().str()};
    else if (test.isCallOf(Trait::NeedsOpName))
      kinds = opNamesOf(test.arguments[1]);
    else if (test.isCallOf(Trait::NeedsArrangement))
      demands[baseOf(test.arguments[0])].isArranged = true;
    noteDemands(test.body);
    if (!kinds.empty())
      if (auto &known = demands[baseOf(test.arguments[0])].kinds;
          known.empty() || kinds.size() < known.size())
        known = std::move(kinds);
  }
}

void RuleToProve::run(Graph &graph) const {
  Workspace workspace;
  workspace.context = &graph.path.context;
  workspace.parameters = setting.parameters;
  Run(*this, graph).run();
}

void Run::run() {
  follow(rule.plan.steps);
  if (!root)
    return path.giveUp("its root may be any op");
  // The rewrite has fewer cases once the matched ops are known to be valid.
  graph.settle(*root);
  graph.matched = path.isOver() ? nullptr : root;
  path.decideFactors();
  if (!path.isOver())
    rewrite();
  if (!path.isOver())
    compare(graph, *root, *replacement);
}

} // namespace tosa_rewrite::proof
