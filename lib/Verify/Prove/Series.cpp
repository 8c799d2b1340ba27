#include "Verify/Prove/Series.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace tosa_rewrite::proof {

using spec::Combination;

Series::Series(Graph &graph, Node &node, SymList index)
    : graph(graph), node(node), index(std::move(index)),
      box(node.combination->box), path(graph.path) {}

Type Series::element() const {
  if (kind() != Combination::Sum)
    return resolve(node.operands[0])->element();
  auto given = dyn_cast_if_present<TypeAttr>(
      graph.attributeOf(node, "acc_type").attribute());
  return given ? given.getValue() : node.element();
}

bool Series::isIntegerExtreme() const {
  return (kind() == Combination::Greatest || kind() == Combination::Least) &&
         isOfIntegers();
}

std::optional<SymInt> Series::factorAt(const Combination::Factor &factor,
                                       ArrayRef<SymInt> tap) {
  Node &operand = *resolve(node.operands[factor.operand]);
  SymList at = factor.at(index, tap);
  for (auto [axis, each, given] : llvm::enumerate(at, operand.extents)) {
    // A reduction has no padding.
    if (!graph.followsDigits)
      break;
    each = path.settled(each);
    SymInt extent = path.settled(given);
    bool isPadded =
        axis < factor.isPadded.size() && !path.isSure(!factor.isPadded[axis]);
    SymInt isInside = (0 <= each) & (each < extent);
    // An equation says more than two inequalities.
    if (isPadded &&
        !path.decideInTurn(path.isSure(extent == 1) ? each == 0 : isInside))
      return std::nullopt;
    if (!path.isSure(isInside))
      path.assume(isInside);
  }
  return graph.elementAt(operand, {at, operand.extents});
}

std::optional<SymInt> Series::ownTermAt(ArrayRef<SymInt> tap) {
  llvm::SaveAndRestore following(graph.followsDigits,
                                 graph.followsDigits || !graph.leavesOrderOpen);
  const auto &factors = node.combination->factors;
  if (kind() != Combination::Sum)
    return factorAt(factors.front(), tap);
  check::Arithmetic machine(&path.context, check::Deadline::max(), &path.terms);
  auto elementOf = [&](size_t operand) {
    return resolve(node.operands[operand])->element();
  };
  std::optional<check::Tensor> product;
  for (const Combination::Factor &factor : factors) {
    std::optional<SymInt> stored = factorAt(factor, tap);
    Type own = elementOf(factor.operand);
    check::Tensor value =
        stored ? graph.tensorOf(own, *stored) : machine.number(own, 0);
    if (stored && factor.zeroPoint)
      value = machine.center(
          value,
          graph.tensorOf(own, graph.elementAt(*node.operands[*factor.zeroPoint],
                                              Position::only())));
    product = product ? machine.multiply(element(), *product, value) : value;
  }
  SymInt term = graph.account(node, machine, *product);
  return term.known() == 0 ? std::nullopt : std::optional(term);
}

const Read *Series::findInner(SymInt term, size_t firstRead) const {
  for (const Read &read : ArrayRef(graph.reads).drop_front(firstRead))
    if (read.value.term() == term.term() && read.node->combination &&
        Series(graph, *read.node, {}).isIntegerSum())
      return &read;
  return nullptr;
}

std::optional<SymInt> Series::termAt(ArrayRef<SymInt> tap) {
  size_t firstRead = graph.reads.size(), count = node.combination->box.size();
  if (nested.empty())
    return ownTermAt(tap);
  // The sum within need have no counterpart.
  Reading reading = std::exchange(graph.reading, Reading::Anywhere);
  std::optional<SymInt> term = ownTermAt(tap.take_front(count));
  graph.reading = reading;
  if (!term)
    return term;
  const Read *read = findInner(*term, firstRead);
  if (!read || read->node != nested.front()) {
    path.giveUp("a sum of sums may have other terms");
    return term;
  }
  Series inner(graph, *read->node, read->position.index);
  inner.nested = Nodes(ArrayRef(nested).drop_front());
  return inner.termAt(tap.drop_front(count));
}

bool Series::has(ArrayRef<SymInt> tap) {
  return llvm::all_of(llvm::zip(tap, box), [&](auto pair) {
    auto [each, extent] = pair;
    return path.decideInTurn((0 <= each) & (each < path.settled(extent)));
  });
}

void Series::assumeInnerReached(size_t firstRead) {
  for (size_t next : llvm::seq(firstRead, graph.reads.size())) {
    Read read = graph.reads[next];
    if (!read.node->combination || path.isOver())
      continue;
    if (Series inner(graph, *read.node, read.position.index);
        inner.isIntegerExtreme())
      inner.assumeReached(read.value);
  }
}

/// No window lies in the padding alone, so some element reaches the extreme.
void Series::assumeReached(SymInt value) {
  size_t firstRead = graph.reads.size();
  std::optional<SymInt> term = termAt(path.anyIndexInto(box));
  path.assume(term ? *term == value : SymInt(false));
  assumeInnerReached(firstRead);
}

ArrayRef<Series::Case> Series::cases() {
  if (found)
    return *found;
  found.emplace();
  std::string obstacle;
  path.reasons = true;
  llvm::SaveAndRestore following(graph.followsDigits, true);
  graph.inEachCase([&] {
    graph.reading = Reading::Anywhere;
    size_t firstRead = graph.reads.size(),
           firstEquation = path.reasoner().equations.size();
    SymList tap = path.anyIndexInto(box);
    std::optional<SymInt> term = termAt(tap);
    const Read *sum = term ? findInner(*term, firstRead) : nullptr;
    Node *inner = sum ? sum->node : nullptr;
    if (term && isIntegerExtreme())
      assumeInnerReached(firstRead);
    ArrayRef<Reasoner::Equation> equations = path.reasoner().equations;
    if (term && !path.isOver())
      found->push_back(
          {TapFinder(path, tap, box, equations.drop_front(firstEquation),
                     ArrayRef(graph.reads).drop_front(firstRead)),
           path.terms[path.idOf(*term)].range.magnitude(), inner});
    obstacle = path.isDropped ? "" : path.obstacle;
    return obstacle.empty();
  });
  if (!obstacle.empty())
    path.giveUp(obstacle);
  return *found;
}

SymInt Series::computeAll() {
  constexpr int64_t maxTerms = 1 << 16;
  SymInt count = productOf(box);
  if (count > maxTerms || !(kind() == Combination::Sum || isIntegerExtreme()))
    path.giveUp("its terms cannot be computed one by one");
  check::Arithmetic machine(&path.context, check::Deadline::max(), &path.terms);
  bool isSum = kind() == Combination::Sum,
       isGreatest = kind() == Combination::Greatest;
  check::Tensor total = isSum ? machine.number(element(), 0)
                              : machine.neutral(isGreatest, element(), false);
  for (int64_t offset = 0; !path.isOver() && offset < count; ++offset) {
    Position tap{{offset}, {count}, /*isReshaped=*/true};
    if (std::optional<SymInt> term = termAt(tap.indexIn(box, path))) {
      check::Tensor next = graph.tensorOf(element(), *term);
      total = isSum ? machine.add(element(), total, next)
                    : machine.extreme(isGreatest, total, next);
    }
  }
  return graph.account(node, machine, total);
}

void Series::flatten() {
  while (!cases().empty() && llvm::all_of(cases(), [&](const Case &each) {
    return each.inner && each.inner == cases().front().inner;
  })) {
    nested.push_back(cases().front().inner);
    box.append(nested.back()->combination->box);
    found.reset();
  }
}

} // namespace tosa_rewrite::proof
