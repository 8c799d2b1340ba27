#include "Verify/Prove/Graph.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace tosa_rewrite::proof {

bool Node::isShape() const { return isa_and_present<tosa::shapeType>(type); }

Type Node::element() const {
  if (isShape())
    return IndexType::get(type.getContext());
  return type ? getElementTypeOrSelf(type) : Type();
}

bool Node::isPointwise() const {
  return kind &&
         llvm::is_contained({spec::elementwise, spec::absolute, spec::sum,
                             spec::difference, spec::product, spec::quotient,
                             spec::power, spec::shift, spec::negate,
                             spec::clamp, spec::table, spec::rescale},
                            kind->inspect);
}

bool Node::hasAttribute(StringRef name, MLIRContext &context) const {
  return kind &&
         llvm::is_contained(
             OperationName(kind->name, &context).getAttributeNames(), name);
}

bool Node::isSupported() const {
  return kind->inspect && kind->results.size() == 1 && !kind->givesList &&
         !is(spec::fourier);
}

bool Node::hasRun() const {
  return llvm::any_of(operands, [](Node *each) { return each->runOf; });
}

llvm::SetVector<Node *> nodesBehind(Node &root) {
  llvm::SetVector<Node *> all;
  all.insert(resolve(&root));
  for (size_t next = 0; next < all.size(); ++next) {
    for (Node *operand : all[next]->operands)
      all.insert(resolve(operand));
    if (all[next]->arranged)
      all.insert(resolve(all[next]->arranged));
  }
  return all;
}

Nodes flatten(const Nodes &list) {
  Nodes flat;
  for (Node *each : list)
    if (each->parts.empty())
      flat.push_back(each);
    else
      flat.append(flatten(each->parts));
  return flat;
}

Type StandIns::typeOf(const Node &node) const {
  if (!node.isDraft)
    return node.type;
  return node.type ? Type(UnrankedTensorType::get(node.type))
                   : NoneType::get(&context);
}

Value StandIns::valueOf(Node &node) {
  Value value =
      block.addArgument(typeOf(*resolve(&node)), UnknownLoc::get(&context));
  nodes[value] = &node;
  return value;
}

Operation *StandIns::opOf(Node &node) {
  OperationState state(UnknownLoc::get(&context), node.kind->name);
  for (Node *operand : node.operands)
    state.addOperands(valueOf(*operand));
  state.addTypes(typeOf(node));
  block.push_back(Operation::create(state));
  nodes[block.back().getResult(0)] = &node;
  return &block.back();
}

} // namespace tosa_rewrite::proof
