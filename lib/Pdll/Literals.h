// `mlir-pdll` loads no dialect, and a literal that it cannot parse makes it
// crash or match anything. So it is shown placeholders, and the `attr<"...">`
// and `type<"...">` literals are parsed here.

#ifndef TOSA_REWRITE_PDLL_LITERALS_H
#define TOSA_REWRITE_PDLL_LITERALS_H

#include "mlir/IR/BuiltinOps.h"

#include <string>

namespace tosa_rewrite {

/// `text` with a harmless literal of the same length in the place of each.
std::string maskLiterals(llvm::StringRef text);

/// Given the definition of an op with one variadic operand, `mlir-pdll` cannot
/// match its operands one by one. This renames such an op in `text`.
void maskVariadicOps(std::string &text, mlir::MLIRContext &context);
std::string unmaskOpName(llvm::StringRef name);

/// The literal that `rest` starts with, as an attribute or a `TypeAttr`. Gives
/// null if there is none, and reports at `place` one that does not parse.
mlir::FailureOr<mlir::Attribute> parseLiteral(llvm::StringRef rest,
                                              mlir::Location place);

} // namespace tosa_rewrite

#endif
