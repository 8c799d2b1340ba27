#include "Rewrite/WhyNot.h"

#include "Rewrite/Explain.h"
#include "Rewrite/Places.h"
#include "Rules/Lower.h"

using namespace mlir;

namespace tosa_rewrite {

constexpr size_t maxCausesShown = 5;

LogicalResult WhyNot::buildProbe(MLIRContext &context) {
  probe = std::make_unique<Probe>();
  auto compiled = compilePatterns(rules.sources(), rules.options(), context);
  if (failed(compiled))
    return failure();
  probe->compiled = std::move(*compiled);
  auto plan = planMatch(probe->compiled.patterns[rule.index].op, probe->terms);
  if (failed(plan))
    return failure();
  probe->plan = std::move(*plan);
  PDLPatternModule module = rules.link(lowerProbe(probe->plan, context));
  module.registerConstraintFunction(
      probeConstraint,
      PDLConstraintFunction([this](PatternRewriter &, PDLResultList &,
                                   ArrayRef<PDLValue> values) {
        record(cast<IntegerAttr>(values[0].cast<Attribute>()).getInt(),
               values.drop_front());
        return success();
      }));
  probe->patterns = RewritePatternSet(std::move(module));
  probe->applicator.emplace(probe->patterns);
  return success();
}

void WhyNot::willLeave() {
  probe.reset();
  missIndices.clear();
}

void WhyNot::willMatch(const RuleSet &running, Operation *op) {
  visited = op;
  visitedMatches = false;
  if (&running != &rules ||
      (!rule.root.empty() && op->getName().getStringRef() != rule.root) ||
      (!probe && failed(buildProbe(*op->getContext()))) || !probe->applicator)
    return;
  PatternRewriter rewriter(op->getContext());
  std::ignore = probe->applicator->matchAndRewrite(op, rewriter);
}

/// An op is known by its place, because a rule may rebuild it.
WhyNot::Miss &WhyNot::missAt(Operation *op) {
  auto [entry, isNew] =
      missIndices.try_emplace({op->getLoc(), op->getName()}, misses.size());
  if (isNew)
    misses.emplace_back().op =
        placeOf(op->getLoc()) + ": " + op->getName().getStringRef().str();
  return misses[entry->second];
}

void WhyNot::record(size_t stepsPassed, ArrayRef<PDLValue> values) {
  Miss &miss = missAt(visited);
  if (stepsPassed < miss.stepsPassed)
    return;
  miss.stepsPassed = stepsPassed;
  if (stepsPassed == probe->plan.steps.size()) {
    visitedMatches = true;
    miss.placeInRule = rule.place();
    miss.cause = isDisabled ? "it matches, but the rule is disabled"
                            : "it matches, but the run stopped";
    return;
  }
  auto rest = ArrayRef(probe->plan.steps).drop_front(stepsPassed);
  miss.placeInRule = placeOf(placeInRule(rest.front().location));
  miss.cause = explainFailure(rest, values, rules.options().natives);
}

void WhyNot::didFire(const Firing &firing) {
  if (firing.rule == &rule) {
    ++firings;
    missAt(firing.root).firedLater = true;
  } else if (visitedMatches && !isDisabled) {
    missAt(firing.root).cause = "it matches, but " + firing.rule->name + " (" +
                                firing.rule->place() + ") won";
  }
}

void WhyNot::print(raw_ostream &os) const {
  std::map<std::pair<StringRef, StringRef>, size_t> groupIndices;
  std::vector<std::pair<const Miss *, size_t>> groups;
  for (const Miss &miss : misses) {
    if (miss.firedLater)
      continue;
    auto [entry, isNew] =
        groupIndices.try_emplace({miss.placeInRule, miss.cause}, groups.size());
    if (isNew)
      groups.emplace_back(&miss, 0);
    ++groups[entry->second].second;
  }
  llvm::sort(groups, [](const auto &a, const auto &b) {
    return std::tie(b.first->stepsPassed, a.first) <
           std::tie(a.first->stepsPassed, b.first);
  });

  os << rule.name << " (" << rule.place() << ") fired " << firings
     << (firings == 1 ? " time" : " times");
  if (!groups.empty())
    os << "; the nearest misses:";
  else if (firings == 0 && rules.phase() == Phase::Upgrade)
    os << ": the input has no pre-1.0 "
       << (rule.root.empty() ? "op" : rule.root);
  else if (firings == 0)
    os << ": the input has no " << (rule.root.empty() ? "op" : rule.root)
       << " whose result is used";
  os << '\n';
  for (auto [miss, count] : ArrayRef(groups).take_front(maxCausesShown)) {
    os << "  " << miss->op;
    if (count > 1)
      os << " (and " << count - 1 << " more)";
    os << "\n    " << miss->placeInRule << ": " << miss->cause << '\n';
  }
  if (groups.size() > maxCausesShown)
    os << "  " << groups.size() - maxCausesShown
       << " more causes are not shown\n";
}

} // namespace tosa_rewrite
