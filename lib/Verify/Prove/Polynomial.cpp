#include "Verify/Prove/Polynomial.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace tosa_rewrite::proof {

std::optional<Monomial> divide(const Monomial &dividend,
                               const Monomial &divisor) {
  if (!llvm::includes(dividend, divisor, std::greater<>()))
    return std::nullopt;
  Monomial quotient;
  std::set_difference(dividend.begin(), dividend.end(), divisor.begin(),
                      divisor.end(), std::back_inserter(quotient),
                      std::greater<>());
  return quotient;
}

size_t Polynomial::Hash::operator()(const Polynomial &polynomial) const {
  hash_code hash(0);
  for (const Part &part : polynomial.sorted)
    hash = hash_combine(hash, hash_combine_range(part.monomial),
                        hash_value(part.coefficient));
  return hash;
}

Polynomial::Polynomial(Monomial monomial, const Coefficient &coefficient) {
  if (coefficient != 0)
    sorted.push_back({std::move(monomial), coefficient});
}

Coefficient Polynomial::coefficientOf(const Monomial &monomial) const {
  for (const Part &part : sorted)
    if (part.monomial == monomial)
      return part.coefficient;
  return Coefficient(0);
}

bool Polynomial::has(Variable variable) const {
  return any_of(sorted, [&](const Part &part) {
    return is_contained(part.monomial, variable);
  });
}

Coefficient Polynomial::commonDivisor() const {
  Coefficient common(0);
  for (const Part &part : sorted)
    if (!part.monomial.empty())
      common = gcd(common, abs(part.coefficient));
  return common;
}

Polynomial Polynomial::operator+(const Polynomial &other) const {
  Polynomial sum;
  sum.sorted.reserve(sorted.size() + other.sorted.size());
  const Part *left = sorted.begin(), *right = other.sorted.begin();
  while (left != sorted.end() && right != other.sorted.end()) {
    if (left->monomial != right->monomial) {
      sum.sorted.push_back(right->monomial < left->monomial ? *left++
                                                            : *right++);
      continue;
    }
    if (Coefficient both = left->coefficient + right->coefficient; both != 0)
      sum.sorted.push_back({left->monomial, both});
    ++left;
    ++right;
  }
  sum.sorted.append(left, sorted.end());
  sum.sorted.append(right, other.sorted.end());
  return sum;
}

Polynomial Polynomial::operator-() const {
  Polynomial negated = *this;
  for (Part &part : negated.sorted)
    part.coefficient = -part.coefficient;
  return negated;
}

Polynomial Polynomial::operator*(const Polynomial &other) const {
  Polynomial product;
  for (const Part &factor : other.sorted) {
    // A common factor keeps the order of monomials.
    Polynomial row;
    for (const Part &own : sorted) {
      Monomial both;
      std::merge(own.monomial.begin(), own.monomial.end(),
                 factor.monomial.begin(), factor.monomial.end(),
                 std::back_inserter(both), std::greater<>());
      row.sorted.push_back({both, own.coefficient * factor.coefficient});
    }
    product = product.isZero() ? std::move(row) : product + row;
  }
  return product;
}

Polynomial Polynomial::with(Variable variable, const Polynomial &value) const {
  if (!has(variable))
    return *this;
  Polynomial multiples, others;
  for (const Part &part : sorted)
    if (std::optional<Monomial> rest = divide(part.monomial, {variable}))
      multiples.sorted.push_back({*rest, part.coefficient});
    else
      others.sorted.push_back(part);
  return multiples.with(variable, value) * value + others;
}

std::pair<Polynomial, Polynomial>
Polynomial::dividedBy(const Polynomial &divisor) const {
  const Part &lead = divisor.sorted.front();
  Polynomial quotient, rest = *this;
  // A step changes only the part that it takes away, and those after it.
  for (size_t index = 0; index < rest.sorted.size();) {
    const Part &part = rest.sorted[index];
    std::optional<Monomial> times = divide(part.monomial, lead.monomial);
    Coefficient count = floorDiv(part.coefficient, lead.coefficient);
    if (!times || count == 0 ||
        (!part.monomial.empty() &&
         count * lead.coefficient != part.coefficient)) {
      ++index;
      continue;
    }
    Polynomial step(*times, count);
    quotient = quotient + step;
    rest = rest - divisor * step;
  }
  return {quotient, rest};
}

} // namespace tosa_rewrite::proof
