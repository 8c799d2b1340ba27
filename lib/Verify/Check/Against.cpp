#include "Verify/Check/Against.h"

#include "Verify/Check/Inputs.h"
#include "Verify/Check/Judge.h"
#include "Verify/Check/Shapes.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/InterleavedRange.h"

#include <cmath>

using namespace mlir;
using llvm::formatv;

namespace tosa_rewrite::check {

/// How well `tensor` fits `type`: 2 if it has that type, 1 if it has its shape
/// and its numbers can be converted, and else 0.
static int fitOf(const Tensor &tensor, Type type) {
  Type element = executedElementOf(type);
  if (isa<TensorType>(type) ? failed(verifyCompatibleShape(tensor.type(), type))
                            : tensor.rank() != 0)
    return 0;
  if (formatOf(element) || formatOf(tensor.element))
    return formatOf(element) == formatOf(tensor.element)
               ? 2
               : static_cast<int>(formatOf(element) &&
                                  formatOf(tensor.element));
  if (widthOf(element) == widthOf(tensor.element))
    return isUnsigned(element) == isUnsigned(tensor.element) ? 2 : 1;
  return static_cast<int>(withElement(tensor, element).scalars() ==
                          tensor.scalars());
}

namespace {
class Measurer {
public:
  Measurer(const Link &link, ModelNames names, const CheckOptions &options)
      : link(link), names(names), options(options) {
    for (const EndLink &output : link.outputs)
      found.gaps.push_back({output.name});
  }

  /// Runs nothing if the present model would get inputs that are in `seen`.
  bool runGiven(ArrayRef<Tensor> given, TieBreak ties,
                std::set<std::vector<Scalars>> &seen) {
    Trial former, present;
    std::vector<Scalars> key;
    for (auto [position, end, tensor] : llvm::enumerate(link.inputs, given)) {
      int asFormer = fitOf(tensor, end.former),
          asPresent = fitOf(tensor, end.present);
      if (asFormer + asPresent == 0) {
        giveUp(formatv(
            "the file for input {0} holds a {1}, but {2} takes {3} and {4} "
            "takes {5}",
            position, tensor.type(), names[0], end.former, names[1],
            end.present));
        return true;
      }
      Tensor own = withElement(
          tensor,
          executedElementOf(asFormer < asPresent ? end.present : end.former));
      if (!formatOf(own.element) && own.scalars() != tensor.scalars())
        notes += formatv("\n  note: the file for input {0} holds {1} that {2} "
                         "cannot, which are taken by their bits",
                         position, tensor.element, own.element);
      present.inputs.push_back(asFormer < asPresent ? own
                                                    : end.toPresent(own, ties));
      former.inputs.push_back(asFormer < asPresent ? end.toFormer(own) : own);
      if (end.quantizes())
        key.push_back(*present.inputs.back().shared);
    }
    if (!seen.insert(std::move(key)).second)
      return false;
    run(former, present, "on the given inputs");
    return true;
  }

  void runSamples() {
    auto types =
        llvm::map_to_vector(link.inputs, std::mem_fn(&EndLink::present));
    Landmarks landmarks({link.present.function},
                        options.tolerance.finiteInputs);
    tryInputShapes(types, link.present.function, [&](const InputTypes &chosen) {
      return sample(chosen, landmarks);
    });
  }

  Measurement finish() {
    if (found.verdict == Verdict::Same && counted < made &&
        llvm::none_of(found.gaps, std::mem_fn(&Gap::largestValue)))
      giveUp(formatv("{0} gives only zeros, where it has a result at all",
                     names[0]));
    if (found.verdict == Verdict::Same)
      found.explanation = formatv("{0} of {1} trials counted", counted, made);
    found.explanation += notes;
    return std::move(found);
  }

private:
  /// Floats for an input that is now quantized, so that the ops which went also
  /// meet numbers between the steps, and out of range.
  Tensor makeUnquantized(const EndLink &end, const Tensor &like,
                         unsigned trial) {
    if (!formerLandmarks)
      formerLandmarks.emplace(ArrayRef<Operation *>{link.former.function},
                              options.tolerance.finiteInputs);
    return end.withoutTies(
        makeInputs(like.type(), *formerLandmarks, options.seed, trial).front());
  }

  /// Whether these shapes fit.
  bool sample(const InputTypes &types, Landmarks &landmarks) {
    if (llvm::any_of(types, [](ShapedType type) {
          return countOf(type.getShape()) > maxElementsExecuted;
        }))
      return false;
    work = 0;
    unsigned before = counted;
    for (unsigned trial = 0;
         !isOver && wantsTrial(options, types.size(), trial, counted - before,
                               work < workForFunction);
         ++trial) {
      options.showProgress("trial " + Twine(trial + 1));
      Trial former, present;
      llvm::append_range(present.inputs,
                         makeInputs(types, landmarks, options.seed, trial));
      for (auto [end, tensor] : llvm::zip(link.inputs, present.inputs)) {
        former.inputs.push_back(end.toFormer(tensor));
        // A large model has few trials, and the first two must count.
        if (!end.quantizes() || trial % 3 != 2)
          continue;
        former.inputs.back() =
            makeUnquantized(end, former.inputs.back(), trial);
        tensor = end.toPresent(former.inputs.back());
      }
      if (!run(
              former, present,
              formatv("in trial {0} with --seed={1}", trial + 1, options.seed)))
        return false;
    }
    return true;
  }

  /// Variables keep their values from trial to trial.
  std::pair<Stop, std::string> execute(size_t number, Trial &trial) {
    const Side &side = number == 0 ? link.former : link.present;
    Executor executor(side.scope, options.deadline);
    executor.state = states[number];
    executor.powersAsInC = true;
    trial.outputs = executor.run(side.function->getRegion(0), trial.inputs);
    work += executor.work;
    if (executor.stop == Stop::None)
      states[number] = std::move(executor.state);
    return {executor.stop, executor.reason};
  }

  /// Whether the former model takes these shapes.
  bool run(Trial &former, Trial &present, const std::string &origin) {
    auto [stop, reason] = execute(0, former);
    made += stop == Stop::Misfit ? 0 : 1;
    if (stop == Stop::Unsupported || stop == Stop::Late)
      giveUp(formatv("{0} cannot be executed: {1}", names[0], reason));
    else if (stop != Stop::None && found.verdict == Verdict::Unjudged)
      found.explanation =
          formatv("{0} has no defined result on any input tried: {1}", names[0],
                  reason);
    if (stop != Stop::None)
      return stop != Stop::Misfit;
    // To hold a file to itself is the way to just run it.
    if (names[0] == names[1] &&
        llvm::equal(former.inputs, present.inputs, [](auto &a, auto &b) {
          return a.type() == b.type() && a.scalars() == b.scalars();
        }))
      present.outputs = former.outputs;
    else
      std::tie(stop, reason) = execute(1, present);
    if (stop > Stop::Misfit) {
      giveUp(formatv("{0} cannot be executed: {1}", names[1], reason));
      return true;
    }
    uint64_t before = numbersCompared;
    std::string difference =
        stop == Stop::None ? compare(former, present)
                           : formatv("{0} has a result, and {1} has none: {2}",
                                     names[0], names[1], reason)
                                 .str();
    counted += numbersCompared == before ? 0 : 1;
    if (!difference.empty() && found.verdict != Verdict::Different) {
      found.verdict = Verdict::Different;
      found.explanation = difference + ", " + origin;
      found.example = {former, present};
    } else if (found.verdict == Verdict::Unjudged && counted != 0) {
      found.verdict = Verdict::Same;
      found.example = {former, present};
    } else if (found.verdict == Verdict::Unjudged) {
      found.explanation = "no result holds a number to compare";
    }
    return true;
  }

  /// Empty, or the first difference.
  std::string compare(const Trial &former, const Trial &present) {
    std::string first;
    for (auto [position, end, expected, given, gap] : llvm::enumerate(
             link.outputs, former.outputs, present.outputs, found.gaps)) {
      Tensor actual = end.toFormer(given);
      if (actual.shape != expected.shape)
        return formatv("output {0} is a {1} in {2} and a {3} in {4}", position,
                       expected.type(), names[0], given.type(), names[1]);
      if (std::optional<int64_t> index = widen(gap, expected, actual);
          index && first.empty())
        first =
            formatv("output {0} at {1} is {2} in {3} and {4} in {5}", position,
                    llvm::interleaved_array(
                        delinearize(*index, computeStrides(expected.shape)))
                        .str(),
                    expected.describeAt(*index), names[0],
                    actual.describeAt(*index), names[1]);
    }
    return first;
  }

  /// Gives the first index at which the two differ by more than is allowed.
  std::optional<int64_t> widen(Gap &gap, const Tensor &expected,
                               const Tensor &actual) {
    std::optional<int64_t> first;
    for (int64_t index : llvm::seq(expected.size())) {
      double number = expected.numberAt(index);
      if (std::isfinite(number))
        gap.largestValue = std::max(gap.largestValue, std::abs(number));
      else if (options.tolerance.finiteInputs) {
        ++gap.elementsSkipped;
        continue;
      }
      ++gap.elements;
      numbersCompared += std::isnan(number) ? 0 : 1;
      if (expected.scalars()[index] == actual.scalars()[index])
        continue;
      double distance = std::abs(actual.numberAt(index) - number);
      gap.largestDifference = std::max(
          gap.largestDifference, std::isnan(distance) ? HUGE_VAL : distance);
      if (agree(expected, actual, index, options.tolerance))
        continue;
      ++gap.elementsThatDiffer;
      first = first.value_or(index);
    }
    return first;
  }

  void giveUp(std::string reason) {
    isOver = true;
    if (found.verdict != Verdict::Different)
      static_cast<Finding &>(found) = {Verdict::Unjudged, std::move(reason)};
  }

  const Link &link;
  ModelNames names;
  const CheckOptions &options;
  Measurement found{{Verdict::Unjudged, "its inputs are too large"}};
  std::string notes;
  std::optional<Landmarks> formerLandmarks;
  std::array<std::map<std::string, Tensor>, 2> states;
  uint64_t work = 0, numbersCompared = 0;
  unsigned made = 0, counted = 0;
  bool isOver = false;
};
} // namespace

Measurement measure(const Link &link, ModelNames names, ArrayRef<Tensor> given,
                    const CheckOptions &options) {
  if (given.empty()) {
    Measurer measurer(link, names, options);
    measurer.runSamples();
    return measurer.finish();
  }
  // The former model gets the values as they are. The application may round a
  // tie either way, so the models are the same if any usual way shows that.
  std::optional<Measurement> first;
  std::set<std::vector<Scalars>> seen;
  for (bool addsFirst : {false, true})
    for (auto direction :
         {TieBreak::ToEven, TieBreak::AwayFromZero, TieBreak::Up}) {
      Measurer measurer(link, names, options);
      if (!measurer.runGiven(given, {direction, addsFirst}, seen))
        continue;
      Measurement found = measurer.finish();
      if (found.verdict != Verdict::Different)
        return found;
      if (!first)
        first = std::move(found);
    }
  return std::move(*first);
}

} // namespace tosa_rewrite::check
