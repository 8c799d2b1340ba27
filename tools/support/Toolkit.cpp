#include "support/Toolkit.h"

#include "Rules/Config.h"
#include "support/Diagnostics.h"
#include "support/Dialects.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/GlobPattern.h"

using namespace mlir;
namespace cl = llvm::cl;

namespace tosa_rewrite {

cl::OptionCategory &toolOptions() {
  static cl::OptionCategory category("Options");
  return category;
}

cl::opt<std::string> inputPath(cl::Positional, cl::desc("<input>"),
                               cl::init("-"), cl::cat(toolOptions()));
cl::opt<bool> splitInput("split-input-file", cl::cat(toolOptions()),
                         cl::desc("Treat each '// -----' part by itself"));

namespace {
cl::list<std::string> rulePaths(
    "rules", cl::value_desc("path"), cl::cat(toolOptions()),
    cl::desc("A rule file or folder; may repeat (default: the exact rules)"));
cl::list<std::string> includeDirs(
    "I", cl::Prefix, cl::value_desc("dir"), cl::cat(toolOptions()),
    cl::desc("A folder to search for the files that rules include"));
cl::list<std::string>
    onlyGlobs("only-rule", cl::value_desc("glob"), cl::cat(toolOptions()),
              cl::desc("Apply only the rules with these names"));
cl::list<std::string>
    disableGlobs("disable-rule", cl::value_desc("glob"), cl::cat(toolOptions()),
                 cl::desc("Do not apply the rules with these names"));
cl::opt<uint64_t> maxRewrites(
    "max-rewrites", cl::value_desc("n"), cl::cat(toolOptions()),
    cl::desc("Fail after this many rewrites (default: grows with the input)"));
cl::opt<bool> allowUnregistered("allow-unregistered-dialect",
                                cl::cat(toolOptions()),
                                cl::desc("Accept ops of unknown dialects"));

// `tosa-rewrite-test` passes these to the tests through the environment.
cl::list<std::string> defaultRules("default-rules", cl::ReallyHidden);
cl::opt<std::string> droppedGuard("drop-guard", cl::ReallyHidden);
} // namespace

std::vector<std::string> &commandLine() {
  static std::vector<std::string> arguments;
  return arguments;
}

void parseCommandLine(int argc, char **argv, StringRef overview,
                      int errorStatus) {
  commandLine().assign(argv + 1, argv + argc);
  cl::HideUnrelatedOptions(toolOptions());
  cl::SetVersionPrinter([](raw_ostream &os) {
    os << "tosa-rewrite " << projectVersion
       << "\nLLVM " LLVM_VERSION_STRING "\n";
  });
  if (!cl::ParseCommandLineOptions(argc, argv, overview, &llvm::errs(),
                                   /*VFS=*/nullptr, "TOSA_REWRITE_OPTIONS"))
    std::exit(errorStatus);
}

RuleOptions ruleOptionsFromFlags() {
  RuleOptions options;
  options.dataDir = dataDirBeside(
      llvm::sys::fs::getMainExecutable("tosa-rewrite", &rulePaths));
  options.paths = rulePaths.empty() ? defaultRules : rulePaths;
  options.includeDirs = includeDirs;
  options.droppedGuard = droppedGuard;
  return options;
}

Toolkit::Toolkit() {
  registerOtherDialects(readOptions.otherDialects);
  readOptions.allowUnregisteredDialects = allowUnregistered;
  readOptions.loadUpgradeRules = [this](MLIRContext &context) {
    return rules(Phase::Upgrade, context).get();
  };
}

std::shared_ptr<const RuleSet> Toolkit::rules(Phase phase,
                                              MLIRContext &context) {
  if (loaded.count(phase) == 0)
    loaded[phase] = RuleSet::load(ruleOptionsFromFlags(), context, phase);
  return loaded[phase];
}

LogicalResult
Toolkit::withContext(function_ref<LogicalResult(MLIRContext &)> work) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  readOptions.prepare(context);
  llvm::SourceMgr sources;
  DiagnosticPrinter printer(sources, context);
  return work(context);
}

LogicalResult Toolkit::listAll(std::vector<const Rule *> &all) {
  return withContext([&](MLIRContext &context) {
    for (Phase phase : {Phase::Rewrite, Phase::Upgrade}) {
      if (!rules(phase, context))
        return failure();
      llvm::append_range(all, llvm::make_pointer_range(loaded[phase]->rules()));
    }
    return success();
  });
}

const RuleSet &Toolkit::setOf(const Rule &rule) {
  const RuleSet &first = *loaded[Phase::Rewrite];
  return first.find(rule.name) == &rule ? first : *loaded[Phase::Upgrade];
}

static LogicalResult findMatches(const cl::list<std::string> &globs,
                                 ArrayRef<const Rule *> all,
                                 DenseSet<const Rule *> &matches) {
  for (const std::string &text : globs) {
    std::string flag = "--" + globs.ArgStr.str() + "=" + text;
    auto glob = llvm::GlobPattern::create(text, /*MaxSubPatterns=*/1024);
    if (!glob)
      return printError(flag + ": " + toString(glob.takeError()));
    auto found = llvm::make_filter_range(
        all, [&](const Rule *rule) { return glob->match(rule->name); });
    if (found.empty())
      return printError(flag + " matches no rule" + suggestRule(text, all));
    matches.insert_range(found);
  }
  return success();
}

LogicalResult Toolkit::selectRules() {
  if (maxRewrites.getNumOccurrences() != 0)
    rewriteOptions().maxRewrites = maxRewrites;
  if (onlyGlobs.empty() && disableGlobs.empty())
    return success();
  std::vector<const Rule *> all;
  DenseSet<const Rule *> only;
  if (failed(listAll(all)) || failed(findMatches(onlyGlobs, all, only)) ||
      failed(findMatches(disableGlobs, all, rewriteOptions().disabled)))
    return failure();
  // Old input cannot be read with only some of the upgrade rules.
  for (const Rule &rule : loaded[Phase::Rewrite]->rules())
    if (!only.empty() && !only.contains(&rule))
      rewriteOptions().disabled.insert(&rule);
  return success();
}

std::unique_ptr<Model>
Toolkit::read(const std::shared_ptr<llvm::SourceMgr> &source) {
  std::unique_ptr<Model> model = readModel(source, readOptions);
  if (model->wasUpgraded && !std::exchange(hasAnnouncedUpgrade, true))
    llvm::errs() << source->getMemoryBuffer(1)->getBufferIdentifier()
                 << ": note: upgraded from pre-1.0 TOSA\n";
  return model;
}

} // namespace tosa_rewrite
