// The pass that applies one set of rules, for a compiler that embeds them:
//
//     if (auto rules = RuleSet::load(options, context))
//       passes.addPass(createRewritePass(rules));

#ifndef TOSA_REWRITE_REWRITE_PASS_H
#define TOSA_REWRITE_REWRITE_PASS_H

#include "Rewrite/Driver.h"
#include "mlir/Pass/Pass.h"

namespace tosa_rewrite {

/// It runs on a module, or nested under a function.
std::unique_ptr<mlir::Pass>
createRewritePass(std::shared_ptr<const RuleSet> rules,
                  RewriteOptions options = {});

} // namespace tosa_rewrite

#endif
