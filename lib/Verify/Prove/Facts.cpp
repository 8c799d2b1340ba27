#include "Verify/Prove/Facts.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace tosa_rewrite::proof {

using Part = Polynomial::Part;

Stored FactStore::number(int64_t value) { return hold(value); }

Stored FactStore::apply(check::Primitive op, Stored a, Stored b) {
  using P = check::Primitive;
  Stored &result = results[{op, a, b}];
  if (!result && (op == P::Add || op == P::Sub))
    result = hold(op == P::Add ? *a + *b : *a - *b);
  else if (!result)
    result = hold(*a * *b);
  return result;
}

Facts &Facts::after(Step step, Stored first, Stored second,
                    function_ref<void(Facts &)> change) {
  Facts *&next = successors[{step, first, second}];
  if (!next) {
    next = &store.add();
    next->state = state;
    change(*next);
  }
  return *next;
}

Facts &Facts::withVariable(check::Interval bounds) {
  return after(Step::Variable, store.number(bounds.low),
               store.number(bounds.high),
               [&](Facts &next) { next.state.bounds.push_back(bounds); });
}

Facts &Facts::withAtLeastZero(Stored polynomial) {
  polynomial = reduced(polynomial);
  if (polynomial->isNumber() && polynomial->coefficientOf({}) >= 0)
    return *this;
  return after(Step::AtLeastZero, polynomial, nullptr,
               [&](Facts &next) { next.addAtLeastZero(*polynomial); });
}

Facts &Facts::withZero(Stored polynomial, Stored solvable) {
  polynomial = reduced(polynomial);
  if (polynomial->isZero())
    return *this;
  return after(Step::Zero, polynomial, solvable,
               [&](Facts &next) { next.addZero(*polynomial, solvable); });
}

Polynomial Facts::substitute(const Polynomial &polynomial) const {
  Polynomial result = polynomial;
  for (auto [variable, value] : state.solutions)
    if (result.has(variable))
      result = result.with(variable, *value);
  return result;
}

Stored Facts::reduced(Stored polynomial) {
  if (polynomial->isNumber())
    return polynomial;
  Stored &result = reductions[polynomial];
  if (!result)
    result = store.hold(substitute(*polynomial));
  return result;
}

bool Facts::isAtLeastZero(Stored polynomial) {
  polynomial = reduced(polynomial);
  if (state.isContradictory || polynomial->isNumber())
    return state.isContradictory || polynomial->coefficientOf({}) >= 0;
  auto [answer, isNew] = answers.try_emplace(polynomial);
  if (isNew)
    answer->second =
        any_of(state.equations,
               [&](Stored zero) {
                 return polynomial->dividedBy(*zero).second.isZero();
               }) ||
        state.imply(*polynomial);
  return answer->second;
}

bool Facts::isZero(Stored polynomial) {
  return isAtLeastZero(polynomial) &&
         isAtLeastZero(
             store.apply(check::Primitive::Sub, store.number(0), polynomial));
}

std::pair<Stored, Stored> Facts::divide(Stored dividend, Stored divisor) {
  std::pair<Stored, Stored> &known = quotients[{dividend, divisor}];
  if (known.first)
    return known;
  auto [quotient, rest] = dividend->dividedBy(*divisor);
  for (Stored equation : state.equations)
    for (const Part &part : equation->parts()) {
      // The equation gives another value for each multiple of this part.
      Polynomial own(part.monomial, part.coefficient);
      auto [times, others] = rest.dividedBy(own);
      auto [more, left] = (times * (own - *equation)).dividedBy(*divisor);
      if (equation->parts().size() == 2 && !part.monomial.empty() &&
          left.isZero()) {
        quotient = quotient + more;
        rest = others;
      }
    }
  return known = {store.hold(quotient), store.hold(rest)};
}

SmallVector<Variable> Facts::factors() const {
  SmallVector<Variable> all;
  for (Stored fact : state.known)
    for (const Part &part : fact->parts())
      if (part.monomial.size() > 1)
        all.append(part.monomial);
  return all;
}

std::optional<Variable> Facts::findFactorOfZero() const {
  for (Stored equation : state.equations)
    for (Variable each : equation->parts().front().monomial)
      if (equation->with(each, 1).isZero())
        return each;
  return std::nullopt;
}

void Facts::addAtLeastZero(const Polynomial &given) {
  Polynomial fact = state.tightened(substitute(given));
  if (state.isContradictory || state.isPlain(fact) ||
      is_contained(state.known, store.hold(fact)))
    return;
  if (!isHuge(fact) && state.imply(-fact)) {
    state.isContradictory = state.imply(-fact - 1);
    return addZero(fact);
  }
  const Part &lead = fact.parts().front();
  if (lead.monomial.size() != 1 || abs(fact.coefficientOf({})) >= INT64_MAX ||
      !(fact - Polynomial(lead.monomial, lead.coefficient)).isNumber()) {
    state.isContradictory = fact.isNumber();
    state.known.push_back(store.hold(fact));
    return addDigits(fact);
  }
  addBound(fact);
}

/// `fact` is a variable or its negation, and a number.
void Facts::addBound(const Polynomial &fact) {
  const Part &lead = fact.parts().front();
  auto number = static_cast<int64_t>(fact.coefficientOf({}));
  auto &[low, high] = state.bounds[lead.monomial.front()];
  if (lead.coefficient > 0)
    low = std::max(low, -number);
  else
    high = std::min(high, number);
  state.isContradictory = low > high;
  revisitEquationsOf(lead.monomial.front());
}

void Facts::revisitEquationsOf(Variable variable) {
  SmallVector<Stored> equations;
  erase_if(state.equations, [&](Stored each) {
    return each->has(variable) && equations.emplace_back(each);
  });
  for (Stored each : equations)
    addZero(*each);
}

/// If `digit * radix + rest` is at least zero, and `rest` is below the radix,
/// then so is the digit at least zero. That holds only of integers.
void Facts::addDigits(const Polynomial &fact) {
  SmallVector<Polynomial> radices;
  for (const Part &part : isHuge(fact) ? ArrayRef<Part>() : fact.parts())
    for (Variable digit : part.monomial) {
      Monomial others = *proof::divide(part.monomial, {digit});
      Polynomial radix(others, abs(part.coefficient));
      if (!(radix == 1) && state.isAtLeast(others, 1) &&
          !is_contained(radices, radix))
        radices.push_back(radix);
    }
  for (const Polynomial &radix : radices) {
    auto [digit, rest] = fact.dividedBy(radix);
    // Facts that cannot hold together may raise two bounds in turn, for ever.
    constexpr unsigned maxDrawn = 64;
    if (digitsDrawn == maxDrawn || state.isPlain(substitute(digit - 1)) ||
        !state.imply(substitute(radix - 1 - rest)))
      continue;
    ++digitsDrawn;
    addAtLeastZero(state.imply(substitute(-rest - 1)) ? digit - 1 : digit);
  }
}

/// An extent should stay a variable, or become a product, so that others can
/// be seen to divide it. So amounts and positions go first.
std::optional<Variable> Facts::chooseUnknown(const Polynomial &equation,
                                             Stored solvable) const {
  std::optional<Variable> best;
  auto rankOf = [&](Variable each) {
    return std::tuple(solvable && solvable->has(each),
                      state.bounds[each].low < 1, each);
  };
  for (const Part &part : equation.parts())
    if (part.monomial.size() == 1 && abs(part.coefficient) == 1 &&
        !(equation - Polynomial(part.monomial, part.coefficient))
             .has(part.monomial.front()) &&
        (!best || rankOf(*best) < rankOf(part.monomial.front())))
      best = part.monomial.front();
  return best;
}

void Facts::addZero(const Polynomial &given, Stored solvable) {
  Polynomial whole = substitute(given), equation = state.tightened(whole);
  if (state.isContradictory || whole.isZero())
    return;
  // Tightening rounds a number that the coefficients do not divide.
  state.isContradictory = !(state.tightened(-whole) == -equation) ||
                          state.isPlain(equation - 1) ||
                          state.isPlain(-equation - 1);
  if (state.isContradictory)
    return;
  if (std::optional<Variable> unknown = chooseUnknown(equation, solvable))
    return eliminate(
        *unknown,
        Polynomial::of(*unknown) -
            equation * Polynomial({}, equation.coefficientOf({*unknown})));
  const Part &lead = equation.parts().front();
  // A window that is as wide as it is dense has one tap, or no dilation.
  for (Variable each : lead.monomial)
    if (state.bounds[each].low > 1 && equation.with(each, 1).isZero())
      return addZero(equation.dividedBy(Polynomial::of(each) - 1).first);
  if (equation * Polynomial({}, lead.coefficient) ==
          Polynomial(lead.monomial, Coefficient(1)) - 1 &&
      state.isAtLeast(lead.monomial, 0)) {
    for (Variable each : lead.monomial)
      addZero(Polynomial::of(each) - 1);
    return;
  }
  if (is_contained(state.equations, store.hold(equation)) ||
      is_contained(state.equations, store.hold(-equation)))
    return;
  state.equations.push_back(store.hold(equation));
  for (const Polynomial &side : {equation, -equation})
    if (!is_contained(state.known, store.hold(side)))
      state.known.push_back(store.hold(side));
  addDigits(equation);
  addDigits(-equation);
}

void Facts::eliminate(Variable variable, const Polynomial &value) {
  for (Stored &other : make_second_range(state.solutions))
    if (other->has(variable))
      other = store.hold(other->with(variable, value));
  state.solutions.emplace_back(variable, store.hold(value));
  SmallVector<Stored> changed;
  for (const Polynomial &bound : state.boundsOf(variable))
    state.known.push_back(store.hold(bound));
  // All are put in first, since each may help to draw more from the others.
  for (Stored &fact : state.known)
    if (fact->has(variable))
      changed.push_back(fact = store.hold(fact->with(variable, value)));
  for (Stored each : changed) {
    erase(state.known, each);
    addAtLeastZero(*each);
  }
  revisitEquationsOf(variable);
}

} // namespace tosa_rewrite::proof
