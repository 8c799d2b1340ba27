// Shows that a polynomial is at least zero, from others that are.
//
// The proof is a way to write it as a sum of those, each times a product of
// variables that are not negative. So `h * i - 1 - (Y * i + I)` is `i` times
// `h - 1 - Y`, plus `i - 1 - I`. The search for that sum is short, and may miss
// one.

#ifndef TOSA_REWRITE_VERIFY_PROVE_INEQUALITIES_H
#define TOSA_REWRITE_VERIFY_PROVE_INEQUALITIES_H

#include "Verify/Execute/Terms.h"
#include "Verify/Prove/Polynomial.h"

#include <vector>

namespace tosa_rewrite::proof {

struct Inequalities {
  /// Of each variable. The ends of 64 bits stand for no bound.
  std::vector<check::Interval> bounds;
  /// Each is at least zero.
  std::vector<const Polynomial *> known;

  bool imply(const Polynomial &goal) const;
  /// Whether the lower bounds alone show it.
  bool isPlain(const Polynomial &goal) const;
  /// Whether each of its variables is at least `least`.
  bool isAtLeast(const Monomial &monomial, int64_t least) const;
  /// The bounds of `variable`, as polynomials that are at least zero.
  llvm::SmallVector<Polynomial, 2> boundsOf(Variable variable) const;
  /// The simplest polynomial that is at least zero exactly where this one is.
  Polynomial tightened(const Polynomial &polynomial) const;
};

/// Whether it has a coefficient as large as the bounds that only say that a
/// number fits 32 bits. Those are of use only to show the same of another.
bool isHuge(const Polynomial &polynomial);

} // namespace tosa_rewrite::proof

#endif
