// The `tosa-rewrite` pass of the tools and the plugin. It runs a whole
// pipeline, with its gates and ends, where `createRewritePass` applies one set
// of rules.

#ifndef TOSA_REWRITE_PIPELINE_RECIPEPASS_H
#define TOSA_REWRITE_PIPELINE_RECIPEPASS_H

#include "Pipeline/Pipeline.h"
#include "Rewrite/Driver.h"
#include "mlir/Pass/Pass.h"

namespace tosa_rewrite {

/// A pass that runs the stages of `pipeline`, and then its gate.
std::unique_ptr<mlir::Pass>
createRecipePass(std::shared_ptr<const Pipeline> pipeline,
                 RewriteOptions options = {});

/// Lets pipelines name the pass. Its options add to `defaults`.
void registerRewritePass(const RuleOptions &defaults);

} // namespace tosa_rewrite

#endif
