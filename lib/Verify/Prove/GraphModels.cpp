// The natives that look at values, ops and types, or make them.

#include "Verify/Prove/Models.h"

#include "Matcher/Runtime.h"
#include "Natives/Numbers.h"
#include "Tosa/Inference.h"

using namespace mlir;

namespace tosa_rewrite::proof {

Symbol Call::integer(Expr value) const {
  if (std::optional<int64_t> known = value.known())
    return makeInt(&path.context, *known);
  return Scalar{IntegerType::get(&path.context, 64), value};
}

std::optional<size_t> Call::count(size_t index) const {
  constexpr int64_t most = 64;
  std::optional<Scalar> scalar = arguments[index].scalar(path);
  std::optional<int64_t> known = scalar && !isa<FloatType>(scalar->type)
                                     ? scalar->value.known()
                                     : std::nullopt;
  return known && *known >= 0 && *known <= most ? std::optional<size_t>(*known)
                                                : std::nullopt;
}

Node *Call::tensor(size_t index) const {
  Node *node = resolve(arguments[index].node());
  return node && node->type.declared ? node : nullptr;
}

static Expr isStatic(ArrayRef<Expr> declared, Path &path) {
  Expr all = path.number(1);
  for (Expr extent : declared)
    all = all && !equal(extent, -1);
  return all;
}

Symbol createOp(Graph &graph, StringRef name, Nodes operands,
                decltype(Node::attributes) attributes, const TypeSymbol &type) {
  Path &path = graph.path;
  Node node{type,
            {},
            spec::findOperator(name),
            std::move(operands),
            std::move(attributes),
            /*isNew=*/true};
  if (!node.kind)
    return Unknown{name.str()};
  if (!name.starts_with("tosa.const"))
    return graph.add(std::move(node));
  node.isConstant = true;
  const Symbol &values = node.attributes["values"];
  if (values.as<Unknown>())
    return values;
  if (std::optional<List> entries = values.listAs(type.element, false, path);
      entries && type.length == entries->size()) {
    node.extents = *entries;
    return graph.add(std::move(node));
  }
  if (!values.as<SymbolicArray>() || !values.as<SymbolicArray>()->isContents ||
      !type.declared || values.as<SymbolicArray>()->element != type.element)
    return Unknown{"the contents of a new constant"};
  node.contents = *values.as<SymbolicArray>();
  node.extents = *type.declared;
  path.claim(isStatic(*type.declared, path) &&
                 path.allEqual(node.contents->shape, node.extents),
             "a new constant may not fit its type");
  // The same extents, in the terms in which the original has them.
  node.extents = node.contents->shape;
  return graph.add(std::move(node));
}

static Symbol dimOf(const Call &call) {
  Node *node = call.tensor(0);
  std::optional<List> axis = call[1].entries(call.path);
  if (!node || node->isNew || !axis || axis->size() != 1)
    return call.unknown();
  if (node->extents.empty()) {
    call.path.drop();
    return call.unknown();
  }
  Path &path = call.path;
  Expr position = axis->front();
  path.assume(isIndexInto(position, node->extents.size()) &&
              !equal(pick(*node->type.declared, position), -1));
  return call.integer(pick(node->extents, position));
}

static Symbol broadcastsInto(const Call &call) {
  Node *small = call.tensor(0), *big = call.tensor(1);
  if (!small || !big)
    return call.unknown();
  Expr all = call.path.number(small->extents.size() == big->extents.size());
  for (auto [own, whole] :
       llvm::zip(*small->type.declared, *big->type.declared))
    all = all && (equal(own, 1) || (call.path.number(1) < whole &&
                                    (equal(own, whole) || equal(own, -1))));
  return call.holds(all);
}

/// Each old value stands for its first use that no earlier one has taken.
static Symbol substitute(const Call &call) {
  Node *subject = resolve(call[0].node());
  std::optional<Nodes> olds = call[1].nodes(), news = call[2].nodes();
  if (!subject || !subject->kind || !olds || !news ||
      olds->size() != news->size())
    return call.unknown();
  Nodes operands = subject->operands;
  SmallVector<bool> isTaken(olds->size());
  for (Node *&operand : operands)
    for (auto [old, replacement, taken] : llvm::zip(*olds, *news, isTaken)) {
      Node &a = *resolve(operand), &b = *resolve(old);
      if (taken ||
          (&a != &b && (!call.graph.mayBeSame(a, b) || call.path.fork(2) == 0)))
        continue;
      call.graph.assumeSame(a, b);
      operand = replacement;
      taken = true;
      break;
    }
  return operands;
}

static Symbol copyOf(const Call &call, const Nodes &operands,
                     const TypeSymbol &type) {
  Node &original = *resolve(call[0].node());
  if (!original.isNew)
    for (StringAttr name :
         OperationName(original.kind->name, &call.path.context)
             .getAttributeNames())
      call.graph.attributeOf(original, name);
  return createOp(call.graph, original.kind->name, operands,
                  original.attributes, type);
}

static Symbol rebuild(const Call &call) {
  Node *original = resolve(call[0].node());
  if (!original || !original->kind || !call[1].nodes() ||
      !call[2].as<TypeSymbol>())
    return call.unknown();
  return copyOf(call, *call[1].nodes(), *call[2].as<TypeSymbol>());
}

static Type inferElement(const spec::Operator &kind, const Nodes &operands) {
  return spec::inferElement(kind, llvm::map_to_vector(operands, [](Node *each) {
                              return resolve(each)->type.element;
                            }));
}

/// A type that a copy keeps is one that inference could have given.
static Symbol draftOf(const Call &call, const Node &original,
                      const Nodes &operands) {
  if (original.isConstant)
    return call.unknown();
  Type element = inferElement(*original.kind, operands);
  if (!element || element == inferElement(*original.kind, original.operands))
    element = original.type.element;
  Symbol copy = copyOf(call, operands, {element});
  if (Node *node = copy.node())
    node->isDraft = true;
  return copy;
}

/// Nothing unless each of `names` is one operand of `node`, or none.
static std::optional<SmallVector<size_t>> positionsOf(const Node &node,
                                                      const Symbol &names) {
  if (!node.kind || !names.attribute())
    return std::nullopt;
  Attribute given = names.attribute();
  auto array = dyn_cast<ArrayAttr>(given);
  SmallVector<size_t> positions;
  for (Attribute name : array ? array.getValue() : ArrayRef(given)) {
    std::optional<size_t> position = node.kind->findOperand(asName(name));
    if (position && node.kind->takesList && node.operands.size() != 1)
      return std::nullopt;
    if (size_t index = position ? *position : asInt(name).value_or(-1);
        index < node.operands.size())
      positions.push_back(index);
  }
  return positions;
}

static Symbol operandsNamed(const Call &call, Node &node) {
  auto positions = positionsOf(node, call[1]);
  if (call.name == "OperandOf" && node.kind && !node.operands.empty() &&
      call.count(1) == 0)
    return node.operands[0];
  if (!positions || (call.name == "OperandOf" && positions->size() != 1))
    return call.unknown();
  return llvm::map_to_vector(
      *positions, [&](size_t position) { return node.operands[position]; });
}

static Symbol with(const Call &call, Node &node) {
  auto positions = positionsOf(node, call[1]);
  std::optional<Nodes> values = call[2].nodes();
  if (!positions || !values || positions->size() != values->size())
    return call.unknown();
  Nodes operands = node.operands;
  for (auto [position, value] : llvm::zip(*positions, *values))
    operands[position] = value;
  return draftOf(call, node, operands);
}

static Symbol typed(const Call &call, Node &node) {
  if (!node.isDraft)
    return &node;
  if (call.arguments.size() == 2) {
    Node *replaced = resolve(call[1].node());
    if (!replaced)
      return call.unknown();
    node.type = replaced->type;
    node.isDraft = false;
    return &node;
  }
  if (!node.type.element)
    node.type.element = inferElement(*node.kind, node.operands);
  if (!node.type.element)
    return Unknown{"a type that cannot be inferred"};
  call.graph.fixSplats();
  call.graph.settle(node);
  return &node;
}

static Symbol setAttr(const Call &call) {
  Node *node = call[0].node();
  if (!node || !node->isNew || node->isConstant || !call[1].attribute())
    return Unknown{"a change of an op in place"};
  node->attributes[asName(call[1].attribute()).str()] = call[2];
  return node;
}

static void addValueModels(Models &models) {
  auto onNode = [&](StringRef name, auto model) {
    models[name] = [model](const Call &call) -> Symbol {
      Node *node = resolve(call[0].node());
      return node ? model(call, *node) : call.unknown();
    };
  };
  onNode("ConstantOf", [](const Call &call, Node &node) {
    return call.graph.contentsOf(node);
  });
  onNode("SplatOf", [](const Call &call, Node &node) -> Symbol {
    return call.graph.splatOf(node);
  });
  onNode("OperandsOf", [](const Call &call, Node &node) {
    return node.kind ? Symbol(node.operands) : call.unknown();
  });
  onNode("NameOf", [](const Call &call, Node &node) {
    return node.kind
               ? Symbol(StringAttr::get(&call.path.context, node.kind->name))
               : call.unknown();
  });
  onNode("AttrOf", [](const Call &call, Node &node) {
    return node.kind && call[1].attribute()
               ? call.graph.attributeOf(node, asName(call[1].attribute()))
               : call.unknown();
  });
  for (StringRef name : {"IsOneOf", "IsFrom"})
    onNode(name, [](const Call &call, Node &node) {
      // An op with a strange attribute is from nowhere.
      if (!node.kind || !call[1].attribute() ||
          (call.isNegated && call.name == "IsFrom"))
        return call.unknown();
      bool isNamed = false;
      call[1].attribute().walk(
          [&](StringAttr each) { isNamed |= each == node.kind->name; });
      return call.holds(call.path.number(isNamed));
    });
  for (StringRef name : {"ProducerOf", "Only"})
    onNode(name, [](const Call &, Node &node) -> Symbol { return &node; });
  onNode("MakeResultType",
         [](const Call &, Node &node) -> Symbol { return node.type; });
  onNode("OperandOf", [](const Call &call, Node &node) -> Symbol {
    Symbol found = operandsNamed(call, node);
    return found.node() ? Symbol(found.node()) : found;
  });
  onNode("OperandsNamed", operandsNamed);
  onNode("With", with);
  onNode("WithOperands", [](const Call &call, Node &node) {
    return node.kind && call[1].nodes() ? draftOf(call, node, *call[1].nodes())
                                        : call.unknown();
  });
  onNode(runtime::typed, typed);
  models["ScalarOf"] = [](const Call &call) {
    const auto *array = call[0].as<SymbolicArray>();
    return array && array->source
               ? Symbol(call.graph.splatOf(*resolve(array->source)))
               : call.unknown();
  };
  models["ValueAt"] = [](const Call &call) {
    std::optional<Nodes> nodes = call[0].nodes();
    return nodes && call.count(1) && *call.count(1) < nodes->size()
               ? Symbol((*nodes)[*call.count(1)])
               : call.unknown();
  };
  models["Substitute"] = substitute;
  models["Rebuild"] = rebuild;
  models["SetAttr"] = setAttr;
}

void addGraphModels(Models &models) {
  addValueModels(models);
  auto onTensor = [&](StringRef name, auto model) {
    models[name] = [model](const Call &call) -> Symbol {
      return call.tensor(0) ? model(call, *call.tensor(0)) : call.unknown();
    };
  };
  onTensor("RankOf", [](const Call &call, Node &node) {
    return call.integer(
        call.path.number(static_cast<int64_t>(node.type.declared->size())));
  });
  for (StringRef name : {"ExtentsOf", "MakeExtents"})
    onTensor(name, [](const Call &, Node &node) -> Symbol {
      return *node.type.declared;
    });
  onTensor("ShapeOf", [](const Call &call, Node &node) -> Symbol {
    call.path.assume(isStatic(*node.type.declared, call.path));
    return node.extents;
  });
  models["DimOf"] = dimOf;
  models["BroadcastsInto"] = broadcastsInto;

  auto onType = [&](StringRef name, auto model) {
    models[name] = [model](const Call &call) -> Symbol {
      const auto *type = call[0].as<TypeSymbol>();
      return type && !type->length ? model(call, *type) : call.unknown();
    };
  };
  onType("IsStatic", [](const Call &call, const TypeSymbol &type) {
    return call.holds(type.declared ? isStatic(*type.declared, call.path)
                                    : call.path.number(0));
  });
  onType("WithShape", [](const Call &call, const TypeSymbol &type) {
    std::optional<List> extents = call[1].list(call.path);
    return extents ? Symbol(TypeSymbol{type.element, extents}) : call.unknown();
  });
  onType("WithElement", [](const Call &call, const TypeSymbol &type) {
    const auto *other = call[1].as<TypeSymbol>();
    return other && type.declared
               ? Symbol(TypeSymbol{other->element, type.declared})
               : call.unknown();
  });
  models["MakeShapeType"] = [](const Call &call) {
    std::optional<List> list = call[0].entries(call.path);
    return list ? Symbol(TypeSymbol{
                      IndexType::get(&call.path.context), {}, list->size()})
                : call.unknown();
  };
}

} // namespace tosa_rewrite::proof
