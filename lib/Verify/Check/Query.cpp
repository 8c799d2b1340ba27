#include "Verify/Check/Query.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace tosa_rewrite::check {

using P = Primitive;

constexpr size_t maxSteps = 4096, maxDepth = 1024;
constexpr uint64_t maxCasesTried = 1 << 17, casesAtOnce = 1 << 10;

std::string Query::key() const {
  SmallVector<int64_t, 256> words{left, right};
  append_range(words, assumptions);
  for (const Expression &step : steps)
    words.append({~static_cast<int64_t>(step.op),
                  reinterpret_cast<intptr_t>(step.format), step.range.low,
                  step.range.high,
                  step.operands[0] | int64_t{step.operands[2]} << 16 |
                      int64_t{step.operands[1]} << 32});
  return {reinterpret_cast<const char *>(words.data()), words.size_in_bytes()};
}

bool QueryBuilder::isTooLarge() const {
  return isTooDeep || query.steps.size() > maxSteps;
}

TermId QueryBuilder::add(TermId term) {
  SaveAndRestore nested(depth, depth + 1);
  isTooDeep |= depth > maxDepth;
  if (term == 0 || isTooLarge())
    return 0;
  if (TermId known = positions.lookup(term))
    return known;
  Expression step = terms[term];
  if (terms.isOpaque(term) ||
      (hidden && step.op != P::Constant && hidden->contains(term))) {
    // Ranges that differ a little would make a query for each channel.
    if (uint64_t span = static_cast<uint64_t>(step.range.high) - step.range.low;
        span >= maxCasesTried)
      step.range = Interval::ofWidth(
          1 + bit_width<uint64_t>(std::max(~step.range.low, step.range.high)));
    step = {step.format, step.range, {}, 0, P::Variable};
    query.variables.emplace_back(query.steps.size(), term);
  } else if (step.op != P::Constant) {
    step.range = {};
    for (TermId &operand : MutableArrayRef(step.operands)
                               .take_front(step.op == P::Lookup ? 1 : 3))
      operand = add(operand);
  }
  query.steps.push_back(step);
  return positions[term] = query.steps.size() - 1;
}

/// At most one more than `maxCasesTried`.
static uint64_t casesOf(const Expression &variable) {
  uint64_t span =
      variable.format
          ? maxUIntN(APFloat::getSizeInBits(*variable.format))
          : static_cast<uint64_t>(variable.range.high) - variable.range.low;
  return std::min(span, maxCasesTried) + 1;
}

/// Each step's values in the cases from `first` on.
static std::vector<Scalars> evaluateCases(const Query &query,
                                          const Terms &terms, uint64_t first,
                                          uint64_t count) {
  std::vector<Scalars> values(query.steps.size(), Scalars(count));
  uint64_t period = 1;
  for (auto [step, own] : drop_begin(zip(query.steps, values))) {
    auto [a, b, c] = step.operands;
    if (step.op == P::Constant) {
      own.assign(count, step.range.low);
    } else if (step.op == P::Variable) {
      uint64_t cases = casesOf(step);
      for (uint64_t index : seq(count)) {
        uint64_t digit = (first + index) / period % cases;
        own[index] = step.format ? decodeReal(step.format, digit)
                                 : step.range.low + static_cast<Scalar>(digit);
      }
      period *= cases;
    } else if (step.op == P::Lookup) {
      ArrayRef<TermId> row = terms.row(b).terms;
      for (auto [index, value] : zip(values[a], own))
        value = terms[row[std::clamp<Scalar>(
                          index, 0, static_cast<Scalar>(row.size()) - 1)]]
                    .range.low;
    } else {
      evaluate(step.op, step.format, {values[a], values[b], values[c]}, own);
    }
  }
  return values;
}

static uint64_t casesOf(const Query &query) {
  uint64_t cases = 1;
  for (TermId position : make_first_range(query.variables))
    cases = SaturatingMultiply(cases, casesOf(query.steps[position]));
  return cases;
}

bool hasFewCases(const Query &query) { return casesOf(query) <= maxCasesTried; }

std::optional<Answer> enumerate(const Query &query, const Terms &terms) {
  uint64_t cases = casesOf(query);
  if (cases > maxCasesTried)
    return std::nullopt;
  for (uint64_t first = 0; first < cases; first += casesAtOnce) {
    std::vector<Scalars> values = evaluateCases(
        query, terms, first, std::min(casesAtOnce, cases - first));
    for (size_t index : seq(values[0].size())) {
      if (values[query.left][index] == values[query.right][index] ||
          any_of(query.assumptions,
                 [&](TermId each) { return values[each][index] == 0; }))
        continue;
      Answer answer{Answer::Kind::Fails, {}, {}};
      for (TermId position : make_first_range(query.variables))
        answer.values.push_back(values[position][index]);
      return answer;
    }
  }
  return Answer{Answer::Kind::Holds, {}, {}};
}

} // namespace tosa_rewrite::check
