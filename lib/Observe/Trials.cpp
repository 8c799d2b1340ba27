#include "Observe/Trials.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

using llvm::formatv;
namespace json = llvm::json;

namespace tosa_rewrite {

static std::string spell(llvm::ArrayRef<double> numbers) {
  std::string text;
  llvm::raw_string_ostream os(text);
  llvm::interleave(
      numbers, os, [&](double each) { os << llvm::format("%.12g", each); },
      " ");
  return numbers.empty() ? "failed" : text;
}

static std::optional<double> gainOf(const Trial &trial,
                                    const SearchResult &search) {
  const Trial &base = search.trials[trial.base];
  if (&base == &trial || base.cost.empty() || trial.cost.empty())
    return std::nullopt;
  return base.cost[0] - trial.cost[0];
}

static std::string describeChanges(const Trial &trial) {
  std::map<std::string, size_t> counts;
  for (const FiringSite &site : trial.changed)
    ++counts[(trial.choices.decided.at(site) ? "+" : "-") + site.rule];
  std::string text;
  for (const auto &[change, count] : counts)
    text += formatv(" {0} ({1})", change, count);
  return text;
}

void printTrials(const SearchResult &search, llvm::raw_ostream &os) {
  auto row = [&](const auto &name, const auto &cost, const auto &gain,
                 const auto &what) {
    os << formatv("{0,-6} {1,28} {2,11}  {3}\n", name, cost, gain, what);
  };
  row("Trial", "Cost", "Gain", "Changes (sites)");
  for (auto [index, trial] : llvm::enumerate(search.trials)) {
    std::string what =
        index == 0
            ? "the start"
            : formatv("on {0}:{1}", trial.base, describeChanges(trial)).str();
    if (trial.cost.empty())
      what += "; " + llvm::StringRef(trial.failure).split('\n').first.str();
    else if (search.excessOf(trial) > 0)
      what += "; past a limit";
    std::optional<double> gain = gainOf(trial, search);
    row(formatv("{0}{1}", index, index == search.best ? " *" : ""),
        spell(trial.cost), gain ? spell(*gain) : "", what);
  }
}

void printOutcome(const SearchResult &search, llvm::raw_ostream &os) {
  os << formatv("cost: {0} -> {1}, in {2} trial{3}\n",
                spell(search.trials.front().cost),
                spell(search.trials[search.best].cost), search.trials.size(),
                search.trials.size() == 1 ? "" : "s");
}

json::Value trialsAsJson(const SearchResult &search) {
  json::Array trials;
  for (const Trial &trial : search.trials) {
    Choices changes;
    for (const FiringSite &site : trial.changed)
      changes.decided[site] = trial.choices.decided.at(site);
    json::Object entry{{"base", trial.base},
                       {"changes", changes.listAsJson()},
                       {"gain", gainOf(trial, search)}};
    if (trial.cost.empty()) {
      entry["failure"] = json::fixUTF8(trial.failure);
    } else {
      entry["cost"] = trial.cost;
      entry["within_limits"] = search.excessOf(trial) == 0;
    }
    trials.push_back(std::move(entry));
  }
  return json::Object{{"trials", std::move(trials)},
                      {"best", search.best},
                      {"limits", search.limits}};
}

} // namespace tosa_rewrite
