// Lowers the rewrite half of a pattern to a `pdl_interp` function.

#ifndef TOSA_REWRITE_RULES_LOWERREWRITE_H
#define TOSA_REWRITE_RULES_LOWERREWRITE_H

#include "Rules/Lower.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"

namespace tosa_rewrite {

/// Adds to `rewriters` a function of the rule's captures.
mlir::SymbolRefAttr lowerRewrite(const PlannedRule &rule,
                                 mlir::ModuleOp rewriters);

/// `literal`, as given by `literalOf`, as a value of the PDL type `type`.
mlir::Value createLiteral(mlir::ImplicitLocOpBuilder &builder, mlir::Type type,
                          mlir::Attribute literal);

} // namespace tosa_rewrite

#endif
