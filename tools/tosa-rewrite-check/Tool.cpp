// tosa-rewrite-check: do the rules change what a model computes?

#include "Natives/Subgraphs.h"
#include "Support/Places.h"
#include "Verify/Explore/Vary.h"
#include "support/Diagnostics.h"
#include "support/Files.h"
#include "support/Progress.h"
#include "support/Toolkit.h"
#include "support/TosaRewriteMain.h"
#include "tosa-rewrite-check/Comparing.h"
#include "tosa-rewrite-check/Exploring.h"
#include "tosa-rewrite-check/Results.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir;
using namespace tosa_rewrite;
using namespace tosa_rewrite::check;
namespace cl = llvm::cl;

namespace {
cl::opt<bool> proves("prove", cl::cat(toolOptions()),
                     cl::desc("Prove each firing for all inputs; with "
                              "--explore, each rule for all shapes"));
cl::opt<bool> explores(
    "explore", cl::cat(toolOptions()),
    cl::desc("Search for a model on which a rule is wrong; any inputs are "
             "starting points"));
cl::opt<std::string> otherPath(
    "against", cl::value_desc("model"), cl::cat(toolOptions()),
    cl::desc("Compare the input with this model, and rewrite nothing"));
cl::list<std::string>
    givenInputs("input", cl::value_desc("file.npy"), cl::cat(toolOptions()),
                cl::desc("With --against: the values of the next input"));
cl::opt<std::string> outputFolder(
    "save-outputs", cl::value_desc("dir"), cl::cat(toolOptions()),
    cl::desc("With --against: write both models' outputs as .npy files"));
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
cl::opt<bool> asClaimed("as-claimed", cl::cat(toolOptions()),
                        cl::desc("Let each rule change what its MayChange "
                                 "says, and no more; --explore always does"));
cl::opt<unsigned> timeout(
    "timeout", cl::value_desc("seconds"), cl::init(600), cl::cat(toolOptions()),
    cl::desc("Give up on a function, or on a proof for all shapes, "
             "after this long (default: 600, and 50 for such a proof)"));
cl::list<std::string>
    onlyFunctions("function", cl::value_desc("name"), cl::cat(toolOptions()),
                  cl::desc("Check only this function; may repeat"));
cl::opt<bool>
    skipUnchanged("skip-unchanged", cl::cat(toolOptions()),
                  cl::desc("Pass over functions in which no rule fires"));
} // namespace

static bool compares() { return otherPath.getNumOccurrences() != 0; }

static std::optional<std::chrono::seconds> timeLimit() {
  return timeout == 0 ? std::nullopt
                      : std::optional(std::chrono::seconds(timeout.getValue()));
}

/// With the exploring beside it, a rule then takes under a minute.
static std::optional<std::chrono::seconds> timeForProof() {
  constexpr std::chrono::seconds usual{50};
  return timeout.getNumOccurrences() == 0 ? usual : timeLimit();
}

static CheckOptions optionsFromFlags() {
  CheckOptions options;
  options.seed = seed;
  if (trials.getNumOccurrences() != 0)
    options.trials = trials;
  options.tolerance = {relativeTolerance, absoluteTolerance, finiteInputs};
  // Between whole models, no tolerance holds for inputs such as 2^31.
  options.tolerance.finiteInputs |= compares() && !options.tolerance.isExact();
  options.allowsClaimed = asClaimed;
  options.proves = proves;
  return options;
}

static CheckOptions optionsFor(func::FuncOp function) {
  CheckOptions options = optionsFromFlags();
  if (timeLimit())
    options.deadline = std::chrono::steady_clock::now() + *timeLimit();
  options.showProgress = [function](const Twine &step) {
    showProgress("@" + func::FuncOp(function).getName() + ": " + step);
  };
  return options;
}

namespace {
class Tool {
public:
  int run(const std::vector<std::string> &inputs) {
    if (failed(checkFlags(inputs)) || failed(reserveReport(inputs)) ||
        failed(toolkit.selectRules()))
      return couldNotJudge;
    if (explores)
      return exploreRules(toolkit, {inputs, optionsFromFlags(), timeForProof(),
                                    reportPath, testFolder});
    bool isComplete = succeeded(
        compares() ? compareModels(toolkit,
                                   {inputPath, otherPath, onlyFunctions,
                                    givenInputs, outputFolder, optionsFor},
                                   results)
                   : checkAll());
    results.printSummary();
    if (failed(save(isComplete)))
      isComplete = false;
    return isComplete || results.exitStatus() == differs ? results.exitStatus()
                                                         : couldNotJudge;
  }

private:
  /// Of a run that is not complete, only the report is kept, which says so.
  LogicalResult save(bool isComplete) {
    Outputs &outputs = toolkit.outputs;
    if (!isComplete)
      outputs.discard();
    else if (!testFolder.empty() &&
             failed(results.saveTests(outputs, testFolder)))
      return failure();
    if (!reportPath.empty() && (isComplete || !results.isEmpty()) &&
        failed(outputs.write(reportPath, [&](raw_ostream &os) {
          return results.writeJson(os, isComplete);
        })))
      return failure();
    return outputs.commit();
  }

  LogicalResult reserveReport(std::vector<std::string> inputs) {
    llvm::append_range(inputs, givenInputs);
    inputs.push_back(otherPath);
    if (inputPath == "-")
      inputs.emplace_back("/dev/stdin");
    for (const std::string &path : inputs)
      toolkit.outputs.protect(path, "the input");
    toolkit.protectRules(StringRef(reportPath));
    return toolkit.outputs.reserve("--report-json", reportPath, "the report");
  }

  static LogicalResult checkFlags(ArrayRef<std::string> inputs) {
    if ((trials.getNumOccurrences() != 0 && trials == 0) ||
        !(relativeTolerance >= 0) || !(absoluteTolerance >= 0))
      return printError(
          "--trials must be positive, and tolerances not negative");
    if (!explores && (inputs.size() > 1 || hasExploringFlags()))
      return printError("several inputs, --firings, --loose and --inexact "
                        "need --explore");
    if (explores && (variants != 0 || !onlyFunctions.empty()))
      return printError("--vary and --function do not go with --explore");
    if (!compares() && !(givenInputs.empty() && outputFolder.empty()))
      return printError("--input and --save-outputs need --against");
    if (compares() && (explores || proves || asClaimed || splitInput ||
                       variants != 0 || !testFolder.empty()))
      return printError(
          "--against does not go with --explore, --prove, --vary, "
          "--as-claimed, --save-tests or --split-input-file");
    return success();
  }

  LogicalResult checkAll() {
    std::unique_ptr<llvm::MemoryBuffer> input = openInput(inputPath);
    if (!input || failed(forEachPart(
                      std::move(input), splitInput,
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
    if (!stages ||
        failed(stages->moveEnds(*model->module, toolkit.rewriteOptions())))
      return failure();
    setActivity("checking this input");
    PlacesByPosition places(*model->module);
    Checker checker(*stages, toolkit.rewriteOptions());
    model->module->walk([&](func::FuncOp function) {
      if (function.isDeclaration() || function->hasAttr(outlinedMark) ||
          (!onlyFunctions.empty() &&
           !llvm::is_contained(onlyFunctions, function.getName())))
        return;
      names.insert(function.getName());
      FunctionFinding finding =
          variants != 0
              ? explore::checkVariants(checker, function, optionsFor(function),
                                       variants)
              : checker.check(function, optionsFor(function), skipUnchanged);
      showProgress("");
      results.add(function, finding);
    });
    return success();
  }

  Toolkit toolkit;
  Results results{proves && variants == 0,
                  !asClaimed && optionsFromFlags().tolerance.isExact()};
  llvm::StringSet<> names;
};
} // namespace

int tosa_rewrite::checkerMain(int argc, char **argv, const RuleOptions &options,
                              const DialectRegistry &dialects) {
  extendTools(options, dialects);
  reserveStandardStreams();
  // Made here, so that it comes after the first input.
  cl::list<std::string> moreInputs(cl::Positional, cl::cat(toolOptions()),
                                   cl::desc("<more, with --explore>"));
  parseCommandLine(
      argc, argv,
      "Executes each firing, and each function before and after rewriting, and "
      "compares the results. With --explore it makes the functions itself. "
      "With "
      "--against it compares two models.\n\n"
      "Exit status: 0 the same, proved or explored, 1 different, 2 the rest.\n",
      couldNotJudge);
  exitOnCrash(inputPath, couldNotJudge);
  std::vector<std::string> inputs = moreInputs;
  if (inputPath.getNumOccurrences() != 0)
    inputs.insert(inputs.begin(), inputPath);
  int status = Tool().run(inputs);
  if (failed(flushStandardOutput()) && status == 0)
    status = couldNotJudge;
  return exitWith(status);
}
