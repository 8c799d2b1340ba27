#include "Observe/Trace.h"

#include "Observe/OpText.h"
#include "Support/Places.h"
#include "llvm/Support/InterleavedRange.h"

using namespace mlir;

namespace tosa_rewrite {

constexpr size_t maxOpsShown = 12;

void Trace::willMatch(const RuleSet &rules, Operation *op) {
  auto [own, isNew] = probes.try_emplace(&rules);
  for (const Rule &rule : isNew ? rules.rules() : ArrayRef<Rule>())
    if (rule.shows)
      own->second.try_emplace(&rule, rules, rule);
  lines.clear();
  for (auto &entry : own->second)
    entry.second.run(op, [&](const Probe &, const Probe::Stop &stop) {
      lines[entry.first] = stop.shown;
    });
}

void Trace::didFire(const Firing &firing) {
  if (!shown.empty() && !shown.contains(firing.rule))
    return;
  DenseMap<Value, unsigned> numbers;
  auto nameOf = [&](Value value) {
    if (auto argument = dyn_cast<BlockArgument>(value))
      return "%arg" + std::to_string(argument.getArgNumber());
    return "%" + std::to_string(
                     numbers.try_emplace(value, numbers.size()).first->second);
  };
  std::string text;
  llvm::raw_string_ostream buffer(text);
  buffer << placeOf(firing.root->getLoc()) << ": " << firing.rule->name << " ("
         << firing.rule->place() << ")";
  if (!firing.stage.empty())
    buffer << " in stage " << firing.stage;
  if (firing.rule->infers)
    buffer << " makes it "
           << llvm::interleaved(llvm::map_range(firing.retyped,
                                                std::mem_fn(&Value::getType)));
  buffer << (firing.rule->keepsApart ? " keeps it from its equal\n" : "\n");
  for (const std::string &line : lines.lookup(firing.rule))
    buffer << "  # " << line << '\n';
  auto print = [&](char mark, Operation *op) {
    buffer << "  " << mark << ' ' << opText(op, nameOf) << '\n';
  };

  auto dying = firing.dyingOps(maxOpsShown);
  llvm::SetVector<Operation *> kept;
  kept.insert(firing.root);
  for (Operation *op : dying)
    for (Value operand : op->getOperands())
      if (operand.getDefiningOp() && kept.size() <= maxOpsShown)
        kept.insert(operand.getDefiningOp());
  for (Operation *op : kept)
    if (!dying.contains(op))
      print(' ', op);
  for (Operation *op : llvm::reverse(dying))
    print('-', op);
  for (Operation *op :
       llvm::concat<Operation *const>(firing.created, firing.modified))
    print('+', op);
  if (!firing.replacements.empty()) {
    buffer << "  => ";
    llvm::interleaveComma(llvm::map_range(firing.replacements, nameOf), buffer);
    buffer << '\n';
  }
  os << text;
}

} // namespace tosa_rewrite
