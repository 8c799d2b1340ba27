// Tries one rule on one graph, with the driver that users run. It tells the
// search whether the rule fired and was right, or else how near it came to
// matching.

#ifndef TOSA_REWRITE_VERIFY_EXPLORE_BENCH_H
#define TOSA_REWRITE_VERIFY_EXPLORE_BENCH_H

#include "Observe/Probe.h"
#include "Pipeline/Stages.h"
#include "Support/HeldErrors.h"
#include "Verify/Explore/Explore.h"
#include "Verify/Prove/AllShapes.h"

namespace tosa_rewrite::explore {

/// What one thread keeps from rule to rule.
struct Workshop {
  Workshop(const std::shared_ptr<const Pipeline> &pipeline,
           const ExploreOptions &options);

  /// None if its file can no longer be compiled; `errors` then says why. With
  /// `hasAllGuards`, they include a guard that the rules were loaded without.
  llvm::ArrayRef<Alternative> alternativesOf(const Subject &subject,
                                             bool hasAllGuards = false);

  /// The plans of the meanings of each op, in the order in which they are
  /// tried.
  const proof::MeaningPlans &meanings();

  const Pipeline &pipeline;
  const ExploreOptions &options;
  mlir::MLIRContext context{mlir::MLIRContext::Threading::DISABLED};
  HeldErrors errors{&context};
  std::shared_ptr<Stages> stages;

private:
  llvm::ArrayRef<Alternative> plan(const RuleSet &rules, const Rule &rule,
                                   bool hasAllGuards);

  std::optional<proof::MeaningPlans> meaningPlans;
  std::map<std::tuple<const RuleSet *, unsigned, bool>,
           mlir::FailureOr<PlannedUnit>>
      planned;
};

/// What came of one graph.
struct Trial {
  /// How many steps of the match pass in all, how many pass before the first
  /// failure, and how nearly that one does.
  std::tuple<size_t, size_t, double> nearness;
  /// The numbers that the failing step has compared.
  Numbers found, wanted;
  /// Whether those are a list, and the sizes that its names already have.
  bool missesNamedSize = false;
  bool hasFired = false;
  /// For `Goal::GuardCase`: whether it matches even with that guard, at or
  /// before its first firing.
  bool passesGuard = false;
  /// The elements of its largest tensor, and the elements that failing guards
  /// have computed.
  uint64_t size = 0, elementsComputed = 0;
  /// The worst on any firing.
  check::Finding finding{check::Verdict::Proved, ""};

  bool refutes() const { return finding.verdict == check::Verdict::Different; }
};

class Bench : Observer {
public:
  /// It notes in `record` the guards that stop it, and the types that it sees.
  Bench(Workshop &workshop, const Subject &subject, const MatchPlan &plan,
        Exploration &record);

  /// Rewrites `module` with the rule alone.
  Trial run(mlir::ModuleOp module, const check::CheckOptions &checking);
  /// Rewrites it with all the rules of its stage, for as long as they fire.
  bool failsAmongOthers(mlir::ModuleOp module);

private:
  void willMatch(const RuleSet &rules, mlir::Operation *op) override;
  void didFire(const Firing &firing) override;
  void didDecline(const Firing &firing, llvm::StringRef reason) override;
  void didFail(const Firing &firing) override;
  void noteStop(const Probe::Stop &stop);
  void noteType(mlir::Type type);

  Workshop &workshop;
  const Subject &subject;
  Exploration &record;
  Probe probe;
  std::deque<Probe> withAllGuards;
  RewriteOptions alone, amongOthers;
  Trial trial;
  bool hasFailed = false, isProbing = false;
  check::FiringJudge *judge = nullptr;
  llvm::DenseSet<mlir::Type> typesSeen;
};

} // namespace tosa_rewrite::explore

#endif
