// Lowers the rewrite half of a pattern to `pdl_interp` functions, one for each
// action. `lowerRules` calls this for each match that it records.

#ifndef TOSA_REWRITE_MATCHER_LOWERREWRITE_H
#define TOSA_REWRITE_MATCHER_LOWERREWRITE_H

#include "Matcher/Lower.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"

namespace tosa_rewrite {

/// Adds to `rewriters` a function of the captures of one of `plan`'s actions.
mlir::SymbolRefAttr lowerAction(const MatchPlan &plan, const Action &action,
                                mlir::ModuleOp rewriters);

/// `literal`, as given by `literalOf`, as a value of the PDL type `type`.
mlir::Value createLiteral(mlir::ImplicitLocOpBuilder &builder, mlir::Type type,
                          mlir::Attribute literal);

} // namespace tosa_rewrite

#endif
