// Lowers patterns to `pdl_interp`, from which MLIR makes PDL bytecode.
//
// MLIR's own lowering reorders guards, calls natives on null values, and can
// let one rule read a value that only another rule computed. This one merges
// the rules' plans by their common first steps, so a value is only ever used
// below the step that made it.

#ifndef TOSA_REWRITE_RULES_LOWER_H
#define TOSA_REWRITE_RULES_LOWER_H

#include "Rules/MatchPlan.h"
#include "mlir/IR/BuiltinOps.h"

namespace tosa_rewrite {

struct PlannedRule {
  mlir::pdl::PatternOp pattern;
  MatchPlan plan;
  /// Unique in the set: it orders the matches, and says which rule fired.
  uint16_t priority = 0;
};

mlir::OwningOpRef<mlir::ModuleOp> lowerRules(llvm::ArrayRef<PlannedRule> rules,
                                             mlir::MLIRContext &context);

/// The constraint through which a probe reports. Its first argument is the
/// number of steps that passed. Then come the arguments of the step that
/// failed; for `Exists`, it is the op or value that lacks the part.
constexpr llvm::StringLiteral probeConstraint = "<probe>";

/// A matcher that rewrites nothing, and reports how far `plan` gets on an op.
mlir::OwningOpRef<mlir::ModuleOp> lowerProbe(const MatchPlan &plan,
                                             mlir::MLIRContext &context);

} // namespace tosa_rewrite

#endif
