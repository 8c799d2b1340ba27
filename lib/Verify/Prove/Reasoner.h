// Answers questions about extents and positions without the solver.
//
// It reads terms as polynomials. A quotient and its remainder become two
// variables, which are the digits of the dividend. A choice that is still open,
// such as a minimum, is a variable until the facts settle it.
//
// It is a value: a copy can assume more, and then be thrown away.

#ifndef TOSA_REWRITE_VERIFY_PROVE_REASONER_H
#define TOSA_REWRITE_VERIFY_PROVE_REASONER_H

#include "Verify/Prove/Facts.h"

namespace tosa_rewrite::proof {

using check::Primitive;
using check::TermId;

class Reasoner {
public:
  /// A polynomial that was found to be zero, in the variables of that time.
  struct Equation {
    Stored zero;
    /// Whether it only says what a quotient and a remainder are.
    bool isDivision;
  };

  Reasoner(check::Terms &terms, FactStore &store)
      : terms(&terms), store(&store), facts(&store.none()) {}

  void assume(TermId condition, bool holds = true);
  /// Draws what now follows from the assumptions that were left open.
  void propagate();
  bool isContradictory() const { return facts->isContradictory(); }

  /// Nothing if it sees neither answer at once.
  std::optional<bool> truthOf(TermId condition);
  /// It also tries each case of a few open choices.
  bool proves(TermId condition);

  /// The condition on which a factor of some product depends, if that is 0 or 1
  /// or is an open choice; or zero.
  TermId findChoiceInProduct();
  /// Zero unless it is plain that `divisor` divides `dividend`.
  TermId exactQuotient(TermId dividend, TermId divisor);

  Stored polynomialOf(TermId term);
  TermId termOf(const Polynomial &polynomial) const;
  TermId termOf(Variable variable) const { return variables[variable]; }

  std::vector<Equation> equations;

private:
  Stored differenceOf(TermId left, TermId right);
  Stored minus(Stored a, Stored b) const {
    return store->apply(Primitive::Sub, a, b);
  }
  Stored minus(Stored a, int64_t b) const { return minus(a, store->number(b)); }
  Stored negated(Stored a) const { return minus(store->number(0), a); }
  Stored declare(TermId term, check::Interval bounds);
  bool isCondition(TermId term) const;

  /// The condition on which an open term depends, and its two values.
  std::array<TermId, 3> branchesOf(TermId term);
  /// Null while the facts leave it open.
  Stored resolve(TermId term);
  Stored leaveOpen(TermId term);
  Stored quotientOf(TermId term);
  std::optional<bool> isZero(Stored difference);
  void assumeUnequal(TermId condition, Stored difference);
  bool settleChoice(TermId term);
  TermId findChoice(TermId term, llvm::SmallDenseSet<TermId, 16> &seen);
  bool refutesInCases(TermId condition, unsigned splits);

  check::Terms *terms;
  FactStore *store;
  Facts *facts;
  /// The facts from which `propagate` has last drawn all that it can.
  Facts *propagated = nullptr;
  llvm::DenseMap<TermId, Stored> polynomials;
  /// The term that each variable stands for.
  std::vector<TermId> variables;
  std::vector<TermId> choices;
  /// Assumptions that are no facts yet: an "or", or that two terms differ.
  std::vector<std::pair<TermId, bool>> pending;
  std::vector<Stored> nonZeros;
};

} // namespace tosa_rewrite::proof

#endif
