#include "Observe/WhyNot.h"

#include "Support/Places.h"

using namespace mlir;

namespace tosa_rewrite {

constexpr size_t maxCausesShown = 5;

void WhyNot::willLeave() {
  probe.reset();
  missIndices.clear();
}

void WhyNot::willMatch(const RuleSet &running, Operation *op) {
  visited = op;
  visitedMatches = false;
  if (&running != &rules)
    return;
  if (!probe)
    probe.emplace(rules, rule);
  probe->run(op, [&](const Probe &stopped, const Probe::Stop &stop) {
    record(stopped, stop);
  });
}

WhyNot::Miss &WhyNot::missAt(Operation *op) {
  auto [entry, isNew] = missIndices.try_emplace(op, misses.size());
  if (isNew)
    misses.emplace_back().op =
        placeOf(op->getLoc()) + ": " + op->getName().getStringRef().str();
  return misses[entry->second];
}

void WhyNot::record(const Probe &stopped, const Probe::Stop &stop) {
  Miss &miss = missAt(visited);
  if (stop.nearness < miss.nearness && !stop.rest.empty())
    return;
  miss.nearness = std::max(miss.nearness, stop.nearness);
  miss.shown = stop.shown;
  if (stop.rest.empty()) {
    visitedMatches = true;
    miss.placeInRule = rule.place();
    if (isDisabled)
      miss.cause = rule.isFastMath
                       ? "it matches, but the rule is disabled, or the recipe "
                         "does not allow what it may change"
                       : "it matches, but the rule is disabled";
    else if (rule.mayHelp)
      miss.cause = "it matches, but it is optional, and neither --cost nor "
                   "--choices has chosen it";
    else if (rule.infers)
      miss.cause = "it matches, but no extent follows that its users accept";
    else
      miss.cause = rule.keepsApart ? "it matches, but no op equals it"
                                   : "it matches, but the run stopped";
    return;
  }
  miss.placeInRule = Probe::placeOf(stop);
  miss.cause = stopped.explain(stop);
}

void WhyNot::didDecline(const Firing &firing, StringRef reason) {
  if (firing.rule != &rule)
    return;
  visitedMatches = false;
  missAt(firing.root).cause = ("it matches, but " + reason).str();
}

void WhyNot::didChoose(const Firing &firing, const FiringSite &, bool fires) {
  if (!fires)
    didDecline(firing, "it is optional, and is not chosen here");
}

void WhyNot::didFire(const Firing &firing) {
  if (firing.rule == &rule) {
    ++firings;
    missAt(firing.root).firedLater = true;
    return;
  }
  if (visitedMatches && visited == firing.root && !isDisabled && !rule.mayHelp)
    missAt(firing.root).cause = "it matches, but " + firing.rule->name + " (" +
                                firing.rule->place() + ") won";
  // An op that another rule rebuilds is still the same op to its user.
  for (Operation *old : firing.dyingOps(maxCausesShown))
    for (Operation *op : firing.created)
      if (missIndices.contains(old) && op->getName() == old->getName() &&
          placeOf(op->getLoc()) == placeOf(old->getLoc()))
        missIndices.try_emplace(op, missIndices.lookup(old));
}

void WhyNot::print(raw_ostream &os) const {
  std::map<std::tuple<StringRef, StringRef, size_t>, size_t> groupIndices;
  std::vector<std::pair<const Miss *, size_t>> groups;
  for (const Miss &miss : misses) {
    if (miss.firedLater)
      continue;
    auto [entry, isNew] = groupIndices.try_emplace(
        {miss.placeInRule, miss.cause, miss.nearness.first}, groups.size());
    if (isNew)
      groups.emplace_back(&miss, 0);
    ++groups[entry->second].second;
  }
  llvm::sort(groups, [](const auto &a, const auto &b) {
    return std::tie(b.first->nearness, a.first) <
           std::tie(a.first->nearness, b.first);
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
    for (const std::string &line : miss->shown)
      os << "      " << line << '\n';
  }
  if (groups.size() > maxCausesShown)
    os << "  " << groups.size() - maxCausesShown
       << " more causes are not shown\n";
}

} // namespace tosa_rewrite
