// A `tosa` dialect that takes any op, attribute and type, and so loses none of
// them. The real one drops the properties that it does not know, and its parser
// cannot be replaced.

#ifndef TOSA_REWRITE_MODEL_STANDIN_H
#define TOSA_REWRITE_MODEL_STANDIN_H

#include "mlir/IR/AsmState.h"
#include "mlir/IR/BuiltinOps.h"

namespace tosa_rewrite {

/// A context with that dialect, which reads the text of any version of TOSA,
/// and prints that of LLVM 24.
class StandInContext : public mlir::MLIRContext {
public:
  /// `otherDialects` must lack the real TOSA dialect, which `real` has.
  StandInContext(const mlir::DialectRegistry &otherDialects,
                 mlir::MLIRContext &real);

  /// Whether what it has parsed had the clauses of LLVM 24.
  bool hasReadClauses();
};

/// Carries a module from the real dialect to the stand-in, or back. It is not
/// verified.
mlir::OwningOpRef<mlir::ModuleOp> copyTo(mlir::MLIRContext &context,
                                         mlir::ModuleOp module);

} // namespace tosa_rewrite

#endif
