#include "Verify/Prove/Reasoner.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace tosa_rewrite::proof {

using P = Primitive;

constexpr unsigned maxSplits = 4;

bool Reasoner::isCondition(TermId term) const {
  return check::Interval{0, 1}.contains((*terms)[term].range);
}

Stored Reasoner::declare(TermId term, check::Interval bounds) {
  facts = &facts->withVariable(bounds);
  variables.push_back(term);
  return store->hold(Polynomial::of(variables.size() - 1));
}

TermId Reasoner::termOf(const Polynomial &polynomial) const {
  TermId sum = terms->constant(nullptr, 0);
  for (const auto &[monomial, coefficient] : polynomial.parts()) {
    TermId product =
        terms->constant(nullptr, int64fromDynamicAPInt(coefficient));
    for (Variable each : monomial)
      product = terms->apply(P::Mul, nullptr, {product, variables[each]});
    sum = terms->apply(P::Add, nullptr, {sum, product});
  }
  return sum;
}

Stored Reasoner::polynomialOf(TermId term) {
  Stored found = polynomials.lookup(term);
  if (!found) {
    found = resolve(term);
    found = polynomials[term] = found ? found : leaveOpen(term);
  }
  return facts->reduced(found);
}

Stored Reasoner::differenceOf(TermId left, TermId right) {
  Stored first = polynomialOf(left), second = polynomialOf(right);
  return facts->reduced(minus(first, second));
}

std::array<TermId, 3> Reasoner::branchesOf(TermId term) {
  const check::Expression own = (*terms)[term];
  auto [a, b, c] = own.operands;
  if (own.op == P::Select)
    return own.operands;
  if (own.op == P::Min || own.op == P::Max)
    return {terms->apply(P::Less, nullptr, {a, b}), own.op == P::Min ? a : b,
            own.op == P::Min ? b : a};
  bool isLogic = is_contained({P::And, P::Or, P::Xor}, own.op) &&
                 isCondition(a) && isCondition(b);
  if (isLogic || own.op == P::Less || own.op == P::Equal)
    return {term, terms->constant(nullptr, 1), terms->constant(nullptr, 0)};
  return {};
}

Stored Reasoner::resolve(TermId term) {
  const check::Expression own = (*terms)[term];
  auto [a, b, c] = own.operands;
  if (own.op == P::Constant)
    return store->number(own.range.low);
  if (own.op == P::Variable)
    return declare(term, own.range);
  if (own.op == P::Div)
    return quotientOf(term);
  if (is_contained({P::Add, P::Sub, P::Mul}, own.op)) {
    Stored left = polynomialOf(a), right = polynomialOf(b);
    return store->apply(own.op, left, right);
  }
  auto [condition, then, otherwise] = branchesOf(term);
  if (condition == 0)
    return declare(term, own.range);
  if (std::optional<bool> holds = truthOf(condition))
    return polynomialOf(*holds ? then : otherwise);
  // Where the two are equal, either is the lesser.
  bool isExtreme = own.op == P::Min || own.op == P::Max;
  Stored gap = isExtreme ? differenceOf(b, a) : nullptr;
  return gap && facts->isAtLeastZero(gap) ? polynomialOf(then) : nullptr;
}

Stored Reasoner::leaveOpen(TermId term) {
  const check::Expression own = (*terms)[term];
  Stored value = declare(term, own.range);
  choices.push_back(term);
  if (own.op == P::Min || own.op == P::Max)
    for (TermId operand : ArrayRef(own.operands).take_front(2)) {
      Stored gap = minus(value, polynomialOf(operand));
      facts = &facts->withAtLeastZero(own.op == P::Max ? gap : negated(gap));
    }
  return value;
}

Stored Reasoner::quotientOf(TermId term) {
  auto [a, b, unused] = (*terms)[term].operands;
  polynomialOf(a);
  Stored divisor = polynomialOf(b), dividend = polynomialOf(a);
  if (!facts->isAtLeastZero(minus(divisor, 1)) || divisor->isZero())
    return nullptr;
  auto [whole, rest] = facts->divide(dividend, divisor);
  if (rest->isZero())
    return whole;
  if (!facts->isAtLeastZero(dividend))
    return nullptr;
  for (int64_t carry : {0, 1, -1}) {
    Stored left =
        minus(rest, store->apply(P::Mul, store->number(-carry), divisor));
    if (facts->isAtLeastZero(left) &&
        facts->isAtLeastZero(minus(minus(divisor, 1), left)))
      return minus(whole, carry);
  }
  TermId multiple = terms->apply(P::Mul, nullptr, {term, b});
  Stored quotient = declare(term, {0, INT64_MAX}),
         remainder = declare(terms->apply(P::Sub, nullptr, {a, multiple}),
                             {0, INT64_MAX});
  Stored zero = minus(minus(dividend, remainder),
                      store->apply(P::Mul, quotient, divisor));
  equations.push_back({zero, /*isDivision=*/true});
  facts = &facts->withAtLeastZero(minus(minus(divisor, 1), remainder))
               .withZero(zero, dividend);
  return quotient;
}

std::optional<bool> Reasoner::isZero(Stored difference) {
  if (difference->isNumber())
    return difference->isZero();
  if (facts->isZero(difference))
    return true;
  if (facts->isAtLeastZero(minus(difference, 1)) ||
      facts->isAtLeastZero(minus(negated(difference), 1)) ||
      any_of(nonZeros, [&](Stored each) {
        return is_contained({difference, negated(difference)},
                            facts->reduced(each));
      }))
    return false;
  return std::nullopt;
}

std::optional<bool> Reasoner::truthOf(TermId condition) {
  const check::Expression term = (*terms)[condition];
  auto [a, b, c] = term.operands;
  if (term.op == P::Equal)
    return isZero(differenceOf(a, b));
  if (term.op == P::Less) {
    Stored gap = differenceOf(a, b);
    if (facts->isAtLeastZero(gap))
      return false;
    return facts->isAtLeastZero(minus(negated(gap), 1)) ? std::optional(true)
                                                        : std::nullopt;
  }
  if (branchesOf(condition)[0] != condition) {
    std::optional<bool> isNothing = isZero(polynomialOf(condition));
    return isNothing ? std::optional(!*isNothing) : std::nullopt;
  }
  bool decisive = term.op == P::Or;
  std::optional<bool> left = truthOf(a);
  if (term.op != P::Xor && left == decisive)
    return left;
  std::optional<bool> right = truthOf(b);
  if (term.op != P::Xor && right == decisive)
    return right;
  if (!left || !right)
    return std::nullopt;
  return term.op == P::Xor ? *left != *right : !decisive;
}

void Reasoner::assumeUnequal(TermId condition, Stored difference) {
  if (facts->isAtLeastZero(difference)) {
    facts = &facts->withAtLeastZero(minus(difference, 1));
  } else if (facts->isAtLeastZero(negated(difference))) {
    facts = &facts->withAtLeastZero(minus(negated(difference), 1));
  } else {
    pending.emplace_back(condition, false);
    if (!is_contained(nonZeros, difference))
      nonZeros.push_back(difference);
  }
}

void Reasoner::assume(TermId condition, bool holds) {
  const check::Expression term = (*terms)[condition];
  auto [a, b, c] = term.operands;
  if (term.op == P::Constant) {
    if ((term.range.low != 0) != holds)
      facts = &facts->withZero(store->number(1));
  } else if (term.op == P::Less) {
    Stored gap = differenceOf(a, b);
    facts = &facts->withAtLeastZero(holds ? minus(negated(gap), 1) : gap);
  } else if (term.op == P::Equal && !holds) {
    assumeUnequal(condition, differenceOf(a, b));
  } else if (term.op == P::Equal) {
    Stored zero = differenceOf(a, b);
    equations.push_back({zero, /*isDivision=*/false});
    facts = &facts->withZero(zero);
  } else if (branchesOf(condition)[0] != condition) {
    TermId zero = terms->constant(nullptr, 0);
    assume(terms->apply(P::Equal, nullptr, {condition, zero}), !holds);
  } else if (term.op != P::Xor && holds == (term.op == P::And)) {
    assume(a, holds);
    assume(b, holds);
  } else {
    for (auto [one, other] : {std::pair(b, a), {a, b}})
      if (std::optional<bool> known = truthOf(one)) {
        if (term.op == P::Xor)
          assume(other, holds != *known);
        else if (*known != holds)
          assume(other, holds);
        return;
      }
    pending.emplace_back(condition, holds);
  }
}

/// Says whether the term is no longer open.
bool Reasoner::settleChoice(TermId term) {
  auto [condition, then, otherwise] = branchesOf(term);
  Stored value = resolve(term);
  // A value that it cannot have rules that case out.
  for (auto [branch, holds] : {std::pair(then, false), {otherwise, true}})
    if (!value && condition != 0 && (*terms)[branch].op == P::Constant &&
        isZero(differenceOf(term, branch)) == false) {
      assume(condition, holds);
      value = polynomialOf(holds ? then : otherwise);
    }
  if (value)
    facts =
        &facts->withZero(minus(polynomials[term], value), polynomials[term]);
  return value;
}

void Reasoner::propagate() {
  while (!isContradictory() && std::exchange(propagated, facts) != facts) {
    for (auto [condition, holds] : std::exchange(pending, {}))
      assume(condition, holds);
    for (TermId term : std::exchange(choices, {}))
      if (!settleChoice(term))
        choices.push_back(term);
  }
}

/// The condition of the innermost open choice within `term`, or zero.
TermId Reasoner::findChoice(TermId term, SmallDenseSet<TermId, 16> &seen) {
  if (term == 0 || !seen.insert(term).second)
    return 0;
  const check::Expression own = (*terms)[term];
  if (own.op == P::Select)
    if (std::optional<bool> holds = truthOf(own.operands[0]))
      return findChoice(own.operands[*holds ? 1 : 2], seen);
  for (TermId operand : own.operands)
    if (TermId inner = findChoice(operand, seen))
      return inner;
  TermId condition = is_contained(choices, term) ? branchesOf(term)[0] : 0;
  return condition != 0 && !truthOf(condition) ? condition : 0;
}

TermId Reasoner::findChoiceInProduct() {
  for (Variable each : facts->factors()) {
    TermId term = variables[each];
    if (check::Interval{0, 1}.contains(facts->boundsOf(each)))
      return terms->apply(P::Equal, nullptr,
                          {term, terms->constant(nullptr, 0)});
    if (is_contained(choices, term) && branchesOf(term)[0] != 0)
      return branchesOf(term)[0];
  }
  return 0;
}

TermId Reasoner::exactQuotient(TermId dividend, TermId divisor) {
  polynomialOf(dividend);
  Stored part = polynomialOf(divisor), whole = polynomialOf(dividend);
  if (part->isZero())
    return 0;
  auto [times, rest] = facts->divide(whole, part);
  return rest->isZero() && !isHuge(*times) ? termOf(*times) : 0;
}

bool Reasoner::refutesInCases(TermId condition, unsigned splits) {
  propagate();
  if (isContradictory())
    return true;
  SmallDenseSet<TermId, 16> seen;
  TermId choice = splits == 0 ? 0 : findChoice(condition, seen);
  if (auto factor = facts->findFactorOfZero(); factor && splits != 0 && !choice)
    choice = terms->apply(P::Equal, nullptr,
                          {variables[*factor], terms->constant(nullptr, 1)});
  return choice != 0 && all_of(std::array{true, false}, [&](bool holds) {
           Reasoner inCase = *this;
           inCase.assume(choice, holds);
           return inCase.refutesInCases(condition, splits - 1);
         });
}

bool Reasoner::proves(TermId condition) {
  if (std::optional<bool> holds = truthOf(condition))
    return *holds || isContradictory();
  Reasoner doubting = *this;
  doubting.assume(condition, false);
  return doubting.refutesInCases(condition, maxSplits);
}

} // namespace tosa_rewrite::proof
