// The natives on lists of values, restated for a list of any length.

#include "Verify/Prove/Calls.h"

using namespace mlir;

namespace tosa_rewrite::proof {

static Symbol isAmongValues(const Call &call) {
  Node *node = resolve(call[0].node());
  std::optional<Nodes> list = call[1].nodes();
  if (!node || !list)
    return call.unknown();
  if (llvm::is_contained(llvm::map_range(*list, resolve), node))
    return makeCondition(&call.path.context, true);
  if (call.isNegated || call.graph.isFrozen || list->size() != 1 ||
      list->front()->runOf)
    return call.unknown();
  call.graph.assumeSame(*node, *resolve(list->front()));
  return makeCondition(&call.path.context, true);
}

/// The second argument, if it is an axis of each tensor of the first, and the
/// one along which any run among them is joined.
static std::optional<size_t> axisOfAll(const Call &call) {
  std::optional<Nodes> list = call[0].nodes();
  std::optional<int64_t> axis =
      asSymInt(call[1].attribute()).value_or(-1).known();
  auto has = [&](Node *each) {
    return !each->isShape() &&
           static_cast<size_t>(*axis) < resolve(each)->extents.size() &&
           (!each->runOf ||
            asInt(call.graph.attributeOf(*each->runOf, "axis").attribute()) ==
                axis);
  };
  if (!list || list->empty() || !axis || call.graph.isFrozen ||
      !llvm::all_of(*list, has))
    return std::nullopt;
  return *axis;
}

static Symbol locate(const Call &call) {
  Path &path = call.path;
  std::optional<size_t> axis = axisOfAll(call);
  std::optional<SymInt> position = asSymInt(call[2].attribute());
  if (!axis || !position)
    return call.unknown();
  Nodes list = *call[0].nodes();
  Node *found = list[path.fork(list.size())];
  bool isAmongAny = found->runOf != nullptr;
  if (isAmongAny)
    found = call.graph.pickFrom(*found);
  // A value that occurs twice would be found at its first place only.
  if (llvm::count(list, found) > 1)
    return call.unknown();
  SymInt index = 0, within = *position;
  for (Node *each : flatten(list)) {
    if (each == found)
      break;
    index = index + (each->runOf ? path.unknownIndex(1) : 1);
    within = within - resolve(each)->extents[*axis];
  }
  path.assume((0 <= within) & (within < resolve(found)->extents[*axis]));
  call.graph.located.push_back({list, path.idOf(index), found});
  return makeSymList(&path.context, {index, within});
}

static std::optional<Symbol> valueAt(const Call &call) {
  std::optional<SymInt> position = asSymInt(call[1].attribute());
  for (const Located &each : call.graph.located)
    if (position && call.path.idOf(*position) == each.position &&
        call[0].nodes() == flatten(each.list))
      return each.value;
  return std::nullopt;
}

static Symbol joined(const Call &call) {
  Path &path = call.path;
  std::optional<size_t> axis = axisOfAll(call);
  if (!axis)
    return call.unknown();
  std::vector<SymbolicArray> parts;
  Nodes list = *call[0].nodes();
  for (Node *each : list)
    parts.push_back(*call.graph.contentsOf(*resolve(each)).as<SymbolicArray>());
  SymList shape = parts.front().shape;
  shape[*axis] = 0;
  for (const SymbolicArray &part : parts) {
    SymList own = part.shape;
    own[*axis] = shape[*axis] = shape[*axis] + own[*axis];
    path.assume(allEqual(own, shape) & (part.element == parts.front().element));
  }
  return SymbolicArray{
      parts.front().element, shape, [=, &path](const Position &position) {
        SymList index = position.indexIn(shape, path);
        const SymbolicArray *part = parts.data();
        for (; part != &parts.back() && index[*axis] >= part->shape[*axis];
             ++part)
          index[*axis] = index[*axis] - part->shape[*axis];
        return part->at({index, part->shape});
      }};
}

void restateLists(Restatements &table) {
  table["IsAmongValues"] = isAmongValues;
  table["Locate"] = locate;
  table["ValueAt"] = valueAt;
  table["Joined"] = joined;
}

} // namespace tosa_rewrite::proof
