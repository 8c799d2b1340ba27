#include "Verify/Check/Firings.h"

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

/// A free operand may take values that the sum which gives it cannot. Sampling
/// seldom reaches the ends of a sum's range, so only a proof clears the firing
/// of the `difference` that was found without the sum.
static Finding judgeWithSums(Excerpt &excerpt, Operation *module,
                             const CheckOptions &options, Finding difference) {
  if (!options.tolerance.isExact() || !excerpt.takeInSums())
    return difference;
  CheckOptions proving = options;
  proving.proves = true;
  Finding finding =
      judge(Pair({*excerpt.before, module}, {*excerpt.after, module}), proving,
            workBeforeProof);
  if (finding.verdict != Verdict::Proved &&
      finding.verdict != Verdict::ProvedAtSizes)
    return difference;
  return options.proves ? finding : Finding{Verdict::Same, ""};
}

/// A rule may rely on what feeds its operands, so a difference stands only if
/// it stays when those ops are taken in.
static Finding judgeExcerpt(Excerpt &excerpt, Operation *module,
                            const CheckOptions &options, std::string &test) {
  if (std::string fault = findInvalid(*excerpt.after);
      !fault.empty() && findInvalid(*excerpt.before).empty()) {
    test = printAsTest(*excerpt.before);
    return {Verdict::Different, "it is valid before, but not after: " + fault};
  }
  std::optional<Finding> standing;
  for (unsigned widenings = 0;; ++widenings) {
    Pair pair({*excerpt.before, module}, {*excerpt.after, module});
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
      return differs ? judgeWithSums(excerpt, module, options, finding)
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
    judged.finding = judgeExcerpt(excerpt, module, own, judged.excerpt);
    // A finding that needed the ops around the firing does not carry over to
    // other places.
    if (judged.excerpt.empty())
      memory[key] = judged;
  }
  firings.push_back(std::move(judged));
}

} // namespace tosa_rewrite::check
