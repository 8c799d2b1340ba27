#include "Verify/Prove/Totals.h"

#include "Verify/Prove/Series.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace tosa_rewrite::proof {

using spec::Combination;

constexpr StringLiteral unpaired = "the prover cannot pair the terms of a new "
                                   "sum, pool or reduction with old ones";
constexpr size_t maxExtremesExplained = 16;

static bool isFactor(const Node &node, size_t operand) {
  return llvm::any_of(node.combination->factors, [&](const auto &factor) {
    return factor.operand == operand;
  });
}

/// Whether the two give the same for the same terms in the same order.
static bool combineAlike(Series &ours, Series &old) {
  if (ours.isIntegerSum() && old.isIntegerSum())
    return check::widthOf(ours.element()) >= check::widthOf(old.element());
  Graph &graph = ours.graph;
  auto agreeOn = [&](StringRef name) {
    return graph.attributeOf(ours.node, name).attribute() ==
           graph.attributeOf(old.node, name).attribute();
  };
  // The place of the greatest integer does not depend on its width.
  if (ours.node.is(spec::argMax) && ours.isOfIntegers())
    return old.node.is(spec::argMax) && old.isOfIntegers();
  if (ours.kind() != old.kind() || ours.element() != old.element())
    return false;
  if (ours.kind() == Combination::Sum || ours.isIntegerExtreme())
    return true;
  return (ours.node.isOfNative || agreeOn("nan_mode")) &&
         (ours.kind() != Combination::Other ||
          (ours.node.kind == old.node.kind && agreeOn("acc_type") &&
           ours.node.element() == old.node.element()));
}

/// A term that changes nothing, if there is one.
static std::optional<SymInt> neutralTermOf(Series &series) {
  Path &path = series.graph.path;
  if (series.kind() == Combination::Sum || series.kind() == Combination::Other)
    return series.isIntegerSum() ? std::optional<SymInt>(0) : std::nullopt;
  check::Arithmetic machine(&path.context, check::Deadline::max(), &path.terms);
  bool ignoresNaN =
      !series.isOfIntegers() &&
      cast<tosa::NanPropagationModeAttr>(
          series.graph.attributeOf(series.node, "nan_mode").attribute())
              .getValue() == tosa::NanPropagationMode::IGNORE;
  return series.graph.account(
      series.node, machine,
      machine.neutral(series.kind() == Combination::Greatest, series.element(),
                      ignoresNaN));
}

static std::string compareInOrder(Series &ours, Series &old, Effort effort) {
  Graph &graph = ours.graph;
  Path &path = graph.path;
  SymInt haveOneCount = productOf(ours.box) == productOf(old.box);
  if (!combineAlike(ours, old) ||
      !(path.isSure(haveOneCount) ||
        (effort == Effort::Full && graph.referee.proves(path, haveOneCount))))
    return unpaired.str();
  return graph.findFailure(effort, [&] {
    // These are the zero points of an average.
    for (size_t operand : llvm::seq(old.node.operands.size()))
      if (old.kind() == Combination::Other && !isFactor(old.node, operand))
        path.claimSame(
            graph.elementAt(*old.node.operands[operand], Position::only()),
            graph.elementAt(*ours.node.operands[operand], Position::only()),
            unpaired);
    Position tap{path.anyIndexInto(old.box), old.box, /*isReshaped=*/true};
    std::optional<SymInt> before = old.termAt(tap.index);
    graph.reading = before ? Reading::Again : Reading::Anywhere;
    std::optional<SymInt> after =
        ours.termAt(ours.box.size() == 1 ? SymList{tap.offset()}
                                         : tap.indexIn(ours.box, path));
    if (before.has_value() != after.has_value())
      (before ? after : before) = neutralTermOf(old);
    if (before && after)
      path.claimSame(*before, *after, "a term may differ");
    else
      path.claim(!before && !after, unpaired);
  });
}

/// The one element of `key` that has been read since `firstRead`.
static std::optional<Read> findKey(Graph &graph, Node *key, size_t firstRead) {
  std::optional<Read> found;
  for (const Read &read : ArrayRef(graph.reads).drop_front(firstRead)) {
    if (read.node != key)
      continue;
    if (found && found->value.term() != read.value.term())
      return std::nullopt;
    found = read;
  }
  return found;
}

/// Claims that each term of `from` reads its own element of `key`, and that
/// `to` has an equal term that reads the same. If that holds both ways, the
/// terms are in pairs.
static void claimPartners(Series &from, Series &to, Node *key) {
  Graph &graph = from.graph;
  Path &path = graph.path;
  size_t firstRead = graph.reads.size();
  SymList tap = path.anyIndexInto(from.box);
  std::optional<SymInt> term = from.termAt(tap);
  if (!term)
    return;
  std::optional<Read> own = findKey(graph, key, firstRead);
  if (!own)
    return path.giveUp(unpaired);
  path.claim(allEqual(from.cases().front().finder.find(path, &*own), tap),
             "a term may occur twice");
  SymList other = to.cases().front().finder.find(path, &*own);
  firstRead = graph.reads.size();
  graph.reading = Reading::Again;
  std::optional<SymInt> partner =
      to.has(other) ? to.termAt(other) : std::nullopt;
  std::optional<Read> its = findKey(graph, key, firstRead);
  if (!partner || !its || its->value.term() != own->value.term())
    return path.giveUp(unpaired);
  path.claimSame(*term, *partner, "a term may differ");
}

/// The most that the magnitude of a partial sum may be, in any order. Nothing
/// unless that is known to be within `limit`.
static std::optional<int64_t> boundOf(Series &series, int64_t limit) {
  double heaviest = 1;
  for (const Series::Case &each : series.cases())
    heaviest = std::max(heaviest, each.magnitude);
  if (heaviest > static_cast<double>(limit))
    return std::nullopt;
  Path &path = series.graph.path;
  SymInt count = path.settled(productOf(series.box));
  int64_t most = limit / static_cast<int64_t>(heaviest);
  if (!path.isSure(count <= most))
    return std::nullopt;
  // What follows the sum may need it to be far smaller.
  while (most > 1 && path.isSure(count <= most / 2))
    most /= 2;
  return most * static_cast<int64_t>(heaviest);
}

/// Claims that no partial sum of `ours` overflows, and gives a bound on them.
/// It has the terms of `like`, and zeros.
static int64_t claimNoOverflow(Series &ours, Series &like) {
  int64_t limit = check::rangeOfElement(ours.element()).high;
  std::optional<int64_t> bound = boundOf(like, limit);
  if (!bound && &like != &ours)
    bound = boundOf(ours, limit);
  ours.graph.path.claim(bound.has_value(), "a partial sum of the new " +
                                               ours.node.kind->name +
                                               " may overflow");
  return bound.value_or(limit);
}

/// Whether the terms that `key` pairs come in one order along a single axis.
/// Then each partial sum of `ours` is one of `old`.
static bool keepsOrder(Series &ours, Series &old, Node *key) {
  Graph &graph = ours.graph;
  Path &path = graph.path;
  auto partnerOf = [&](SymInt tap) -> std::optional<SymInt> {
    size_t firstRead = graph.reads.size();
    std::optional<Read> own =
        ours.termAt(tap) ? findKey(graph, key, firstRead) : std::nullopt;
    if (!own)
      return std::nullopt;
    return old.cases().front().finder.find(path, &*own).front();
  };
  return ours.box.size() == 1 && old.box.size() == 1 &&
         combineAlike(ours, old) &&
         graph
             .findFailure(Effort::Quick,
                          [&] {
                            SymList taps =
                                path.anyIndexInto({ours.box[0], ours.box[0]});
                            path.assume(taps[0] < taps[1]);
                            if (auto first = partnerOf(taps[0]),
                                second = partnerOf(taps[1]);
                                first && second)
                              path.claim(*first < *second, unpaired);
                          })
             .empty();
}

/// Gives the node by whose elements the terms are paired, or null and why not.
static std::pair<Node *, std::string>
compareInAnyOrder(Series &ours, Series &old, Effort effort) {
  std::string failure = unpaired.str();
  if (!ours.isIntegerSum() || !old.isIntegerSum())
    return {nullptr, failure};
  ours.flatten();
  old.flatten();
  if (ours.cases().empty() || old.cases().empty())
    return {nullptr, failure};
  Graph &graph = ours.graph;
  for (Node *key : old.cases().front().finder.keys()) {
    // A zero point is the same for all taps.
    if (!llvm::is_contained(ours.cases().front().finder.keys(), key) ||
        productOf(key->extents).known() == 1)
      continue;
    failure = graph.findFailure(effort, [&] { claimPartners(ours, old, key); });
    if (failure.empty())
      failure =
          graph.findFailure(effort, [&] { claimPartners(old, ours, key); });
    if (failure.empty())
      return {key, ""};
    if (effort == Effort::Full)
      break;
  }
  return {nullptr, failure};
}

/// What it combines to, if at most one of its terms counts.
static std::optional<SymInt> collapse(Series &series) {
  Graph &graph = series.graph;
  Path &path = graph.path;
  bool isSum = series.kind() == Combination::Sum;
  if (isSum && !series.isOfIntegers())
    return std::nullopt;
  auto findOnly = [&] {
    return series.cases().empty() ? SymList(series.box.size())
                                  : series.cases().front().finder.find(path);
  };
  if (!series.cases().empty() && !series.cases().front().finder.isPinned() &&
      !path.isSure(productOf(series.box) == 1))
    return std::nullopt;
  if (!graph
           .findFailure(Effort::Quick,
                        [&] {
                          SymList tap = path.anyIndexInto(series.box);
                          if (series.termAt(tap))
                            path.claim(allEqual(tap, findOnly()), unpaired);
                        })
           .empty())
    return std::nullopt;
  SymList only = findOnly();
  std::optional<SymInt> term =
      series.has(only) ? series.termAt(only) : std::nullopt;
  if (isSum)
    return term.value_or(0);
  // No window lies in the padding alone.
  path.assume(term.has_value());
  if (path.isOver())
    return std::nullopt;
  if (series.node.isOfNative)
    return term;
  SmallVector<check::Tensor> operands{
      graph.tensorOf(series.element(), *term, {1, 1, 1, 1})};
  for (Node *zeroPoint : llvm::drop_begin(series.node.operands))
    operands.push_back(graph.tensorOf(
        zeroPoint->element(), graph.elementAt(*zeroPoint, Position::only())));
  return graph.compute(series.node, operands);
}

/// The totals of matched ops that have been read, the latest first.
static std::vector<Read> oldTotalsOf(Graph &graph) {
  std::vector<Read> totals;
  for (const Read &read : llvm::reverse(graph.reads))
    if (read.node->combination && !read.node->isNew &&
        llvm::none_of(totals, [&](const Read &other) {
          return other.node == read.node &&
                 other.value.term() == read.value.term();
        }))
      totals.push_back(read);
  return totals;
}

namespace {
/// Finds what an element of a new op is.
class NewTotal {
public:
  NewTotal(Graph &graph, Node &node, const SymList &index)
      : graph(graph), path(graph.path), ours(graph, node, index), flat(ours),
        olds(oldTotalsOf(graph)) {}

  /// The quick ways come first, since the solver is slow to say no.
  SymInt run() {
    std::optional<SymInt> value =
        pairInOrder(graph.leavesOrderOpen ? graph.effort : Effort::Quick);
    if (!value)
      value = collapse(ours);
    if (!value)
      value = pairInAnyOrder(Effort::Quick);
    if (!value && graph.reading == Reading::Again && !ours.isIntegerExtreme() &&
        graph.effort == Effort::Full) {
      value = pairInOrder(Effort::Full);
      if (!value)
        value = pairInAnyOrder(Effort::Full);
    }
    return value ? *value : leaveUnknown();
  }

private:
  void note(const std::string &why) {
    if (why != unpaired)
      failure = why;
  }

  std::optional<SymInt> pairInOrder(Effort effort) {
    for (const Read &read : olds) {
      Series old(graph, *read.node, read.position.index);
      std::string why = compareInOrder(ours, old, effort);
      if (why.empty())
        return read.value;
      note(why);
    }
    return std::nullopt;
  }

  std::optional<SymInt> pairInAnyOrder(Effort effort) {
    for (const Read &read : olds) {
      Series old(graph, *read.node, read.position.index);
      auto [key, why] = compareInAnyOrder(flat, old, effort);
      if (!key) {
        note(why);
        continue;
      }
      if (keepsOrder(flat, old, key))
        return read.value;
      int64_t bound = claimNoOverflow(flat, old);
      path.assume((-bound <= read.value) & (read.value <= bound));
      return read.value;
    }
    return std::nullopt;
  }

  /// It may be a term of another, or be cut away. So it need only be defined.
  SymInt leaveUnknown() {
    if (ours.isIntegerExtreme()) {
      ours.node.isSampled = true;
      return path.unknownElement(ours.element());
    }
    if (!ours.isIntegerSum() && ours.kind() == Combination::Other &&
        ours.isOfIntegers())
      path.giveUp(failure);
    if (graph.reading == Reading::Again && !olds.empty())
      path.giveUp(failure);
    std::string why = graph.findFailure(
        Effort::Full, [&] { ours.termAt(path.anyIndexInto(ours.box)); });
    if (!why.empty())
      path.giveUp(why);
    if (!ours.isIntegerSum())
      return path.unknownElement(ours.kind() == Combination::Sum
                                     ? ours.element()
                                     : ours.node.element());
    flat.flatten();
    int64_t bound = claimNoOverflow(flat, flat);
    return SymInt::ofTerm(path.terms.variable(nullptr, {-bound, bound}));
  }

  Graph &graph;
  Path &path;
  Series ours, flat;
  std::vector<Read> olds;
  std::string failure = unpaired.str();
};
} // namespace

static SymInt addBias(Series &series, SymInt sum) {
  Graph &graph = series.graph;
  Node &node = series.node,
       &bias = *resolve(node.operands[*node.combination->bias]);
  SymInt value = graph.elementAt(
      bias, Position::broadcast(series.index, node.extents, bias.extents));
  check::Arithmetic machine(&graph.path.context, check::Deadline::max(),
                            &graph.path.terms);
  return graph.account(node, machine,
                       machine.add(node.element(),
                                   graph.tensorOf(series.element(), sum),
                                   graph.tensorOf(bias.element(), value)));
}

SymInt totalAt(Graph &graph, Node &node, const SymList &index) {
  Path &path = graph.path;
  path.reasons |= !graph.leavesOrderOpen;
  Series series(graph, node, index);
  Position position{index, node.extents};
  bool isSum = series.kind() == Combination::Sum;
  std::optional<SymInt> value =
      graph.hasOnlyNumbers
          ? series.computeAll()
          : graph.findRead(node, position,
                           node.isNew ? Reading::Anywhere : graph.reading);
  if (!value && node.isNew)
    value = NewTotal(graph, node, index).run();
  if (!value && node.combination->factors.size() == 1 && !graph.leavesOrderOpen)
    value = collapse(series);
  // Only an unknown of its own is worth finding again.
  if (!value)
    value = path.unknownElement(isSum ? series.element() : node.element());
  if (value->term() != 0 &&
      path.terms[value->term()].op == Primitive::Variable &&
      llvm::none_of(graph.reads, [&](const Read &read) {
        return read.value.term() == value->term() && !read.node->combination;
      }))
    graph.reads.push_back({&node, position, *value});
  SymInt total = path.read(path.idOf(*value));
  return node.combination->bias ? addBias(series, total) : total;
}

/// Assumes that the extreme `value` is beyond the term that reads `element`.
static void assumeBeyond(Series &series, SymInt value, const Read &element) {
  Path &path = series.graph.path;
  std::vector<SymList> tried;
  std::vector<SymList> taps;
  for (const Series::Case &each : series.cases())
    llvm::append_range(taps, each.finder.findAll(path, element));
  for (const SymList &tap : taps) {
    if (llvm::any_of(tried, [&](const SymList &other) {
          return path.isSure(allEqual(tap, other));
        }))
      continue;
    tried.push_back(tap);
    if (auto term = series.has(tap) ? series.termAt(tap) : std::nullopt)
      path.assume(series.kind() == Combination::Greatest ? *term <= value
                                                         : *term >= value);
  }
}

void explainTotals(Graph &graph) {
  llvm::SaveAndRestore anywhere(graph.reading, Reading::Anywhere);
  auto isFirstOfItsValue = [&](size_t place) {
    return llvm::none_of(
        ArrayRef(graph.reads).take_front(place), [&](auto &other) {
          return other.value.term() == graph.reads[place].value.term();
        });
  };
  auto forEachTotal = [&](size_t limit, auto visit) {
    for (size_t place = 0; place < std::min(limit, graph.reads.size()); ++place)
      if (Read read = graph.reads[place]; read.node->combination &&
                                          isFirstOfItsValue(place) &&
                                          !graph.path.isOver()) {
        Series series(graph, *read.node, read.position.index);
        visit(series, read.value);
      }
  };
  forEachTotal(graph.reads.size(), [&](Series &series, SymInt value) {
    if (series.isIntegerExtreme())
      series.assumeReached(value);
    else if (auto term =
                 series.isIntegerSum() ? collapse(series) : std::nullopt)
      graph.path.assume(*term == value);
  });
  std::vector<Read> elements;
  for (auto [place, read] : llvm::enumerate(graph.reads))
    if (!read.node->combination && isFirstOfItsValue(place) &&
        productOf(read.node->extents).known() != 1)
      elements.push_back(read);
  // A term may be an extreme itself, which then comes up in its turn.
  size_t explained = 0;
  forEachTotal(SIZE_MAX, [&](Series &series, SymInt value) {
    if (series.isIntegerExtreme() && ++explained <= maxExtremesExplained)
      for (const Read &element : elements)
        assumeBeyond(series, value, element);
  });
}

} // namespace tosa_rewrite::proof
