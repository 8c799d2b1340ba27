// Expands the lines of `Sizes`, `SizesWhere` and `WithAttrs` into a call each:
//
//     "weight: o 1 k c"      NameAxes(ExtentsOf(OperandOf(op, @weight)), ...)
//     "dilation: _ d"        NameEntries(AttrOf(op, @dilation), ...)
//     "span = (k - 1) * d"   WithField(sizes, @span, SizeFrom(sizes, ...))
//     "span < 64"            Holds(sizes, ...)
//
// So each line has a place of its own in `--why-not`, each condition is a guard
// that tests must cover, and the explorer and the prover see ordinary calls.

#ifndef TOSA_REWRITE_MATCHER_LINES_H
#define TOSA_REWRITE_MATCHER_LINES_H

#include "Matcher/Texts.h"

namespace tosa_rewrite {

/// Also gives each `Show` the text of its argument, as its label.
mlir::LogicalResult expandLines(mlir::pdl::PatternOp pattern,
                                SourceFrom sourceFrom);

} // namespace tosa_rewrite

#endif
