// Makes lowered code say when it does what TOSA leaves undefined.

#ifndef TOSA_REWRITE_CHECK_UNDEFINED_H
#define TOSA_REWRITE_CHECK_UNDEFINED_H

#include "mlir/IR/BuiltinOps.h"

namespace tosa_rewrite {

/// The code calls this `void(bool)` with whether its next step is undefined.
constexpr llvm::StringLiteral undefinedHook = "tosa_rewrite_undefined_if";

/// Before lowering: notes in its location which op each TOSA op was.
void markOrigins(mlir::ModuleOp module);

/// After lowering to `arith`: adds the calls.
void reportUndefinedSteps(mlir::ModuleOp module);

} // namespace tosa_rewrite

#endif
