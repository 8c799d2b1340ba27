// Executes a function before and after rewriting, and blames a difference on
// the firing that brought it about.

#ifndef TOSA_REWRITE_CHECK_CHECK_H
#define TOSA_REWRITE_CHECK_CHECK_H

#include "Check/Inputs.h"
#include "Rewrite/Driver.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace tosa_rewrite {

struct CheckOptions {
  uint64_t seed = 0;
  /// For each choice of shapes.
  unsigned trials = defaultTrials;
  Tolerance tolerance;
  bool skipUnchanged = false;
  RewriteOptions rewrite;
  /// Is told of each step that may take long.
  std::function<void(const llvm::Twine &)> showProgress =
      [](const llvm::Twine &) {};
};

enum class Verdict { Same, Different, Unjudged, Skipped };

struct Finding {
  Verdict verdict;
  /// What was compared, what differs and why, or why nothing can be said.
  std::string explanation;
};

/// Executes code in this process, which should be one that can be lost.
/// `prepareToLower` must have been called on the context.
Finding checkFunction(mlir::func::FuncOp function, const RuleSet &rules,
                      const mlir::FrozenRewritePatternSet &patterns,
                      const CheckOptions &options);

} // namespace tosa_rewrite

#endif
