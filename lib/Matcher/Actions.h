// Splits the rewrite half of a pattern into actions: one for each `All`, and
// one for the rest. PDL's rewrites cannot loop, so each action becomes a
// function of its own. `planMatch` calls this.

#ifndef TOSA_REWRITE_MATCHER_ACTIONS_H
#define TOSA_REWRITE_MATCHER_ACTIONS_H

#include "Matcher/MatchPlan.h"
#include "llvm/ADT/SetVector.h"

namespace tosa_rewrite {

/// `termOf` reaches a matched value, and `steps` hold the loops of `Each`.
mlir::FailureOr<std::vector<Action>>
planActions(mlir::pdl::RewriteOp rewrite, llvm::ArrayRef<Step> steps,
            llvm::function_ref<const Term *(mlir::Value)> termOf);

/// The matched values from which the rewrite makes `values`.
llvm::SetVector<mlir::Value> sourcesOf(mlir::ValueRange values,
                                       bool asOperands = false);

} // namespace tosa_rewrite

#endif
