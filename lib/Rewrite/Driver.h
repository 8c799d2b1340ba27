// The loop that applies rules until none fires. It also removes dead ops,
// merges equal ones and has extents filled in. A pipeline calls `applyStage`
// once for each stage.

#ifndef TOSA_REWRITE_REWRITE_DRIVER_H
#define TOSA_REWRITE_REWRITE_DRIVER_H

#include "Natives/ConstantStore.h"
#include "Rewrite/Merge.h"
#include "Rewrite/Observer.h"
#include "Rules/Bytecode.h"
#include "Tosa/Target.h"
#include "llvm/ADT/DenseSet.h"

namespace tosa_rewrite {

struct RewriteOptions {
  /// More firings than this are an error. The default grows with the input.
  std::optional<uint64_t> maxRewrites;
  /// After this many firings the rules rest, which is no error.
  std::optional<uint64_t> stopAfter;
  llvm::DenseSet<const Rule *> disabled;
  /// Not owned.
  std::vector<Observer *> observers;
  /// By default all equal ops merge, but those that a rule keeps apart.
  std::optional<Merging> merging;
  /// Unlike disabled rules, these still fold the samples of `Evaluate`.
  llvm::DenseSet<const Rule *> unchosen = {};
  /// Whether to warn of what the run does to the model as a whole.
  bool warns = true;
  /// Whether a gate that refuses tries the flags that might help.
  bool suggestsFlags = true;
  /// Without them, each optional rule does what it does by default.
  std::shared_ptr<const Choices> choices = nullptr;

  bool runs(const Rule &rule) const {
    return !disabled.contains(&rule) && !unchosen.contains(&rule) &&
           (!rule.mayHelp || choices);
  }
};

/// What a recipe's gate asks of each op, and no rule may take a model past.
struct GateLimits {
  const spec::Level *level = nullptr;
  /// The gate's own rules, if it has any.
  Bytecode *rules = nullptr;
  mlir::DictionaryAttr parameters = {};
  const llvm::DenseSet<const Rule *> *disabled = nullptr;
};

/// What the stages of one run share, and what sets one of them apart.
struct StageRun {
  Bytecode &bytecode;
  ConstantStore &constants;
  std::atomic<uint64_t> &firings;
  llvm::StringRef name = {};
  mlir::DictionaryAttr parameters = {};
  bool isLast = true;
  /// The rules that fold samples, if they are not the stage's own.
  Bytecode *folds = nullptr;
  GateLimits limits = {};
};

/// Upgrade rules and meanings remove only the constants that they orphan, and
/// merge nothing.
mlir::LogicalResult applyStage(mlir::Operation *op, const StageRun &stage,
                               const RewriteOptions &options);

/// The same for a run of one stage, with no parameters and no gate.
mlir::LogicalResult applyRules(mlir::Operation *op, Bytecode &bytecode,
                               const RewriteOptions &options);

} // namespace tosa_rewrite

#endif
