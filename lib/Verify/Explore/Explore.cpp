#include "Verify/Explore/Explore.h"
#include "Support/OwnOps.h"

#include "Verify/Explore/Confirm.h"
#include "Verify/Explore/Search.h"
#include "Verify/Prove/AllShapes.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/ThreadPool.h"

using namespace mlir;

namespace tosa_rewrite::explore {

/// The firings of a run are shared among its rules, within these bounds.
constexpr size_t firingsForRun = 6000, leastFiringsForRule = 200;
/// A share of the work on one rule, which one thread does.
constexpr size_t firingsForShare = 500;
/// A rule that has not fired on so many graphs is given up.
constexpr size_t graphsForRule = 120000, leastGraphsForShare = 15000;
/// A context never frees a constant.
constexpr size_t graphsForContext = 200000;

void Exploration::add(Exploration more) {
  graphs += more.graphs;
  firings += more.firings;
  proved += more.proved;
  unjudged += more.unjudged;
  types.merge(more.types);
  ranks.merge(more.ranks);
  sawDynamic |= more.sawDynamic;
  largestPassed = std::max(largestPassed, more.largestPassed);
  if (!counterexample || (more.isSettled() && !isSettled()))
    counterexample = std::move(more.counterexample);
  llvm::append_range(cases, more.cases);
  holdsForAllShapes |= more.holdsForAllShapes;
  restsOnMeanings |= more.restsOnMeanings;
  whyNotForAllShapes += more.whyNotForAllShapes;
  if (obstacle.empty())
    obstacle = std::move(more.obstacle);
  if (!more.guardCause.empty() &&
      (guardCause.empty() || more.nearness > nearness))
    std::tie(nearness, guardPlace, guardCause) =
        std::tie(more.nearness, more.guardPlace, more.guardCause);
}

std::vector<Subject> listSubjects(const Pipeline &pipeline,
                                  const RewriteOptions &options) {
  std::vector<Subject> subjects;
  DenseSet<const Rule *> listed;
  for (const Pipeline *recipe : pipeline.chain())
    for (const Pipeline::Stage &stage : recipe->stages)
      for (const Rule &rule : stage.rules->rules())
        if (rule.rewrites() && !stage.disabled.contains(&rule) &&
            options.runs(rule) && listed.insert(&rule).second)
          subjects.push_back({&rule, &stage});
  return subjects;
}

check::CheckOptions checkingFor(const Rule &rule, ModuleOp module,
                                const ExploreOptions &options) {
  check::CheckOptions checking = options.checking;
  checking.proves = true;
  checking.allowsClaimed = true;
  if (options.takesAsExact(rule) || rule.claimed != 0 ||
      !checking.tolerance.isExact())
    return checking;
  unsigned narrowest = UINT_MAX;
  module.walk([&](Operation *op) {
    for (Type type : op->getOperandTypes())
      if (auto real = dyn_cast<FloatType>(getElementTypeOrSelf(type)))
        narrowest = std::min(narrowest, real.getWidth());
  });
  // An integer may round the other way. In a narrow float, rounding alone goes
  // past any tolerance that would mean something in f32.
  checking.tolerance = {1e-3, narrowest == UINT_MAX ? 1 : 1e-3,
                        /*finiteInputs=*/true, narrowest < 32 ? Rounding : 0U};
  return checking;
}

static bool makesOwnOp(const MatchPlan &plan,
                       const proof::MeaningPlans &meanings) {
  return llvm::any_of(plan.actions, [&](const Action &action) {
    return llvm::any_of(action.ops, [&](Operation *op) {
      auto made = dyn_cast<pdl::OperationOp>(op);
      StringRef name = made ? made.getOpName().value_or("") : "";
      return meanings.count(name) != 0 && labelAttributeOf(name).empty();
    });
  });
}

static Exploration prove(Workshop &workshop, const Subject &subject) {
  Exploration found;
  const ExploreOptions &options = workshop.options;
  if (!options.checking.proves || !options.takesAsExact(*subject.rule))
    return found;
  check::Deadline deadline =
      options.timeForProof
          ? std::chrono::steady_clock::now() + *options.timeForProof
          : check::Deadline::max();
  for (const Alternative &each : workshop.alternativesOf(subject)) {
    proof::Outcome outcome = proof::proveForAllShapes(
        each.plan,
        {workshop.context, subject.stage->rules->options().natives,
         workshop.meanings(), workshop.stages->parametersOf(*subject.stage)},
        deadline);
    found.holdsForAllShapes = outcome.obstacle.empty();
    found.restsOnMeanings |= makesOwnOp(each.plan, workshop.meanings());
    found.whyNotForAllShapes = outcome.obstacle;
    for (const proof::Witness &witness : outcome.witnesses)
      if (!found.counterexample && std::chrono::steady_clock::now() < deadline)
        found.counterexample = confirm(workshop, subject, witness);
    if (!found.holdsForAllShapes)
      break;
  }
  return found;
}

namespace {
/// Hands out the shares in order, and reports each rule when all of its are in.
/// The last share of a rule is its proof.
class Scheduler {
public:
  Scheduler(const std::shared_ptr<const Pipeline> &pipeline,
            MutableArrayRef<Subject> subjects, const ExploreOptions &options,
            function_ref<void(Subject &)> didFinish)
      : pipeline(pipeline), subjects(subjects), options(options),
        didFinish(didFinish),
        firings(options.firings.value_or(
            std::max(leastFiringsForRule, firingsForRun / subjects.size()))),
        shares(llvm::divideCeil(firings, firingsForShare) + 1),
        results(shares * subjects.size()), lastNeeded(subjects.size()) {
    for (std::atomic<size_t> &share : lastNeeded)
      share = shares;
  }

  void work() {
    std::unique_ptr<Workshop> workshop;
    size_t graphs = 0;
    for (size_t job = nextJob++; job < results.size(); job = nextJob++) {
      size_t number = job / shares, share = job % shares;
      if (!workshop || graphs > graphsForContext) {
        workshop = std::make_unique<Workshop>(pipeline, options);
        graphs = 0;
      }
      auto isNeedless = [&] { return share > lastNeeded[number]; };
      size_t searches = shares - 1;
      Exploration found;
      if (share < searches)
        found = search(*workshop, subjects[number],
                       {share, (firings + searches - 1 - share) / searches,
                        std::max(leastGraphsForShare, graphsForRule / searches),
                        isNeedless});
      else if (!isNeedless())
        found = prove(*workshop, subjects[number]);
      graphs += found.graphs;
      finish(job, std::move(found));
    }
  }

  void showProgress() const {
    if (reported < results.size())
      options.showProgress(*subjects[reported / shares].rule, reported / shares,
                           100 * (reported % shares) / shares);
  }

private:
  void finish(size_t job, Exploration found) {
    std::scoped_lock lock(mutex);
    if (found.isSettled())
      lastNeeded[job / shares] =
          std::min<size_t>(lastNeeded[job / shares], job % shares);
    results[job] = std::move(found);
    for (; reported < results.size() && results[reported]; ++reported) {
      Subject &subject = subjects[reported / shares];
      if (reported % shares <= lastNeeded[reported / shares])
        subject.found.add(std::move(*results[reported]));
      if ((reported + 1) % shares == 0)
        didFinish(subject);
    }
    showProgress();
  }

  const std::shared_ptr<const Pipeline> &pipeline;
  MutableArrayRef<Subject> subjects;
  const ExploreOptions &options;
  function_ref<void(Subject &)> didFinish;
  size_t firings, shares;
  std::vector<std::optional<Exploration>> results;
  /// For each rule, the first share that has refuted it.
  std::vector<std::atomic<size_t>> lastNeeded;
  std::atomic<size_t> nextJob = 0;
  size_t reported = 0;
  std::mutex mutex;
};
} // namespace

void explore(const std::shared_ptr<const Pipeline> &pipeline,
             MutableArrayRef<Subject> subjects, const ExploreOptions &options,
             function_ref<void(Subject &)> didFinish) {
  if (subjects.empty())
    return;
  Scheduler scheduler(pipeline, subjects, options, didFinish);
  scheduler.showProgress();
  llvm::DefaultThreadPool pool;
  for (unsigned thread = 0; thread < pool.getMaxConcurrency(); ++thread)
    pool.async([&] { scheduler.work(); });
  pool.wait();
}

} // namespace tosa_rewrite::explore
