// The `tosa-rewrite` pass.

#ifndef TOSA_REWRITE_REWRITE_PASS_H
#define TOSA_REWRITE_REWRITE_PASS_H

#include "Rewrite/Driver.h"
#include "Rules/Pipeline.h"
#include "mlir/Pass/Pass.h"

namespace tosa_rewrite {

/// A pass that applies `rules`, on a module or nested under a function.
std::unique_ptr<mlir::Pass>
createRewritePass(std::shared_ptr<const RuleSet> rules,
                  RewriteOptions options = {});

/// A pass that runs the stages of `pipeline`, and then its gate.
std::unique_ptr<mlir::Pass>
createRecipePass(std::shared_ptr<const Pipeline> pipeline,
                 RewriteOptions options = {});

/// Lets pipelines name the pass. Its options add to `defaults`.
void registerRewritePass(const RuleOptions &defaults);

} // namespace tosa_rewrite

#endif
