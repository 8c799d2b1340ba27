#include "Verify/Prove/Solution.h"

#include "Verify/Check/Query.h"

using namespace llvm;

namespace tosa_rewrite::proof {

using check::Scalar;

constexpr size_t maxWishesAsked = 48;
constexpr std::chrono::milliseconds patienceForElements{2000};

std::optional<Solution> Solution::find(Path &path, const Path::Claim &failing) {
  Solution solution(path);
  bool isAboutElements = path.domainOf(failing) > Domain::Extents;
  if (!isAboutElements)
    solution.wanted = path.read(failing.left) != path.read(failing.right);
  std::optional<Assignment> extents = solveForExtents(path, solution.wanted);
  if (!extents)
    return std::nullopt;
  solution.values = std::move(*extents);
  solution.solveForElements(
      isAboutElements ? failing
                      : Path::Claim{path.idOf(false), path.idOf(true), ""});
  return solution;
}

void Solution::solveForElements(const Path::Claim &claim) {
  check::QueryBuilder builder(path->terms);
  builder.query.left = builder.add(claim.left);
  builder.query.right = builder.add(claim.right);
  decisive.insert_range(make_second_range(builder.query.variables));
  for (TermId each : path->assumptions)
    if (path->domainOf(each) == Domain::Elements)
      builder.query.assumptions.push_back(builder.add(each));
  if (builder.isTooLarge() || builder.query.variables.empty())
    return;
  check::Answer answer = solve(builder.query, path->terms, patienceForElements);
  for (auto [unknown, value] :
       zip(make_second_range(builder.query.variables), answer.values))
    values.try_emplace(unknown, value);
}

bool Solution::meet(SymInt wish) {
  if (valueOf(wish) == 0) {
    std::optional<Assignment> extents =
        ++wishesAsked <= maxWishesAsked ? solveForExtents(*path, wanted & wish)
                                        : std::nullopt;
    if (!extents)
      return false;
    for (auto [unknown, value] : *extents)
      values[unknown] = value;
  }
  wanted = wanted & wish;
  return true;
}

void Solution::shrink(SymInt size) {
  for (int64_t bound : {4, 128, 1 << 13, 1 << 20})
    if (meet((-bound <= size) & (size <= bound)))
      return;
}

bool Solution::offer(SymInt element, Scalar value) {
  TermId unknown = element.term();
  if (path->terms[unknown].op != Primitive::Variable ||
      decisive.contains(unknown))
    return false;
  Assignment offered = values;
  offered[unknown] = value;
  if (any_of(path->assumptions, [&](TermId each) {
        return path->domainOf(each) == Domain::Elements &&
               evaluate(each, offered) == 0;
      }))
    return false;
  values[unknown] = value;
  return true;
}

Scalar Solution::evaluate(TermId id, Assignment &known) const {
  if (auto found = known.find(id); found != known.end())
    return found->second;
  const check::Expression term = path->terms[id];
  if (term.op == Primitive::Constant)
    return term.range.low;
  // No question has mentioned it, so any value will do.
  if (term.op > Primitive::Constant)
    return term.format ? 0
                       : std::clamp<Scalar>(0, term.range.low, term.range.high);
  std::array<Scalar, 3> operands{};
  for (auto [value, operand] : zip(operands, term.operands))
    value = operand == 0 ? 0 : evaluate(operand, known);
  Scalar result = 0;
  check::evaluate(term.op, term.format, {operands[0], operands[1], operands[2]},
                  result);
  return known[id] = result;
}

Scalar Solution::valueOf(SymInt number) {
  Assignment known = values;
  return number.term() == 0 ? number.clamped() : evaluate(number.term(), known);
}

SmallVector<int64_t> Solution::valuesOf(ArrayRef<SymInt> list) {
  return map_to_vector(list, [&](SymInt each) { return valueOf(each); });
}

} // namespace tosa_rewrite::proof
