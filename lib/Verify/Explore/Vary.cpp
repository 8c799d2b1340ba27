#include "Verify/Explore/Vary.h"

#include "Support/HeldErrors.h"
#include "Verify/Explore/Maker.h"
#include "Verify/Explore/Mutate.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace tosa_rewrite::explore {

using check::Verdict;

constexpr std::chrono::milliseconds patienceOfSolver{300};
/// Many changes give no valid graph.
constexpr uint64_t attemptsForVariant = 8;

static DenseSet<Type> floatsIn(Operation *scope) {
  DenseSet<Type> floats;
  scope->walk([&](Operation *op) {
    for (Type type : op->getOperandTypes())
      if (isa<FloatType>(getElementTypeOrSelf(type)))
        floats.insert(getElementTypeOrSelf(type));
  });
  return floats;
}

/// Null if the changes give no valid graph.
static OwningOpRef<ModuleOp> makeVariant(const Sketch &sketch,
                                         func::FuncOp function,
                                         MakerOptions options, Random &random) {
  Genome genome = sketch.genome;
  auto make = [&](Random *source) {
    Chooser genes(genome, source, {});
    OwningOpRef<ModuleOp> module =
        Maker(sketch, genes, options, *function.getContext())
            .run(function.getName());
    if (module)
      genome = std::move(genes.used);
    return module;
  };
  // The first making notes each choice that the function leaves plain. It fails
  // where the function's tensors are too large, and those then get other
  // shapes.
  if (!make(nullptr))
    eraseNamed(genome, "shape");
  for (size_t changes = 1 + random.below(2); changes != 0; --changes)
    mutate(genome, random, {});
  return make(&random);
}

check::FunctionFinding checkVariants(check::Checker &checker,
                                     func::FuncOp function,
                                     check::CheckOptions options,
                                     unsigned count) {
  HeldErrors ignored(function.getContext());
  loadMakeableDialects(*function.getContext());
  SmallVector<Operation *> roots;
  function.getBody().walk([&](Operation *op) {
    if (op->getNumOperands() != 0 && op->getNumResults() != 0)
      roots.push_back(op);
  });
  options.proves = true;
  options.patience = patienceOfSolver;
  DenseSet<Type> floats = floatsIn(function);
  Random random(options.seed);
  unsigned made = 0, rewritten = 0;
  for (uint64_t attempt = 0;
       !roots.empty() && made < count && attempt < attemptsForVariant * count;
       ++attempt) {
    std::optional<Sketch> sketch = Sketch::ofModel(random.among(roots));
    OwningOpRef<ModuleOp> module =
        sketch
            ? makeVariant(*sketch, function,
                          {/*isLoose=*/false, options.tolerance.finiteInputs},
                          random)
            : nullptr;
    // A tolerance is meant for the types that it was given with.
    if (!module || (!options.tolerance.isExact() &&
                    !llvm::set_is_subset(floatsIn(*module), floats)))
      continue;
    options.showProgress("variant " + Twine(++made));
    auto variant = *module->getOps<func::FuncOp>().begin();
    check::FunctionFinding finding =
        checker.check(variant, options, /*skipsUnchanged=*/true);
    rewritten += finding.firings.empty() ? 0 : 1;
    if (finding.verdict != Verdict::Different)
      continue;
    finding.explanation += "\n  on this variant, which would make a test:";
    std::string text = check::printAsTest(variant);
    for (StringRef line : llvm::split(StringRef(text).rtrim(), '\n'))
      finding.explanation += ("\n    " + line).str();
    return finding;
  }
  return {{rewritten == 0 ? Verdict::Skipped : Verdict::Same,
           llvm::formatv("{0} variant(s) rewritten", rewritten)},
          {}};
}

} // namespace tosa_rewrite::explore
