// Integer arithmetic and logic on named sizes, written as text:
//
//     ceil(left + t, d) * d - t <= 64 and (d > 2 or not padded)
//
// It knows integers and names, and no op. The loader calls `Formula::parse` to
// report a mistake at its column. The natives evaluate it on numbers, and the
// prover on terms.

#ifndef TOSA_REWRITE_NATIVES_FORMULA_H
#define TOSA_REWRITE_NATIVES_FORMULA_H

#include "Natives/Notation.h"

namespace tosa_rewrite {

class Formula {
public:
  /// Gives nothing for a name that has no value.
  using Scope = llvm::function_ref<std::optional<SymInt>(llvm::StringRef)>;

  /// The formula refers to `text`, which must outlive it.
  static std::optional<Formula> parse(llvm::StringRef text,
                                      Notation::Mistake *mistake = nullptr);

  /// A condition is 1 or 0. It gives nothing if a name has no value, or if a
  /// divisor that decides the result is not positive.
  std::optional<SymInt> evaluate(Scope scope) const;

  /// Each points into the text, at the first use of the name.
  llvm::SmallVector<llvm::StringRef> names() const;
  /// False for arithmetic such as `a + 1`, which nobody means as a condition.
  bool isCondition() const;
  /// The two sides of a comparison that makes the condition false. For
  /// `a % b == r`, they are `a` and a larger number with that remainder.
  std::optional<std::pair<SymInt, SymInt>> findFailure(Scope scope) const;

private:
  class Parser;

  enum class Op {
    Number,
    Name,
    Add,
    Subtract,
    Multiply,
    Floor,
    Ceiling,
    Remainder,
    Least,
    Greatest,
    Less,
    AtMost,
    Equal,
    Unequal,
    And,
    Or,
    If
  };

  /// Its operands come before it in `nodes`.
  struct Node {
    Op op;
    std::array<size_t, 3> operands = {};
    int64_t number = 0;
    llvm::StringRef name = {};
  };

  struct Result {
    SymInt value, isDefined;
  };

  Result compute(const Node &node, llvm::ArrayRef<Result> known) const;
  std::optional<llvm::SmallVector<Result, 16>> computeAll(Scope scope) const;

  llvm::SmallVector<Node, 16> nodes;
};

/// An array that is given by a formula for each element, as in
/// `o (i j) <- O + J, I * 2`. The left names its axes. On the right, the name
/// of an axis with a capital first letter is the index along that axis.
struct Comprehension {
  static std::optional<Comprehension>
  parse(llvm::StringRef text, Notation::Mistake *mistake = nullptr);

  static std::string indexAlong(llvm::StringRef axis);

  Notation axes;
  llvm::SmallVector<Formula, 0> formulas;
};

/// The scope in which each integer field of the dictionary `sizes` is a name.
std::optional<SymInt> sizeIn(mlir::Attribute sizes, llvm::StringRef name);

} // namespace tosa_rewrite

#endif
