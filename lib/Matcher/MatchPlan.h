// A pattern's match as a list of steps: first its ops, then their details, then
// its guards in the order in which they are written.

#ifndef TOSA_REWRITE_MATCHER_MATCHPLAN_H
#define TOSA_REWRITE_MATCHER_MATCHPLAN_H

#include "Matcher/Term.h"
#include "mlir/Dialect/PDL/IR/PDLOps.h"

namespace tosa_rewrite {

/// Some of the ops of a rewrite, which become one function.
struct Action {
  std::vector<mlir::Operation *> ops;
  /// The matched values that they use, and how to reach each.
  std::vector<mlir::Value> captures;
  std::vector<const Term *> captureTerms;
  /// If these ops are the argument of an `All`: that call, and its loop.
  mlir::Operation *all = nullptr;
  const Term *loop = nullptr;
};

struct MatchPlan {
  std::vector<Step> steps;
  /// One for each `All`, and then the rest of the rewrite.
  std::vector<Action> actions;
};

/// Gives the attributes that a matched op may have beyond its own.
using AllowedAttributes = llvm::function_ref<mlir::ArrayAttr(mlir::Value op)>;

mlir::FailureOr<MatchPlan> planMatch(mlir::pdl::PatternOp pattern,
                                     TermTable &terms,
                                     AllowedAttributes allowed);

} // namespace tosa_rewrite

#endif
