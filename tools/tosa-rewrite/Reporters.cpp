#include "tosa-rewrite/Reporters.h"

#include "Observe/Page.h"
#include "Observe/Summary.h"
#include "Support/Nearest.h"
#include "support/Diagnostics.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"

using namespace mlir;
namespace cl = llvm::cl;

namespace tosa_rewrite {

namespace {
cl::list<std::string>
    traceGlobs("trace", cl::ValueOptional, cl::value_desc("glob"),
               cl::cat(toolOptions()),
               cl::desc("Show each firing, or those of some rules"));
cl::opt<bool> wantsDiff("diff", cl::cat(toolOptions()),
                        cl::desc("Show what changed, in place of the module"));
cl::list<std::string>
    whyNotNames("why-not", cl::value_desc("rule"), cl::cat(toolOptions()),
                cl::desc("Show what kept this rule from firing"));
cl::opt<bool> wantsReport("report", cl::cat(toolOptions()),
                          cl::desc("Show firings, op counts and times"));
cl::opt<std::string> jsonPath("report-json", cl::value_desc("file"),
                              cl::cat(toolOptions()),
                              cl::desc("Write the report as JSON"));
cl::opt<std::string>
    pagePath("report-html", cl::value_desc("file"), cl::cat(toolOptions()),
             cl::desc("Write the report as a page, with drawings"));
// A folder in which `tosa-rewrite-test` finds what each run of a test did.
cl::opt<std::string> runLogDir("run-log", cl::ReallyHidden);
} // namespace

bool Reporters::showsDiff() { return wantsDiff; }

bool Reporters::namesOps() {
  return !traceGlobs.empty() || !whyNotNames.empty() || !pagePath.empty();
}

SmallVector<StringRef> Reporters::reportPaths() { return {jsonPath, pagePath}; }

LogicalResult Reporters::reserveReports() {
  Outputs &outputs = toolkit.outputs;
  return failure(
      failed(outputs.reserve("--report-json", jsonPath, "the JSON report")) ||
      failed(outputs.reserve("--report-html", pagePath, "the page")));
}

static bool isAtTerminal() {
  return llvm::sys::Process::StandardErrIsDisplayed();
}

static std::vector<std::string> tracedGlobs() {
  std::vector<std::string> globs = traceGlobs;
  llvm::erase(globs, "");
  return globs;
}

LogicalResult Reporters::attach(bool alwaysReport) {
  printsReport = wantsReport || alwaysReport;
  gathersReport = printsReport || !jsonPath.empty() || !pagePath.empty() ||
                  !runLogDir.empty() || isAtTerminal();
  bool traces = !traceGlobs.empty();
  for (auto [isWanted, observer] :
       std::initializer_list<std::pair<bool, Observer *>>{
           {gathersReport, &report},
           {traces, &trace},
           {wantsDiff, &diff},
           {!pagePath.empty(), &drawings}})
    if (isWanted)
      toolkit.rewriteOptions().observers.push_back(observer);
  if (whyNotNames.empty() && tracedGlobs().empty())
    return success();
  return toolkit.withContext(
      [&](MLIRContext &context) { return attachByName(context); });
}

LogicalResult Reporters::attachByName(MLIRContext &context) {
  std::vector<const RuleSet *> sets = toolkit.loadAll(context);
  if (sets.empty())
    return failure();
  auto traced = findRules(tracedGlobs(), sets, "--trace=", context);
  if (failed(traced))
    return failure();
  trace.shown = *traced;
  for (const std::string &name : whyNotNames) {
    size_t before = whyNots.size();
    SmallVector<StringRef> known;
    for (const RuleSet *set : sets)
      for (const Rule &rule : set->rules()) {
        known.push_back(rule.name);
        if (name == rule.name || name == rule.file + ":" + rule.name)
          toolkit.rewriteOptions().observers.push_back(
              &whyNots.emplace_back(*set, rule, toolkit.isDisabled(rule)));
      }
    if (whyNots.size() == before)
      return printError("--why-not: there is no rule named '" + name + "'" +
                        suggest(name, known));
  }
  return success();
}

void Reporters::noteInput(const llvm::MemoryBuffer &input) {
  if (!runLogDir.empty())
    inputText = input.getBuffer();
}

void Reporters::noteBefore(ModuleOp module, bool movesEnds) {
  printsEnds = movesEnds;
  if (movesEnds && !std::exchange(gathersReport, true))
    toolkit.rewriteOptions().observers.push_back(&report);
  if (gathersReport)
    report.countBefore(module);
  if (wantsDiff)
    diff.start(module);
}

void Reporters::noteRefused(ModuleOp module) {
  if (report.isRefused())
    report.countAfter(module);
}

void Reporters::noteAfter(ModuleOp module) {
  if (gathersReport)
    report.countAfter(module);
  llvm::raw_string_ostream os(diffText);
  if (wantsDiff)
    diff.finish(module, os);
}

LogicalResult Reporters::writePage() {
  if (llvm::Error error = drawings.layOut())
    return printError("--report-html: " + toString(std::move(error)));
  return toolkit.outputs.write(pagePath, [&](raw_ostream &os) {
    printPage(os, inputPath, report, drawings,
              [&](const Rule &rule) -> const RuleSet & {
                return toolkit.setOf(rule);
              });
    return success();
  });
}

LogicalResult Reporters::writeRunLog(bool hasSucceeded) {
  SmallString<128> dir;
  if (std::error_code error =
          llvm::sys::fs::createUniqueDirectory(runLogDir + "/run", dir))
    return printError("cannot write in '" + runLogDir +
                      "': " + error.message());
  Outputs log;
  auto save = [&](StringRef name, function_ref<void(raw_ostream &)> print) {
    return succeeded(log.write((dir + "/" + name).str(), [&](raw_ostream &os) {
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
       save("input", [&](raw_ostream &os) { os << inputText; })) &&
      succeeded(log.commit()));
}

LogicalResult Reporters::finish(bool hasSucceeded) {
  if (!runLogDir.empty() && failed(writeRunLog(hasSucceeded)))
    return failure();
  if (!hasSucceeded) {
    if (isAtTerminal() && report.isRefused())
      printSummary(report, llvm::errs());
    return failure();
  }
  for (const WhyNot &whyNot : whyNots)
    whyNot.print(llvm::errs());
  if (printsReport)
    report.print(llvm::errs());
  if (wantsDiff && failed(toolkit.outputs.write("-", [&](raw_ostream &os) {
        os << diffText;
        return success();
      })))
    return failure();
  if (isAtTerminal())
    printSummary(report, llvm::errs());
  else if (printsEnds)
    printEnds(report, llvm::errs());
  if (!pagePath.empty() && failed(writePage()))
    return failure();
  if (jsonPath.empty())
    return success();
  return toolkit.outputs.write(jsonPath, [&](raw_ostream &os) {
    report.printJson(os);
    return success();
  });
}

} // namespace tosa_rewrite
