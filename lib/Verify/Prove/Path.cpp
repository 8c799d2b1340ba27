#include "Verify/Prove/Path.h"

#include "Verify/Prove/Symbol.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace tosa_rewrite::proof {

using P = Primitive;
using Op = SymInt::Op;

std::optional<size_t> Forks::take(size_t count) {
  if (next == taken.size())
    taken.emplace_back(0, count);
  auto [answer, offered] = taken[next++];
  return offered == count ? std::optional(answer) : std::nullopt;
}

Forks Forks::rewound() const {
  Forks same = *this;
  same.next = 0;
  return same;
}

bool Forks::advance() {
  next = 0;
  while (!taken.empty() && ++taken.back().first == taken.back().second)
    taken.pop_back();
  return !taken.empty();
}

SymInt Path::unknownIndex(int64_t least, int64_t most) {
  TermId id = terms.variable(nullptr, {least, most});
  domains[id] = Domain::Extents;
  return SymInt::ofTerm(id);
}

SymList Path::unknownIndices(size_t count, int64_t least, int64_t most) {
  SymList list;
  while (list.size() < count)
    list.push_back(unknownIndex(least, most));
  return list;
}

SymList Path::anyIndexInto(ArrayRef<SymInt> box) {
  SymList index = unknownIndices(box.size(), 0);
  for (auto [each, extent] : llvm::zip(index, box))
    assume(each < extent);
  return index;
}

SymInt Path::unknownElement(Type element) {
  return SymInt::ofTerm(
      terms.variable(check::formatOf(element), check::rangeOfElement(element)));
}

TermId Path::idOf(SymInt value) {
  if (value.term() != 0)
    return value.term();
  if (!value.known())
    giveUp("it computes with a number of more than 64 bits");
  return terms.constant(nullptr, value.clamped());
}

SymInt Path::read(TermId term) {
  while (TermId simpler = known.equals.lookup(term))
    term = simpler;
  const check::Expression own = terms[term];
  if (own.op == P::Constant && !own.format)
    return own.range.low;
  if (own.op == P::Select)
    if (std::optional<int64_t> condition = read(own.operands[0]).known())
      return read(own.operands[*condition != 0 ? 1 : 2]);
  return SymInt::ofTerm(term);
}

Domain Path::domainOf(TermId term) {
  const check::Expression &own = terms[term];
  if (own.op == P::Constant)
    return Domain::None;
  if (auto found = domains.find(term); found != domains.end())
    return found->second;
  if (terms.isOpaque(term))
    return Domain::Elements;
  int both = 0;
  for (TermId operand :
       ArrayRef(own.operands).take_front(own.op == P::Lookup ? 1 : 3))
    both |= static_cast<int>(domainOf(operand));
  return domains[term] = static_cast<Domain>(both);
}

Domain Path::domainOf(const Claim &claim) {
  return static_cast<Domain>(static_cast<int>(domainOf(claim.left)) |
                             static_cast<int>(domainOf(claim.right)));
}

bool Path::isCondition(SymInt value) {
  return !formatOf(value) &&
         check::Interval{0, 1}.contains(terms[idOf(value)].range);
}

/// An extent is declared as -1 if it is dynamic. So to compare it with a number
/// mostly says that it is static, which is worth having as a part of its own.
std::optional<SymInt> Path::compareChoice(Op op, SymInt a, SymInt b) {
  for (bool isFirst : {true, false}) {
    const check::Expression choice = terms[(isFirst ? a : b).term()];
    auto [condition, then, otherwise] = choice.operands;
    if (choice.op != P::Select || !terms.isInteger(then, -1) ||
        !isCondition(read(condition)))
      continue;
    auto compare = [&](TermId branch) {
      return isFirst ? SymInt::apply(op, read(branch), b)
                     : SymInt::apply(op, a, read(branch));
    };
    if (std::optional<int64_t> holds = compare(then).known())
      return *holds != 0 ? read(condition) | compare(otherwise)
                         : (!read(condition)) & compare(otherwise);
  }
  return std::nullopt;
}

/// Each of these keeps a proof from forking, or from asking the solver, where
/// the answer is plain.
std::optional<SymInt> Path::simplify(Op op, SymInt a, SymInt b) {
  if (a.term() == 0 && llvm::is_contained({Op::And, Op::Or, Op::Equal}, op))
    std::swap(a, b);
  if (op == Op::Equal && a.term() == b.term())
    return true;
  if ((op == Op::And || op == Op::Or) && isCondition(a) && isCondition(b) &&
      (b.known() || a.term() == b.term()))
    return b.known() == (op == Op::Or ? 1 : 0) ? b : a;
  const check::Expression left = terms[a.term()], right = terms[b.term()];
  if (op == Op::Equal && (b.known() == 0 || b.known() == 1) && isCondition(a))
    return b.known() == 1 ? a : !a;
  auto negates = [&](const check::Expression &term, SymInt other) {
    return term.op == P::Xor && terms.isInteger(term.operands[1], 1) &&
           term.operands[0] == other.term() && isCondition(other);
  };
  if (op == Op::Or && (negates(left, b) || negates(right, a)))
    return true;
  if (op == Op::Or)
    for (auto [less, equal] : {std::pair(left, right), {right, left}})
      if (auto [x, y, unused] = less.operands;
          less.op == P::Less && equal.op == P::Equal &&
          std::minmax(x, y) ==
              std::minmax(equal.operands[0], equal.operands[1]))
        return read(x) <= read(y);
  if (op == Op::Xor && b.known() == 1 && left.op == P::Xor &&
      terms.isInteger(left.operands[1], 1))
    return read(left.operands[0]);
  return op == Op::Equal || op == Op::Less ? compareChoice(op, a, b)
                                           : std::nullopt;
}

SymInt Path::apply(Op op, SymInt a, SymInt b, SymInt c) {
  for (SymInt *operand : {&a, &b, &c})
    if (operand->term() != 0)
      *operand = read(operand->term());
  if (op == Op::Select && a.term() == 0)
    return a.number() != 0 ? b : c;
  if (op == Op::Select)
    return compute(P::Select, {a, b, c}, formatOf(b));
  if (a.term() == 0 && b.term() == 0)
    return SymInt::apply(op, a, b);
  if (std::optional<SymInt> simpler = simplify(op, a, b))
    return *simpler;
  reasons |= (op == Op::Div || (op == Op::Mul && a.term() != 0)) &&
             (op == Op::Div || b.term() != 0) &&
             domainOf(a.term() != 0 ? a.term() : b.term()) == Domain::Extents;
  // These are in the order of `SymInt::Op`.
  constexpr P primitives[] = {
      P::Add,        P::Sub, P::Mul, P::Div, P::Min,   P::Max, P::ShiftLeft,
      P::ShiftRight, P::And, P::Or,  P::Xor, P::Equal, P::Less};
  return compute(primitives[static_cast<size_t>(op)], {a, b});
}

SymInt Path::compute(Primitive op, ArrayRef<SymInt> operands,
                     check::FloatFormat format) {
  std::array<TermId, 3> ids{};
  for (auto [id, operand] : llvm::zip(ids, operands))
    id = idOf(operand);
  return read(terms.apply(op, format, ids));
}

SymInt Path::areSameFloats(Attribute a, Attribute b) {
  std::optional<Scalar> left = Symbol(a).scalar(*this),
                        right = Symbol(b).scalar(*this);
  hasNeededNumber |= !left || !right;
  if (hasNeededNumber)
    return false;
  // All NaNs are one term, and two of them may still be two attributes.
  SymInt same = left->value == right->value;
  SymInt isNoNaN = isNumber(hasTerms(b) ? left->value : right->value);
  return same & (isNoNaN | unknownElement(IntegerType::get(&context, 1)));
}

size_t Path::fork(size_t count) {
  if (count == 0)
    drop();
  std::optional<size_t> answer =
      isOver() || count == 1 ? 0 : forks->take(count);
  if (!answer)
    giveUp("its cases differ from run to run");
  return answer.value_or(0);
}

bool Path::decide(SymInt condition) {
  condition = isCondition(condition) ? read(idOf(condition)) : condition != 0;
  if (condition.term() == 0)
    return condition.number() != 0;
  bool asks = asksReasoner(condition);
  if (auto holds = asks ? reasoner().truthOf(condition.term()) : std::nullopt) {
    remember(*holds ? condition : !condition);
    return *holds;
  }
  bool answer = fork(2) == 0;
  assume(answer ? condition : !condition);
  if (asks)
    reasoner();
  return answer;
}

bool Path::decideInTurn(SymInt condition) {
  return llvm::all_of(partsOf(condition),
                      [&](SymInt part) { return decide(part); });
}

SymInt Path::settled(SymInt number) {
  if (number.term() == 0 || domainOf(number.term()) != Domain::Extents)
    return number;
  reasons = true;
  number = read(number.term());
  const check::Expression term = terms[number.term()];
  auto operand = [&](size_t index) {
    return settled(read(term.operands[index]));
  };
  if (number.term() == 0 || term.op == P::Variable)
    return isCondition(number) ? SymInt(decide(number)) : number;
  if (term.op == P::Select)
    return operand(operand(0) ? 1 : 2);
  SymInt a = operand(0);
  if (isCondition(number) && a.known() == (term.op == P::Or ? 1 : 0) &&
      (term.op == P::And || term.op == P::Or) &&
      isCondition(read(term.operands[1])))
    return a;
  SymInt b = operand(1);
  if (term.op == P::Min || term.op == P::Max)
    return decide(a <= b) == (term.op == P::Min) ? a : b;
  if (term.op == P::Div && !exactQuotient(a, b) && !decide(a >= 0))
    return 0 - (0 - a) / b;
  SymInt result = compute(term.op, {a, b});
  return term.op == P::Less || term.op == P::Equal ? decide(result) : result;
}

void Path::decideFactors() {
  constexpr size_t maxDecided = 8;
  for (size_t count = 0; reasons && !isOver() && count < maxDecided; ++count) {
    TermId choice = reasoner().findChoiceInProduct();
    if (choice == 0)
      return;
    decide(read(choice));
  }
}

void Path::inEachCase(function_ref<bool()> body) {
  if (reasons)
    reasoner();
  if (isOver())
    return;
  Forks own;
  llvm::SaveAndRestore forking(forks, &own);
  llvm::SaveAndRestore claiming(claims, {});
  const Knowledge before = known;
  size_t assumed = assumptions.size();
  for (bool goesOn = true; goesOn;) {
    goesOn = body() && own.advance();
    known = before;
    assumptions.resize(assumed);
    claims.clear();
    obstacle.clear();
    isDropped = false;
  }
}

bool Path::asksReasoner(SymInt value) {
  return reasons && !isDropped && value.term() != 0 &&
         domainOf(value.term()) == Domain::Extents;
}

Reasoner &Path::reasoner() {
  for (; known.assumptionsRead < assumptions.size(); ++known.assumptionsRead)
    if (TermId each = assumptions[known.assumptionsRead];
        domainOf(each) == Domain::Extents)
      known.reasoner.assume(each);
  known.reasoner.propagate();
  isDropped |= known.reasoner.isContradictory();
  return known.reasoner;
}

bool Path::isSure(SymInt condition) {
  return llvm::all_of(partsOf(condition), [&](SymInt part) {
    return asksReasoner(part) && reasoner().proves(part.term());
  });
}

std::optional<SymInt> Path::exactQuotient(SymInt dividend, SymInt divisor) {
  TermId a = idOf(dividend), b = idOf(divisor);
  if (a == b)
    return 1;
  if (domainOf(a) > Domain::Extents || domainOf(b) > Domain::Extents)
    return std::nullopt;
  TermId quotient = reasoner().exactQuotient(a, b);
  return quotient == 0 ? std::nullopt : std::optional(read(quotient));
}

void Path::decideOrder(ArrayRef<SymInt> list) {
  if (llvm::none_of(list, std::mem_fn(&SymInt::term)) ||
      isPermutation(list).known() != 1)
    return;
  auto rest = llvm::to_vector(llvm::seq(static_cast<int64_t>(list.size())));
  for (SymInt entry : list) {
    int64_t *value = &rest[fork(rest.size())];
    assume(entry == *value);
    rest.erase(value);
  }
}

SymList Path::partsOf(SymInt condition) {
  condition = read(idOf(condition));
  const check::Expression term = terms[condition.term()];
  // A negated disjunction is a conjunction too.
  bool isNegated = term.op == P::Xor && terms.isInteger(term.operands[1], 1);
  const check::Expression inner = isNegated ? terms[term.operands[0]] : term;
  if (inner.op != (isNegated ? P::Or : P::And) ||
      !isCondition(read(inner.operands[0])) ||
      !isCondition(read(inner.operands[1])))
    return condition.known() == 1 ? SymList() : SymList{condition};
  SymList parts;
  for (TermId operand : {inner.operands[0], inner.operands[1]})
    parts.append(partsOf(isNegated ? !read(operand) : read(operand)));
  return parts;
}

bool Path::require(SymInt condition) {
  if (need.kind == Need::Decided)
    return decide(condition);
  if (need.kind == Need::Assumed)
    assume(condition);
  else
    claim(condition,
          "`" + need.native + "` may decline while the rule rewrites");
  return true;
}

void Path::remember(SymInt condition) {
  const check::Expression term = terms[condition.term()];
  if (condition.term() == 0)
    return;
  known.equals[condition.term()] = idOf(true);
  auto [a, b, c] = term.operands;
  if (term.op == P::Xor && terms.isInteger(b, 1))
    known.equals[a] = idOf(false);
  if (term.op != P::Equal || known.equals.contains(a) ||
      known.equals.contains(b))
    return;
  if (terms[b].op == P::Constant)
    known.equals[a] = b;
  else if (terms[a].op == P::Variable && terms[b].op == P::Variable &&
           domainOf(condition.term()) == Domain::Elements)
    known.equals[b] = a;
  rememberPower(a, b);
  rememberPower(b, a);
}

/// A multiplier that is 1 << shift bounds its shift. With that bound in its
/// term, a scale by the two is seen to change nothing.
void Path::rememberPower(TermId power, TermId shifted) {
  const check::Expression own = terms[power], other = terms[shifted];
  auto [one, shift, unused] = other.operands;
  if (own.op != P::Variable || own.format || own.range.high > INT32_MAX ||
      own.range.high < 1 || own.range.low == INT64_MIN ||
      other.op != P::ShiftLeft || !terms.isInteger(one, 1) ||
      terms[shift].op != P::Variable || known.equals.contains(shift) ||
      domainOf(shift) != Domain::Elements ||
      isIndexInto(read(shift), 64).known() != 1)
    return;
  TermId small = terms.variable(nullptr, {0, llvm::Log2_64(own.range.high)});
  assumptions.push_back(terms.apply(P::Equal, nullptr, {shift, small}));
  known.equals[shift] = small;
  known.equals[power] = terms.apply(P::ShiftLeft, nullptr, {one, small});
}

void Path::assume(SymInt condition) {
  for (SymInt each : isOver() ? SymList() : partsOf(condition)) {
    // An earlier part may have settled this one.
    SymInt part = read(idOf(each));
    isDropped |= part.known() == 0;
    if (part.term() != 0)
      assumptions.push_back(part.term());
    remember(part);
  }
}

void Path::claim(SymInt condition, const Twine &otherwise) {
  for (SymInt part : partsOf(condition))
    claimSame(part, true, otherwise);
}

void Path::claimSame(SymInt left, SymInt right, const Twine &otherwise) {
  if (!isOver() && idOf(left) != idOf(right))
    claims.push_back({idOf(left), idOf(right), otherwise.str()});
}

void Path::giveUp(const Twine &reason) {
  if (!isOver())
    obstacle = reason.str();
}

} // namespace tosa_rewrite::proof
