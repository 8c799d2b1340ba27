// One element of a node, at a position that is unknown. An op that moves data
// only changes the position. The executor says what any other op computes.

#include "Verify/Prove/Graph.h"

#include "Tosa/Definitions.h"
#include "Verify/Execute/Executor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;

namespace tosa_rewrite::proof {

constexpr int64_t maxRowLength = 513;

static check::Tensor tensorOf(Type element, Expr value,
                              ArrayRef<int64_t> shape = {}) {
  return check::Tensor::of(element, shape, {value.id}, /*isSymbolic=*/true);
}

void Graph::fixSplats() {
  for (Node &node : nodes)
    for (Expr assumption : path.assumptions)
      if (const check::Expression &term = path.terms[assumption.id];
          node.splat && term.op == Primitive::Equal &&
          term.operands[0] == node.splat->id &&
          path.terms[term.operands[1]].op == Primitive::Constant)
        node.splat->id = term.operands[1];
}

Expr Graph::readLeaf(Node &leaf, const Position &position) {
  if (leaf.splat)
    return *leaf.splat;
  if (!leaf.read)
    leaf.read.emplace(position, path.unknownElement(leaf.type.element));
  const auto &[first, value] = *leaf.read;
  path.claim(position.isReshaped || first.isReshaped
                 ? equal(offsetOf(position, path), offsetOf(first, path))
                 : path.allEqual(position.index, first.index),
             "the result may read another element");
  return value;
}

std::optional<check::Tensor> Graph::rowOf(Node &node) {
  std::optional<int64_t> length =
      node.extents.size() == 1 ? node.extents[0].known() : std::nullopt;
  if (!node.row && length && *length <= maxRowLength && node.operands.empty()) {
    check::Scalars entries(*length);
    for (auto [index, entry] : llvm::enumerate(entries))
      entry =
          (node.contents || node.splat
               ? elementAt(node, {{path.number(static_cast<int64_t>(index))},
                                  node.extents})
               : path.unknownElement(node.type.element))
              .id;
    node.row =
        check::Tensor::of(node.type.element, *length, std::move(entries), true);
  }
  return node.row;
}

/// Runs the op on operands of one element each, but for a table's entries.
Expr Graph::compute(Node &node, ArrayRef<check::Tensor> operands) {
  Builder builder(&path.context);
  OperationState state(builder.getUnknownLoc(), node.kind->name);
  state.addTypes(UnrankedTensorType::get(node.type.element));
  for (StringAttr name : state.name.getAttributeNames()) {
    if (name == "axis")
      state.addAttribute(name, builder.getI32IntegerAttr(0));
    else if (name == "kernel" || name == "stride")
      state.addAttribute(name, builder.getDenseI64ArrayAttr({1, 1}));
    else if (name == "pad")
      state.addAttribute(name, builder.getDenseI64ArrayAttr({0, 0, 0, 0}));
    else if (name == "per_channel")
      state.addAttribute(name, builder.getBoolAttr(false));
    else if (name == "round")
      state.addAttribute(name, builder.getBoolAttr(flagOf(node, name)));
    else if (Attribute known = attributeOf(node, name).attribute();
             known &&
             (name != "nan_mode" || isa<tosa::NanPropagationModeAttr>(known)))
      state.addAttribute(name, known);
    else if (name != "min_val" && name != "max_val")
      path.giveUp("it rests on the attribute '" + name.strref() + "'");
  }
  if (path.isOver())
    return path.unknownElement(node.type.element);
  OwningOpRef<Operation *> op = Operation::create(state);
  check::Executor executor(*op, check::Deadline::max(), &path.terms);
  check::Invocation invocation{executor, *op, check::Tensors(operands)};
  check::Tensor result = executor.toTerms(
      node.is(spec::clamp)
          ? executor.clamp(
                operands[0],
                tensorOf(node.type.element, scalarOf(node, "min_val")),
                tensorOf(node.type.element, scalarOf(node, "max_val")),
                invocation.ignoresNaN())
          : (*check::Meanings::of(*op))(invocation).front());
  if (executor.stop == check::Stop::Undefined)
    executor.requirements.push_back(path.number(0).id);
  else if (executor.stop != check::Stop::None)
    path.giveUp(node.kind->name + " " + executor.reason);
  for (TermId requirement : executor.requirements)
    if (node.isNew)
      path.claim({&path.terms, requirement},
                 "the new " + node.kind->name + " may be undefined");
    else
      path.assume({&path.terms, requirement});
  return executor.stop == check::Stop::None
             ? Expr{&path.terms, static_cast<TermId>(result.scalars()[0])}
             : path.unknownElement(node.type.element);
}

Expr Graph::computeAt(Node &node, const Position &position) {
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
      own = {{path.number(0)}, {path.number(1)}};
    else if (port.isConstant)
      own = {{indexIn(position, node.extents, path).back()}, operand.extents};
    else if (position.isReshaped)
      path.claim(path.allEqual(operand.extents, node.extents),
                 "it broadcasts through a reshape");
    else if (operand.extents != node.extents)
      own = broadcastTo(position.index, operand.extents);
    operands.push_back(tensorOf(operand.type.element, elementAt(operand, own)));
  }
  return compute(node, operands);
}

Expr Graph::moveAt(Node &node, const List &index) {
  Node *input = resolve(node.operands[0]);
  List from = index;
  Expr zero = path.number(0), one = path.number(1);
  auto entry = [&](size_t number) {
    return resolve(node.operands[1])->extents[number];
  };
  if (node.is(spec::transpose)) {
    List perms = listOf(node, "perms", index.size());
    for (auto [axis, each] : llvm::enumerate(from))
      for (auto [source, position] : llvm::zip(perms, index))
        each =
            choose(equal(source, static_cast<int64_t>(axis)), position, each);
  } else if (node.is(spec::reverse)) {
    size_t axis = axisOf(node);
    from[axis] = input->extents[axis] - one - index[axis];
  } else if (node.is(spec::concat)) {
    size_t axis = axisOf(node);
    for (size_t next = 1; next < node.operands.size() &&
                          !path.decide(from[axis] < input->extents[axis]);
         ++next) {
      from[axis] = from[axis] - input->extents[axis];
      input = resolve(node.operands[next]);
    }
  } else {
    Expr isInside = one;
    for (auto [axis, each, extent] : llvm::enumerate(from, input->extents)) {
      if (node.is(spec::tile))
        each = choose(each < extent, each, each % extent);
      else
        each =
            node.is(spec::slice) ? each + entry(axis) : each - entry(2 * axis);
      isInside = isInside && zero <= each && each < extent;
    }
    if (node.is(spec::pad) && !path.decide(isInside))
      return elementAt(*node.operands[2], {{zero}, {one}});
  }
  return elementAt(*input, {from, input->extents});
}

Expr Graph::elementAt(Node &given, const Position &position) {
  Node &node = *resolve(&given);
  if (path.isOver())
    return path.unknownElement(node.type.element);
  if (node.contents)
    return node.contents->at(
        {position.index, position.shape, /*isReshaped=*/true});
  if (node.operands.empty())
    return readLeaf(node, position);
  if (node.isPointwise())
    return computeAt(node, position);
  Node &input = *resolve(node.operands[0]);
  if (node.is(spec::reshape))
    return elementAt(input,
                     {position.index, position.shape, /*isReshaped=*/true});
  List index = indexIn(position, node.extents, path);
  if (!node.isPool() && !node.is(spec::reduction) && !node.is(spec::argMax))
    return moveAt(node, index);

  constexpr StringLiteral reason = "an element depends on any number of others";
  if (node.isPool()) {
    for (auto [axis, kernel, stride] : llvm::enumerate(
             listOf(node, "kernel", 2), listOf(node, "stride", 2))) {
      Expr isUnit = equal(input.extents[axis + 1], 1);
      path.claim(isUnit || equal(kernel, 1), reason);
      index[axis + 1] =
          choose(isUnit, path.number(0), index[axis + 1] * stride);
    }
  } else {
    size_t axis = axisOf(node);
    path.claim(equal(input.extents[axis], 1), reason);
    if (node.is(spec::argMax))
      index.insert(index.begin() + axis, path.number(0));
  }
  SmallVector<check::Tensor> operands{
      tensorOf(input.type.element, elementAt(input, {index, input.extents}),
               {1, 1, 1, 1})};
  for (Node *zeroPoint : llvm::drop_begin(node.operands))
    operands.push_back(
        tensorOf(zeroPoint->type.element,
                 elementAt(*zeroPoint, {{path.number(0)}, {path.number(1)}})));
  return compute(node, operands);
}

} // namespace tosa_rewrite::proof
