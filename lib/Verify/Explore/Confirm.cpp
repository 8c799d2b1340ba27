#include "Verify/Explore/Confirm.h"

#include "Natives/Numbers.h"
#include "Verify/Check/Check.h"
#include "Verify/Prove/OneElement.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/InterleavedRange.h"

using namespace mlir;

namespace tosa_rewrite::explore {

/// A witness with a larger tensor is not run as a whole.
constexpr int64_t maxElementsRun = 1 << 17;
constexpr std::chrono::seconds patienceForWitness{3};

static OwningOpRef<ModuleOp> parse(Workshop &workshop,
                                   const std::string &model) {
  auto module = parseSourceString<ModuleOp>(
      model, ParserConfig(&workshop.context), "<counterexample>");
  return module && !module->getBody()->empty() ? std::move(module) : nullptr;
}

static func::FuncOp functionOf(ModuleOp module) {
  return *module.getOps<func::FuncOp>().begin();
}

static RewriteOptions rewritingFor(Workshop &workshop, const Subject &subject,
                                   bool isAlone) {
  RewriteOptions rewriting = workshop.options.rewriting;
  for (const RuleSet *set : workshop.pipeline.ruleSets())
    for (const Rule &other : set->rules())
      if (isAlone && &other != subject.rule && !other.keepsApart)
        rewriting.unchosen.insert(&other);
  return rewriting;
}

std::optional<Counterexample>
confirm(Workshop &workshop, const Subject &subject, const std::string &model,
        bool isAlone, int64_t maxInput, check::Deadline deadline) {
  OwningOpRef<ModuleOp> module = parse(workshop, model);
  if (!module)
    return std::nullopt;
  check::CheckOptions checking =
      checkingFor(*subject.rule, *module, workshop.options);
  checking.maxInputElements = maxInput;
  checking.deadline = std::min(checking.deadline, deadline);
  check::FunctionFinding finding =
      check::Checker(*workshop.stages, rewritingFor(workshop, subject, isAlone),
                     subject.rule)
          .check(functionOf(*module), checking, true);
  auto wrong = llvm::find_if(finding.firings, [](const auto &firing) {
    return firing.finding.verdict == check::Verdict::Different;
  });
  if (wrong == finding.firings.end())
    return std::nullopt;
  // The ops that the rule took may do, without those around them.
  if (llvm::count(wrong->excerpt, '\n') + 1 < llvm::count(model, '\n'))
    if (auto smaller = confirm(workshop, subject, wrong->excerpt, isAlone,
                               maxInput, deadline))
      return smaller;
  return Counterexample{wrong->finding.explanation, model,
                        checking.tolerance.asFlags(), isAlone};
}

static bool isTooLargeToRun(ModuleOp module) {
  auto isLarge = [](Type type) {
    auto tensor = dyn_cast<RankedTensorType>(type);
    return tensor && tensor.hasStaticShape() &&
           check::countOf(tensor.getShape()) > maxElementsRun;
  };
  return module
      .walk([&](Operation *op) {
        return WalkResult(
            failure(llvm::any_of(op->getOperandTypes(), isLarge)));
      })
      .wasInterrupted();
}

static std::optional<Counterexample>
confirmOneElement(Workshop &workshop, const Subject &subject, ModuleOp module,
                  const proof::Witness &witness) {
  std::optional<check::Tensor> before =
      proof::computeElement(functionOf(module), witness.index);
  RewriteOptions once = rewritingFor(workshop, subject, /*isAlone=*/true);
  once.stopAfter = 1;
  if (!before ||
      failed(workshop.stages->rewrite(*subject.stage, module, once)) ||
      failed(verify(module)))
    return std::nullopt;
  std::optional<check::Tensor> after =
      proof::computeElement(functionOf(module), witness.index);
  if (!after || before->scalars() == after->scalars())
    return std::nullopt;
  return Counterexample{
      llvm::formatv("result 0 at {0} is {1} before and {2} after\n  where each "
                    "element of an input is its offset modulo {3}; only this "
                    "one was computed",
                    llvm::interleaved_array(witness.index).str(),
                    before->describeAt(0), after->describeAt(0),
                    proof::periodOfInputs),
      witness.model, "", /*needsToBeAlone=*/false};
}

std::optional<Counterexample> confirm(Workshop &workshop,
                                      const Subject &subject,
                                      const proof::Witness &witness) {
  OwningOpRef<ModuleOp> module = parse(workshop, witness.model);
  if (!module)
    return std::nullopt;
  OtherParameters parameters(workshop, subject, witness.parameters);
  auto run = [&](bool isAlone) {
    return confirm(workshop, subject, witness.model, isAlone, maxElementsRun,
                   std::chrono::steady_clock::now() + patienceForWitness);
  };
  // Even on a model that it cannot run, the checker sees an invalid op.
  std::optional<Counterexample> example = run(/*isAlone=*/true);
  if (std::optional<Counterexample> amongOthers =
          example ? run(/*isAlone=*/false) : std::nullopt)
    example = amongOthers;
  if (!example && isTooLargeToRun(*module))
    example = confirmOneElement(workshop, subject, *module, witness);
  parameters.noteIn(example);
  return example;
}

OtherParameters::OtherParameters(Workshop &workshop, const Subject &subject,
                                 ArrayRef<NamedAttribute> integers)
    : bound(workshop.stages->parametersOf(*subject.stage)) {
  NamedAttrList all(bound.get());
  for (NamedAttribute each : integers) {
    all.set(each.getName(), each.getValue());
    flags += llvm::formatv(" -D{0}={1}", each.getName().getValue(),
                           *asInt(each.getValue()));
  }
  workshop.stages->parametersOf(*subject.stage) =
      all.getDictionary(&workshop.context);
}

void OtherParameters::noteIn(std::optional<Counterexample> &example) const {
  if (!example || flags.empty())
    return;
  example->explanation += "\n  with" + flags;
  example->flags = StringRef(example->flags + flags).trim();
}

} // namespace tosa_rewrite::explore
