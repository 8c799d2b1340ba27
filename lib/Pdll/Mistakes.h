// Places an error about a part of a rule. That part may stand in a helper, so
// the error goes to the rule's own line, with a note at the helper.

#ifndef TOSA_REWRITE_PDLL_MISTAKES_H
#define TOSA_REWRITE_PDLL_MISTAKES_H

#include "mlir/IR/Diagnostics.h"

namespace tosa_rewrite {

/// Where a part of a pattern is written, which may be in a helper.
mlir::FileLineColLoc definitionOf(mlir::Location location);

/// The line of the rule that holds that part, or that calls its helper.
mlir::FileLineColLoc placeInRule(mlir::Location location);

/// Starts an error about a part of a rule, at the rule's own line.
mlir::InFlightDiagnostic emitRuleError(mlir::Location part);

} // namespace tosa_rewrite

#endif
