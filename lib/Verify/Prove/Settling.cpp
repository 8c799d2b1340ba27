// Makes new ops, and runs the definitions of `lib/Tosa` on unknown extents.

#include "Verify/Prove/Graph.h"

#include "Tosa/Inference.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;

namespace tosa_rewrite::proof {

namespace {
/// What a definition finds wrong is assumed not to hold of a matched op, and is
/// claimed not to hold of a new one.
class SymbolicOp : public spec::Inspection {
public:
  SymbolicOp(Graph &graph, Node &node, Operation *standIn,
             spec::Validator &validator)
      : Inspection(standIn, *node.kind, validator), graph(graph),
        path(graph.path), node(node) {
    for (auto [index, shape] : llvm::enumerate(shapes))
      if (shape)
        shape = operand(index).extents;
  }

private:
  Node &operand(size_t index) const { return *resolve(node.operands[index]); }

  bool report(spec::Fault fault, SymInt condition, const Twine &) override {
    // A proof says nothing of profiles and levels.
    if (fault > spec::Fault::Require)
      return condition.known() == 1;
    if (!node.isNew)
      path.assume(!condition);
    else if (condition.known() == 1)
      path.giveUp("the new " + kind.name + " may not be valid");
    else
      path.claim(!condition, "the new " + kind.name + " may not be valid");
    return path.isOver();
  }

  Attribute attribute(StringRef name) override {
    return graph.attributeOf(node, name).attribute();
  }

  /// The extent that an entry of -1 has been declared for.
  SymInt extentBehind(SymInt entry) {
    const check::Expression term = path.terms[path.idOf(entry)];
    auto [condition, then, otherwise] = term.operands;
    if (term.op != Primitive::Select)
      return entry;
    SymInt other = extentBehind(path.read(otherwise));
    return path.terms.isInteger(then, -1)
               ? other
               : ifElse(path.read(condition), extentBehind(path.read(then)),
                        other);
  }

  /// One entry of a new reshape may be -1. Any value for it will do here, since
  /// the definition then claims the right number of elements.
  SymList workOut(SymList entries) {
    SymInt open = 0;
    for (SymInt &entry : entries) {
      open = open + (entry == -1);
      entry = extentBehind(path.read(path.idOf(entry)));
    }
    errorIf(open > 1, "");
    for (SymInt &entry : entries)
      if (entry.known() == -1) {
        entry = 1;
        entry = productOf(shape(0)) / productOf(entries);
      }
    return entries;
  }

  std::optional<SymList> entriesOf(size_t index) override {
    const Node &shape = operand(index);
    if (!node.is(spec::reshape))
      return shape.extents;
    return shape.resolved ? *shape.resolved : workOut(shape.extents);
  }

  SymInt isAtMost(StringRef low, StringRef high) override {
    SymInt a = graph.scalarOf(node, low), b = graph.scalarOf(node, high);
    if (!path.formatOf(a))
      return a <= b;
    return path.compute(Primitive::RealLess, {a, b}) |
           path.compute(Primitive::RealEqual, {a, b});
  }

  std::optional<SymInt> holds(size_t index, int64_t number) override {
    SymInt value = graph.elementAt(operand(index), Position::only());
    check::FloatFormat format = path.formatOf(value);
    if (!format)
      return value == number;
    return path.compute(
        Primitive::RealEqual,
        {value, path.compute(Primitive::FromInteger, SymInt(number), format)});
  }

  /// The solver does better with a product than with a quotient.
  std::optional<SymInt> divideExactly(SymInt dividend, SymInt divisor,
                                      const Twine &cause) override {
    if (node.isNew)
      return Inspection::divideExactly(dividend, divisor, cause);
    SymInt quotient = path.unknownIndex(0);
    path.assume(quotient * divisor == dividend);
    return quotient;
  }

  void reads(size_t index, function_ref<spec::AxisMap(size_t)> mapOf) override {
    node.sources.emplace_back(
        index, llvm::map_to_vector<0>(llvm::seq(resultShape->size()), mapOf));
  }

  void picks(const spec::Picker &picker) override { node.picker = picker; }

  void combines(function_ref<spec::Combination()> describe) override {
    if (resultShape)
      node.combination = describe();
  }

  Graph &graph;
  Path &path;
  Node &node;
};
} // namespace

bool isWellFormed(Graph &graph, Node &node) {
  const spec::Operator &kind = *node.kind;
  OperationName name(kind.name, &graph.path.context);
  bool fits = !node.operands.empty() && !node.isShape() &&
              (kind.takesList || node.operands.size() == kind.operands.size());
  for (auto [index, operand] : llvm::enumerate(node.operands))
    fits &= (kind.operand(index).column == 'S') == resolve(operand)->isShape();
  NamedAttrList forms;
  for (StringAttr each : name.getAttributeNames()) {
    Symbol symbol = graph.attributeOf(node, each);
    if (!symbol.attribute())
      return false;
    forms.append(each, formOf(symbol.attribute()));
  }
  std::ignore = name.verifyInherentAttrs(forms, [&] {
    fits = false;
    return InFlightDiagnostic();
  });
  return fits;
}

/// Whether all the operands are static whose shapes decide that of the result.
static bool hasStaticData(Node &node) {
  return llvm::all_of(llvm::enumerate(node.operands), [&](auto operand) {
    std::optional<SymList> declared = extentsOf(resolve(operand.value())->type);
    return !declared || node.kind->operand(operand.index()).isConstant ||
           (node.combination && node.combination->bias == operand.index()) ||
           allOf(*declared, [](SymInt each) { return each != -1; }).known() ==
               1;
  });
}

void Graph::settle(Node &node) {
  if (node.arranged)
    settle(*resolve(node.arranged));
  if (std::exchange(node.isSettled, true) || !node.kind || node.isConstant)
    return;
  for (Node *operand : node.operands)
    settle(*resolve(operand));
  StringRef name = node.kind->name;
  if (!node.isSupported())
    path.giveUp("the prover does not know " + name + " at all shapes");
  if (path.isOver())
    return;
  StandIns standIns(path.context);
  Operation *standIn = standIns.opOf(node);
  if (!isWellFormed(*this, node))
    return path.giveUp(
        "the new " + name +
        " may lack an operand or an attribute, or have one of the wrong kind");
  spec::Validator validator;
  SymbolicOp op(*this, node, standIn, validator);
  op.run(standIn->getResultTypes());
  if (!op.resultShape)
    return path.giveUp("it rests on the shape of a " + name);
  node.fill = op.fill;
  // A table is read whole, and so must not first be made within a case.
  if (node.is(spec::table))
    rowOf(*resolve(node.operands[1]));
  // A run is the concat of its inputs only along the axis that it comes from.
  for (Node *operand : node.operands)
    if (operand->runOf)
      path.claim(node.is(spec::concat)
                     ? areSame(attributeOf(node, "axis").attribute(),
                               attributeOf(*operand->runOf, "axis").attribute())
                     : SymInt(false),
                 "it takes any number of inputs");
  if (!node.isNew)
    return path.assume(allEqual(*op.resultShape, node.extents));
  node.extents = *op.resultShape;
  // Inference gives no wrong extent. Unless the data is static, it may leave
  // any dynamic.
  if (std::exchange(node.isDraft, false))
    node.type = hasStaticData(node) ? makeTensorType(node.extents, node.type)
                                    : makeLeaf(node.type, node.extents)->type;
  SymList declared = *extentsOf(node.type);
  if (declared.size() != node.extents.size())
    return path.giveUp("the new " + name + " may have the wrong rank");
  for (auto [given, extent] : llvm::zip(declared, node.extents))
    path.claim((given == -1) | (given == extent),
               "the type of the new " + name + " may not fit");
}

/// Whether it is a shape, or a ranked tensor of plain elements of TOSA 1.0.
static bool isPlain(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  std::optional<spec::Element> element = spec::elementOf(type);
  return isa<tosa::shapeType>(type) ||
         (tensor && !encodingOf(tensor) && element &&
          spec::typeOf(*element, type.getContext()) == tensor.getElementType());
}

/// Gives a new constant its extents and its elements. False if they are not
/// known.
static bool fillConstant(Node &node, Path &path) {
  const Symbol &values = node.attributes["values"];
  auto dense =
      dyn_cast_if_present<DenseElementsAttr>(formOf(values.attribute()));
  std::optional<SymbolicArray> array = values.array(path);
  if (node.isDraft || !(dense || (array && array->isContents)) ||
      node.isShape() != (node.kind->results[0].column == 'S'))
    return false;
  if (node.isShape()) {
    if (!dense || !dense.getElementType().isIndex())
      return false;
    node.extents = *asSymList(values.attribute());
    return static_cast<int64_t>(node.extents.size()) ==
           cast<tosa::shapeType>(node.type).getRank();
  }
  if (!array || array->element != node.element())
    return false;
  path.claim(allEqual(array->shape, *extentsOf(node.type)),
             "a new constant may not fit its type");
  node.extents = array->shape;
  node.contents = array;
  return true;
}

Symbol Graph::create(StringRef name, const Nodes &operands,
                     decltype(Node::attributes) attributes, Type type,
                     bool isDraft) {
  Node node{type,
            {},
            spec::findOperator(name),
            flatten(operands),
            std::move(attributes),
            /*isNew=*/true};
  node.isDraft = isDraft;
  if (!node.kind)
    return Unknown{name.str()};
  if (!isDraft && !isPlain(type))
    return Unknown{"a type that TOSA 1.0 lacks"};
  for (const Symbol &attribute : llvm::make_second_range(node.attributes))
    if (attribute.as<Unknown>())
      return attribute;
  node.isConstant = name.starts_with("tosa.const");
  if (node.isConstant && !fillConstant(node, path))
    return Unknown{"the contents of a new constant"};
  return add(std::move(node));
}

Symbol Graph::giveType(Node &node, Node *replaced) {
  if (!node.isDraft)
    return &node;
  if (replaced) {
    node.type = replaced->type;
    node.isDraft = false;
    return &node;
  }
  if (!node.type)
    node.type = inferElement(*node.kind, node.operands);
  if (!node.type)
    return Unknown{"a type that cannot be inferred"};
  settle(node);
  return &node;
}

Type inferElement(const spec::Operator &kind, const Nodes &operands) {
  return spec::inferElement(kind, llvm::map_to_vector(operands, [](Node *each) {
                              return resolve(each)->element();
                            }));
}

} // namespace tosa_rewrite::proof
