// What the tool can say about rules without a model.

#ifndef TOSA_REWRITE_TOOLS_LISTINGS_H
#define TOSA_REWRITE_TOOLS_LISTINGS_H

#include "support/Toolkit.h"

namespace tosa_rewrite {

/// A line for each selected rule: name, place, root op and summary.
mlir::LogicalResult listRules(Toolkit &toolkit, llvm::raw_ostream &os);

/// JSON for scripts: each rule with its whole comment and its guards, and the
/// signature of each native.
mlir::LogicalResult describeRules(Toolkit &toolkit, llvm::raw_ostream &os);

/// The database from which `mlir-pdll-lsp-server` learns the include folders.
mlir::LogicalResult listCompileCommands(llvm::raw_ostream &os);

/// TableGen definitions of TOSA's ops, from which an editor completes their
/// names. Unlike MLIR's own, they take operands and types as loosely as the
/// loader does, so the editor finds no fault with a rule that loads.
mlir::LogicalResult listOpsForEditors(llvm::raw_ostream &os);

} // namespace tosa_rewrite

#endif
