#include "Verify/Prove/Inequalities.h"

#include "llvm/ADT/STLExtras.h"

#include <map>
#include <unordered_set>

using namespace llvm;

namespace tosa_rewrite::proof {

using Part = Polynomial::Part;

constexpr size_t maxStepsTried = 40, maxStepsInProof = 10;

bool isHuge(const Polynomial &polynomial) {
  return any_of(polynomial.parts(), [](const Part &part) {
    return abs(part.coefficient) > INT32_MAX / 2;
  });
}

bool Inequalities::isAtLeast(const Monomial &monomial, int64_t least) const {
  return all_of(monomial,
                [&](Variable each) { return bounds[each].low >= least; });
}

SmallVector<Polynomial, 2> Inequalities::boundsOf(Variable variable) const {
  SmallVector<Polynomial, 2> both;
  if (bounds[variable].low != INT64_MIN)
    both.push_back(Polynomial::of(variable) - bounds[variable].low);
  if (bounds[variable].high != INT64_MAX)
    both.push_back(-Polynomial::of(variable) + bounds[variable].high);
  return both;
}

Polynomial Inequalities::tightened(const Polynomial &polynomial) const {
  if (polynomial.isNumber())
    return polynomial;
  Monomial common = polynomial.parts().back().monomial;
  for (Variable each : Monomial(common))
    if (bounds[each].low < 1 || any_of(
                                    polynomial.parts(),
                                    [&](auto &part) {
                                      return count(part.monomial, each) <
                                             count(common, each);
                                    }))
      common.erase(find(common, each));
  Polynomial divisor(common, polynomial.commonDivisor());
  return divisor == 1 ? polynomial : polynomial.dividedBy(divisor).first;
}

/// Whether the part is negative, or may be.
static bool isDebt(const Inequalities &facts, const Part &part) {
  return part.coefficient < 0 || !facts.isAtLeast(part.monomial, 0);
}

/// Whether no other part of `whole` is a multiple of it, which could pay it.
static bool isUncovered(const Inequalities &facts, const Part &part,
                        const Polynomial &whole) {
  if (!facts.isAtLeast(part.monomial, 0))
    return true;
  return part.coefficient < 0 &&
         none_of(
             whole.parts(),
             [&](const Part &other) {
               std::optional<Monomial> times =
                   other.coefficient > 0 ? divide(other.monomial, part.monomial)
                                         : std::nullopt;
               return times && facts.isAtLeast(*times, 1);
             });
}

static size_t countUncovered(const Inequalities &facts,
                             const Polynomial &goal) {
  return count_if(goal.parts(), [&](const Part &part) {
    return isUncovered(facts, part, goal);
  });
}

bool Inequalities::isPlain(const Polynomial &goal) const {
  if (countUncovered(*this, goal) != 0)
    return false;
  // Once each variable counts from its lower bound, no part may be negative.
  Polynomial shifted = goal;
  auto hasNoDebt = [&] {
    return all_of(shifted.parts(),
                  [](const Part &part) { return part.coefficient > 0; });
  };
  SmallVector<Variable> done;
  for (const Part &part : goal.parts())
    for (Variable each : part.monomial)
      if (bounds[each].low > 0 && !is_contained(done, each) && !hasNoDebt()) {
        done.push_back(each);
        shifted = shifted.with(each, Polynomial::of(each) + bounds[each].low);
      }
  return hasNoDebt();
}

/// Whether `rest` has a positive part that `times` the `fact` has too.
static bool sharesCredit(const Polynomial &fact, const Monomial &times,
                         const Polynomial &rest) {
  return any_of(rest.parts(), [&](const Part &credit) {
    std::optional<Monomial> own =
        credit.coefficient > 0 ? divide(credit.monomial, times) : std::nullopt;
    return own && fact.coefficientOf(*own) > 0;
  });
}

namespace {
/// Takes multiples of facts off the goal, until what is left is plain.
class Search {
public:
  explicit Search(const Inequalities &facts) : facts(facts) {}

  bool run(const Polynomial &goal) {
    offer(facts.tightened(goal), 0);
    for (size_t tried = 0; !isDone && !open.empty() && tried < maxStepsTried;
         ++tried) {
      auto [rest, steps] = open.extract(open.begin()).mapped();
      // One of the facts must pay the first such debt, whatever comes after.
      const Part *first = find_if(rest->parts(), [&, rest = rest](auto &part) {
        return isUncovered(facts, part, *rest);
      });
      for (const Part &part : rest->parts())
        if (first == rest->parts().end() ? isDebt(facts, part) : &part == first)
          pay(*rest, part, steps + 1);
    }
    return isDone;
  }

private:
  void offer(Polynomial rest, size_t steps) {
    if (isDone || (rest.isNumber() && rest.coefficientOf({}) < 0))
      return;
    auto [stored, isNew] = seen.insert(std::move(rest));
    size_t debts = isNew ? countUncovered(facts, *stored) : 0;
    isDone = isNew && debts == 0 && facts.isPlain(*stored);
    if (isNew && steps < maxStepsInProof)
      open.emplace(3 * debts + steps + stored->parts().size(),
                   std::pair(&*stored, steps));
  }

  void pay(const Polynomial &rest, const Part &debt, size_t steps) {
    for (Variable each : debt.monomial)
      for (const Polynomial &bound : facts.boundsOf(each))
        payWith(bound, rest, debt, steps);
    for (const Polynomial *fact : facts.known)
      if (!isDone)
        payWith(*fact, rest, debt, steps);
  }

  void payWith(const Polynomial &fact, const Polynomial &rest, const Part &debt,
               size_t steps) {
    for (const Part &own : fact.parts()) {
      if ((own.coefficient < 0) != (debt.coefficient < 0))
        continue;
      std::optional<Monomial> times = divide(debt.monomial, own.monomial);
      // What bounds a product of extents bounds each of them.
      if (auto more = divide(own.monomial, debt.monomial);
          !times && more && !debt.monomial.empty() && debt.coefficient < 0 &&
          facts.isAtLeast(*more, 1))
        times.emplace();
      if (!times || !facts.isAtLeast(*times, 0) ||
          (isHuge(fact) && !isHuge(rest)))
        continue;
      // A number divides any debt, so more must speak for such a step.
      if (own.monomial.empty() && !sharesCredit(fact, *times, rest))
        continue;
      Coefficient common = gcd(abs(own.coefficient), abs(debt.coefficient));
      Polynomial payment =
          fact * Polynomial(*times, abs(debt.coefficient) / common);
      // An integer is at least zero if a multiple of one more is positive.
      Polynomial scale({}, abs(own.coefficient) / common);
      offer(facts.tightened(scale == 1 ? rest - payment
                                       : (rest + 1) * scale - 1 - payment),
            steps);
    }
  }

  const Inequalities &facts;
  std::unordered_set<Polynomial, Polynomial::Hash> seen;
  /// By how far each seems from plain: what is left, and after how many steps.
  std::multimap<size_t, std::pair<const Polynomial *, size_t>> open;
  bool isDone = false;
};
} // namespace

bool Inequalities::imply(const Polynomial &goal) const {
  return Search(*this).run(goal);
}

} // namespace tosa_rewrite::proof
