// Finds the mistakes in rules that MLIR would crash on, or pass in silence.

#ifndef TOSA_REWRITE_RULES_VALIDATE_H
#define TOSA_REWRITE_RULES_VALIDATE_H

#include "Rules/Patterns.h"

namespace tosa_rewrite {

/// Checks the rules' names, and each call of a native.
mlir::LogicalResult validatePatterns(llvm::ArrayRef<CompiledPattern> patterns,
                                     const NativeTable &natives);

/// Checks that each op could have the literal attributes that `pattern` gives
/// it. One of the wrong kind would never match, or be dropped without a word.
mlir::LogicalResult validateAttributeKinds(mlir::pdl::PatternOp pattern);

/// Checks that `context` has an op of this name, and loads its dialect.
mlir::LogicalResult validateOpName(llvm::StringRef name, mlir::Location place);

/// Starts an error about a part of a rule, at the rule's own line.
mlir::InFlightDiagnostic emitRuleError(mlir::Location part);

/// `; did you mean 'x'?` for the nearest of `known`, if one is near.
std::string suggest(llvm::StringRef name,
                    llvm::ArrayRef<llvm::StringRef> known);

} // namespace tosa_rewrite

#endif
