#include "Verify/Check/Pair.h"

#include "Support/OwnOps.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/InterleavedRange.h"

#include <cmath>

using namespace mlir;
using llvm::formatv;

namespace tosa_rewrite::check {

static bool mayTouchState(func::FuncOp function) {
  return function.getBody()
      .walk([](Operation *op) {
        return isFreeOfEffects(op) ? WalkResult::advance()
                                   : WalkResult::interrupt();
      })
      .wasInterrupted();
}

Pair::Pair(Side before, Side after)
    : before(before), after(after), types(before.function.getArgumentTypes()) {
  if (!mayTouchState(before.function) && !mayTouchState(after.function))
    return;
  for (Operation &op : before.scope->getRegion(0).getOps()) {
    if (auto variable = dyn_cast<tosa::VariableOp>(op))
      types.push_back(tosa::getVariableType(variable));
    else if (op.getName().getStringRef() == "ml_program.global" &&
             op.hasAttr("is_mutable"))
      types.push_back(op.getAttrOfType<TypeAttr>("type").getValue());
    else
      continue;
    stateNames.push_back(SymbolTable::getSymbolName(&op).str());
  }
}

Outcome Pair::run(const Side &side, ArrayRef<Tensor> inputs, Deadline deadline,
                  Terms *terms) const {
  Executor executor(side.scope, deadline, terms);
  if (notesIncidents && !terms)
    executor.incidents.emplace().noteGiven(inputs);
  return run(executor, side, inputs);
}

Tensors Pair::runWithErrors(const Side &side, ArrayRef<Tensor> inputs,
                            Deadline deadline, uint64_t &work) const {
  Executor executor(side.scope, deadline);
  executor.boundsErrors = true;
  Outcome outcome = run(executor, side, inputs);
  work += outcome.work;
  return outcome.stop == Stop::None ? outcome.outputs : Tensors();
}

Outcome Pair::run(Executor &executor, const Side &side,
                  ArrayRef<Tensor> inputs) const {
  for (auto [name, tensor] :
       llvm::zip(stateNames, inputs.take_back(stateNames.size())))
    executor.state[name] = tensor;
  Tensors outputs = executor.run(side.function->getRegion(0),
                                 inputs.drop_back(stateNames.size()));
  for (const std::string &name : stateNames)
    outputs.push_back(executor.state[name]);
  return {outputs,
          executor.stop,
          executor.reason,
          executor.work,
          std::move(executor.requirements),
          executor.incidents.value_or(Incidents())};
}

std::string Pair::nameOf(StringRef kind, size_t number, size_t count) const {
  size_t firstState = count - stateNames.size();
  return number < firstState ? formatv("{0} {1}", kind, number).str()
                             : "the state @" + stateNames[number - firstState];
}

bool agree(const Tensor &before, const Tensor &after, size_t index,
           const Tolerance &tolerance) {
  if (before.scalars()[index] == after.scalars()[index])
    return true;
  double expected = before.numberAt(index);
  return (tolerance.absolute > 0 || tolerance.relative > 0) &&
         std::isfinite(expected) &&
         std::abs(after.numberAt(index) - expected) <=
             tolerance.absolute + tolerance.relative * std::abs(expected);
}

/// The claims of which any would allow this difference.
static ValueChanges excusesFor(Difference found, double roundingError,
                               const Incidents &incidents) {
  ValueChanges excuses = incidents.met();
  double distance = std::abs(found.after - found.before);
  if (distance == 0)
    return excuses | SignOfZero;
  if (distance <= roundingError || std::isinf(roundingError))
    excuses |= Rounding;
  if (incidents.isExtreme() &&
      (!std::isfinite(distance) || (excuses & Rounding)))
    excuses |= Overflow;
  return excuses;
}

static std::string explainUnclaimed(ValueChanges excuses, double roundingError,
                                    const Tolerance &tolerance) {
  if (tolerance.changes == 0)
    return "";
  std::string text = "; the rule may change only " +
                     llvm::join(namesOf(tolerance.changes), ", ");
  if (excuses != 0)
    return text + ", and this is " + llvm::join(namesOf(excuses), " or ");
  if (tolerance.isOwnBound)
    return text + ", and this is past its own bound";
  return formatv("{0}, and this is more than rounding, which allows {1}", text,
                 llvm::format("%.3g", roundingError));
}

Comparison Pair::compare(const Outcome &expected, const Outcome &actual,
                         ArrayRef<Tensor> inputs,
                         const CheckOptions &options) const {
  const Tolerance &tolerance = options.tolerance;
  Comparison result;
  // The errors take several runs more, so they wait for a difference.
  std::optional<std::array<Tensors, 2>> bounded;
  auto roundingErrorAt = [&](size_t number, size_t index) -> double {
    if (tolerance.changes == 0 || tolerance.isOwnBound)
      return 0;
    if (!bounded)
      bounded = {runWithErrors(before, inputs, options.deadline, result.work),
                 runWithErrors(after, inputs, options.deadline, result.work)};
    auto &[old, now] = *bounded;
    if (old.empty() || now.empty())
      return HUGE_VAL;
    // The margin is for the ops that round more than once, such as `sigmoid`.
    return (formatOf(old[number].element) ? 2 : 1) *
           (old[number].errorAt(index) + now[number].errorAt(index));
  };
  auto differs = [&](std::string text, const Tensor *output = nullptr,
                     size_t index = 0) {
    for (auto [number, input] : llvm::enumerate(inputs)) {
      text += formatv("\n  {0}: {1}", nameOf("input", number, inputs.size()),
                      input.describe());
      if (index != 0 && input.shape == output->shape)
        text += ", with " + input.describeAt(index) + " there";
    }
    result.difference = std::move(text);
    return result;
  };
  Incidents incidents = expected.incidents;
  incidents.add(actual.incidents);
  // The specification leaves an integer that overflows undefined.
  if (actual.stop == Stop::Undefined && (tolerance.changes & Overflow))
    return result;
  if (actual.stop != Stop::None)
    return differs((actual.stop == Stop::Misfit
                        ? "the shapes fit before, but not after: "
                        : "the result is defined before, but not after: ") +
                   actual.reason);
  for (auto [number, old, now] :
       llvm::enumerate(expected.outputs, actual.outputs)) {
    std::string name = nameOf("result", number, expected.outputs.size());
    if (old.type() != now.type())
      return differs(formatv("{0} has the shape {1} before and {2} after", name,
                             old.type(), now.type()));
    for (int64_t index : llvm::seq(old.size())) {
      if (tolerance.finiteInputs && !std::isfinite(old.numberAt(index)))
        continue;
      ++result.elementsCompared;
      result.numbersCompared += std::isnan(old.numberAt(index)) ? 0 : 1;
      if (old.scalars()[index] == now.scalars()[index])
        continue;
      Difference found{old.numberAt(index), now.numberAt(index)};
      bool agrees = agree(old, now, index, tolerance);
      double error = agrees ? 0 : roundingErrorAt(number, index);
      // Two long integers may be one double.
      ValueChanges excuses = formatOf(old.element) || found.size() != 0
                                 ? excusesFor(found, error, incidents)
                                 : incidents.met();
      if (std::isfinite(found.size()) &&
          (agrees || (excuses & tolerance.changes & Rounding)))
        result.largestPassed = std::max(result.largestPassed, found);
      if (!agrees && (excuses & tolerance.changes) == 0)
        return differs(
            formatv("{0} at {1} is {2} before and {3} after{4}", name,
                    llvm::interleaved_array(
                        delinearize(index, computeStrides(old.shape)))
                        .str(),
                    old.describeAt(index), now.describeAt(index),
                    explainUnclaimed(excuses, error, tolerance)),
            &old, index);
    }
  }
  return result;
}

} // namespace tosa_rewrite::check
