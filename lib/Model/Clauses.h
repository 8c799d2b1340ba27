// LLVM 24 writes an op's own attributes as clauses, such as `axis(2)
// mode<BILINEAR>`. The stand-in dialect parses and prints that form with these
// functions.

#ifndef TOSA_REWRITE_MODEL_CLAUSES_H
#define TOSA_REWRITE_MODEL_CLAUSES_H

#include "mlir/IR/OpImplementation.h"

namespace tosa_rewrite {

/// The case of the enum that the attribute `name` holds, as the stand-in
/// dialect keeps it.
mlir::Attribute enumAttribute(llvm::StringRef name, llvm::StringRef word,
                              mlir::MLIRContext *context);

/// Reads as many clauses as follow, and adds to `count`.
mlir::ParseResult parseClauses(mlir::OpAsmParser &parser,
                               mlir::OperationState &state, size_t &count);

/// Whether `printWithClauses` knows the form of `op`, of the stand-in dialect.
bool hasClauseForm(mlir::Operation *op, mlir::MLIRContext &realContext);
void printWithClauses(mlir::Operation *op, mlir::OpAsmPrinter &printer,
                      mlir::MLIRContext &realContext);

} // namespace tosa_rewrite

#endif
