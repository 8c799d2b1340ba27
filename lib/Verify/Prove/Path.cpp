#include "Verify/Prove/Path.h"

using namespace mlir;

namespace tosa_rewrite::proof {

using P = Primitive;

std::optional<int64_t> Expr::known() const {
  const check::Expression &term = (*terms)[id];
  return term.op == P::Constant ? std::optional(term.range.low) : std::nullopt;
}

Expr Expr::apply(Primitive op, Expr second, Expr third) const {
  return {terms, terms->apply(op, nullptr, {id, second.id, third.id})};
}

Expr Expr::applyReal(Primitive op, Expr second) const {
  return {terms, terms->apply(op, (*terms)[id].format, {id, second.id, 0})};
}

Expr operator&&(Expr a, Expr b) {
  if (a.known() == 1 || a == b)
    return b;
  return b.known() == 1 ? a : a.apply(P::And, b);
}

Expr operator||(Expr a, Expr b) { return !(!a && !b); }

Expr equal(Expr a, Expr b) {
  return a == b ? a.number(1) : a.apply(P::Equal, b);
}

Expr choose(Expr condition, Expr a, Expr b) {
  return {a.terms, a.terms->apply(P::Select, (*a.terms)[a.id].format,
                                  {condition.id, a.id, b.id})};
}

Expr isIndexInto(Expr position, size_t length) {
  return position.number(0) <= position &&
         position < position.number(static_cast<int64_t>(length));
}

Expr pick(ArrayRef<Expr> list, Expr position) {
  Expr entry = list.back();
  for (auto [index, each] : llvm::enumerate(list.drop_back()))
    entry = choose(equal(position, static_cast<int64_t>(index)), each, entry);
  return entry;
}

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

List Path::numbers(ArrayRef<int64_t> values) {
  return llvm::map_to_vector<6>(values,
                                [&](int64_t each) { return number(each); });
}

Expr Path::unknownIndex(int64_t least, int64_t most) {
  TermId id = terms.variable(nullptr, {least, most});
  domains[id] = Domain::Extents;
  return {&terms, id};
}

List Path::unknownIndices(size_t count, int64_t least, int64_t most) {
  List list;
  while (list.size() < count)
    list.push_back(unknownIndex(least, most));
  return list;
}

Expr Path::unknownElement(Type element) {
  return {&terms, terms.variable(check::formatOf(element),
                                 check::rangeOfElement(element))};
}

Expr Path::allEqual(ArrayRef<Expr> a, ArrayRef<Expr> b) {
  Expr all = number(a.size() == b.size());
  for (auto [left, right] : llvm::zip(a, b))
    all = all && equal(left, right);
  return all;
}

Expr Path::allDistinct(ArrayRef<Expr> list) {
  Expr all = number(1);
  for (auto [position, entry] : llvm::enumerate(list))
    for (Expr earlier : list.take_front(position))
      all = all && !equal(entry, earlier);
  return all;
}

Expr Path::product(ArrayRef<Expr> list) {
  Expr all = number(1);
  for (Expr each : list)
    all = all * each;
  return all;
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

size_t Path::fork(size_t count) {
  if (count == 0)
    drop();
  return isOver() || count == 1 ? 0 : forks.take(count);
}

bool Path::decide(Expr condition) {
  if (std::optional<int64_t> known = condition.known())
    return *known != 0;
  for (bool answer : {true, false})
    if (isAssumed(answer ? condition : !condition))
      return answer;
  bool answer = fork(2) == 0;
  assume(answer ? condition : !condition);
  return answer;
}

List Path::decideOrder(List list) {
  auto rest = llvm::to_vector(llvm::seq(static_cast<int64_t>(list.size())));
  if (!isAssumed(allDistinct(list)) || !llvm::all_of(list, [&](Expr each) {
        return check::Interval{0, rest.back()}.contains(terms[each.id].range);
      }))
    return list;
  for (Expr &entry : list) {
    int64_t *value = &rest[fork(rest.size())];
    assume(equal(std::exchange(entry, number(*value)), *value));
    rest.erase(value);
  }
  return list;
}

List Path::partsOf(Expr condition) {
  const check::Expression term = terms[condition.id];
  auto isCondition = [&](TermId id) {
    return check::Interval{0, 1}.contains(terms[id].range);
  };
  if (term.op != P::And || !llvm::all_of(term.operands, [&](TermId id) {
        return id == 0 || isCondition(id);
      }))
    return condition.known() == 1 ? List() : List{condition};
  List parts = partsOf({&terms, term.operands[0]});
  parts.append(partsOf({&terms, term.operands[1]}));
  return parts;
}

bool Path::isAssumed(Expr condition) {
  return llvm::all_of(partsOf(condition), [&](Expr part) {
    return llvm::is_contained(assumptions, part);
  });
}

void Path::assume(Expr condition) {
  if (isOver())
    return;
  isDropped = condition.known() == 0;
  if (!condition.known())
    llvm::append_range(assumptions, partsOf(condition));
}

void Path::claim(Expr condition, const Twine &otherwise) {
  for (Expr part : partsOf(condition))
    if (!isAssumed(part))
      claimSame(part, number(1), otherwise);
}

void Path::claimSame(Expr left, Expr right, const Twine &otherwise) {
  if (!isOver() && !(left == right))
    claims.push_back({left, right, otherwise.str()});
}

void Path::giveUp(const Twine &reason) {
  if (!isOver())
    obstacle = reason.str();
}

} // namespace tosa_rewrite::proof
