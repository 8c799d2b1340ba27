#include "Observe/Report.h"

#include "Observe/Trials.h"
#include "Pipeline/Warnings.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using llvm::formatv;
namespace json = llvm::json;

namespace tosa_rewrite {

void Report::didFire(const Firing &firing) {
  std::scoped_lock lock(mutex);
  ++firings[firing.stage][firing.rule];
}

void Report::didSettleEnds(ArrayRef<End> settled) {
  std::scoped_lock lock(mutex);
  for (const End &end : settled)
    ends.emplace_back(end);
}

void Report::didCheckGate(StringRef recipePath, size_t refusedOps) {
  std::scoped_lock lock(mutex);
  gates[llvm::sys::path::stem(recipePath).str()] += refusedOps;
}

bool Report::isRefused() const {
  return llvm::any_of(gates, [](const auto &gate) { return gate.second != 0; });
}

Report::Change Report::allOps() const {
  Change total;
  for (Change change : llvm::make_second_range(ops)) {
    total.before += change.before;
    total.after += change.after;
  }
  return total;
}

void Report::count(Operation *module, uint64_t Change::*side) {
  DenseMap<OperationName, uint64_t> counts;
  module->walk([&](Operation *op) {
    if (op != module)
      ++counts[op->getName()];
  });
  constantBytes.*side += countConstantBytes(module);
  for (auto [name, count] : counts)
    ops[name.getStringRef().str()].*side += count;
}

std::vector<Report::Firings> Report::firingsByStage() const {
  std::vector<Firings> all;
  for (const auto &[stage, counts] : firings) {
    for (auto [rule, count] : counts)
      all.push_back({stage, rule, count});
    llvm::sort(all.end() - counts.size(), all.end(),
               [](const Firings &a, const Firings &b) {
                 return std::tie(b.count, a.rule->name) <
                        std::tie(a.count, b.rule->name);
               });
  }
  return all;
}

void Report::print(raw_ostream &os) const {
  auto row = [&](const auto &name, const auto &middle, const auto &last) {
    os << formatv("{0,-48} {1,11} {2,11}\n", name, middle, last);
  };
  row("Rule", "", "Firings");
  uint64_t fired = 0;
  for (auto [stage, rule, count] : firingsByStage()) {
    row(stage.empty() ? rule->name : stage.str() + ": " + rule->name,
        rule->isFastMath ? "fast-math" : "", count);
    fired += count;
  }
  row("all rules", "", fired);

  os << '\n';
  row("Op", "Before", "After");
  for (const auto &[name, change] : ops)
    row(name, change.before, change.after);
  row("all ops", allOps().before, allOps().after);
  row("constant bytes", constantBytes.before, constantBytes.after);

  if (search)
    printTrials(*search, os << '\n');

  os << '\n';
  row("Phase", "", "Time (ms)");
  for (auto [phase, time] : seconds)
    row(phase, "", formatv("{0:f1}", time * 1000));
}

void Report::printJson(raw_ostream &os) const {
  auto toJson = [](Change change) {
    return json::Object{{"before", change.before}, {"after", change.after}};
  };
  json::Array rules;
  for (auto [stage, rule, count] : firingsByStage()) {
    json::Object entry{{"name", rule->name},
                       {"file", rule->file},
                       {"line", rule->line},
                       {"fast_math", rule->isFastMath},
                       {"firings", count}};
    if (rule->claimed != 0)
      entry["may_change"] = json::Array(namesOf(rule->claimed));
    if (!stage.empty())
      entry["stage"] = stage;
    rules.push_back(std::move(entry));
  }
  json::Object opCounts, times;
  for (const auto &[name, change] : ops)
    opCounts[name] = toJson(change);
  for (auto [phase, time] : seconds)
    times[phase] = time;
  json::Value report = json::Object{
      {"format_version", formatVersion},
      {"rules", std::move(rules)},
      {"ops", std::move(opCounts)},
      {"constant_bytes", toJson(constantBytes)},
      {"ends",
       json::Array(llvm::map_range(ends, std::mem_fn(&EndFacts::toJson)))},
      {"seconds", std::move(times)}};
  if (search)
    (*report.getAsObject())["search"] = trialsAsJson(*search);
  os << formatv("{0:2}\n", report);
}

} // namespace tosa_rewrite
