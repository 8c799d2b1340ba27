// Searches for a model on which a rule is wrong, from the rule alone.
// `listSubjects` gives the rules of a pipeline, and `explore` fills in what is
// found of each.

#ifndef TOSA_REWRITE_VERIFY_EXPLORE_EXPLORE_H
#define TOSA_REWRITE_VERIFY_EXPLORE_EXPLORE_H

#include "Pipeline/Pipeline.h"
#include "Rewrite/Driver.h"
#include "Verify/Check/Firings.h"
#include "Verify/Explore/Sketch.h"

#include <set>

namespace tosa_rewrite::explore {

/// What a search is for.
enum class Goal {
  Counterexample,
  /// A small graph for a test, on which the rule fires and is right.
  FiringCase,
  /// One that only the guard rejects which the rules were loaded without.
  GuardCase,
};

struct ExploreOptions {
  /// For a counterexample, which `--prove` must refute with these.
  check::CheckOptions checking;
  RewriteOptions rewriting;
  /// How many to judge of each rule. By default, fewer the more rules there
  /// are. With none, it only tries for a proof.
  std::optional<size_t> firings;
  /// Makes what TOSA 1.0 lacks for every rule, and not only for those that fire
  /// on nothing else.
  bool isLoose = false;
  /// Judges every rule as if it were `fast-math`.
  bool isInexact = false;
  /// With `checking.proves`, it tries to prove each rule for all shapes.
  std::optional<std::chrono::seconds> timeForProof;
  /// Registers the dialects in a new context.
  std::function<void(mlir::MLIRContext &)> prepare;
  /// Is told, by one thread at a time, how far the work on a rule has come.
  std::function<void(const Rule &, size_t rulesDone, size_t percent)>
      showProgress = [](const Rule &, size_t, size_t) {};
  Goal goal = Goal::Counterexample;

  bool takesAsExact(const Rule &rule) const {
    return !rule.isFastMath && !isInexact && checking.tolerance.isExact();
  }
  /// A claim says what may become of the numbers that are not moderate.
  bool needsModerate(const Rule &rule) const {
    return !takesAsExact(rule) &&
           (rule.claimed == 0 || !checking.tolerance.isExact());
  }
};

struct Counterexample {
  /// What differs, or what fails.
  std::string explanation;
  std::string model;
  /// The tolerance that it passes, as flags.
  std::string flags;
  /// Whether other rules, if they are loaded, rewrite it first.
  bool needsToBeAlone;
};

/// A graph for a test.
struct Case {
  std::string model;
  /// The tolerance under which the rule is right on it, as flags.
  std::string flags;
};

/// What is known of one rule.
struct Exploration {
  void add(Exploration more);

  bool isSettled() const {
    return (counterexample && !counterexample->needsToBeAlone) ||
           !cases.empty();
  }

  size_t graphs = 0, firings = 0, proved = 0, unjudged = 0;
  /// Of what the firings took and gave.
  std::set<std::string> types;
  std::set<int64_t> ranks;
  bool sawDynamic = false;
  check::Difference largestPassed;
  std::optional<Counterexample> counterexample;
  /// At most one for each alternative of the rule.
  std::vector<Case> cases;
  /// Why a firing could not be judged.
  std::string obstacle;
  /// Whether it is proved for all shapes, and else why not, if that was tried.
  bool holdsForAllShapes = false;
  /// Whether the prover has seen an op of the user's only as what it means.
  bool restsOnMeanings = false;
  std::string whyNotForAllShapes;
  /// The step at which the match stopped when it got furthest.
  std::pair<size_t, size_t> nearness;
  std::string guardPlace, guardCause;
};

struct Subject {
  const Rule *rule;
  /// The first in which it runs.
  const Pipeline::Stage *stage;
  /// Parts of the models that were given.
  std::vector<Sketch> starts = {};
  Exploration found = {};
};

/// The rules that rewrite, in the order in which they were loaded.
std::vector<Subject> listSubjects(const Pipeline &pipeline,
                                  const RewriteOptions &options);

/// An inexact rule that says no more is to be near on moderate numbers, unless
/// `options` say how near.
check::CheckOptions checkingFor(const Rule &rule, mlir::ModuleOp module,
                                const ExploreOptions &options);

/// Uses every core. What it finds depends neither on their number nor, but for
/// the limits of the solver, on their speed.
void explore(const std::shared_ptr<const Pipeline> &pipeline,
             llvm::MutableArrayRef<Subject> subjects,
             const ExploreOptions &options,
             llvm::function_ref<void(Subject &)> didFinish);

} // namespace tosa_rewrite::explore

#endif
