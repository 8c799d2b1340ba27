// tosa-rewrite-check: do the rules change what a model computes?

#include "Check/Check.h"
#include "Check/Lowering.h"
#include "Observe/Places.h"
#include "support/Diagnostics.h"
#include "support/Files.h"
#include "support/Toolkit.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"

#include <csignal>
#include <cstring>
#include <sys/wait.h>
#include <unistd.h>

using namespace mlir;
using namespace tosa_rewrite;
namespace cl = llvm::cl;

namespace {
cl::opt<uint64_t> seed("seed", cl::value_desc("n"), cl::cat(toolOptions()),
                       cl::desc("The seed of the inputs (default: 0)"));
cl::opt<unsigned>
    trials("trials", cl::value_desc("n"), cl::init(defaultTrials),
           cl::cat(toolOptions()),
           cl::desc("Inputs for each choice of shapes (default: 32)"));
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

constexpr int couldNotJudge = static_cast<int>(Verdict::Unjudged);

class Tool {
public:
  int run() {
    if (trials == 0 || !(relativeTolerance >= 0) || !(absoluteTolerance >= 0)) {
      std::ignore =
          printError("--trials must be positive, and tolerances not negative");
      return couldNotJudge;
    }
    std::unique_ptr<llvm::MemoryBuffer> input = openInput(inputPath);
    bool allRead = input && succeeded(toolkit.selectRules()) &&
                   succeeded(forEachPart(
                       std::move(input), splitInput,
                       [&](const auto &source) { return checkPart(source); }));
    for (const std::string &name : onlyFunctions)
      if (allRead && !names.contains(name))
        allRead =
            succeeded(printError("there is no function named '" + name + "'"));
    if (allRead && counts.empty())
      allRead = succeeded(
          printError("'" + inputPath + "' has no function to execute"));
    if (counts.size() > 1 || (!counts.empty() && counts.begin()->second > 1))
      llvm::outs() << counts[Verdict::Same] << " same, "
                   << counts[Verdict::Different] << " different, "
                   << counts[Verdict::Unjudged] << " not judged, "
                   << counts[Verdict::Skipped] << " skipped\n";
    if (counts[Verdict::Different] != 0)
      return static_cast<int>(Verdict::Different);
    return allRead && counts[Verdict::Unjudged] == 0 ? 0 : couldNotJudge;
  }

private:
  LogicalResult checkPart(const std::shared_ptr<llvm::SourceMgr> &source) {
    setActivity("reading and verifying this input");
    std::unique_ptr<Model> model = toolkit.read(source);
    DiagnosticPrinter printer(*source, model->context);
    model->emitDiagnostics();
    // Threads would not survive the fork.
    model->context.disableMultithreading();
    auto rules =
        model->module ? toolkit.pipeline(model->context)->stages[0].rules : nullptr;
    if (!rules)
      return failure();
    prepareToLower(model->context);
    FailureOr<FrozenRewritePatternSet> patterns = FrozenRewritePatternSet();
    if (failed(patterns))
      return failure();
    model->module->walk([&](func::FuncOp function) {
      if (function.isDeclaration() ||
          (!onlyFunctions.empty() &&
           !llvm::is_contained(onlyFunctions, function.getName())))
        return;
      names.insert(function.getName());
      ++counts[checkInChild(function, *rules, *patterns)];
    });
    return success();
  }

  static void print(func::FuncOp function, const Finding &finding) {
    constexpr std::array words{"same", "different", "could not judge",
                               "skipped"};
    showProgress(function, "");
    llvm::outs() << placeOf(function.getLoc()) << ": @" << function.getName()
                 << ": " << words.at(static_cast<size_t>(finding.verdict))
                 << ": " << finding.explanation << '\n';
    llvm::outs().flush();
  }

  static void showProgress(func::FuncOp function, const Twine &step) {
    if (!llvm::sys::Process::StandardErrIsDisplayed())
      return;
    llvm::errs() << "\r\033[K";
    if (!step.isTriviallyEmpty())
      llvm::errs() << '@' << function.getName() << ": " << step;
  }

  /// Whatever the code does to its process, the other functions get checked.
  Verdict checkInChild(func::FuncOp function, const RuleSet &rules,
                       const FrozenRewritePatternSet &patterns) {
    // Apart from any status with which the code, or LLVM, may exit.
    constexpr int firstVerdictStatus = 100;
    pid_t child = fork();
    if (child == 0) {
      llvm::sys::unregisterHandlers();
      alarm(timeout);
      CheckOptions options{
          seed,
          trials,
          {relativeTolerance, absoluteTolerance, finiteInputs},
          skipUnchanged,
          toolkit.rewriteOptions(),
          [&](const Twine &step) { showProgress(function, step); }};
      Finding finding = checkFunction(function, rules, patterns, options);
      print(function, finding);
      std::_Exit(firstVerdictStatus + static_cast<int>(finding.verdict));
    }
    int status = 0;
    if (child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status) &&
        WEXITSTATUS(status) >= firstVerdictStatus &&
        WEXITSTATUS(status) <=
            firstVerdictStatus + static_cast<int>(Verdict::Skipped))
      return static_cast<Verdict>(WEXITSTATUS(status) - firstVerdictStatus);
    std::string cause = "the process that compiles and executes it ended early";
    if (WIFSIGNALED(status))
      cause =
          WTERMSIG(status) == SIGALRM
              ? "it did not finish in time; raise --timeout, or lower --trials"
              : cause + ": " + strsignal(WTERMSIG(status));
    print(function, {Verdict::Unjudged, cause});
    return Verdict::Unjudged;
  }

  Toolkit toolkit;
  std::map<Verdict, size_t> counts;
  llvm::StringSet<> names;
};
} // namespace

int main(int argc, char **argv) {
  parseCommandLine(argc, argv,
                   "Executes each function before and after rewriting, and "
                   "compares the results.\n\n"
                   "Exit status: 0 the same, 1 different, 2 could not judge.\n",
                   couldNotJudge);
  exitOnCrash(inputPath, couldNotJudge);
  return Tool().run();
}
