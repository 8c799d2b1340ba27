#include "tosa-rewrite/Choosing.h"

#include "Model/Write.h"
#include "Rewrite/Functions.h"
#include "support/Diagnostics.h"
#include "support/Progress.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Signals.h"

#include <cmath>

using namespace mlir;
namespace cl = llvm::cl;

namespace tosa_rewrite {

namespace {
cl::opt<std::string> costCommand(
    "cost", cl::value_desc("command"), cl::cat(toolOptions()),
    cl::desc("Keep the optional firings that lower what this prints for a "
             "model"));
cl::list<double> costLimits(
    "cost-limits", cl::CommaSeparated, cl::value_desc("numbers"),
    cl::cat(toolOptions()),
    cl::desc("Limits for the cost's numbers after the first (default: those "
             "of the first trial)"));
cl::opt<unsigned>
    costTimeout("cost-timeout", cl::value_desc("seconds"), cl::init(600),
                cl::cat(toolOptions()),
                cl::desc("Reject a trial whose command takes longer "
                         "(default: 600)"));
cl::opt<unsigned> budget("budget", cl::value_desc("n"),
                         cl::init(SearchOptions().budget),
                         cl::cat(toolOptions()),
                         cl::desc("The most trials of a search (default: 24)"));
cl::opt<double> leastGain(
    "least-gain", cl::value_desc("share"), cl::cat(toolOptions()),
    cl::desc("End a search once it gains less than this share of the cost"));
cl::opt<std::string>
    choicesPath("save-choices", cl::value_desc("file"), cl::cat(toolOptions()),
                cl::desc("Write which optional firings were kept"));
// The Python package passes these sockets, over which its cost function is
// called.
cl::list<int> costSockets("cost-socket", cl::ReallyHidden);
} // namespace

StringRef Choosing::savePath() { return choicesPath; }

void Choosing::protectCost() {
  for (const std::string &word : wordsOf(costCommand))
    if (llvm::sys::fs::is_regular_file(word))
      toolkit.outputs.protect(word, "a file of the cost");
}

LogicalResult Choosing::attach() {
  if (!costSockets.empty()) {
    cost = costOfCaller(costSockets);
  } else if (costCommand.getNumOccurrences() != 0) {
    if (llvm::Error error =
            costOfCommand(costCommand, costTimeout).moveInto(cost))
      return printError("--cost: " + toString(std::move(error)));
  }
  for (const cl::Option *flag : std::initializer_list<const cl::Option *>{
           std::addressof(costLimits), &costTimeout, &budget, &leastGain})
    if (!cost && flag->getNumOccurrences() != 0)
      return printError("--" + flag->ArgStr + " needs --cost");
  if (budget == 0)
    return printError("--budget must be at least 1");
  if (std::isnan(leastGain) || leastGain < 0 || leastGain > 1)
    return printError("--least-gain must be from 0 to 1");
  if (llvm::any_of(costLimits,
                   [](double each) { return !std::isfinite(each); }))
    return printError("--cost-limits must be finite");
  if ((cost || !choicesPath.empty()) && splitInput)
    return printError("--cost and --save-choices take one model, and so no "
                      "--split-input-file");
  RewriteOptions &options = toolkit.rewriteOptions();
  if ((cost || !choicesPath.empty()) && !options.choices)
    options.choices = std::make_shared<Choices>();
  if (options.choices)
    options.observers.push_back(&log);
  return success();
}

static StringRef suffixOf(Format format) {
  if (format == Format::FlatBuffer)
    return "tosa";
  return format == Format::Bytecode ? "mlirbc" : "mlir";
}

LogicalResult Choosing::search(Model &model, Format format, bool dropsBodies) {
  auto measure = [&](ModuleOp trial) -> llvm::Expected<std::vector<double>> {
    int descriptor = -1;
    SmallString<64> path;
    if (std::error_code error = llvm::sys::fs::createTemporaryFile(
            "trial", suffixOf(format), descriptor, path))
      return llvm::createFileError("a temporary file", error);
    llvm::FileRemover remover(path);
    llvm::sys::RemoveFileOnSignal(path);
    llvm::raw_fd_ostream os(descriptor, /*shouldClose=*/true);
    LogicalResult written =
        dropsBodies && failed(dropBodies(trial))
            ? failure()
            : writeModule(trial, model, format, toolkit.otherDialects(), os);
    os.close();
    std::error_code error = os.error();
    os.clear_error();
    if (error)
      return llvm::createFileError(path, error);
    if (failed(written))
      return llvm::createStringError("the model cannot be written");
    return cost(path);
  };
  auto show = [](size_t done) {
    showProgress(llvm::formatv("searching: {0} of at most {1} trials", done,
                               budget.getValue()));
  };
  model.context.enableMultithreading();
  show(0);
  FailureOr<SearchResult> searched = searchChoices(
      *model.module, toolkit.pipeline(model.context), toolkit.rewriteOptions(),
      {measure, budget, costLimits, show, leastGain});
  showProgress("");
  if (failed(searched))
    return failure();
  found = std::move(searched);
  toolkit.rewriteOptions().choices = found->choices();
  auto failures = llvm::make_filter_range(
      found->trials, [](const Trial &trial) { return trial.cost.empty(); });
  if (!failures.empty())
    llvm::errs() << llvm::formatv(
        "warning: {0} of {1} trials have failed; the first: {2}\n",
        llvm::range_size(failures), found->trials.size(),
        failures.begin()->failure);
  if (found->excessOf(found->trials[found->best]) > 0)
    llvm::errs() << "warning: no trial is within --cost-limits; the nearest is "
                    "kept\n";
  return success();
}

LogicalResult Choosing::finish() {
  if (const auto &choices = toolkit.rewriteOptions().choices) {
    auto unmet = llvm::make_filter_range(
        llvm::make_first_range(choices->decided),
        [&](const FiringSite &site) { return log.sites.count(site) == 0; });
    if (!unmet.empty())
      llvm::errs() << llvm::formatv(
          "warning: --choices: {0} of {1} fit no place, such as {2}; the model "
          "or the rules have changed since the search\n",
          llvm::range_size(unmet), choices->decided.size(),
          toJSON(*unmet.begin()));
  }
  if (choicesPath.empty())
    return success();
  return toolkit.outputs.write(choicesPath, [&](raw_ostream &os) {
    os << llvm::formatv("{0:2}\n", log.asChoices().toJson());
    return success();
  });
}

} // namespace tosa_rewrite
