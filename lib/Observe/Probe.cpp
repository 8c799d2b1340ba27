#include "Observe/Probe.h"

#include "Matcher/Lower.h"
#include "Matcher/Runtime.h"
#include "Natives/Describe.h"
#include "Natives/Numbers.h"
#include "Observe/Explain.h"
#include "Pdll/Mistakes.h"
#include "Support/Places.h"

using namespace mlir;

namespace tosa_rewrite {

static int64_t numberOf(const PDLValue &value) {
  return cast<IntegerAttr>(value.cast<Attribute>()).getInt();
}

Probe::Probe(const RuleSet &rules, const MatchPlan &plan, MLIRContext &context)
    : rules(rules), steps(plan.steps), roots(rootFilterOf(plan).roots),
      passed(steps.size()) {
  PDLPatternModule module =
      rules.link(lowerProbe(plan, context), {runtime::show});
  auto listen = [&](StringRef name, auto handle) {
    module.registerConstraintFunction(
        name, PDLConstraintFunction([handle](PatternRewriter &, PDLResultList &,
                                             ArrayRef<PDLValue> values) {
          handle(values);
          return success();
        }));
  };
  listen(probeStopped, [this](ArrayRef<PDLValue> values) { stopAt(values); });
  listen(probePassed, [this](ArrayRef<PDLValue> values) {
    passed.set(numberOf(values[0]));
  });
  listen(runtime::show, [this](ArrayRef<PDLValue> values) {
    std::string label = asName(values[0].cast<Attribute>()).str() + " = ";
    llvm::erase_if(shown,
                   [&](StringRef line) { return line.starts_with(label); });
    shown.push_back(label + describeInFull(values[1]));
  });
  patterns = RewritePatternSet(std::move(module));
  applicator.emplace(patterns);
}

void Probe::run(Operation *op, function_ref<void(const Stop &)> report) {
  if (!roots.empty() &&
      !llvm::is_contained(roots, op->getName().getStringRef()))
    return;
  passed.reset();
  shown.clear();
  listener = report;
  PatternRewriter rewriter(op->getContext());
  std::ignore = applicator->matchAndRewrite(op, rewriter);
}

void Probe::stopAt(ArrayRef<PDLValue> values) {
  ArrayRef<Step> rest = steps.drop_front(numberOf(values[0]));
  if (int64_t inBody = numberOf(values[1]); inBody >= 0)
    rest = ArrayRef(rest.front().test->body).drop_front(inBody);
  listener({{passed.count(), numberOf(values[0])},
            rest,
            values.drop_front(2),
            shown});
}

std::string Probe::placeOf(const Stop &stop) {
  return tosa_rewrite::placeOf(placeInRule(stop.rest.front().location));
}

std::string Probe::explain(const Stop &stop) const {
  return explainFailure(stop.rest, stop.values, rules.options().natives);
}

void RuleProbe::run(
    Operation *op,
    function_ref<void(const Probe &, const Probe::Stop &)> report) {
  if (!rule.root.empty() && op->getName().getStringRef() != rule.root)
    return;
  if (!planned &&
      succeeded(planned.emplace(rules.plan(rule, *op->getContext()))))
    for (const Alternative &each : (*planned)->rules[rule.indexInUnit])
      probes.emplace_back(rules, each.plan, *op->getContext());
  bool hasMatched = false;
  for (Probe &probe : probes)
    if (!hasMatched)
      probe.run(op, [&](const Probe::Stop &stop) {
        if (!hasMatched)
          report(probe, stop);
        hasMatched |= stop.rest.empty();
      });
}

} // namespace tosa_rewrite
