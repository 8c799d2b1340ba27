#include "Verify/Check/Check.h"

#include "Support/HeldErrors.h"
#include "Verify/Check/Judge.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;
using llvm::formatv;

namespace tosa_rewrite::check {

/// A copy of the module with `function` and what it refers to, and no more.
static OwningOpRef<ModuleOp> extractFunction(func::FuncOp function) {
  SymbolTable symbols(function->getParentOp());
  llvm::SetVector<Operation *> needed;
  needed.insert(function);
  auto need = [&](StringAttr name) {
    if (Operation *symbol = name ? symbols.lookup(name) : nullptr)
      needed.insert(symbol);
  };
  for (size_t i = 0; i < needed.size(); ++i)
    needed[i]->walk([&](Operation *op) {
      // A variable is named by a string.
      need(op->getAttrOfType<StringAttr>("name"));
      op->getAttrDictionary().walk(
          [&](SymbolRefAttr reference) { need(reference.getRootReference()); });
    });
  OwningOpRef<ModuleOp> module = ModuleOp::create(function.getLoc());
  for (Operation *op : llvm::reverse(needed))
    module->push_back(op->clone());
  return module;
}

LogicalResult Checker::rewrite(ModuleOp module, Observer *observer,
                               std::optional<uint64_t> stopAfter) {
  RewriteOptions options = rewriting;
  options.stopAfter = stopAfter;
  if (observer)
    options.observers.push_back(observer);
  return failure(failed(stages.rewrite(module, options)) ||
                 failed(verify(module)));
}

static const JudgedFiring *worstOf(ArrayRef<JudgedFiring> firings) {
  return firings.empty()
             ? nullptr
             : llvm::max_element(
                   firings, [](const JudgedFiring &a, const JudgedFiring &b) {
                     return a.finding.verdict < b.finding.verdict;
                   });
}

static Finding blame(const JudgedFiring &firing) {
  return {firing.finding.verdict,
          firing.describe() + "\n  " + firing.finding.explanation};
}

/// The verdict on a function that does not differ as a whole, given the
/// findings on its firings.
static Finding conclude(const Finding &whole, ArrayRef<JudgedFiring> firings,
                        bool proves) {
  const JudgedFiring *worst = worstOf(firings);
  Verdict alone = worst ? worst->finding.verdict : Verdict::Proved;
  std::string count = formatv("{0} firing(s)", firings.size());
  if (whole.verdict == Verdict::Unjudged &&
      (!worst || alone == Verdict::Unjudged))
    return whole;
  if (proves && alone == Verdict::Proved)
    return {Verdict::Proved, count};
  if (proves)
    return {Verdict::Same,
            formatv("{0} of {1} proved; not {2}",
                    llvm::count_if(firings,
                                   [](const JudgedFiring &each) {
                                     return each.finding.verdict ==
                                            Verdict::Proved;
                                   }),
                    count, blame(*worst).explanation)};
  return {Verdict::Same, count +
                             (whole.verdict == Verdict::Same
                                  ? ", "
                                  : ", each alone, but not the whole: ") +
                             whole.explanation};
}

FunctionFinding Checker::check(func::FuncOp function,
                               const CheckOptions &options,
                               bool skipsUnchanged) {
  HeldErrors errors(function.getContext());
  OwningOpRef<ModuleOp> original = extractFunction(function),
                        rewritten = original->clone();
  auto sideOf = [&](ModuleOp module) {
    return Side{module.lookupSymbol<func::FuncOp>(function.getName()), module};
  };
  FiringJudge judged(*rewritten, stages, options, memory, subject);
  std::vector<JudgedFiring> &firings = judged.firings;
  if (failed(rewrite(*rewritten, &judged)) || !sideOf(*rewritten).function) {
    if (!judged.failure || !options.proves)
      return {
          {Verdict::Unjudged, "it cannot be rewritten: " + errors.withPlace()},
          {}};
    firings.push_back(*judged.failure);
    firings.back().finding = {Verdict::Different,
                              "it fails: " + errors.withPlace()};
    firings.back().excerpt = printAsTest(sideOf(*original).function);
  }
  if (firings.empty() && skipsUnchanged)
    return {{Verdict::Skipped, "no rule fired"}, {}};
  if (const JudgedFiring *worst = worstOf(firings);
      worst && worst->finding.verdict == Verdict::Different)
    return {blame(*worst), std::move(firings)};
  if (subject)
    return {{Verdict::Skipped, "only firings were judged"}, std::move(firings)};

  ValueChanges claimed = 0;
  ErrorBound bound;
  for (const JudgedFiring &firing : firings) {
    claimed |= firing.rule->claimed;
    // Later ops may magnify what a rule has moved within its own bound.
    if (firing.rule->bound.isStated())
      bound.absolute = HUGE_VAL;
  }
  CheckOptions sampling = options.claiming(claimed, bound);
  sampling.proves = false;
  OwningOpRef<ModuleOp> reference = original->clone();
  bool isExpanded = succeeded(stages.expandMeanings(*reference));
  auto compareWith = [&](ModuleOp module) -> Finding {
    if (!isExpanded || failed(stages.expandMeanings(module)))
      return {Verdict::Unjudged,
              "an op does not fit its meaning: " + errors.withPlace()};
    return judge(Pair(sideOf(*reference), sideOf(module)), sampling,
                 options.proves ? workForFunction >> 10 : workForFunction);
  };
  Finding whole = compareWith(*rewritten);
  if (whole.verdict != Verdict::Different) {
    Finding finding = conclude(whole, firings, options.proves);
    finding.largestPassed = whole.largestPassed;
    for (const JudgedFiring &firing : firings)
      finding.largestPassed =
          std::max(finding.largestPassed, firing.finding.largestPassed);
    return {finding, std::move(firings)};
  }
  auto counts = llvm::seq(firings.size());
  size_t first =
      llvm::partition_point(
          counts,
          [&](size_t count) {
            OwningOpRef<ModuleOp> partial = original->clone();
            return succeeded(rewrite(*partial, nullptr, count)) &&
                   compareWith(*partial).verdict != Verdict::Different;
          }) -
      counts.begin();
  if (first == 0)
    return {{whole.verdict, "no rule is to blame, but the merging, removal or "
                            "retyping of ops\n  " +
                                whole.explanation},
            std::move(firings)};
  firings[first - 1].finding = whole;
  firings[first - 1].excerpt = printAsTest(sideOf(*original).function);
  return {blame(firings[first - 1]), std::move(firings)};
}

} // namespace tosa_rewrite::check
