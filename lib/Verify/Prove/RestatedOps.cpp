// The natives that learn something of the matched graph, or add ops to it,
// restated.

#include "Verify/Prove/Calls.h"

#include "Natives/Families.h"

using namespace mlir;

namespace tosa_rewrite::proof {

/// Each old value stands for its first use that no earlier one has taken.
static Symbol substitute(const Call &call, Node &subject) {
  std::optional<Nodes> olds = call[1].nodes(), news = call[2].nodes();
  if (!olds || !news || olds->size() != news->size())
    return call.unknown();
  Nodes operands = subject.operands;
  SmallVector<bool> isTaken(olds->size());
  for (Node *&operand : operands)
    for (auto [old, replacement, taken] : llvm::zip(*olds, *news, isTaken)) {
      Node &a = *resolve(operand), &b = *resolve(old);
      if (taken ||
          (&a != &b && (a.isNew || b.isNew || !call.graph.mayBeSame(a, b) ||
                        call.path.fork(2) == 0)))
        continue;
      call.graph.assumeSame(a, b);
      operand = replacement;
      taken = true;
      break;
    }
  return operands;
}

static Symbol copyOf(const Call &call, Node &original, const Nodes &operands,
                     Type type, bool isDraft) {
  if (!original.isNew)
    for (StringAttr name :
         OperationName(original.kind->name, &call.path.context)
             .getAttributeNames())
      call.graph.attributeOf(original, name);
  return call.graph.create(original.kind->name, operands, original.attributes,
                           type, isDraft);
}

static Symbol rebuild(const Call &call, Node &original) {
  return call[1].nodes() && call[2].type()
             ? copyOf(call, original, *call[1].nodes(), call[2].type(),
                      /*isDraft=*/false)
             : call.unknown();
}

/// A copy keeps its type only where inference could have given that too.
static Symbol draftOf(const Call &call, Node &original, const Nodes &operands) {
  if (original.isConstant)
    return call.unknown();
  Type element = inferElement(*original.kind, operands);
  if (original.element() &&
      (!element || element == inferElement(*original.kind, original.operands)))
    element = original.element();
  return copyOf(call, original, operands, element, /*isDraft=*/true);
}

static Symbol withOperands(const Call &call, Node &original) {
  return call[1].nodes() ? draftOf(call, original, *call[1].nodes())
                         : call.unknown();
}

static Symbol with(const Call &call, Node &original) {
  std::optional<Nodes> values = call[2].nodes();
  if (!call[1].attribute() || !values)
    return call.unknown();
  SmallVector<unsigned> positions = findOperands(
      StandIns(call.path.context).opOf(original), call[1].attribute());
  if (positions.size() != values->size())
    return call.unknown();
  Nodes operands = original.operands;
  for (auto [position, value] : llvm::zip(positions, *values))
    operands[position] = value;
  return draftOf(call, original, operands);
}

/// An op that is settled has had its type inferred, and its validity claimed.
static Symbol setAttr(const Call &call, Node &node) {
  if (!node.isNew || node.isSettled || node.isConstant ||
      !call[1].attribute() || asName(call[1].attribute()).empty())
    return Unknown{"a change of an op in place"};
  node.attributes[asName(call[1].attribute()).str()] = call[2];
  return &node;
}

static Symbol attrOf(const Call &call, Node &node) {
  return call[1].attribute()
             ? call.graph.attributeOf(node, asName(call[1].attribute()))
             : call.unknown();
}

void restateOps(Restatements &table) {
  for (auto [name, restated] : {std::pair("Substitute", &substitute),
                                {"Rebuild", rebuild},
                                {"With", with},
                                {"WithOperands", withOperands},
                                {"SetAttr", setAttr},
                                {"AttrOf", attrOf}})
    table[name] = [restated = restated](const Call &call) {
      Node *node = resolve(call[0].node());
      return node && node->kind ? restated(call, *node) : call.unknown();
    };
  table["ConstantOf"] = [](const Call &call) {
    Node *node = resolve(call[0].node());
    return node ? call.graph.contentsOf(*node) : call.unknown();
  };
  table["SplatOf"] = [](const Call &call) {
    Node *node = resolve(call[0].node());
    return node ? call.graph.splatOf(*node).asAttribute() : call.unknown();
  };
}

} // namespace tosa_rewrite::proof
