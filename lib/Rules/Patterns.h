// Turns rule sources into checked PDL patterns, located in the user's files.

#ifndef TOSA_REWRITE_RULES_PATTERNS_H
#define TOSA_REWRITE_RULES_PATTERNS_H

#include "Rules/RuleSources.h"
#include "mlir/Dialect/PDL/IR/PDLOps.h"
#include "mlir/IR/BuiltinOps.h"

namespace tosa_rewrite {

struct CompiledPattern {
  mlir::pdl::PatternOp op;
  std::string name;
  unsigned unit = 0;
};

struct CompiledPatterns {
  std::vector<mlir::OwningOpRef<mlir::ModuleOp>> modules;
  std::vector<CompiledPattern> patterns;
};

mlir::FailureOr<CompiledPatterns> compilePatterns(const RuleSources &sources,
                                                  const RuleOptions &options,
                                                  mlir::MLIRContext &context);

/// Where a part of a pattern is written, which may be in a helper.
mlir::FileLineColLoc definitionOf(mlir::Location location);

/// The line of the rule that holds that part, or that calls its helper.
mlir::FileLineColLoc placeInRule(mlir::Location location);

/// Whether `op` is a call that a rule could do without: it feeds nothing.
bool isGuard(mlir::Operation *op);

/// `file:line:column` of the guard as its author wrote it: a helper of
/// `tosa-rewrite.pdll` counts as a native, and is known by its call.
std::string guardId(mlir::Operation *guard);

} // namespace tosa_rewrite

#endif
