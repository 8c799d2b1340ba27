// Expressions over unknown elements, which the executor builds when it runs for
// a proof. Equal expressions get one number, so that most elements are proved
// equal by comparing two numbers.

#ifndef TOSA_REWRITE_VERIFY_EXECUTE_TERMS_H
#define TOSA_REWRITE_VERIFY_EXECUTE_TERMS_H

#include "Verify/Execute/Primitives.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"

#include <array>

namespace tosa_rewrite::check {

/// Zero is no term.
using TermId = uint32_t;

struct Interval {
  Scalar low = INT64_MIN, high = INT64_MAX;

  static Interval ofWidth(Scalar width);
  double magnitude() const {
    return std::max(-static_cast<double>(low), static_cast<double>(high));
  }
  bool contains(Interval other) const {
    return low <= other.low && other.high <= high;
  }
};

struct Expression {
  FloatFormat format = nullptr;
  /// What an integer may be, and the value of any constant.
  Interval range;
  /// Terms, but `Dot` has two rows, and `Lookup` an index and a row.
  std::array<TermId, 3> operands{};
  /// The latest unknown that it reads.
  TermId anchor = 0;
  Primitive op = Primitive::Constant;
};

class Terms {
public:
  struct Row {
    llvm::ArrayRef<TermId> terms;
    Interval range;
    /// The sum of the greatest magnitudes of the terms.
    double weight = 0;
    bool isConstant = true;
  };

  const Expression &operator[](TermId id) const { return expressions[id]; }
  const Row &row(TermId number) const { return rows[number]; }
  size_t bytes() const;
  bool hasIntegerSums() const { return sawIntegerSum; }

  TermId variable(FloatFormat format, Interval range);
  TermId constant(FloatFormat format, Scalar value);
  TermId apply(Primitive op, FloatFormat format,
               std::array<TermId, 3> operands);
  TermId addRow(llvm::ArrayRef<TermId> terms);
  TermId dot(FloatFormat format, TermId left, TermId right);
  TermId lookup(FloatFormat format, TermId index, TermId row);

  /// As `multiplyRows`. The order of an integer sum does not show in its term.
  void multiplyRows(FloatFormat format, llvm::ArrayRef<Scalar> left,
                    llvm::ArrayRef<Scalar> right, size_t length,
                    Scalars &results);

  bool isInteger(TermId id, Scalar value) const;
  /// Whether the solver sees it as an unknown.
  bool isOpaque(TermId id) const { return expressions[id].anchor == id; }

private:
  TermId intern(const Expression &expression, bool isOpaque = false);
  TermId &slotOf(const Expression &expression);
  TermId simplify(const Expression &expression);
  Interval rangeOf(const Expression &expression) const;

  std::vector<Expression> expressions{1};
  /// An open hash table, at most half full.
  std::vector<TermId> slots = std::vector<TermId>(1024);
  size_t slotsUsed = 0, rowBytes = 0;
  std::vector<Row> rows;
  llvm::StringMap<TermId> rowNumbers;
  bool sawIntegerSum = false;
};

} // namespace tosa_rewrite::check

#endif
