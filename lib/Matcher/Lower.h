// Lowers patterns to `pdl_interp`, from which MLIR makes PDL bytecode.
//
// MLIR's own lowering reorders guards, calls natives on null values, and can
// let one rule read a value that only another rule computed. This one merges
// the rules' plans by their common first steps, so a value is only ever used
// below the step that made it.

#ifndef TOSA_REWRITE_MATCHER_LOWER_H
#define TOSA_REWRITE_MATCHER_LOWER_H

#include "Matcher/MatchPlan.h"
#include "mlir/IR/BuiltinOps.h"

namespace tosa_rewrite {

/// The first of `rules` has the highest benefit, and the last has 0.
mlir::OwningOpRef<mlir::ModuleOp>
lowerRules(llvm::ArrayRef<const MatchPlan *> rules, mlir::MLIRContext &context);

/// A probe reports through these constraints. The first takes the number of
/// steps that passed, and the position of the failure in the body of the next
/// step, or -1. Then come the arguments of what failed; for `Exists`, the op or
/// value that lacks the part.
constexpr llvm::StringLiteral probeStopped = "<stopped>";
/// This takes the number of a step that passes when it is tried by itself.
constexpr llvm::StringLiteral probePassed = "<passed>";

/// A matcher that rewrites nothing, and reports how far `plan` gets on an op.
mlir::OwningOpRef<mlir::ModuleOp> lowerProbe(const MatchPlan &plan,
                                             mlir::MLIRContext &context);

} // namespace tosa_rewrite

#endif
