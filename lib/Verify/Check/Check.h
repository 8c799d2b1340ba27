// The checker of one function: rewrites a copy, judges each firing alone, and
// then compares the whole before and after.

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
