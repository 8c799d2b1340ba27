// Polynomials with integer coefficients, in one normal form. Extents and
// positions are compared as these, since a solver is soon lost among products
// of unknowns.

#ifndef TOSA_REWRITE_VERIFY_PROVE_POLYNOMIAL_H
#define TOSA_REWRITE_VERIFY_PROVE_POLYNOMIAL_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DynamicAPInt.h"
#include "llvm/ADT/SmallVector.h"

#include <optional>

namespace tosa_rewrite::proof {

using Variable = unsigned;
using Coefficient = llvm::DynamicAPInt;
/// A product of variables, the latest first. One may repeat.
using Monomial = llvm::SmallVector<Variable, 4>;

/// Nothing unless `divisor` is a part of `dividend`.
std::optional<Monomial> divide(const Monomial &dividend,
                               const Monomial &divisor);

class Polynomial {
public:
  struct Part {
    Monomial monomial;
    Coefficient coefficient;

    bool operator==(const Part &other) const {
      return monomial == other.monomial && coefficient == other.coefficient;
    }
  };

  struct Hash {
    size_t operator()(const Polynomial &polynomial) const;
  };

  Polynomial(int64_t number = 0) : Polynomial({}, Coefficient(number)) {}
  Polynomial(Monomial monomial, const Coefficient &coefficient);
  static Polynomial of(Variable variable) {
    return {{variable}, Coefficient(1)};
  }

  /// That with the latest variable comes first, and a number last. None is 0.
  llvm::ArrayRef<Part> parts() const { return sorted; }
  Coefficient coefficientOf(const Monomial &monomial) const;
  bool isZero() const { return sorted.empty(); }
  bool isNumber() const { return isZero() || sorted.front().monomial.empty(); }
  bool has(Variable variable) const;
  /// The greatest common divisor of the coefficients of its variables.
  Coefficient commonDivisor() const;

  Polynomial operator+(const Polynomial &other) const;
  Polynomial operator-() const;
  Polynomial operator-(const Polynomial &other) const { return *this + -other; }
  Polynomial operator*(const Polynomial &other) const;
  bool operator==(const Polynomial &other) const {
    return sorted == other.sorted;
  }

  Polynomial with(Variable variable, const Polynomial &value) const;
  /// A quotient, and a rest of which `divisor` divides no part. Nothing is
  /// known of the size of that rest.
  std::pair<Polynomial, Polynomial> dividedBy(const Polynomial &divisor) const;

private:
  llvm::SmallVector<Part, 2> sorted;
};

} // namespace tosa_rewrite::proof

#endif
