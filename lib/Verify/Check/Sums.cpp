#include "Verify/Check/Sums.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace tosa_rewrite::check {

using P = Primitive;

constexpr uint64_t maxWork = 1 << 27;
constexpr unsigned maxDepth = 512;

bool SumNormalizer::isLinear(TermId term) const {
  const Expression &own = terms[term];
  return !own.format && depth < maxDepth && work < maxWork &&
         (is_contained({P::Add, P::Sub, P::Dot}, own.op) ||
          (own.op == P::Mul && terms[own.operands[1]].op == P::Constant));
}

void SumNormalizer::gatherProduct(TermId a, TermId b, uint64_t factor,
                                  Sum &sum) {
  if (terms[a].op == P::Constant)
    std::swap(a, b);
  if (terms[b].op == P::Constant)
    return gather(a, factor * terms[b].range.low, sum);
  sum.parts.emplace_back(
      terms.apply(P::Mul, nullptr, {normalize(a), normalize(b)}), factor);
}

void SumNormalizer::gather(TermId term, uint64_t factor, Sum &sum) {
  SaveAndRestore nested(depth, depth + 1);
  ++work;
  Expression own = terms[term];
  auto [a, b, c] = own.operands;
  if (own.op == P::Constant || factor == 0) {
    sum.constant += factor * own.range.low;
  } else if (!isLinear(term)) {
    sum.parts.emplace_back(normalize(term), factor);
  } else if (own.op == P::Dot) {
    ArrayRef<TermId> left = terms.row(a).terms, right = terms.row(b).terms;
    for (auto [first, second] : zip(left, right))
      gatherProduct(first, second, factor, sum);
  } else if (own.op == P::Mul) {
    gatherProduct(a, b, factor, sum);
  } else {
    gather(a, factor, sum);
    gather(b, own.op == P::Sub ? -factor : factor, sum);
  }
}

TermId SumNormalizer::rebuild(Sum sum) {
  sort(sum.parts, less_first());
  std::vector<TermId> parts, factors;
  for (auto part = sum.parts.begin(); part != sum.parts.end();) {
    TermId term = part->first;
    uint64_t factor = 0;
    for (; part != sum.parts.end() && part->first == term; ++part)
      factor += part->second;
    if (factor == 0)
      continue;
    parts.push_back(term);
    factors.push_back(terms.constant(nullptr, static_cast<Scalar>(factor)));
  }
  TermId total = terms.constant(nullptr, static_cast<Scalar>(sum.constant));
  // The solver can look into a short sum.
  constexpr size_t longestSpeltOut = 4;
  if (parts.size() > longestSpeltOut)
    return terms.apply(
        P::Add, nullptr,
        {terms.dot(nullptr, terms.addRow(parts), terms.addRow(factors)),
         total});
  for (auto [part, factor] : zip(parts, factors))
    total = terms.apply(P::Add, nullptr,
                        {total, terms.apply(P::Mul, nullptr, {part, factor})});
  return total;
}

TermId SumNormalizer::normalize(TermId term) {
  Expression own = terms[term];
  if (term == 0 || own.op == P::Constant || own.op == P::Variable ||
      depth >= maxDepth)
    return term;
  if (TermId known = normal.lookup(term))
    return known;
  SaveAndRestore nested(depth, depth + 1);
  TermId result = term;
  if (isLinear(term)) {
    Sum sum;
    gather(term, 1, sum);
    result = rebuild(std::move(sum));
  } else if (own.op == P::Lookup) {
    result =
        terms.lookup(own.format, normalize(own.operands[0]), own.operands[1]);
  } else if (own.op != P::Dot) {
    for (TermId &operand : own.operands)
      operand = normalize(operand);
    result = terms.apply(own.op, own.format, own.operands);
  }
  return normal[term] = result;
}

} // namespace tosa_rewrite::check
