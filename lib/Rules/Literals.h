// `mlir-pdll` loads no dialect, and a literal that it cannot parse makes it
// crash or match anything. So it is shown placeholders, and the `attr<"...">`
// and `type<"...">` literals are parsed here.

#ifndef TOSA_REWRITE_RULES_LITERALS_H
#define TOSA_REWRITE_RULES_LITERALS_H

#include "mlir/IR/BuiltinOps.h"

#include <string>

namespace tosa_rewrite {

/// `text` with a harmless literal of the same length in the place of each.
std::string maskLiterals(llvm::StringRef text);

/// The literal that `rest` starts with, as an attribute or a `TypeAttr`. Gives
/// null if there is none, and reports at `place` one that does not parse.
mlir::FailureOr<mlir::Attribute> parseLiteral(llvm::StringRef rest,
                                              mlir::Location place);

} // namespace tosa_rewrite

#endif
