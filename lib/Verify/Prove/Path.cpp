#include "Verify/Prove/Path.h"

#include "Verify/Prove/Symbol.h"

using namespace mlir;

namespace tosa_rewrite::proof {

using P = Primitive;
using Op = SymInt::Op;

size_t Forks::take(size_t count) {
  if (next == taken.size())
    taken.emplace_back(0, count);
  return taken[next++].first;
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
  term = constants.lookup_or(term, term);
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
  if (auto known = domains.find(term); known != domains.end())
    return known->second;
  if (terms.isOpaque(term))
    return Domain::Elements;
  int both = 0;
  for (TermId operand :
       ArrayRef(own.operands).take_front(own.op == P::Lookup ? 1 : 3))
    both |= static_cast<int>(domainOf(operand));
  return domains[term] = static_cast<Domain>(both);
}

bool Path::isCondition(SymInt value) {
  return !formatOf(value) &&
         check::Interval{0, 1}.contains(terms[idOf(value)].range);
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
  const check::Expression left = terms[a.term()];
  if (op == Op::Xor && b.known() == 1 && left.op == P::Xor &&
      terms.isInteger(left.operands[1], 1))
    return read(left.operands[0]);
  // An extent is declared as -1 exactly if it is dynamic.
  if (op == Op::Equal && b.known() && left.op == P::Select &&
      terms.isInteger(left.operands[1], *b.known()) &&
      isCondition(read(left.operands[0])) &&
      (read(left.operands[2]) == b).known() == 0)
    return read(left.operands[0]);
  return std::nullopt;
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
  return isOver() || count == 1 ? 0 : forks.take(count);
}

bool Path::decide(SymInt condition) {
  condition = isCondition(condition) ? read(idOf(condition)) : condition != 0;
  if (condition.term() == 0)
    return condition.number() != 0;
  bool answer = fork(2) == 0;
  assume(answer ? condition : !condition);
  return answer;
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

void Path::assume(SymInt condition) {
  for (SymInt each : isOver() ? SymList() : partsOf(condition)) {
    // An earlier part may have settled this one.
    SymInt part = read(idOf(each));
    isDropped |= part.known() == 0;
    if (part.term() == 0)
      continue;
    assumptions.push_back(part.term());
    constants[part.term()] = idOf(true);
    const check::Expression term = terms[part.term()];
    auto [a, b, c] = term.operands;
    if (term.op == P::Xor && terms.isInteger(b, 1))
      constants[a] = idOf(false);
    else if (term.op == P::Equal && terms[b].op == P::Constant)
      constants[a] = b;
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
