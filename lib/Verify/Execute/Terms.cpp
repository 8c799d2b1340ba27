#include "Verify/Execute/Terms.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

#include <cmath>
#include <map>

using namespace llvm;

namespace tosa_rewrite::check {

using P = Primitive;

Interval Interval::ofWidth(Scalar width) {
  width = std::clamp<Scalar>(width, 1, 64);
  return {minIntN(width), maxIntN(width)};
}

static Interval unite(Interval a, Interval b) {
  return {std::min(a.low, b.low), std::max(a.high, b.high)};
}

size_t Terms::bytes() const {
  return expressions.size() * sizeof(Expression) + rowBytes;
}

bool Terms::isInteger(TermId id, Scalar value) const {
  const Expression &term = expressions[id];
  return term.op == P::Constant && !term.format && term.range.low == value;
}

TermId &Terms::slotOf(const Expression &wanted) {
  auto [a, b, c] = wanted.operands;
  size_t index = hash_combine(wanted.op, a, b, c, wanted.range.low);
  for (;; ++index) {
    TermId &slot = slots[index & (slots.size() - 1)];
    const Expression &found = expressions[slot];
    if (slot == 0 ||
        (found.op == wanted.op && found.operands == wanted.operands &&
         found.format == wanted.format && found.range.low == wanted.range.low))
      return slot;
  }
}

TermId Terms::intern(const Expression &expression, bool isOpaque) {
  if (2 * slotsUsed > slots.size()) {
    slots.assign(slots.size() * 4, 0);
    for (TermId id : seq<TermId>(1, expressions.size()))
      if (expressions[id].op != P::Variable)
        slotOf(expressions[id]) = id;
  }
  TermId &slot = slotOf(expression);
  if (slot == 0) {
    slot = expressions.size();
    ++slotsUsed;
    expressions.push_back(expression);
    if (isOpaque)
      expressions.back().anchor = slot;
  }
  return slot;
}

TermId Terms::variable(FloatFormat format, Interval range) {
  TermId id = expressions.size();
  expressions.push_back({format, range, {}, id, P::Variable});
  return id;
}

TermId Terms::constant(FloatFormat format, Scalar value) {
  return intern({format, {value, value}});
}

/// All that an integer primitive may give.
Interval Terms::rangeOf(const Expression &term) const {
  Interval a = expressions[term.operands[0]].range,
           b = expressions[term.operands[1]].range,
           c = expressions[term.operands[2]].range;
  // For what is monotonic in each operand, and does not wrap.
  auto corners = [&](double magnitude) -> Interval {
    if (magnitude > 0x1.8p62)
      return {};
    std::array<Scalar, 4> results{};
    evaluate(
        term.op, nullptr,
        {{a.low, a.low, a.high, a.high}, {b.low, b.high, b.low, b.high}, c.low},
        results);
    return {*min_element(results), *max_element(results)};
  };
  switch (term.op) {
  case P::Add:
  case P::Sub:
    return corners(a.magnitude() + b.magnitude());
  case P::Mul:
    return corners(a.magnitude() * b.magnitude());
  case P::Scale:
  case P::ScaleRoundingTwice:
    return b.low >= 0 && c.low == c.high && Interval{2, 62}.contains(c)
               ? corners(a.magnitude() * b.magnitude() +
                         std::ldexp(1, static_cast<int>(c.low) - 1))
               : Interval();
  case P::Max:
  case P::Min:
  case P::Less:
    return corners(0);
  case P::ShiftLeft:
    return Interval{0, 62}.contains(b)
               ? corners(std::ldexp(a.magnitude(), static_cast<int>(b.high)))
               : Interval();
  case P::ShiftRight:
    return Interval{0, 63}.contains(b) ? corners(0) : Interval();
  case P::And:
    if (a.low >= 0 || b.low >= 0)
      return {0, std::min(a.low >= 0 ? a.high : b.high,
                          b.low >= 0 ? b.high : a.high)};
    return {};
  case P::Or:
  case P::Xor:
    return Interval{0, 1}.contains(unite(a, b)) ? Interval{0, 1} : Interval();
  case P::Select:
    return unite(b, c);
  case P::Wrap:
    return Interval::ofWidth(b.high);
  case P::Fits:
    return {Interval::ofWidth(b.low).contains(a) ? 1 : 0, 1};
  case P::Equal:
    return {0, a.high < b.low || b.high < a.low ? 0 : 1};
  case P::RealEqual:
  case P::RealLess:
    return {0, 1};
  case P::LeadingZeros:
    return {0, 32};
  default:
    return {};
  }
}

/// A simpler term that it equals, if there is one.
TermId Terms::simplify(const Expression &term) {
  auto [a, b, c] = term.operands;
  Interval left = expressions[a].range, right = expressions[b].range;
  auto withUnit = [&, a = a, b = b](Scalar unit) -> TermId {
    if (isInteger(b, unit))
      return a;
    return commutes(term.op) && isInteger(a, unit) ? b : 0;
  };
  auto greater = [&](TermId ifLeft, TermId ifRight) -> TermId {
    if (left.low >= right.high || ifLeft == ifRight)
      return ifLeft;
    return right.low >= left.high ? ifRight : 0;
  };
  switch (term.op) {
  case P::Add:
    return withUnit(0);
  case P::Sub:
    return a == b ? constant(nullptr, 0) : withUnit(0);
  case P::Mul:
    return withUnit(1);
  case P::Max:
    return greater(a, b);
  case P::Min:
    return greater(b, a);
  case P::Scale:
  case P::ScaleRoundingTwice: {
    // A whole factor leaves nothing to round.
    if (const Expression &factor = expressions[b];
        factor.op == P::ShiftLeft && isInteger(factor.operands[0], 1) &&
        factor.operands[1] == c &&
        Interval{0, 30}.contains(expressions[c].range) &&
        left.magnitude() * right.magnitude() <= 0x1p62)
      return a;
    Scalar shift = expressions[c].range.low;
    if (right.low != right.high || !isInteger(c, shift) || shift < 1 ||
        shift > 30 || right.low % (Scalar{1} << shift) != 0 ||
        left.magnitude() * right.magnitude() > 0x1p62)
      return 0;
    return apply(P::Mul, nullptr, {a, constant(nullptr, right.low >> shift)});
  }
  case P::Wrap:
    return Interval::ofWidth(right.low).contains(left) ? a : 0;
  case P::Convert:
    return expressions[a].format == term.format ? a : 0;
  case P::Select:
    if (b == c || left.low > 0)
      return b;
    return isInteger(a, 0) ? c : 0;
  default:
    return 0;
  }
}

TermId Terms::apply(Primitive op, FloatFormat format,
                    std::array<TermId, 3> operands) {
  // Constants go last, so that like elements have like terms.
  auto rank = [&](TermId id) {
    return std::pair(expressions[id].op == P::Constant, id);
  };
  if (commutes(op) && rank(operands[1]) < rank(operands[0]))
    std::swap(operands[0], operands[1]);
  Expression term{format, {}, operands, 0, op};
  for (TermId operand : operands)
    term.anchor = std::max(term.anchor, expressions[operand].anchor);
  if (term.anchor == 0) {
    Scalar result = 0;
    evaluate(op, format,
             {expressions[operands[0]].range.low,
              expressions[operands[1]].range.low,
              expressions[operands[2]].range.low},
             result);
    return constant(format, result);
  }
  if (TermId operand = simplify(term))
    return operand;
  if (!format)
    term.range = rangeOf(term);
  return term.range.low == term.range.high ? constant(format, term.range.low)
                                           : intern(term);
}

TermId Terms::addRow(ArrayRef<TermId> terms) {
  auto [entry, isNew] = rowNumbers.try_emplace(
      StringRef(reinterpret_cast<const char *>(terms.data()),
                terms.size() * sizeof(TermId)),
      rows.size());
  if (!isNew)
    return entry->second;
  Row row{{reinterpret_cast<const TermId *>(entry->getKeyData()), terms.size()},
          {INT64_MAX, INT64_MIN}};
  for (TermId id : terms) {
    row.range = unite(row.range, expressions[id].range);
    row.weight += expressions[id].range.magnitude();
    row.isConstant &= expressions[id].op == P::Constant;
  }
  rowBytes += entry->getKeyLength() + sizeof(Row);
  rows.push_back(row);
  return entry->second;
}

TermId Terms::dot(FloatFormat format, TermId left, TermId right) {
  Expression term{
      format, {}, {std::min(left, right), std::max(left, right)}, 0, P::Dot};
  if (rows[left].terms.empty())
    return constant(format, 0);
  if (!format && rows[left].terms.size() == 1)
    return apply(P::Mul, nullptr, {rows[left].terms[0], rows[right].terms[0]});
  sawIntegerSum |= !format;
  double bound = std::min(rows[left].range.magnitude() * rows[right].weight,
                          rows[right].range.magnitude() * rows[left].weight);
  // Doubles count exactly up to here.
  if (!format && bound < 0x1p52)
    term.range = {-static_cast<Scalar>(bound), static_cast<Scalar>(bound)};
  return intern(term, /*isOpaque=*/true);
}

TermId Terms::lookup(FloatFormat format, TermId index, TermId row) {
  ArrayRef<TermId> entries = rows[row].terms;
  if (expressions[index].op == P::Constant)
    return entries[std::clamp<Scalar>(expressions[index].range.low, 0,
                                      static_cast<Scalar>(entries.size()) - 1)];
  return intern({format,
                 format ? Interval() : rows[row].range,
                 {index, row},
                 expressions[index].anchor,
                 P::Lookup},
                /*isOpaque=*/!rows[row].isConstant);
}

void Terms::multiplyRows(FloatFormat format, ArrayRef<Scalar> left,
                         ArrayRef<Scalar> right, size_t length,
                         Scalars &results) {
  std::vector<bool> isUsed(length);
  for (auto [index, factor] : enumerate(right))
    if (!isInteger(factor, 0))
      isUsed[index % length] = true;
  std::vector<TermId> order, picked;
  auto rowOf = [&](ArrayRef<Scalar> terms) {
    picked.clear();
    for (TermId column : order)
      picked.push_back(terms[column]);
    return addRow(picked);
  };
  // Few orders occur: one for the inside of an image, and some for its edges.
  std::map<std::vector<TermId>, std::vector<TermId>> rowsByOrder;
  for (; !left.empty(); left = left.drop_front(length)) {
    order.clear();
    for (TermId column : seq<TermId>(length))
      if (isUsed[column] && !isInteger(left[column], 0))
        order.push_back(column);
    if (!format)
      sort(order, [&](TermId a, TermId b) {
        return std::pair(left[a], a) < std::pair(left[b], b);
      });
    auto [others, isNew] = rowsByOrder.try_emplace(order);
    for (size_t start = 0; isNew && start != right.size(); start += length)
      others->second.push_back(rowOf(right.drop_front(start)));
    TermId own = rowOf(left);
    for (TermId other : others->second)
      results.push_back(dot(format, own, other));
  }
}

} // namespace tosa_rewrite::check
