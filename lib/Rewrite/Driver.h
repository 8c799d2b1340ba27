// Applies rules until none fires, removing dead ops and merging equal ones.

#ifndef TOSA_REWRITE_REWRITE_DRIVER_H
#define TOSA_REWRITE_REWRITE_DRIVER_H

#include "Rewrite/Observer.h"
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
};

/// `patterns` is `rules`, frozen for the context of `op`. Upgrade rules remove
/// only the constants that they orphan, and merge nothing.
mlir::LogicalResult applyRules(mlir::Operation *op, const RuleSet &rules,
                               const mlir::FrozenRewritePatternSet &patterns,
                               const RewriteOptions &options);

} // namespace tosa_rewrite

#endif
