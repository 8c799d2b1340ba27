// tosa-rewrite-check: do the rules change what a model computes?

#include "Natives/Subgraphs.h"
#include "support/Diagnostics.h"
#include "support/Files.h"
#include "support/Toolkit.h"
#include "tosa-rewrite-check/Results.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Process.h"

using namespace mlir;
using namespace tosa_rewrite;
using namespace tosa_rewrite::check;
namespace cl = llvm::cl;

namespace {
cl::opt<bool> proves("prove", cl::cat(toolOptions()),
                     cl::desc("Prove each firing for all inputs"));
cl::opt<unsigned> variants(
    "vary", cl::value_desc("n"), cl::cat(toolOptions()),
    cl::desc("Check up to this many variants of each function, in its place"));
cl::opt<std::string>
    reportPath("report-json", cl::value_desc("file"), cl::cat(toolOptions()),
               cl::desc("Write each firing's verdict as JSON"));
cl::opt<std::string> testFolder(
    "save-tests", cl::value_desc("dir"), cl::cat(toolOptions()),
    cl::desc("Write a rule test for each rule that changes a value"));
cl::opt<uint64_t> seed("seed", cl::value_desc("n"), cl::cat(toolOptions()),
                       cl::desc("The seed of the inputs (default: 0)"));
cl::opt<unsigned> trials(
    "trials", cl::value_desc("n"), cl::cat(toolOptions()),
    cl::desc("Inputs for each choice of shapes (default: 2 to 256, by size)"));
cl::opt<double> relativeTolerance(
    "rtol", cl::cat(toolOptions()),
    cl::desc("Allow this difference, relative to the original"));
cl::opt<double> absoluteTolerance("atol", cl::cat(toolOptions()),
                                  cl::desc("Allow this absolute difference"));
cl::opt<bool> finiteInputs(
    "finite-inputs", cl::cat(toolOptions()),
    cl::desc("Use moderate inputs, and compare only finite results"));
cl::opt<unsigned>
    timeout("timeout", cl::value_desc("seconds"), cl::init(600),
            cl::cat(toolOptions()),
            cl::desc("Give up on a function after this long (default: 600)"));
cl::list<std::string>
    onlyFunctions("function", cl::value_desc("name"), cl::cat(toolOptions()),
                  cl::desc("Check only this function; may repeat"));
cl::opt<bool>
    skipUnchanged("skip-unchanged", cl::cat(toolOptions()),
                  cl::desc("Pass over functions in which no rule fires"));
} // namespace

static void showProgress(func::FuncOp function, const Twine &step) {
  static const bool isShown = llvm::sys::Process::StandardErrIsDisplayed();
  if (!isShown)
    return;
  llvm::errs() << "\r\033[K";
  if (!step.isTriviallyEmpty())
    llvm::errs() << '@' << function.getName() << ": " << step;
}

static CheckOptions optionsFor(func::FuncOp function) {
  CheckOptions options;
  options.seed = seed;
  if (trials.getNumOccurrences() != 0)
    options.trials = trials;
  options.tolerance = {relativeTolerance, absoluteTolerance, finiteInputs};
  options.proves = proves;
  if (timeout != 0)
    options.deadline = std::chrono::steady_clock::now() +
                       std::chrono::seconds(timeout.getValue());
  options.showProgress = [function](const Twine &step) {
    showProgress(function, step);
  };
  return options;
}

namespace {
class Tool {
public:
  int run() {
    bool isComplete = succeeded(checkAll());
    results.printSummary();
    if (isComplete && !reportPath.empty())
      isComplete = succeeded(writeOutput(
          reportPath, [&](raw_ostream &os) { return results.writeJson(os); }));
    if (isComplete && !testFolder.empty())
      isComplete = succeeded(results.saveTests(testFolder));
    return isComplete || results.exitStatus() == differs ? results.exitStatus()
                                                         : couldNotJudge;
  }

private:
  LogicalResult checkAll() {
    if ((trials.getNumOccurrences() != 0 && trials == 0) ||
        !(relativeTolerance >= 0) || !(absoluteTolerance >= 0))
      return printError(
          "--trials must be positive, and tolerances not negative");
    if (!reportPath.empty() &&
        failed(checkKeeps("--report-json", reportPath, inputPath, "the input")))
      return failure();
    std::unique_ptr<llvm::MemoryBuffer> input = openInput(inputPath);
    if (!input || failed(toolkit.selectRules()) ||
        failed(
            forEachPart(std::move(input), splitInput,
                        [&](const auto &source) { return checkPart(source); })))
      return failure();
    for (const std::string &name : onlyFunctions)
      if (!names.contains(name))
        return printError("there is no function named '" + name + "'");
    return results.isEmpty()
               ? printError("'" + inputPath + "' has no function to execute")
               : success();
  }

  LogicalResult checkPart(const std::shared_ptr<llvm::SourceMgr> &source) {
    setActivity("reading and verifying this input");
    std::unique_ptr<Model> model = toolkit.read(source);
    DiagnosticPrinter printer(*source, model->context);
    model->emitDiagnostics();
    auto pipeline = model->module ? toolkit.pipeline(model->context) : nullptr;
    auto stages =
        pipeline ? Stages::prepare(pipeline, model->context) : nullptr;
    if (!stages)
      return failure();
    setActivity("checking this input");
    Checker checker(*stages, toolkit.rewriteOptions());
    model->module->walk([&](func::FuncOp function) {
      if (function.isDeclaration() || function->hasAttr(outlinedMark) ||
          (!onlyFunctions.empty() &&
           !llvm::is_contained(onlyFunctions, function.getName())))
        return;
      names.insert(function.getName());
      FunctionFinding finding =
          variants != 0
              ? checker.checkVariants(function, optionsFor(function), variants)
              : checker.check(function, optionsFor(function), skipUnchanged);
      showProgress(function, "");
      results.add(function, finding);
    });
    return success();
  }

  Toolkit toolkit;
  Results results{proves && variants == 0};
  llvm::StringSet<> names;
};
} // namespace

int main(int argc, char **argv) {
  reserveStandardStreams();
  parseCommandLine(
      argc, argv,
      "Executes each firing, and each function before and after rewriting, and "
      "compares the results.\n\n"
      "Exit status: 0 the same or proved, 1 different, 2 the rest.\n",
      couldNotJudge);
  exitOnCrash(inputPath, couldNotJudge);
  return Tool().run();
}
