// Finds out which flags would get a model through a gate that has refused it,
// so that the error can name them. It tries each flag, and so needs to know
// nothing of what it does.

#ifndef TOSA_REWRITE_PIPELINE_SUGGESTIONS_H
#define TOSA_REWRITE_PIPELINE_SUGGESTIONS_H

#include "Pipeline/Gate.h"
#include "Pipeline/Pipeline.h"

namespace tosa_rewrite {

/// Tries each flag that is not among those `given` on a copy of `module`, which
/// `recipe` has rewritten, and tells `check` of those that help.
void suggestFlags(GateCheck &check, mlir::ModuleOp module,
                  const Pipeline &recipe, const EndRequest &given,
                  const RewriteOptions &options);

} // namespace tosa_rewrite

#endif
