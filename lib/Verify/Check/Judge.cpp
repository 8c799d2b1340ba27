#include "Verify/Check/Judge.h"

#include "Verify/Check/Inputs.h"
#include "Verify/Check/Prove.h"
#include "Verify/Check/Shapes.h"

using namespace mlir;
using llvm::formatv;

namespace tosa_rewrite::check {

constexpr unsigned maxTrials = 256, minTrialsCounted = 2, trialsToFindOne = 16;

bool wantsTrial(const CheckOptions &options, size_t inputs, unsigned trials,
                unsigned counted, bool hasWorkLeft) {
  if (inputs == 0)
    return trials == 0;
  if (options.trials)
    return trials < *options.trials;
  // A proof needs one input on which the original is defined.
  unsigned enough = options.proves ? 1 : minTrialsCounted;
  return trials < maxTrials &&
         (hasWorkLeft || (counted < enough && trials < trialsToFindOne));
}

namespace {
class Judge {
public:
  Judge(const Pair &pair, const CheckOptions &options, uint64_t budget)
      : pair(pair), options(options), budget(budget),
        landmarks({pair.before.function, pair.after.function},
                  options.tolerance.finiteInputs) {
    this->pair.notesIncidents = options.tolerance.changes != 0;
  }

  Finding run() {
    for (Type type : pair.inputTypes())
      if (!executedElementOf(type) ||
          !(isa<TensorType>(type) || type.isIntOrIndexOrFloat()))
        return {Verdict::Unjudged,
                formatv("values of type {0} cannot be made", type)};
    shapesTried = tryInputShapes(
        pair.inputTypes(), pair.before.function,
        [&](const InputTypes &types) { return final || sample(types); });
    if (final)
      return *final;
    if (witnesses.empty())
      return {Verdict::Unjudged, obstacle, isVacuous()};
    Finding finding =
        options.proves
            ? proveAll()
            : Finding{Verdict::Same,
                      formatv("{0} of {1} trials counted", counted, made)};
    if (finding.verdict == Verdict::Same && counted == 0)
      return {Verdict::Unjudged, "it gave only NaNs on every input tried",
              true};
    finding.largestPassed = largestPassed;
    return finding;
  }

private:
  bool isVacuous() const { return sawUndefined || pair.inputTypes().empty(); }

  /// Whether these shapes fit, and anything was compared.
  bool sample(const InputTypes &types) {
    if (llvm::any_of(types, [&](ShapedType type) {
          return countOf(type.getShape()) > options.maxInputElements;
        }))
      return false;
    uint64_t work = 0;
    unsigned trial = 0, counts = 0;
    bool hasWitness = false;
    for (; !final &&
           wantsTrial(options, types.size(), trial, counts, work < budget);
         ++trial) {
      options.showProgress("trial " + Twine(trial + 1));
      std::vector<Tensor> inputs =
          makeInputs(types, landmarks, options.seed, trial);
      Outcome expected = pair.run(pair.before, inputs, options.deadline);
      work += expected.work;
      if (expected.stop == Stop::Misfit) {
        if (!sawFit)
          obstacle =
              "no shapes were found that fit its inputs: " + expected.reason;
        return false;
      }
      sawFit = true;
      sawUndefined |= expected.stop == Stop::Undefined;
      if (expected.stop == Stop::Undefined || expected.stop == Stop::Endless)
        obstacle = "the original is undefined, or does not end, on every input "
                   "tried: " +
                   expected.reason;
      else if (expected.stop != Stop::None)
        final = {Verdict::Unjudged,
                 "the original cannot be executed: " + expected.reason};
      if (expected.stop != Stop::None)
        continue;
      Comparison comparison = compare(
          expected, inputs,
          formatv("in trial {0} with --seed={1}", trial + 1, options.seed),
          work);
      // With no inputs, a NaN is all that there is to see.
      counts += (inputs.empty() ? comparison.elementsCompared
                                : comparison.numbersCompared) != 0;
      if (comparison.elementsCompared != 0 && !std::exchange(hasWitness, true))
        witnesses.push_back(std::move(inputs));
    }
    made += trial;
    counted += counts;
    return hasWitness;
  }

  Comparison compare(const Outcome &expected, ArrayRef<Tensor> inputs,
                     const std::string &origin, uint64_t &work) {
    Outcome actual = pair.run(pair.after, inputs, options.deadline);
    work += actual.work;
    if (actual.stop > Stop::Misfit) {
      final = {Verdict::Unjudged,
               "the result cannot be executed: " + actual.reason};
      return {};
    }
    Comparison comparison = pair.compare(expected, actual, inputs, options);
    work += comparison.work;
    largestPassed = std::max(largestPassed, comparison.largestPassed);
    if (comparison.difference)
      final = {Verdict::Different, *comparison.difference + "\n  " + origin};
    if (comparison.elementsCompared == 0)
      obstacle = "no element was compared, as it has no result, or none that "
                 "is finite";
    return comparison;
  }

  Finding proveAll() {
    if (!options.tolerance.isExact())
      return {Verdict::Same, "a proof allows no tolerance"};
    for (const std::vector<Tensor> &witness : witnesses) {
      options.showProgress("proving");
      Proof proof = prove(pair, witness, options);
      if (proof.obstacle.empty())
        continue;
      uint64_t work = 0;
      if (proof.suspect)
        if (Outcome expected =
                pair.run(pair.before, *proof.suspect, options.deadline);
            expected.stop == Stop::None)
          compare(expected, *proof.suspect, "on inputs that the proof found",
                  work);
      return final.value_or(Finding{Verdict::Same, proof.obstacle});
    }
    if (shapesTried == 1)
      return {Verdict::Proved, ""};
    return {
        Verdict::ProvedAtSizes,
        "its extents are dynamic, and it is proved only at the sizes tried"};
  }

  Pair pair;
  const CheckOptions &options;
  uint64_t budget;
  Landmarks landmarks;
  size_t shapesTried = 0;
  Difference largestPassed;
  /// For each choice of shapes, inputs on which the original is defined.
  std::vector<std::vector<Tensor>> witnesses;
  std::optional<Finding> final;
  std::string obstacle = "its inputs are too large";
  bool sawFit = false, sawUndefined = false;
  unsigned made = 0, counted = 0;
};
} // namespace

Finding judge(const Pair &pair, const CheckOptions &options, uint64_t work) {
  return Judge(pair, options, work).run();
}

} // namespace tosa_rewrite::check
