#include "Verify/Prove/OneElement.h"

#include "Verify/Prove/Graph.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;

namespace tosa_rewrite::proof {

using ScalarAt = std::function<check::Scalar(SymInt offset)>;

static Node *addTensor(Graph &graph, Type type, const ScalarAt &scalarAt) {
  Node *node = graph.add({type, *extentsOf(type)});
  check::FloatFormat format = check::formatOf(node->element());
  node->contents = {node->element(), node->extents,
                    [=, &path = graph.path](const Position &position) {
                      return path.read(path.terms.constant(
                          format, scalarAt(position.offset())));
                    }};
  return node;
}

static Node *addInput(Graph &graph, RankedTensorType type) {
  Type element = type.getElementType();
  return addTensor(graph, type, [element](SymInt offset) {
    int64_t number =
        (offset % (element.isInteger(1) ? 2 : periodOfInputs)).clamped();
    check::FloatFormat format = check::formatOf(element);
    return format ? check::roundTo(format, static_cast<double>(number))
                  : number;
  });
}

static Node *addConstant(Graph &graph, tosa::ConstOp constant) {
  Attribute contents = constant.getValues();
  if (auto splat = dyn_cast<SplatElementsAttr>(contents))
    contents = splat.getSplatValue<Attribute>();
  std::optional<check::Tensor> tensor = check::readConstant(contents);
  if (!tensor)
    return nullptr;
  return addTensor(graph, constant.getType(), [all = *tensor](SymInt offset) {
    return all
        .scalars()[std::clamp<int64_t>(offset.clamped(), 0, all.size() - 1)];
  });
}

static bool isStatic(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  return tensor ? tensor.hasStaticShape() : isa<tosa::shapeType>(type);
}

/// The node of the function's first result, or null.
static Node *addFunction(Graph &graph, func::FuncOp function) {
  DenseMap<Value, Node *> nodes;
  if (!llvm::all_of(function.getArgumentTypes(), isStatic))
    return nullptr;
  for (Value input : function.getArguments())
    nodes[input] = addInput(graph, cast<RankedTensorType>(input.getType()));
  for (Operation &op : function.front().without_terminator()) {
    if (op.getNumResults() != 1 || !isStatic(op.getResult(0).getType()))
      return nullptr;
    decltype(Node::attributes) attributes;
    for (NamedAttribute each : op.getAttrs())
      attributes[each.getName().str()] = each.getValue();
    Nodes operands = llvm::map_to_vector(
        op.getOperands(), [&](Value each) { return nodes.lookup(each); });
    Node *node =
        isa<tosa::ConstOp>(op)
            ? addConstant(graph, cast<tosa::ConstOp>(op))
            : graph
                  .create(op.getName().getStringRef(), operands, attributes,
                          op.getResult(0).getType(), /*isDraft=*/false)
                  .node();
    if (!node)
      return nullptr;
    nodes[op.getResult(0)] = node;
  }
  return nodes.lookup(function.front().getTerminator()->getOperand(0));
}

std::optional<check::Tensor> computeElement(func::FuncOp function,
                                            ArrayRef<int64_t> index) {
  Forks forks;
  FactStore store;
  Referee referee(check::Deadline::max());
  Path path(*function.getContext(), forks, store);
  Graph graph(path, referee);
  graph.hasOnlyNumbers = true;
  Node *result = addFunction(graph, function);
  if (result)
    graph.settle(*result);
  if (!result || path.isOver() || result->extents.size() != index.size())
    return std::nullopt;
  const check::Expression element = path.terms[path.idOf(
      graph.elementAt(*result, {SymList(index), result->extents}))];
  if (path.isOver() || !path.claims.empty() ||
      element.op != Primitive::Constant)
    return std::nullopt;
  return check::Tensor::of(result->element(), {}, {element.range.low});
}

} // namespace tosa_rewrite::proof
