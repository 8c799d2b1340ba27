// The natives that lowered rules call for what PDL's bytecode has no
// instruction for. No rule can spell their names.

#ifndef TOSA_REWRITE_MATCHER_RUNTIME_H
#define TOSA_REWRITE_MATCHER_RUNTIME_H

#include "mlir/IR/PatternMatch.h"

namespace tosa_rewrite::runtime {

/// Loops keep their state in a numbered slot, which is the first argument.
constexpr llvm::StringLiteral begin = "<begin>", next = "<next>",
                              either = "<either>", keep = "<keep>",
                              kept = "<kept>";
/// The one of an op's first two operands that is not this value.
constexpr llvm::StringLiteral other = "<other>";
/// The operands of an op from a position on.
constexpr llvm::StringLiteral rest = "<rest>";
/// An op has no unknown attribute but these.
constexpr llvm::StringLiteral known = "<known>";
/// Two ops are two.
constexpr llvm::StringLiteral distinct = "<distinct>";
/// These values can be had before this op.
constexpr llvm::StringLiteral acyclic = "<acyclic>";
/// A new op has this result.
constexpr llvm::StringLiteral result = "<result>";
/// An op or a value, once it is no draft. It may replace a second argument.
constexpr llvm::StringLiteral typed = "<typed>";
/// A new op, with what its name implies. The groups of its operands follow.
constexpr llvm::StringLiteral completed = "<completed>";
/// A rewrite cannot loop, so each element of an `All` is a match of its own. It
/// ends by collecting its value and failing, which makes MLIR try the next.
constexpr llvm::StringLiteral collect = "<collect>", collected = "<collected>";

/// It takes a label and a value, and only a probe looks at them.
constexpr llvm::StringLiteral show = "<show>";
/// The lists of no value, and of one.
constexpr llvm::StringLiteral none = "<none>", only = "Only__shipped";
/// An attribute of the op that gives a value, or its default.
constexpr llvm::StringLiteral attribute = "AttrOf__shipped";

/// Two standard natives compare the attributes that one variable is to match:
/// both of an op, or one of an op and one that a native has given.
constexpr llvm::StringLiteral same = "IsSame__shipped",
                              alike = "IsAlike__shipped";

/// Null if `name` is none of those in angle brackets.
mlir::PDLConstraintFunction lookup(llvm::StringRef name);

} // namespace tosa_rewrite::runtime

#endif
