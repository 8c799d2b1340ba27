// What the tools share: the flags that choose rules, and the rules they load.

#ifndef TOSA_REWRITE_TOOLS_TOOLKIT_H
#define TOSA_REWRITE_TOOLS_TOOLKIT_H

#include "Model/Model.h"
#include "Pipeline/Pipeline.h"
#include "support/Outputs.h"
#include "llvm/Support/CommandLine.h"

#include <future>

namespace tosa_rewrite {

llvm::cl::OptionCategory &toolOptions();

extern llvm::cl::opt<std::string> inputPath;
extern llvm::cl::opt<bool> splitInput;

/// Gives every `Toolkit` what the program's `main` adds.
void extendTools(const RuleOptions &options,
                 const mlir::DialectRegistry &dialects);

/// Exits with `errorStatus` on a bad flag. `TOSA_REWRITE_OPTIONS` adds flags.
void parseCommandLine(int argc, char **argv, llvm::StringRef overview,
                      int errorStatus);

/// The arguments that the tool was started with.
std::vector<std::string> &commandLine();

/// Every rule file and include that the flags lead to, as far as they can be
/// read, and the recipe.
struct RuleFileList {
  std::set<std::string> paths;
  std::vector<std::string> includeDirs;
  std::string dataDir, error;
};
RuleFileList listRuleFiles();

/// Loads the rules when they are first needed, and only once.
class Toolkit {
public:
  Toolkit();
  Toolkit(const Toolkit &) = delete;
  Toolkit &operator=(const Toolkit &) = delete;

  /// Null if they cannot be loaded, which is reported to `context` once.
  std::shared_ptr<const Pipeline> pipeline(mlir::MLIRContext &context);
  /// Starts on that with another core, if there is one. The toolkit must then
  /// outlast `waitForLoading`.
  void loadAhead();
  void waitForLoading();
  const RuleSet *upgradeRules(mlir::MLIRContext &context);

  /// Registers the dialects that a model may have.
  void prepare(mlir::MLIRContext &context) const {
    readOptions.prepare(context);
  }
  /// Runs `work` in a context that has no model and prints its diagnostics.
  mlir::LogicalResult withContext(
      llvm::function_ref<mlir::LogicalResult(mlir::MLIRContext &)> work);

  /// The sets of the stages and the gate, and then the upgrade's. None after an
  /// error.
  std::vector<const RuleSet *> loadAll(mlir::MLIRContext &context);

  /// For a rule that is loaded.
  const RuleSet &setOf(const Rule &rule) const;
  bool isDisabled(const Rule &rule) const;

  /// Applies the flags that reading a model depends on.
  mlir::LogicalResult selectRules();

  /// Serves the upgrade and the rewrite alike.
  RewriteOptions &rewriteOptions() { return readOptions.upgradeOptions; }
  const mlir::DialectRegistry &otherDialects() const {
    return readOptions.otherDialects;
  }

  std::unique_ptr<Model> read(const std::shared_ptr<llvm::SourceMgr> &source);

  /// Keeps outputs off the choices, and off the files of the rules if any of
  /// the `targets` could be one.
  void protectRules(llvm::ArrayRef<llvm::StringRef> targets);

  Outputs outputs;

private:
  struct Loaded {
    std::shared_ptr<const Pipeline> pipeline;
    std::vector<mlir::Diagnostic> diagnostics;
  };

  std::shared_ptr<const Pipeline> loadPipeline(mlir::MLIRContext &context);

  mlir::LogicalResult readIrdlFiles();

  std::vector<std::string> irdlPaths;
  ReadOptions readOptions;
  std::optional<std::shared_ptr<const Pipeline>> loadedPipeline;
  std::optional<std::shared_ptr<const RuleSet>> loadedUpgrade;
  bool hasAnnouncedUpgrade = false;
  std::future<Loaded> loading;
};

} // namespace tosa_rewrite

#endif
