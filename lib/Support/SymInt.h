// An integer that is either a number or a term of the prover's.
//
// The natives on shapes and lists, and the conditions and index maps of the
// ops, are written once over this type. When rules run, every `SymInt` is a
// number. In a proof, the same code runs on unknown extents. Three things then
// differ:
//
// - Arithmetic and comparisons make terms. A condition is 0 or 1, and `&`, `|`
//   and `!` combine conditions without deciding them.
// - A branch on a condition splits the proof into two cases.
// - `require` does not split it: the case in which a native declines is
// dropped.
//
// So `if (!require(axis < rank)) return {};` is the way to write a guard.

#ifndef TOSA_REWRITE_SUPPORT_SYMINT_H
#define TOSA_REWRITE_SUPPORT_SYMINT_H

#include "mlir/IR/Attributes.h"

#include <optional>

namespace tosa_rewrite {

class SymInt {
public:
  /// A product of any two 64-bit numbers fits. Past that, arithmetic saturates.
  using Number = __int128;
  enum class Op {
    Add,
    Sub,
    Mul,
    Div,
    Min,
    Max,
    ShiftLeft,
    ShiftRight,
    And,
    Or,
    Xor,
    Equal,
    Less,
    Select
  };

  SymInt() = default;
  SymInt(Number number) : value(number) {}
  template <typename T, typename = std::enable_if_t<std::is_integral_v<T>>>
  SymInt(T number) : value(number) {}
  static SymInt ofTerm(uint32_t term) {
    SymInt unknown;
    unknown.termId = term;
    return unknown;
  }

  /// Zero for a number.
  uint32_t term() const { return termId; }
  /// Zero for a term.
  Number number() const { return value; }
  /// Nothing for a term, or for a number that does not fit 64 bits.
  std::optional<int64_t> known() const {
    return termId == 0 && value == clamped() ? std::optional(clamped())
                                             : std::nullopt;
  }
  /// The nearest number of 64 bits, for messages.
  int64_t clamped() const {
    return static_cast<int64_t>(
        std::clamp<Number>(value, INT64_MIN, INT64_MAX));
  }

  /// Whether it is not zero. For a term, a proof takes each answer in turn.
  explicit operator bool() const;

  /// A quotient rounds toward zero. The caller rules out a divisor of zero, and
  /// shifts outside 0 to 63.
  static SymInt apply(Op op, SymInt a, SymInt b, SymInt c);
  static SymInt apply(Op op, SymInt a, SymInt b) { return apply(op, a, b, 0); }

  friend SymInt operator+(SymInt a, SymInt b) { return apply(Op::Add, a, b); }
  friend SymInt operator-(SymInt a, SymInt b) { return apply(Op::Sub, a, b); }
  friend SymInt operator*(SymInt a, SymInt b) { return apply(Op::Mul, a, b); }
  friend SymInt operator/(SymInt a, SymInt b) { return apply(Op::Div, a, b); }
  friend SymInt operator%(SymInt a, SymInt b) { return a - a / b * b; }
  friend SymInt operator&(SymInt a, SymInt b) { return apply(Op::And, a, b); }
  friend SymInt operator|(SymInt a, SymInt b) { return apply(Op::Or, a, b); }
  /// Only of a condition.
  friend SymInt operator!(SymInt a) { return apply(Op::Xor, a, 1); }
  friend SymInt operator==(SymInt a, SymInt b) {
    return apply(Op::Equal, a, b);
  }
  friend SymInt operator!=(SymInt a, SymInt b) { return !(a == b); }
  friend SymInt operator<(SymInt a, SymInt b) { return apply(Op::Less, a, b); }
  friend SymInt operator>(SymInt a, SymInt b) { return b < a; }
  friend SymInt operator<=(SymInt a, SymInt b) { return !(b < a); }
  friend SymInt operator>=(SymInt a, SymInt b) { return !(a < b); }

private:
  Number value = 0;
  uint32_t termId = 0;
};

using SymList = llvm::SmallVector<SymInt, 6>;

/// What a proof does for the code that it runs. It is the current one of its
/// thread for as long as it lives, and terms exist only then.
class Unknowns {
public:
  Unknowns();
  Unknowns(const Unknowns &) = delete;
  Unknowns &operator=(const Unknowns &) = delete;
  virtual ~Unknowns();

  /// Null outside a proof.
  static Unknowns *current();

  /// At least one operand is a term.
  virtual SymInt apply(SymInt::Op op, SymInt a, SymInt b, SymInt c) = 0;
  /// A term that was stored, as simple as what is now assumed makes it.
  virtual SymInt read(uint32_t term) = 0;
  virtual bool decide(SymInt condition) = 0;
  virtual bool require(SymInt condition) = 0;
  /// Whether two float scalars of one type are one attribute.
  virtual SymInt areSameFloats(mlir::Attribute a, mlir::Attribute b) = 0;

  /// Set when code has needed the number behind a term. Its result then says
  /// nothing.
  bool hasNeededNumber = false;

private:
  Unknowns *outer;
};

/// Whether to go on, where the caller declines or fails unless `condition`
/// holds.
bool require(SymInt condition);

inline SymInt ifElse(SymInt condition, SymInt a, SymInt b) {
  return SymInt::apply(SymInt::Op::Select, condition, a, b);
}
inline SymInt greaterOf(SymInt a, SymInt b) {
  return SymInt::apply(SymInt::Op::Max, a, b);
}

SymInt allOf(llvm::ArrayRef<SymInt> list,
             llvm::function_ref<SymInt(SymInt)> holds);
/// False for two lengths.
SymInt allEqual(llvm::ArrayRef<SymInt> a, llvm::ArrayRef<SymInt> b);
SymInt productOf(llvm::ArrayRef<SymInt> list);
SymInt isIndexInto(SymInt position, size_t length);
SymInt allDistinct(llvm::ArrayRef<SymInt> list);
SymInt isPermutation(llvm::ArrayRef<SymInt> list);

/// For both, `position` must be an index into `list`.
SymInt entryAt(llvm::ArrayRef<SymInt> list, SymInt position);
void setEntry(llvm::MutableArrayRef<SymInt> list, SymInt position,
              SymInt value);

} // namespace tosa_rewrite

#endif
