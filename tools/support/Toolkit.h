// What the tools share: the flags that choose rules, and the rules they load.

#ifndef TOSA_REWRITE_TOOLS_TOOLKIT_H
#define TOSA_REWRITE_TOOLS_TOOLKIT_H

#include "Legacy/Model.h"
#include "llvm/Support/CommandLine.h"

namespace tosa_rewrite {

llvm::cl::OptionCategory &toolOptions();

extern llvm::cl::opt<std::string> inputPath;
extern llvm::cl::opt<bool> splitInput;

/// Exits with `errorStatus` on a bad flag. `TOSA_REWRITE_OPTIONS` adds flags.
void parseCommandLine(int argc, char **argv, llvm::StringRef overview,
                      int errorStatus);

/// The arguments that the tool was started with.
std::vector<std::string> &commandLine();

RuleOptions ruleOptionsFromFlags();

/// Loads each phase's rules when they are first needed, and only once.
class Toolkit {
public:
  Toolkit();
  Toolkit(const Toolkit &) = delete;
  Toolkit &operator=(const Toolkit &) = delete;

  /// Null if they cannot be loaded, which is reported to `context` once.
  std::shared_ptr<const RuleSet> rules(Phase phase, mlir::MLIRContext &context);

  /// Runs `work` in a context that has no model and prints its diagnostics.
  mlir::LogicalResult withContext(
      llvm::function_ref<mlir::LogicalResult(mlir::MLIRContext &)> work);

  /// The rules of both phases.
  mlir::LogicalResult listAll(std::vector<const Rule *> &all);

  /// The set that holds one of those rules.
  const RuleSet &setOf(const Rule &rule);

  /// Applies `--only-rule`, `--disable-rule` and `--max-rewrites`.
  mlir::LogicalResult selectRules();

  /// Serves the upgrade and the rewrite alike.
  RewriteOptions &rewriteOptions() { return readOptions.upgradeOptions; }

  std::unique_ptr<Model> read(const std::shared_ptr<llvm::SourceMgr> &source);

private:
  ReadOptions readOptions;
  std::map<Phase, std::shared_ptr<const RuleSet>> loaded;
  bool hasAnnouncedUpgrade = false;
};

} // namespace tosa_rewrite

#endif
