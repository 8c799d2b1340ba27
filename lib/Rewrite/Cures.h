// Finds out which flags would get a model through a gate.

#ifndef TOSA_REWRITE_REWRITE_CURES_H
#define TOSA_REWRITE_REWRITE_CURES_H

#include "Rewrite/Gate.h"
#include "Rules/Pipeline.h"

namespace tosa_rewrite {

/// Tries each flag that is not among those `given` on a copy of `module`, which
/// `recipe` has rewritten, and tells `check` of those that help.
void suggestCures(GateCheck &check, mlir::ModuleOp module,
                  const Pipeline &recipe, const EndRequest &given,
                  const RewriteOptions &options);

} // namespace tosa_rewrite

#endif
