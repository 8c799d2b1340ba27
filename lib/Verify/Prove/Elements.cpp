// One element of a node, at a position that is unknown. An op that moves data
// only changes the position. The executor says what any other op computes.

#include "Verify/Prove/Graph.h"

#include "Verify/Execute/Executor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;

namespace tosa_rewrite::proof {

constexpr int64_t maxRowLength = 513;

static check::Tensor tensorOf(Path &path, Type element, SymInt value,
                              ArrayRef<int64_t> shape = {}) {
  return check::Tensor::of(element, shape, {path.idOf(value)},
                           /*isSymbolic=*/true);
}

SymInt Graph::readLeaf(Node &leaf, const Position &position) {
  if (leaf.splat)
    return path.read(path.idOf(*leaf.splat));
  if (!leaf.read)
    leaf.read.emplace(position, path.unknownElement(leaf.element()));
  const auto &[first, value] = *leaf.read;
  path.claim(position.isReshaped || first.isReshaped
                 ? position.offset() == first.offset()
                 : allEqual(position.index, first.index),
             "the result may read another element");
  return path.read(value.term());
}

std::optional<check::Tensor> Graph::rowOf(Node &node) {
  std::optional<int64_t> length =
      node.extents.size() == 1 ? node.extents[0].known() : std::nullopt;
  if (!node.row && length && *length <= maxRowLength && node.operands.empty()) {
    check::Scalars entries(*length);
    for (auto [index, entry] : llvm::enumerate(entries))
      entry = path.idOf(node.contents || node.splat
                            ? elementAt(node, {{index}, node.extents})
                            : path.unknownElement(node.element()));
    node.row =
        check::Tensor::of(node.element(), *length, std::move(entries), true);
  }
  return node.row;
}

/// Runs the op on operands of one element each, but for a table's entries.
SymInt Graph::compute(Node &node, ArrayRef<check::Tensor> operands) {
  Builder builder(&path.context);
  Type element = node.element();
  OperationState state(builder.getUnknownLoc(), node.kind->name);
  state.addTypes(UnrankedTensorType::get(element));
  for (StringAttr name : state.name.getAttributeNames()) {
    Attribute given = attributeOf(node, name).attribute();
    if (name == "axis")
      state.addAttribute(name, builder.getI32IntegerAttr(0));
    else if (name == "kernel" || name == "stride")
      state.addAttribute(name, builder.getDenseI64ArrayAttr({1, 1}));
    else if (name == "pad")
      state.addAttribute(name, builder.getDenseI64ArrayAttr({0, 0, 0, 0}));
    else if (name == "per_channel")
      state.addAttribute(name, builder.getBoolAttr(false));
    else if (isa<BoolAttr>(formOf(given)) && name != "min_val" &&
             name != "max_val")
      state.addAttribute(name, builder.getBoolAttr(flagOf(node, name)));
    else if (!hasTerms(given))
      state.addAttribute(name, given);
  }
  OwningOpRef<Operation *> op = Operation::create(state);
  check::Executor executor(*op, check::Deadline::max(), &path.terms);
  check::Invocation invocation{executor, *op, check::Tensors(operands)};
  check::Tensor result = executor.toTerms(
      node.is(spec::clamp)
          ? executor.clamp(operands[0],
                           tensorOf(path, element, scalarOf(node, "min_val")),
                           tensorOf(path, element, scalarOf(node, "max_val")),
                           invocation.ignoresNaN())
          : (*check::Meanings::of(*op))(invocation).front());
  if (executor.stop == check::Stop::Undefined)
    executor.requirements.push_back(path.idOf(false));
  else if (executor.stop != check::Stop::None)
    path.giveUp(node.kind->name + " " + executor.reason);
  for (TermId requirement : executor.requirements)
    if (node.isNew)
      path.claim(path.read(requirement),
                 "the new " + node.kind->name + " may be undefined");
    else
      path.assume(path.read(requirement));
  return executor.stop == check::Stop::None ? path.read(result.scalars()[0])
                                            : path.unknownElement(element);
}

SymInt Graph::computeAt(Node &node, const Position &position) {
  SmallVector<check::Tensor> operands;
  for (auto [index, each] : llvm::enumerate(node.operands)) {
    Node &operand = *resolve(each);
    const spec::Port &port = node.kind->operands[index];
    if (node.is(spec::table) && port.isConstant) {
      if (!rowOf(operand))
        path.giveUp("its table is computed");
      operands.push_back(rowOf(operand).value_or(operands[0]));
      continue;
    }
    Position own = position;
    if (port.isConstant && (port.axes != "n" || !flagOf(node, "per_channel")))
      own = Position::only();
    else if (port.isConstant)
      own = {{position.indexIn(node.extents, path).back()}, operand.extents};
    else if (position.isReshaped)
      path.claim(allEqual(operand.extents, node.extents),
                 "it broadcasts through a reshape");
    else if (allEqual(operand.extents, node.extents).known() != 1)
      own = Position::broadcast(position.index, operand.extents);
    operands.push_back(
        tensorOf(path, operand.element(), elementAt(operand, own)));
  }
  return path.isOver() ? path.unknownElement(node.element())
                       : compute(node, operands);
}

SymInt Graph::moveAt(Node &node, const SymList &index) {
  for (const auto &source : node.sources) {
    Node &input = *resolve(node.operands[source.first]);
    SymList from(index.size());
    SymInt isInside = true;
    for (auto [map, position, extent] :
         llvm::zip(source.second, index, node.extents)) {
      setEntry(from, map.operandAxis, map.at(position));
      // Along an axis that keeps its extent, an index of a valid op is inside.
      if (SymInt own = entryAt(input.extents, map.operandAxis);
          (own == extent).known() != 1)
        isInside =
            isInside & (0 <= map.at(position)) & (map.at(position) < own);
    }
    if ((&source == &node.sources.back() && !node.fill) || isInside)
      return elementAt(input, {from, input.extents});
  }
  return elementAt(*node.operands[*node.fill], Position::only());
}

/// The prover follows a pool or a reduction only where it has one element to
/// combine.
SymInt Graph::combineAt(Node &node, SymList index) {
  constexpr StringLiteral reason = "an element depends on any number of others";
  Node &input = *resolve(node.operands[0]);
  auto listOf = [&](StringRef name) {
    return *asSymListOrInt(attributeOf(node, name).attribute());
  };
  if (node.isPool()) {
    for (auto [axis, kernel, stride] :
         llvm::enumerate(listOf("kernel"), listOf("stride"))) {
      SymInt isUnit = input.extents[axis + 1] == 1;
      path.claim(isUnit | (kernel == 1), reason);
      index[axis + 1] = ifElse(isUnit, 0, index[axis + 1] * stride);
    }
  } else {
    size_t axis = 0;
    while (axis + 1 < input.extents.size() && listOf("axis")[0] != axis)
      ++axis;
    path.claim(input.extents[axis] == 1, reason);
    if (node.is(spec::argMax))
      index.insert(index.begin() + axis, 0);
  }
  SmallVector<check::Tensor> operands{
      tensorOf(path, input.element(), elementAt(input, {index, input.extents}),
               {1, 1, 1, 1})};
  for (Node *zeroPoint : llvm::drop_begin(node.operands))
    operands.push_back(tensorOf(path, zeroPoint->element(),
                                elementAt(*zeroPoint, Position::only())));
  return path.isOver() ? path.unknownElement(node.element())
                       : compute(node, operands);
}

SymInt Graph::elementAt(Node &given, const Position &position) {
  Node &node = *resolve(&given);
  settle(node);
  if (path.isOver())
    return path.unknownElement(node.element());
  Position reshaped{position.index, position.shape, /*isReshaped=*/true};
  if (node.contents)
    return node.contents->at(reshaped);
  if (node.operands.empty())
    return readLeaf(node, position);
  if (node.isPointwise())
    return computeAt(node, position);
  if (node.is(spec::reshape))
    return elementAt(*node.operands[0], reshaped);
  SymList index = position.indexIn(node.extents, path);
  return node.sources.empty() ? combineAt(node, index) : moveAt(node, index);
}

} // namespace tosa_rewrite::proof
