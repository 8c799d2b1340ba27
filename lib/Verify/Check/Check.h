// Rewrites a function, and judges each firing and then the whole.

#ifndef TOSA_REWRITE_VERIFY_CHECK_CHECK_H
#define TOSA_REWRITE_VERIFY_CHECK_CHECK_H

#include "Pipeline/Stages.h"
#include "Verify/Check/Firings.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace tosa_rewrite::check {

struct FunctionFinding : Finding {
  std::vector<JudgedFiring> firings;
};

/// For the functions of one context.
class Checker {
public:
  /// With a `subject`, it judges that rule's firings and nothing else.
  Checker(Stages &stages, RewriteOptions rewriting,
          const Rule *subject = nullptr)
      : stages(stages), rewriting(std::move(rewriting)), subject(subject) {}

  FunctionFinding check(mlir::func::FuncOp function,
                        const CheckOptions &options, bool skipsUnchanged);

  /// Gives the first variant of the function on which a firing differs.
  FunctionFinding checkVariants(mlir::func::FuncOp function,
                                const CheckOptions &options, unsigned count);

private:
  mlir::LogicalResult rewrite(mlir::ModuleOp module, Observer *observer,
                              std::optional<uint64_t> stopAfter = {});

  Stages &stages;
  RewriteOptions rewriting;
  const Rule *subject;
  FiringJudge::Memory memory;
};

} // namespace tosa_rewrite::check

#endif
