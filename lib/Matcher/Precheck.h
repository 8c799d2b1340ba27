// The first steps of a rule's match, as plain data that can be run without
// bytecode.
//
// Making a rule's bytecode costs as much as a thousand such tries, and most
// rules that pass their root filter get no further. The pre-check only delays
// compiling a rule to bytecode. It never decides that a rule matches.

#ifndef TOSA_REWRITE_MATCHER_PRECHECK_H
#define TOSA_REWRITE_MATCHER_PRECHECK_H

#include "Matcher/MatchPlan.h"
#include "mlir/IR/PatternMatch.h"

namespace tosa_rewrite {

struct Precheck {
  /// A `Term`, whose arguments are earlier entries.
  struct Entry {
    Term::Kind kind = Term::Kind::Root;
    llvm::SmallVector<uint8_t, 4> arguments;
    /// Of an operand, a result or a count; for a literal, 1 if it is a type.
    uint64_t number = 0;
    /// A name, or a literal.
    std::string text;
  };

  std::vector<Entry> entries;
};

/// It ends before the first loop, or whatever else is left to the bytecode.
Precheck precheckOf(const MatchPlan &plan);

/// A pre-check with the names and literals of one context. Threads may share
/// it.
class BoundPrecheck {
public:
  using FindNative =
      llvm::function_ref<mlir::PDLConstraintFunction(llvm::StringRef)>;

  BoundPrecheck(Precheck precheck, mlir::MLIRContext &context, FindNative find);

  /// If not, the rule does not match `op`.
  bool admits(mlir::Operation *op, mlir::PatternRewriter &rewriter) const;

private:
  struct Entry : Precheck::Entry {
    mlir::Attribute detail;
    mlir::PDLConstraintFunction call;
  };
  class Try;

  std::vector<Entry> entries;
};

} // namespace tosa_rewrite

#endif
