#include "Verify/Check/Firings.h"

#include "Support/HeldErrors.h"
#include "Support/OwnOps.h"
#include "Support/Places.h"
#include "Tosa/Validator.h"
#include "Verify/Check/Excerpt.h"
#include "Verify/Check/Judge.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;

namespace tosa_rewrite::check {

/// Sampling gets less work where a proof follows it.
constexpr uint64_t workBeforeProof = 1 << 14;
/// A rule may match a chain of eight ops that all have other users.
constexpr unsigned maxWidenings = 10;

std::string JudgedFiring::describe() const {
  return llvm::formatv("rule {0} ({1}), rewriting {2} at {3}", rule->name,
                       rule->place(), op, place);
}

std::string printAsTest(Operation *function) {
  OwningOpRef<Operation *> copy = function->clone();
  copy->walk([](Operation *op) {
    auto resource = op->getAttrOfType<DenseResourceElementsAttr>("values");
    if (std::optional<Tensor> contents = readConstant(resource))
      op->setAttr("values", toAttribute(*contents));
  });
  std::string text;
  llvm::raw_string_ostream os(text);
  copy->print(os, OpPrintingFlags().assumeVerified());
  return text;
}

static bool hasNoDynamicExtent(Type type) {
  return !isa<ShapedType>(type) || cast<ShapedType>(type).hasStaticShape();
}

/// What makes `function` no TOSA 1.0 on any target, whatever its inputs.
static std::string findInvalid(func::FuncOp function) {
  spec::Validator validator;
  std::string found;
  function.walk([&](Operation *op) {
    if (found.empty() && spec::findOperator(op->getName().getStringRef()))
      for (const spec::Violation &violation : validator.check(op))
        if (found.empty() && violation.fault <= spec::Fault::Error)
          found = llvm::formatv("'{0}' op {1}", op->getName(), violation.cause);
  });
  return found;
}

namespace {
/// The two sides of an excerpt, with the user's own ops replaced by what they
/// mean.
class Expansion {
public:
  Expansion(const Excerpt &excerpt, Operation *module, Stages &stages)
      : module(module), before(expand(*excerpt.before, stages)) {
    if (!misfit)
      after = expand(*excerpt.after, stages);
  }

  /// Why the two need not be run, if that is so.
  std::optional<Finding> findFault(const CheckOptions &options) const {
    // With dynamic extents, an op may be wrong in a way that no verifier sees.
    if (misfit && after)
      if (Finding alone = judge(Pair({before, module}, {before, module}),
                                options, workBeforeProof);
          alone.verdict == Verdict::Unjudged)
        return alone;
    if (misfit)
      return Finding{after ? Verdict::Different : Verdict::Unjudged,
                     llvm::formatv("{0} does not fit its meaning: {1}",
                                   after ? "a new op" : "an op", *misfit)};
    if (std::string fault = findInvalid(after);
        !fault.empty() && findInvalid(before).empty())
      return Finding{Verdict::Different,
                     "it is valid before, but not after: " + fault};
    return std::nullopt;
  }

  Pair pair() const { return {{before, module}, {after, module}}; }

private:
  func::FuncOp expand(func::FuncOp function, Stages &stages) {
    if (!function
             .walk([](Operation *op) {
               return WalkResult(failure(hasMeaning(op)));
             })
             .wasInterrupted())
      return function;
    HeldErrors errors(function.getContext());
    func::FuncOp copy = *copies.emplace_back(function.clone());
    if (failed(stages.expandMeanings(copy)))
      misfit = errors.withPlace();
    return copy;
  }

  SmallVector<OwningOpRef<func::FuncOp>, 2> copies;
  std::optional<std::string> misfit;
  Operation *module;
  func::FuncOp before, after;
};
} // namespace

/// A free operand may take values that the sum which gives it cannot. Sampling
/// seldom reaches the ends of a sum's range, so only a proof clears the firing
/// of the `difference` that was found without the sum.
static Finding judgeWithSums(Excerpt &excerpt, Operation *module,
                             Stages &stages, const CheckOptions &options,
                             Finding difference) {
  if (!options.tolerance.isExact() || !excerpt.takeInSums())
    return difference;
  CheckOptions proving = options;
  proving.proves = true;
  Expansion sides(excerpt, module, stages);
  if (sides.findFault(options))
    return difference;
  Finding finding = judge(sides.pair(), proving, workBeforeProof);
  if (finding.verdict != Verdict::Proved &&
      finding.verdict != Verdict::ProvedAtSizes)
    return difference;
  return options.proves ? finding : Finding{Verdict::Same, ""};
}

/// A rule may rely on what feeds its operands, so a difference stands only if
/// it stays when those ops are taken in.
static Finding judgeExcerpt(Excerpt &excerpt, Operation *module, Stages &stages,
                            const CheckOptions &options, std::string &test) {
  std::optional<Finding> standing;
  for (unsigned widenings = 0;; ++widenings) {
    Expansion sides(excerpt, module, stages);
    if (std::optional<Finding> fault = sides.findFault(options)) {
      test = printAsTest(*excerpt.before);
      return standing.value_or(*fault);
    }
    Pair pair = sides.pair();
    Finding finding =
        judge(pair, options,
              options.proves ? workBeforeProof : options.workForFiring);
    if (options.proves && finding.verdict == Verdict::Same) {
      CheckOptions sampling = options;
      sampling.proves = false;
      if (Finding sampled = judge(pair, sampling, options.workForFiring);
          sampled.verdict == Verdict::Different)
        finding = sampled;
      else
        finding.largestPassed =
            std::max(finding.largestPassed, sampled.largestPassed);
    }
    if (finding.verdict == Verdict::Unjudged && standing &&
        !finding.isVacuous && widenings < maxWidenings && excerpt.widen())
      continue;
    // Dynamic extents that were tried apart need not fit together.
    if (finding.verdict == Verdict::Unjudged && standing &&
        !finding.isVacuous &&
        llvm::all_of(pair.inputTypes(), hasNoDynamicExtent))
      return *standing;
    bool differs = finding.verdict == Verdict::Different;
    if (!differs && !(options.proves && finding.verdict == Verdict::Same))
      return finding;
    test = printAsTest(*excerpt.before);
    if (differs)
      standing = finding;
    if (widenings == maxWidenings ||
        !(differs ? excerpt.widen() : excerpt.connectOperands()))
      return differs ? judgeWithSums(excerpt, module, stages, options, finding)
                     : finding;
  }
}

static JudgedFiring unjudged(const Firing &firing) {
  return {firing.rule,
          firing.root->getName().getStringRef().str(),
          placeOf(firing.root->getLoc()),
          {},
          {}};
}

void FiringJudge::didFail(const Firing &firing) {
  if (!only || firing.rule == only)
    failure = unjudged(firing);
}

void FiringJudge::didFire(const Firing &firing) {
  if (only && firing.rule != only)
    return;
  JudgedFiring judged = unjudged(firing);
  if (llvm::any_of(
          llvm::concat<Operation *const>(firing.created, firing.modified),
          [](Operation *op) { return failed(verify(op)); }))
    return;
  CheckOptions own = options.claiming(firing.rule->claimed, firing.rule->bound);
  own.showProgress = [&](const Twine &step) {
    options.showProgress("firing " + Twine(firings.size() + 1) + ", " +
                         firing.rule->name + ": " + step);
  };
  Excerpt excerpt(firing);
  std::string key = llvm::formatv("{0} {1} {2:e17} {3:e17}", excerpt.key(),
                                  own.tolerance.changes, own.tolerance.absolute,
                                  own.tolerance.relative);
  if (auto known = memory.find(key); known != memory.end()) {
    judged.finding = known->second.finding;
  } else {
    judged.finding = judgeExcerpt(excerpt, module, stages, own, judged.excerpt);
    // A finding that needed the ops around the firing does not carry over to
    // other places.
    if (judged.excerpt.empty())
      memory[key] = judged;
  }
  firings.push_back(std::move(judged));
}

} // namespace tosa_rewrite::check
