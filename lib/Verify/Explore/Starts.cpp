#include "Verify/Explore/Starts.h"

#include "Support/HeldErrors.h"
#include "Verify/Check/Check.h"

using namespace mlir;

namespace tosa_rewrite::explore {

using check::Verdict;

constexpr size_t maxStarts = 32, maxStartsThatMiss = 8;

namespace {
/// Calls back with the number of the visit at which a rule matches or fires.
struct Visits : Observer {
  void willMatch(const RuleSet &, Operation *op) override {
    onVisit(++count, op);
  }
  void didFire(const Firing &firing) override { onFiring(count, firing.rule); }
  void didFail(const Firing &firing) override { didFire(firing); }

  size_t count = 0;
  std::function<void(size_t, Operation *)> onVisit = [](size_t, Operation *) {};
  std::function<void(size_t, const Rule *)> onFiring = [](size_t,
                                                          const Rule *) {};
};
} // namespace

static void addStart(Subject &subject, Operation *root) {
  if (std::optional<Sketch> start = Sketch::ofModel(root))
    subject.starts.push_back(std::move(*start));
}

void collectStarts(ModuleOp module, Stages &stages,
                   MutableArrayRef<Subject> subjects,
                   const ExploreOptions &options) {
  HeldErrors errors(module.getContext());
  auto rewriteWith = [&](Visits &visits) {
    OwningOpRef<ModuleOp> copy = module.clone();
    RewriteOptions rewriting = options.rewriting;
    rewriting.observers = {&visits};
    std::ignore = stages.rewrite(*copy, rewriting);
  };
  // A firing is known only once its ops are gone, so this takes two runs.
  DenseMap<size_t, const Rule *> fired;
  Visits first, second;
  first.onFiring = [&](size_t visit, const Rule *rule) { fired[visit] = rule; };
  rewriteWith(first);
  DenseMap<const Rule *, Subject *> byRule;
  for (Subject &subject : subjects)
    byRule[subject.rule] = &subject;
  second.onVisit = [&](size_t visit, Operation *op) {
    if (Subject *subject = byRule.lookup(fired.lookup(visit));
        subject && subject->starts.size() < maxStarts)
      addStart(*subject, op);
  };
  rewriteWith(second);
  module.walk([&](Operation *op) {
    for (Subject &subject : subjects)
      if (subject.starts.size() < maxStartsThatMiss &&
          subject.rule->root == op->getName().getStringRef())
        addStart(subject, op);
  });
}

static void note(const check::JudgedFiring &firing, Exploration &found) {
  Verdict verdict = firing.finding.verdict;
  if (verdict == Verdict::Different && !found.counterexample)
    found.counterexample = {firing.finding.explanation, firing.excerpt, "",
                            false};
  if (verdict == Verdict::Unjudged && found.unjudged++ == 0)
    found.obstacle = firing.finding.explanation;
  found.largestPassed =
      std::max(found.largestPassed, firing.finding.largestPassed);
  found.firings += verdict <= Verdict::Same ? 1 : 0;
  found.proved += verdict < Verdict::Same ? 1 : 0;
}

void exploreInPlace(ModuleOp module, Stages &stages,
                    ArrayRef<Subject *> subjects,
                    const ExploreOptions &options) {
  for (Subject *subject : subjects) {
    check::CheckOptions checking = checkingFor(*subject->rule, module, options);
    check::Checker checker(stages, options.rewriting, subject->rule);
    module.walk([&](func::FuncOp function) {
      if (!function.isDeclaration())
        for (const check::JudgedFiring &firing :
             checker.check(function, checking, true).firings)
          note(firing, subject->found);
    });
  }
}

} // namespace tosa_rewrite::explore
