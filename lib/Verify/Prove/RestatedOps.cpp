// The natives that learn something of the matched graph, or add ops to it,
// restated.

#include "Verify/Prove/Calls.h"

#include "Natives/Families.h"

using namespace mlir;

namespace tosa_rewrite::proof {

/// Each old value stands for its first use that no earlier one has taken.
static Symbol substitute(const Call &call, Node &subject) {
  std::optional<Nodes> olds = call[1].nodes(), news = call[2].nodes();
  if (!olds || !news || (olds->size() != 1 && olds->size() != news->size()))
    return call.unknown();
  // A run may hold any value. But one that a search has picked from beside it
  // is the first of its uses, as one that was found by its position need not
  // be.
  auto isRun = [](Node *each) { return each->runOf; };
  auto mayLieInRun = [&](Node *old) {
    return !llvm::is_contained(subject.operands, old) ||
           llvm::any_of(call.graph.located,
                        [&](const Located &each) { return each.value == old; });
  };
  if (llvm::any_of(*olds, isRun) ||
      (olds->size() != 1 && llvm::any_of(*news, isRun)) ||
      (subject.hasRun() && llvm::any_of(*olds, mayLieInRun)))
    return call.unknown();
  Nodes operands;
  SmallVector<bool> isTaken(olds->size());
  for (Node *operand : subject.operands) {
    auto isUse = [&](size_t index) {
      Node &a = *resolve(operand), &b = *resolve((*olds)[index]);
      return !isTaken[index] &&
             (&a == &b || (!a.isNew && !b.isNew && call.graph.mayBeSame(a, b) &&
                           call.path.fork(2) == 1));
    };
    size_t index = 0;
    while (index < olds->size() && !isUse(index))
      ++index;
    if (index == olds->size()) {
      operands.push_back(operand);
      continue;
    }
    call.graph.assumeSame(*resolve(operand), *resolve((*olds)[index]));
    isTaken[index] = true;
    llvm::append_range(operands, olds->size() == 1
                                     ? ArrayRef(*news)
                                     : ArrayRef(*news).slice(index, 1));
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
  if (positions.size() != values->size() || original.hasRun())
    return call.unknown();
  Nodes operands = original.operands;
  for (auto [position, value] : llvm::zip(positions, *values))
    operands[position] = value;
  return draftOf(call, original, operands);
}

/// The value as the op spells its attribute `old`. Null unless that is sure.
static Attribute spellLike(const Symbol &old, Attribute value) {
  Attribute form = formOf(old.attribute());
  std::optional<SymList> list = asSymList(value);
  std::optional<SymInt> number = asSymInt(value);
  if (list && isa_and_present<DenseI64ArrayAttr>(form))
    return makeSymList(value.getContext(), *list);
  if (list && isa_and_present<DenseI32ArrayAttr>(form))
    return require(allOf(*list,
                         [](SymInt each) {
                           return (INT32_MIN <= each) & (each <= INT32_MAX);
                         }))
               ? withTerms(DenseI32ArrayAttr::get(
                               value.getContext(),
                               llvm::to_vector_of<int32_t>(numbersIn(*list))),
                           *list)
               : nullptr;
  auto own = dyn_cast<TypedAttr>(formOf(value));
  if (!own || !(own.getType().isF64() || own.getType().isSignlessInteger(64)))
    return value;
  return number && isa_and_present<IntegerAttr>(form)
             ? fitInt(*number, cast<IntegerAttr>(form).getType())
             : nullptr;
}

static Symbol withAttr(const Call &call, Node &original) {
  StringRef name = call[1].attribute() ? asName(call[1].attribute()) : "";
  if (!call[2].attribute() || !original.hasAttribute(name, call.path.context) ||
      original.isConstant)
    return call.unknown();
  Attribute value =
      spellLike(call.graph.attributeOf(original, name), call[2].attribute());
  Node *copy = value ? copyOf(call, original, original.operands,
                              original.element(), /*isDraft=*/true)
                           .node()
                     : nullptr;
  if (!copy)
    return call.unknown();
  copy->attributes[name.str()] = value;
  return isWellFormed(call.graph, *copy) ? copy : call.unknown();
}

static Symbol copyAttrs(const Call &call, Node &from) {
  Node *to = call[1].node();
  if (!to || !to->isNew || to->isSettled || to->isConstant || from.isConstant)
    return Unknown{"a change of an op in place"};
  for (StringAttr name :
       OperationName(from.kind->name, &call.path.context).getAttributeNames()) {
    if (!to->hasAttribute(name, call.path.context))
      return call.unknown();
    // It has one with a default already, but for those that need not be
    // written.
    if (name != "nan_mode")
      to->attributes.try_emplace(name.str(),
                                 call.graph.attributeOf(from, name));
  }
  return to;
}

/// An op that is settled has had its type inferred, and its validity claimed.
static Symbol setAttr(const Call &call, Node &node) {
  Graph &graph = call.graph;
  if (&node == graph.matched && !graph.changed)
    graph.changed =
        copyOf(call, node, node.operands, node.type, /*isDraft=*/false).node();
  if (&node == graph.matched && graph.changed)
    return setAttr(call, *graph.changed);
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

static Symbol attrPast(const Call &call) {
  Symbol past = Call{
      call.graph,
      call.path,
      "Past",
      *findStandardNative("Past"),
      {call[0],
       call[2]}}.run();
  Node *node = resolve(call[0].node());
  if (!node || !past.node())
    return call.unknown();
  return resolve(past.node()) == node ? call[3] : attrOf(call, *node);
}

void restateOps(Restatements &table) {
  for (auto [name, restated] : {std::pair("Substitute", &substitute),
                                {"Rebuild", rebuild},
                                {"With", with},
                                {"WithOperands", withOperands},
                                {"WithAttr", withAttr},
                                {"CopyAttrs", copyAttrs},
                                {"SetAttr", setAttr},
                                {"AttrOf", attrOf}})
    table[name] = [restated = restated](const Call &call) {
      Node *node = resolve(call[0].node());
      return node && node->kind ? restated(call, *node) : call.unknown();
    };
  table["AttrPast"] = attrPast;
  table["ConstantOf"] = [](const Call &call) {
    Node *node = resolve(call[0].node());
    return node ? call.graph.contentsOf(*node) : call.unknown();
  };
  table["SplatOf"] = [](const Call &call) {
    Node *node = resolve(call[0].node());
    return node && (node->splat || !call.graph.isFrozen)
               ? call.graph.splatOf(*node).asAttribute()
               : call.unknown();
  };
}

} // namespace tosa_rewrite::proof
