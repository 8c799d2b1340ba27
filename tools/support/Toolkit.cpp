#include "support/Toolkit.h"

#include "Pdll/Config.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "support/Diagnostics.h"
#include "support/Dialects.h"
#include "support/Files.h"
#include "support/Heap.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Threading.h"

#include <pthread.h>
#include <sys/resource.h>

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
    cl::desc("A rule file or folder; may repeat (default: builtin:exact)"));
cl::list<std::string> recipes(
    "recipe", cl::value_desc("name|file"), cl::cat(toolOptions()),
    cl::desc(
        "Stages of rules and a gate, such as deploy or ethos-u; may repeat"));
cl::list<std::string> definitions("D", cl::Prefix, cl::value_desc("name=value"),
                                  cl::cat(toolOptions()),
                                  cl::desc("A parameter for the rules"));
cl::opt<int64_t> batch("batch", cl::value_desc("n"), cl::cat(toolOptions()),
                       cl::desc("Fix each input's dynamic first extent"));
cl::list<std::string> inputShapes(
    "input-shape", cl::value_desc("input:shape"), cl::cat(toolOptions()),
    cl::desc("Fix the shape of an input, such as 0:1x224x224x3; may repeat"));
cl::list<std::string>
    io("io", cl::CommaSeparated, cl::value_desc("names"),
       cl::cat(toolOptions()),
       cl::desc("Move the ends: any of i32, quantized and channels-last"));
cl::opt<bool> warnOnly("warn-only", cl::cat(toolOptions()),
                       cl::desc("Let a recipe's gate warn, and not fail"));
cl::opt<Merging> merging(
    "merge", cl::cat(toolOptions()),
    cl::desc("Which equal ops to merge, whatever the rules say"),
    cl::values(clEnumValN(Merging::None, "none", "None"),
               clEnumValN(Merging::Constants, "constants", "Only constants"),
               clEnumValN(Merging::All, "all", "All")));
cl::list<std::string> includeDirs(
    "I", cl::Prefix, cl::value_desc("dir"), cl::cat(toolOptions()),
    cl::desc("A folder to search for the files that rules include"));
cl::list<std::string>
    onlyGlobs("only-rule", cl::value_desc("glob"), cl::cat(toolOptions()),
              cl::desc("Apply only the rules with these names"));
cl::list<std::string>
    disableGlobs("disable-rule", cl::value_desc("glob"), cl::cat(toolOptions()),
                 cl::desc("Do not apply the rules with these names"));
cl::opt<std::string> choicesPath(
    "choices", cl::value_desc("file|all"), cl::cat(toolOptions()),
    cl::desc("Fire optional rules as a search has saved it, or everywhere"));
cl::opt<uint64_t> maxRewrites(
    "max-rewrites", cl::value_desc("n"), cl::cat(toolOptions()),
    cl::desc("Fail after this many rewrites (default: grows with the input)"));
cl::opt<bool> allowUnregistered("allow-unregistered-dialect",
                                cl::cat(toolOptions()),
                                cl::desc("Accept ops of unknown dialects"));
cl::list<std::string>
    irdlFiles("irdl-file", cl::value_desc("file"), cl::cat(toolOptions()),
              cl::desc("Dialects of your own, in IRDL; may repeat"));

// `tosa-rewrite-test` passes these to the tests through the environment.
cl::list<std::string> defaultRules("default-rules", cl::ReallyHidden);
cl::list<std::string> defaultRecipes("default-recipe", cl::ReallyHidden);
cl::opt<std::string> droppedGuard("drop-guard", cl::ReallyHidden);

struct Extension {
  RuleOptions options;
  DialectRegistry dialects;
};
} // namespace

static Extension &extension() {
  static Extension own;
  return own;
}

void extendTools(const RuleOptions &options, const DialectRegistry &dialects) {
  extension().options = options;
  dialects.appendTo(extension().dialects);
}

std::vector<std::string> &commandLine() {
  static std::vector<std::string> arguments;
  return arguments;
}

void parseCommandLine(int argc, char **argv, StringRef overview,
                      int errorStatus) {
  reserveStandardStreams();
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

static std::vector<std::string> chosenRecipes() {
  std::vector<std::string> named = recipes;
  llvm::erase(named, "");
  return named.empty() && rulePaths.empty() ? defaultRecipes : named;
}

static std::string programPath() {
  return llvm::sys::fs::getMainExecutable("tosa-rewrite", &rulePaths);
}

static std::string dataDir() {
  const std::string &given = extension().options.dataDir;
  return given.empty() ? dataDirBeside(programPath()) : given;
}

/// A recipe's own mistakes are reported when its rules are loaded.
static std::vector<std::string> listIrdlFiles() {
  std::vector<std::string> paths = irdlFiles;
  for (const std::string &name : chosenRecipes()) {
    // A pipe can be read only once.
    if (!llvm::sys::fs::is_regular_file(name))
      continue;
    MLIRContext context(MLIRContext::Threading::DISABLED);
    ScopedDiagnosticHandler ignore(&context, [](Diagnostic &) {});
    llvm::append_range(
        paths,
        readRecipe(name, dataDir(), context).value_or(Recipe()).irdlFiles);
  }
  return paths;
}

static RuleOptions ruleOptionsFromFlags() {
  RuleOptions options = extension().options;
  options.dataDir = dataDir();
  if (!rulePaths.empty() || !chosenRecipes().empty())
    options.paths = rulePaths;
  else if (!defaultRules.empty())
    options.paths = defaultRules;
  llvm::append_range(options.includeDirs, includeDirs);
  options.droppedGuard = droppedGuard;
  return options;
}

RuleFileList listRuleFiles() {
  // A broken rule file needs its editor most, so errors do not stop this.
  MLIRContext context(MLIRContext::Threading::DISABLED);
  ScopedDiagnosticHandler ignore(&context, [](Diagnostic &) {});
  RuleOptions options = ruleOptionsFromFlags();
  RuleFileList list;
  list.dataDir = options.dataDir;
  for (const std::string &path : listIrdlFiles())
    list.paths.insert(path);
  EndRequest ends{{}, {}, io};
  for (const std::string &name : chosenRecipes()) {
    list.paths.insert(findRecipe(name, options.dataDir));
    Recipe read = readRecipe(name, options.dataDir, context).value_or(Recipe());
    list.paths.insert(read.bases.begin(), read.bases.end());
    for (const Recipe::Stage &stage : read.stages)
      llvm::append_range(options.paths, stage.rules);
    llvm::append_range(options.paths, read.gate.value_or(Recipe::Gate()).rules);
    ends.add(read.ends);
  }
  if (options.paths.empty())
    options.paths = {"builtin:exact"};
  llvm::append_range(options.paths, llvm::map_range(ends.io, pathOfEndRules));
  llvm::Expected<RuleFiles> found = findRuleFiles(options, Phase::Rewrite);
  if (!found) {
    list.error = toString(found.takeError());
    return list;
  }
  list.includeDirs = found->includeDirs;
  RuleSources sources;
  for (const RuleFile &file : found->files)
    std::ignore =
        sources.read({{file}, found->includeDirs, found->shippedIncludeDir},
                     file.phase, context);
  for (const SourceFile &file : sources.files)
    list.paths.insert(file.path);
  return list;
}

Toolkit::Toolkit() : irdlPaths(listIrdlFiles()) {
  registerOtherDialects(readOptions.otherDialects);
  extension().dialects.appendTo(readOptions.otherDialects);
  // A dialect in C++ changes only when the program does. Every registry has the
  // builtin one.
  llvm::sys::fs::file_status program;
  if (!llvm::hasSingleElement(extension().dialects.getDialectNames()) &&
      !llvm::sys::fs::status(programPath(), program))
    readOptions.buildOfDialects = std::to_string(
        program.getLastModificationTime().time_since_epoch().count());
  readOptions.allowUnregisteredDialects = allowUnregistered;
  readOptions.loadUpgradeRules = [this](MLIRContext &context) {
    return upgradeRules(context);
  };
}

const RuleSet *Toolkit::upgradeRules(MLIRContext &context) {
  if (!loadedUpgrade)
    loadedUpgrade =
        RuleSet::load(ruleOptionsFromFlags(), context, Phase::Upgrade);
  return loadedUpgrade->get();
}

/// A thread's heap takes much address space.
static bool isThreadWelcome() {
  cl::Option *serial =
      cl::getRegisteredOptions().lookup("mlir-disable-threading");
  rlimit space{};
  return !(serial && serial->getNumOccurrences() != 0) &&
         llvm::hardware_concurrency().compute_thread_count() > 1 &&
         getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_cur == RLIM_INFINITY;
}

/// Gives no future if there is no thread to be had, where `std::async` aborts.
template <typename Result>
static std::future<Result> tryInThread(std::packaged_task<Result()> task) {
  using Task = decltype(task);
  std::future<Result> result = task.get_future();
  auto *owned = new Task(std::move(task));
  auto run = [](void *given) -> void * {
    (*std::unique_ptr<Task>(static_cast<Task *>(given)))();
    return nullptr;
  };
  pthread_t thread{};
  if (pthread_create(&thread, nullptr, run, owned) != 0) {
    delete owned;
    return {};
  }
  pthread_detach(thread);
  return result;
}

void Toolkit::loadAhead() {
  if (loadedPipeline || !isThreadWelcome())
    return;
  loading = tryInThread(std::packaged_task<Loaded()>([this] {
    exitOnCrashOfThread("loading the rules");
    preferHugePages(/*bytes=*/8 << 20);
    // The context is never freed: its diagnostics are printed later, and
    // freeing it takes time.
    auto *context = new MLIRContext(MLIRContext::Threading::DISABLED);
    llvm::BuryPointer(context);
    readOptions.prepare(*context);
    Loaded loaded;
    ScopedDiagnosticHandler hold(context, [&](Diagnostic &diagnostic) {
      loaded.diagnostics.push_back(std::move(diagnostic));
    });
    loaded.pipeline = loadPipeline(*context);
    return loaded;
  }));
}

void Toolkit::waitForLoading() {
  if (loading.valid())
    loading.wait();
}

std::shared_ptr<const Pipeline> Toolkit::pipeline(MLIRContext &context) {
  if (loading.valid()) {
    Loaded loaded = loading.get();
    for (Diagnostic &diagnostic : loaded.diagnostics)
      context.getDiagEngine().emit(std::move(diagnostic));
    loadedPipeline = std::move(loaded.pipeline);
  }
  if (!loadedPipeline)
    loadedPipeline = loadPipeline(context);
  return *loadedPipeline;
}

std::shared_ptr<const Pipeline> Toolkit::loadPipeline(MLIRContext &context) {
  bool hasGlobs = !onlyGlobs.empty() || !disableGlobs.empty();
  const RuleSet *upgrade = hasGlobs ? upgradeRules(context) : nullptr;
  Selection selection{"", onlyGlobs, disableGlobs, definitions, warnOnly};
  selection.setRecipes(chosenRecipes());
  if (batch.getNumOccurrences() != 0)
    selection.batch = batch;
  selection.inputShapes = inputShapes;
  selection.io = io;
  if (hasGlobs && !upgrade)
    return nullptr;
  return Pipeline::load(ruleOptionsFromFlags(), selection, context, upgrade);
}

LogicalResult
Toolkit::withContext(function_ref<LogicalResult(MLIRContext &)> work) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  readOptions.prepare(context);
  llvm::SourceMgr sources;
  DiagnosticPrinter printer(sources, context);
  return work(context);
}

std::vector<const RuleSet *> Toolkit::loadAll(MLIRContext &context) {
  if (!pipeline(context) || !upgradeRules(context))
    return {};
  std::vector<const RuleSet *> sets = pipeline(context)->ruleSets();
  sets.push_back(upgradeRules(context));
  return sets;
}

const RuleSet &Toolkit::setOf(const Rule &rule) const {
  for (const RuleSet *set : (*loadedPipeline)->ruleSets())
    if (rule.index < set->rules().size() && &set->rules()[rule.index] == &rule)
      return *set;
  return **loadedUpgrade;
}

bool Toolkit::isDisabled(const Rule &rule) const {
  const Pipeline &loaded = **loadedPipeline;
  std::optional<bool> everywhere;
  for (const Pipeline *recipe : loaded.chain())
    for (const Pipeline::Stage &stage : recipe->stages)
      if (stage.rules.get() == &setOf(rule))
        everywhere =
            everywhere.value_or(true) && stage.disabled.contains(&rule);
  return everywhere.value_or(loaded.disabledUpgrades.contains(&rule));
}

void Toolkit::protectRules(ArrayRef<StringRef> targets) {
  outputs.protect(choicesPath, "the choices");
  for (const std::string &path : irdlPaths)
    outputs.protect(path, "the IRDL file");
  // Listing them reads them all, which a run that only writes a model is
  // spared.
  if (llvm::none_of(targets, [](StringRef path) {
        return llvm::sys::fs::is_regular_file(path) &&
               (path.ends_with(".pdl.mlir") ||
                !llvm::is_contained({".mlir", ".mlirbc", ".tosa"},
                                    llvm::sys::path::extension(path)));
      }))
    return;
  for (const std::string &path : listRuleFiles().paths)
    outputs.protect(path, "a file of the rules");
}

static FailureOr<Choices> readChoices() {
  if (choicesPath == "all")
    return Choices{{}, /*firesAll=*/true};
  std::unique_ptr<llvm::MemoryBuffer> file = openInput(choicesPath);
  if (!file)
    return failure();
  llvm::Expected<Choices> choices = Choices::parse(file->getBuffer());
  if (!choices)
    return printError(choicesPath + " is no file of saved choices: " +
                      toString(choices.takeError()));
  return std::move(*choices);
}

LogicalResult Toolkit::readIrdlFiles() {
  return withContext([&](MLIRContext &context) {
    for (const std::string &path : irdlPaths) {
      FailureOr<IrdlFile> file = IrdlFile::read(path, context);
      if (failed(file) || failed(file->loadInto(context)))
        return failure();
      readOptions.irdlFiles.push_back(std::move(*file));
    }
    return success();
  });
}

LogicalResult Toolkit::selectRules() {
  if (!irdlPaths.empty() && failed(readIrdlFiles()))
    return failure();
  if (choicesPath.getNumOccurrences() != 0) {
    FailureOr<Choices> choices = readChoices();
    if (failed(choices))
      return failure();
    rewriteOptions().choices = std::make_shared<Choices>(std::move(*choices));
  }
  if (maxRewrites.getNumOccurrences() != 0)
    rewriteOptions().maxRewrites = maxRewrites;
  if (merging.getNumOccurrences() != 0)
    rewriteOptions().merging = merging;
  if (onlyGlobs.empty() && disableGlobs.empty())
    return success();
  return withContext([&](MLIRContext &context) {
    if (!pipeline(context))
      return failure();
    rewriteOptions().disabled = pipeline(context)->disabledUpgrades;
    return success();
  });
}

std::unique_ptr<Model>
Toolkit::read(const std::shared_ptr<llvm::SourceMgr> &source) {
  // On some damaged bytecode, MLIR's reader goes in a circle. On sound bytecode
  // it takes a small part of this.
  const llvm::MemoryBuffer &file = *source->getMemoryBuffer(1);
  std::optional<Watchdog> watchdog;
  if (isBytecode(file))
    watchdog.emplace(3 + (file.getBufferSize() >> 18),
                     "the bytecode is damaged: MLIR's reader came to no end");
  std::unique_ptr<Model> model = readModel(source, readOptions);
  watchdog.reset();
  if (model->wasUpgraded && !std::exchange(hasAnnouncedUpgrade, true))
    llvm::errs() << source->getMemoryBuffer(1)->getBufferIdentifier()
                 << ": note: upgraded from pre-1.0 TOSA\n";
  return model;
}

} // namespace tosa_rewrite
