// Turns rule files into PDL patterns whose locations are in the user's files.
// `compileUnits` is the entry to this folder; the rest helps others to read its
// patterns.

#ifndef TOSA_REWRITE_PDLL_PATTERNS_H
#define TOSA_REWRITE_PDLL_PATTERNS_H

#include "Pdll/RuleSources.h"
#include "mlir/Dialect/PDL/IR/PDLOps.h"
#include "mlir/IR/BuiltinOps.h"

namespace tosa_rewrite {

/// A module of patterns for each of `units`, in order.
mlir::FailureOr<std::vector<mlir::OwningOpRef<mlir::ModuleOp>>>
compileUnits(const RuleSources &sources, llvm::ArrayRef<const Unit *> units,
             const RuleOptions &options, mlir::MLIRContext &context);

/// The literal that `value` stands for, or null. Types come as attributes.
mlir::Attribute literalOf(mlir::Value value);

/// The name of the standard native that `op` calls, even where the user has
/// shadowed it; empty for any other op.
llvm::StringRef calleeOf(mlir::Operation *op);
/// Whether `op` calls a standard native that has this trait.
bool calls(mlir::Operation *op, Trait trait);

} // namespace tosa_rewrite

#endif
