#include "Check/Check.h"

#include "Check/Program.h"
#include "Check/Specialize.h"
#include "Observe/Places.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;
using llvm::formatv;

namespace tosa_rewrite {

namespace {
struct History : Observer {
  void didFire(const Firing &firing) override {
    steps.push_back(formatv("rule {0} ({1}), rewriting {2} at {3}",
                            firing.rule->name, firing.rule->place(),
                            firing.root->getName(),
                            placeOf(firing.root->getLoc())));
  }
  std::vector<std::string> steps;
};

/// One input, and what the original made of it.
struct Trial {
  InputTypes types;
  unsigned number = 0;
  std::vector<Tensor> inputs, expected;
};

class Checker {
public:
  Checker(func::FuncOp function, const RuleSet &rules,
          const FrozenRewritePatternSet &patterns, const CheckOptions &options)
      : function(function), rules(rules), patterns(patterns), options(options),
        original(extractFunction(function)),
        holdErrors(function.getContext(), [this](Diagnostic &diagnostic) {
          if (diagnostic.getSeverity() == DiagnosticSeverity::Error &&
              error.empty())
            error = placeOf(diagnostic.getLocation()) + ": " + diagnostic.str();
        }) {}

  Finding run() {
    RewriteOptions observed = options.rewrite;
    observed.observers.push_back(&history);
    rewritten = rewrite(observed);
    if (!rewritten)
      return unjudged("it cannot be rewritten");
    if (history.steps.empty() && options.skipUnchanged)
      return {Verdict::Skipped, "no rule fired"};
    auto groups = proposeInputTypes(function);
    if (failed(groups))
      return unjudged("it cannot be called");
    for (const std::vector<InputTypes> &group : *groups)
      if (std::optional<Finding> finding = tryFirstThatFits(group))
        return *finding;
    if (fitted.empty())
      return unjudged("no shapes were found that fit its inputs");
    if (counted == 0)
      return {Verdict::Unjudged,
              "the original is undefined, or traps, on every input tried"};
    return {Verdict::Same, formatv("{0} firing(s), {1} of {2} trials counted",
                                   history.steps.size(), counted,
                                   fitted.size() * options.trials)};
  }

private:
  Finding unjudged(StringRef what) const {
    return {Verdict::Unjudged, what.str() + ": " + error};
  }

  OwningOpRef<ModuleOp> rewrite(const RewriteOptions &how) {
    OwningOpRef<ModuleOp> copy = original->clone();
    if (failed(applyRules(*copy, rules, patterns, how)) ||
        failed(verify(*copy)))
      return nullptr;
    if (copy->lookupSymbol<func::FuncOp>(function.getName()))
      return copy;
    function.emitError("a rule removed the function");
    return nullptr;
  }

  std::optional<Finding> tryFirstThatFits(ArrayRef<InputTypes> group) {
    for (const InputTypes &types : group) {
      if (llvm::is_contained(fitted, types))
        break;
      error.clear();
      if (auto module = specialize(*original, function.getName(), types)) {
        fitted.push_back(types);
        return compare(*module, types);
      }
    }
    return std::nullopt;
  }

  std::optional<Finding> compare(ModuleOp reference, const InputTypes &types) {
    options.showProgress("compiling");
    auto before = Program::compile(reference, /*reportsUndefined=*/true);
    if (!before)
      return unjudged("the original cannot be executed");
    auto candidate = specialize(*rewritten, function.getName(), types);
    auto after = candidate
                     ? Program::compile(*candidate, /*reportsUndefined=*/false)
                     : nullptr;
    if (candidate && !after)
      return unjudged("the result cannot be executed");
    for (unsigned number : llvm::seq(options.trials)) {
      options.showProgress("trial " + Twine(number + 1) + " of " +
                           Twine(options.trials));
      Trial trial{types,
                  number,
                  makeInputs(types, options.seed, number,
                             options.tolerance.finiteInputs),
                  {}};
      auto expected = before->run(trial.inputs);
      if (!expected)
        continue;
      ++counted;
      trial.expected = std::move(*expected);
      if (auto difference = differenceOf(after.get(), trial))
        return Finding{Verdict::Different, explain(*difference, trial)};
    }
    return std::nullopt;
  }

  /// A null `program` is one that the shapes no longer fit.
  std::optional<std::string> differenceOf(const Program *program,
                                          const Trial &trial) {
    if (!program)
      return "the shapes fit before, but not after: " + error;
    auto actual = program->run(trial.inputs);
    if (!actual)
      return "the code runs before, but traps after";
    size_t element = 0;
    auto difference =
        findDifference(trial.expected, *actual, options.tolerance, element);
    if (!difference)
      return std::nullopt;
    for (auto [number, input] : llvm::enumerate(trial.inputs)) {
      *difference += formatv("\n  input {0}: {1}", number, input.describe());
      if (element != 0 &&
          input.type.getShape() == trial.expected[0].type.getShape() &&
          element < input.bits.size())
        *difference += ", with " + input.describeAt(element) + " there";
    }
    return difference;
  }

  bool differsAfter(size_t firings, const Trial &trial) {
    options.showProgress("bisecting at firing " + Twine(firings));
    RewriteOptions partial = options.rewrite;
    partial.stopAfter = firings;
    OwningOpRef<ModuleOp> module = rewrite(partial);
    if (module)
      module = specialize(*module, function.getName(), trial.types);
    if (!module)
      return true;
    auto program = Program::compile(*module, /*reportsUndefined=*/false);
    return program && differenceOf(program.get(), trial);
  }

  std::string explain(StringRef difference, const Trial &trial) {
    auto counts = llvm::seq(history.steps.size());
    size_t firings =
        llvm::partition_point(
            counts, [&](size_t count) { return !differsAfter(count, trial); }) -
        counts.begin();
    return formatv(
        "{0}\n  {1}\n  in trial {2} with --seed={3}",
        firings == 0 ? "no rule is to blame, but the merging or removal of ops"
                     : history.steps[firings - 1],
        difference, trial.number + 1, options.seed);
  }

  func::FuncOp function;
  const RuleSet &rules;
  const FrozenRewritePatternSet &patterns;
  const CheckOptions &options;
  OwningOpRef<ModuleOp> original, rewritten;
  History history;
  std::vector<InputTypes> fitted;
  size_t counted = 0;
  /// The first error since it was last cleared.
  std::string error;
  ScopedDiagnosticHandler holdErrors;
};
} // namespace

Finding checkFunction(func::FuncOp function, const RuleSet &rules,
                      const FrozenRewritePatternSet &patterns,
                      const CheckOptions &options) {
  return Checker(function, rules, patterns, options).run();
}

} // namespace tosa_rewrite
