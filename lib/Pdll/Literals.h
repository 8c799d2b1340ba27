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

/// `mlir-pdll` takes no computed type for an op of the builtin dialect. If it
/// `hasDefinitions` from TableGen, it also cannot match the operands of a
/// variadic op one by one. This hides such ops behind a capital first letter,
/// which keeps every column in its place.
void maskOps(std::string &text, bool hasDefinitions,
             mlir::MLIRContext &context);
std::string unmaskOpName(llvm::StringRef name, mlir::MLIRContext &context);

/// The literal that `rest` starts with, as an attribute or a `TypeAttr`. Gives
/// null if there is none, and reports at `place` one that does not parse.
mlir::FailureOr<mlir::Attribute> parseLiteral(llvm::StringRef rest,
                                              mlir::Location place);

} // namespace tosa_rewrite

#endif
