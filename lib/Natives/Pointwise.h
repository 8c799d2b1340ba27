// Arrays from arrays, element by element, with broadcasting. Integers are
// computed in 64 bits, and floats are rounded to their own type at each step.

#ifndef TOSA_REWRITE_NATIVES_POINTWISE_H
#define TOSA_REWRITE_NATIVES_POINTWISE_H

#include "Natives/LazyArray.h"

namespace tosa_rewrite {

enum class ArithmeticOp {
  Add,
  Sub,
  Mul,
  Div,
  Rem,
  Min,
  Max,
  ShiftLeft,
  ShiftRight,
  Pow,
  And,
  Or,
  Xor
};

/// The outcomes of a comparison, as bits so that they form sets.
enum Order : unsigned { Unordered = 1, Less = 2, Equal = 4, Greater = 8 };

/// `a op b` for two integers, or nothing where that has no result. Arrays have
/// loops of their own, for speed.
std::optional<SymInt> computeInteger(ArithmeticOp op, SymInt a, SymInt b);
/// The outcomes that a relation such as "<=" allows; none for any other text.
unsigned outcomesAllowedBy(llvm::StringRef relation);
/// Whether `a` and `b` have one of these outcomes, given how they compare.
SymInt isAllowed(unsigned outcomes, SymInt isLess, SymInt isEqual,
                 SymInt isGreater);

/// `a[i] = a[i] op b[i]`, for elements of `type`. False if one has no result.
bool combineCells(ArithmeticOp op, mlir::Type type,
                  llvm::MutableArrayRef<Cell> a, const Cell *b);

/// Each of these gives null for operands that do not go together.
LazyArray *combine(ArithmeticOp op, LazyArray *a, LazyArray *b);
LazyArray *compare(LazyArray *a, unsigned allowed, LazyArray *b);
LazyArray *select(LazyArray *condition, LazyArray *a, LazyArray *b);
LazyArray *applyFunction(llvm::StringRef name, LazyArray *a);
/// If `isExact`, its elements fail to read where `type` lacks the value.
LazyArray *convert(LazyArray *a, mlir::Type type, bool isExact);

/// The names that `applyFunction` takes.
llvm::SmallVector<llvm::StringRef> functionNames();

} // namespace tosa_rewrite

#endif
