#include "tosa-rewrite/Insight.h"

#include "mlir/Pass/PassInstrumentation.h"
#include "support/Diagnostics.h"
#include "support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace mlir;
namespace cl = llvm::cl;

namespace tosa_rewrite {

namespace {
cl::opt<bool> wantsTrace("trace", cl::cat(toolOptions()),
                         cl::desc("Show each firing, before and after"));
cl::list<std::string>
    whyNotNames("why-not", cl::value_desc("rule"), cl::cat(toolOptions()),
                cl::desc("Show what kept this rule from firing"));
cl::opt<bool> wantsReport("report", cl::cat(toolOptions()),
                          cl::desc("Show firings, op counts and times"));
cl::opt<std::string> jsonPath("report-json", cl::value_desc("file"),
                              cl::cat(toolOptions()),
                              cl::desc("Write the report as JSON"));
// A folder in which `tosa-rewrite-test` finds what each run of a test did.
cl::opt<std::string> runLogDir("run-log", cl::ReallyHidden);
} // namespace

LogicalResult Insight::attach(Toolkit &toolkit, bool alwaysReport) {
  RewriteOptions &options = toolkit.rewriteOptions();
  printsReport = wantsReport || alwaysReport;
  gathersReport = printsReport || !jsonPath.empty() || !runLogDir.empty();
  if (gathersReport)
    options.observers.push_back(&report);
  if (wantsTrace)
    options.observers.push_back(&trace);
  for (const std::string &name : whyNotNames) {
    std::vector<const Rule *> all;
    if (failed(toolkit.listAll(all)))
      return failure();
    auto rule = llvm::find_if(
        all, [&](const Rule *each) { return each->name == name; });
    if (rule == all.end())
      return printError("--why-not: there is no rule named '" + name + "'" +
                        suggestRule(name, all));
    options.observers.push_back(&whyNots.emplace_back(
        toolkit.setOf(**rule), **rule, options.disabled.contains(*rule)));
  }
  return success();
}

LogicalResult Insight::timePasses(PassManager &passes, ModuleOp module) {
  using Clock = std::chrono::steady_clock;
  struct SetUpEnd : PassInstrumentation {
    void runBeforePass(Pass *, Operation *) override { time = Clock::now(); }
    Clock::time_point time = Clock::now();
  };
  Clock::time_point start = Clock::now();
  auto instrumentation = std::make_unique<SetUpEnd>();
  const SetUpEnd &setUpEnd = *instrumentation;
  passes.addInstrumentation(std::move(instrumentation));
  LogicalResult result = passes.run(module);
  report.addTime("load rules", setUpEnd.time - start);
  report.addTime("rewrite", Clock::now() - setUpEnd.time);
  return result;
}

void Insight::noteInput(const llvm::MemoryBuffer &input) {
  if (!runLogDir.empty())
    inputText = input.getBuffer();
}

void Insight::countBefore(ModuleOp module) {
  if (gathersReport)
    report.countBefore(module);
}

void Insight::countAfter(ModuleOp module) {
  if (gathersReport)
    report.countAfter(module);
}

LogicalResult Insight::writeRunLog(bool hasSucceeded) {
  SmallString<128> dir;
  if (std::error_code error =
          llvm::sys::fs::createUniqueDirectory(runLogDir + "/run", dir))
    return printError("cannot write in '" + runLogDir +
                      "': " + error.message());
  auto save = [&](StringRef name, function_ref<void(raw_ostream &)> print) {
    return succeeded(
        writeOutput((dir + "/" + name).str(), [&](raw_ostream &os) {
          print(os);
          return success();
        }));
  };
  SmallString<128> workingDir;
  std::ignore = llvm::sys::fs::current_path(workingDir);
  return success(
      save("report.json", [&](raw_ostream &os) { report.printJson(os); }) &&
      save("command",
           [&](raw_ostream &os) {
             os << workingDir << '\0'
                << llvm::join(commandLine(), StringRef("\0", 1));
           }) &&
      (!hasSucceeded ||
       save("input", [&](raw_ostream &os) { os << inputText; })));
}

LogicalResult Insight::finish(bool hasSucceeded) {
  if (!runLogDir.empty() && failed(writeRunLog(hasSucceeded)))
    return failure();
  if (!hasSucceeded)
    return failure();
  for (const WhyNot &whyNot : whyNots)
    whyNot.print(llvm::errs());
  if (printsReport)
    report.print(llvm::errs());
  if (jsonPath.empty())
    return success();
  return writeOutput(jsonPath, [&](raw_ostream &os) {
    report.printJson(os);
    return success();
  });
}

} // namespace tosa_rewrite
