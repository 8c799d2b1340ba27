// `Reduce`, restated. A short axis is added up term by term. Any other becomes
// an op that combines elements, for `Totals.h` to pair with a matched one.

#include "Verify/Prove/Calls.h"

#include "llvm/ADT/StringSwitch.h"

using namespace mlir;

namespace tosa_rewrite::proof {

using spec::Combination;
using ElementAt = decltype(SymbolicArray::at);

constexpr int64_t maxTermsAdded = 64;

static ElementAt addUp(Path &path, const SymbolicArray &source,
                       const SymList &shape, size_t axis) {
  return [=, &path](const Position &position) {
    SymList index = position.indexIn(shape, path);
    SymInt total = 0;
    for (int64_t tap : llvm::seq(source.shape[axis].clamped())) {
      index[axis] = tap;
      total = total + source.at({index, source.shape});
    }
    return total;
  };
}

static ElementAt combine(Graph &graph, const SymbolicArray &source,
                         const SymbolicArray &result, size_t axis,
                         Combination::Kind kind) {
  auto addNode = [&](const SymbolicArray &array) {
    Node *node =
        graph.add({makeTensorType(array.shape, array.element), array.shape});
    node->isNew = node->isSettled = true;
    return node;
  };
  Node *total = addNode(result);
  total->isOfNative = true;
  total->kind = spec::findOperator("tosa.reduce_sum");
  total->operands = {addNode(source)};
  total->operands.front()->contents = source;
  auto along = [axis](ArrayRef<SymInt> index, ArrayRef<SymInt> tap) {
    SymList at(index);
    at[axis] = tap[0];
    return at;
  };
  total->combination = {kind, {source.shape[axis]}, {{0, along}}};
  return [&graph, total](const Position &at) {
    return graph.elementAt(*total, at);
  };
}

Symbol reduce(const Call &call) {
  std::optional<SymbolicArray> source = call[1].array(call.path);
  std::optional<int64_t> axis =
      asSymInt(call[2].attribute()).value_or(-1).known();
  auto kind = llvm::StringSwitch<Combination::Kind>(
                  call[0].attribute() ? asName(call[0].attribute()) : "")
                  .Case("add", Combination::Sum)
                  .Case("max", Combination::Greatest)
                  .Case("min", Combination::Least)
                  .Default(Combination::Other);
  bool isFloat = source && isa<FloatType>(source->element);
  if (!source || !axis || static_cast<size_t>(*axis) >= source->shape.size() ||
      kind == Combination::Other || (kind == Combination::Sum && isFloat))
    return call.unknown();
  SymbolicArray result{isFloat ? source->element
                               : IntegerType::get(&call.path.context, 64),
                       source->shape,
                       {}};
  result.shape[*axis] = 1;
  bool isShort =
      kind == Combination::Sum &&
      source->shape[*axis].known().value_or(INT64_MAX) <= maxTermsAdded;
  result.isListed = isShort && source->isListed;
  result.at = [&graph = call.graph,
               at = isShort ? addUp(call.path, *source, result.shape, *axis)
                            : combine(call.graph, *source, result, *axis,
                                      kind)](const Position &position) {
    if (!graph.isComputed)
      graph.path.giveUp("`Reduce` may decline while the rule rewrites");
    return at(position);
  };
  return result;
}

} // namespace tosa_rewrite::proof
