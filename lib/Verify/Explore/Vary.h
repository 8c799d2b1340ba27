// `--vary`: checks graphs that are near a given function. Each is a part of the
// function, read as a sketch, with one or two of its choices changed.

#ifndef TOSA_REWRITE_VERIFY_EXPLORE_VARY_H
#define TOSA_REWRITE_VERIFY_EXPLORE_VARY_H

#include "Verify/Check/Check.h"

namespace tosa_rewrite::explore {

/// Gives the first of `count` variants on which a firing differs.
check::FunctionFinding checkVariants(check::Checker &checker,
                                     mlir::func::FuncOp function,
                                     check::CheckOptions options,
                                     unsigned count);

} // namespace tosa_rewrite::explore

#endif
