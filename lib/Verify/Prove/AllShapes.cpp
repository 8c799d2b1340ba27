#include "Verify/Prove/AllShapes.h"

#include "Verify/Prove/Run.h"
#include "Verify/Prove/Witness.h"

using namespace mlir;

namespace tosa_rewrite::proof {

constexpr size_t maxPaths = 400000, maxFactsKept = 200000, maxDoubtsTried = 4;

/// Goes along a path again, and now stops at each claim that fails.
static std::vector<Witness> findWitnesses(const RuleToProve &rule, Forks forks,
                                          Referee &referee) {
  FactStore store;
  Path path(rule.setting.context, forks, store);
  Graph graph(path, referee);
  std::vector<Witness> witnesses;
  size_t tried = 0;
  referee.didDoubt = [&](const Path::Claim &claim) {
    if (++tried <= maxDoubtsTried && !referee.isLate())
      llvm::append_range(witnesses, makeWitnesses(graph, claim));
  };
  rule.run(graph);
  tried = 0;
  referee.judgeLater(path);
  return witnesses;
}

Outcome proveForAllShapes(const MatchPlan &plan, const Setting &setting,
                          check::Deadline deadline) {
  RuleToProve rule(plan, setting);
  Referee referee(deadline);
  std::optional<FactStore> store;
  Forks forks;
  // Unless some graph takes some path, anything would be proved.
  bool isPossible = false;
  size_t paths = 0;
  do {
    if (!store || store->size() > maxFactsKept)
      store.emplace();
    Path path(setting.context, forks, *store);
    Graph graph(path, referee);
    rule.run(graph);
    if (!path.isDropped)
      referee.judgeLater(path);
    isPossible = isPossible || (!path.isOver() && referee.canHappen(path));
    if (++paths > maxPaths || referee.isOverworked())
      return {"it has too many cases"};
    if (referee.isLate())
      return {"it did not finish in time"};
  } while (!referee.failure && forks.advance());
  referee.flush();
  if (!referee.failure)
    return {isPossible ? "" : "it matches no graph of TOSA 1.0"};
  return {referee.failure->cause,
          findWitnesses(rule, referee.failure->forks, referee)};
}

} // namespace tosa_rewrite::proof
