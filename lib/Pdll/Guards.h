// Lists the guards of a rule, and takes one out. `tosa-rewrite-test` drops each
// in turn, to see whether some test then fails.

#ifndef TOSA_REWRITE_PDLL_GUARDS_H
#define TOSA_REWRITE_PDLL_GUARDS_H

#include "mlir/Dialect/PDL/IR/PDLOps.h"

namespace tosa_rewrite {

/// The `file:line:column` of each, as its author wrote it: a helper of the
/// vocabulary counts as a native, and is known by its call.
std::vector<std::string> guardsOf(mlir::pdl::PatternOp pattern);

/// As deleting its line would: the calls that only feed it go too.
void dropGuard(mlir::pdl::PatternOp pattern, llvm::StringRef id);

} // namespace tosa_rewrite

#endif
