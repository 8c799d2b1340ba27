// A meaning is a rule that expands one of the user's ops into TOSA. The
// rewriter only learns from it that the op is pure. The checker applies it,
// through `Stages::expandMeanings`.

#ifndef TOSA_REWRITE_PIPELINE_MEANINGS_H
#define TOSA_REWRITE_PIPELINE_MEANINGS_H

#include "Rules/RuleSet.h"

namespace tosa_rewrite {

/// Checks that each rule names its op, and that TOSA does not define that one.
mlir::LogicalResult checkMeanings(const RuleSet &meanings,
                                  mlir::MLIRContext &context);

/// Makes `hasMeaning` true of their ops.
void noteMeanings(const RuleSet &meanings, mlir::MLIRContext &context);

} // namespace tosa_rewrite

#endif
