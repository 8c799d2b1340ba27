// What is known of some integer variables: equations and inequalities between
// polynomials.
//
// An equation is solved for a variable where it can be, which then occurs
// nowhere else. So a named extent becomes the product of its axes, and a
// position the sum of its digits.
//
// A set of facts never changes. To add one gives another set, and each set
// remembers its answers and its successors. Most paths of a rule differ only in
// their types, and so find all of their work on extents done.

#ifndef TOSA_REWRITE_VERIFY_PROVE_FACTS_H
#define TOSA_REWRITE_VERIFY_PROVE_FACTS_H

#include "Verify/Prove/Inequalities.h"

#include <deque>
#include <unordered_set>

namespace tosa_rewrite::proof {

/// A polynomial that a `FactStore` holds. Equal ones have one address.
using Stored = const Polynomial *;

class FactStore;

class Facts {
public:
  explicit Facts(FactStore &store) : store(store) {}

  /// The new variable has the next number.
  Facts &withVariable(check::Interval bounds);
  Facts &withAtLeastZero(Stored polynomial);
  /// If it can, it solves for one of the variables that `solvable` has.
  Facts &withZero(Stored polynomial, Stored solvable = nullptr);

  /// Whether they are known to be impossible. Then they imply anything.
  bool isContradictory() const { return state.isContradictory; }
  bool isAtLeastZero(Stored polynomial);
  bool isZero(Stored polynomial);
  /// The same without the variables that have been solved for.
  Stored reduced(Stored polynomial);

  /// A quotient, and a rest that may be of any size. Unlike `dividedBy`, it
  /// knows that two products may be equal.
  std::pair<Stored, Stored> divide(Stored dividend, Stored divisor);
  /// The variables that multiply another in some fact.
  llvm::SmallVector<Variable> factors() const;
  check::Interval boundsOf(Variable variable) const {
    return state.bounds[variable];
  }
  /// A variable that solves an equation if it is 1, whatever the others are.
  std::optional<Variable> findFactorOfZero() const;

private:
  struct State : Inequalities {
    /// For each variable that has been solved for.
    std::vector<std::pair<Variable, Stored>> solutions;
    /// Each is zero, and could not be solved.
    std::vector<Stored> equations;
    bool isContradictory = false;
  };

  enum class Step { Variable, AtLeastZero, Zero };

  Facts &after(Step step, Stored first, Stored second,
               llvm::function_ref<void(Facts &)> change);
  Polynomial substitute(const Polynomial &polynomial) const;
  void addAtLeastZero(const Polynomial &given);
  void addZero(const Polynomial &given, Stored solvable = nullptr);
  void addBound(const Polynomial &fact);
  void addDigits(const Polynomial &fact);
  std::optional<Variable> chooseUnknown(const Polynomial &equation,
                                        Stored solvable) const;
  void revisitEquationsOf(Variable variable);
  void eliminate(Variable variable, const Polynomial &value);

  FactStore &store;
  State state;
  /// How many facts this step has drawn from digits.
  unsigned digitsDrawn = 0;
  llvm::SmallDenseMap<std::tuple<Step, Stored, Stored>, Facts *, 2> successors;
  llvm::DenseMap<Stored, Stored> reductions;
  llvm::DenseMap<Stored, bool> answers;
  llvm::DenseMap<std::pair<Stored, Stored>, std::pair<Stored, Stored>>
      quotients;
};

class FactStore {
public:
  Facts &none() { return all.empty() ? add() : all.front(); }
  Facts &add() { return all.emplace_back(*this); }
  size_t size() const { return all.size(); }

  Stored hold(Polynomial polynomial) {
    return &*polynomials.insert(std::move(polynomial)).first;
  }
  Stored number(int64_t value);
  /// `op` adds, subtracts or multiplies.
  Stored apply(check::Primitive op, Stored a, Stored b);

private:
  std::deque<Facts> all;
  std::unordered_set<Polynomial, Polynomial::Hash> polynomials;
  llvm::DenseMap<std::tuple<check::Primitive, Stored, Stored>, Stored> results;
};

} // namespace tosa_rewrite::proof

#endif
