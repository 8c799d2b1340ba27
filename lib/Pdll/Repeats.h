// `mlir-pdll` evaluates a tuple once for each of its elements, and a helper's
// variables again for its `return`. An op with effects would be made twice.

#ifndef TOSA_REWRITE_PDLL_REPEATS_H
#define TOSA_REWRITE_PDLL_REPEATS_H

#include "mlir/Dialect/PDL/IR/PDLOps.h"

namespace tosa_rewrite {

/// Leaves one copy of each such expression. Locations must still be those of
/// `mlir-pdll`, by which the copies are known.
void dropRepeatedEvaluations(mlir::pdl::RewriteOp rewrite);

} // namespace tosa_rewrite

#endif
