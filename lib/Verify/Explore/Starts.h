// What the models that a user gives add to the exploration: graphs to start
// from, and firings on ops that the explorer cannot make.

#ifndef TOSA_REWRITE_VERIFY_EXPLORE_STARTS_H
#define TOSA_REWRITE_VERIFY_EXPLORE_STARTS_H

#include "Pipeline/Stages.h"
#include "Verify/Explore/Explore.h"
#include "mlir/IR/BuiltinOps.h"

namespace tosa_rewrite::explore {

/// Gives each rule the places in `module` at which it fires, or might.
void collectStarts(mlir::ModuleOp module, Stages &stages,
                   llvm::MutableArrayRef<Subject> subjects,
                   const ExploreOptions &options);

/// For rules on ops that cannot be made: judges their firings in `module`.
void exploreInPlace(mlir::ModuleOp module, Stages &stages,
                    llvm::ArrayRef<Subject *> subjects,
                    const ExploreOptions &options);

} // namespace tosa_rewrite::explore

#endif
