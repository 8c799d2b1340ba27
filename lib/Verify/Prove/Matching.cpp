// Grows the matched graph as the guards look at it.

#include "Verify/Prove/Graph.h"

#include "Tosa/Definitions.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;

namespace tosa_rewrite::proof {

bool Node::isPointwise() const {
  return kind &&
         llvm::is_contained({spec::elementwise, spec::absolute, spec::sum,
                             spec::difference, spec::product, spec::quotient,
                             spec::power, spec::shift, spec::negate,
                             spec::clamp, spec::table, spec::rescale},
                            kind->inspect);
}

bool Node::isPool() const { return is(spec::pool) || is(spec::averagePool); }

static bool isSupported(const Node &node) {
  return node.isPointwise() || node.isPool() ||
         llvm::is_contained({spec::reverse, spec::reduction, spec::argMax,
                             spec::concat, spec::pad, spec::reshape,
                             spec::slice, spec::tile, spec::transpose},
                            node.kind->inspect);
}

Node *Graph::makeLeaf(Type element, List extents) {
  List declared;
  for (Expr extent : extents)
    declared.push_back(
        choose(path.unknownIndex(0, 1), path.number(-1), extent));
  return add({{element, declared}, std::move(extents)});
}

Node *Graph::makeRoot(const spec::Operator &kind) {
  llvm::SmallSetVector<spec::Element, 16> elements;
  for (const spec::Row &row : kind.rows)
    if (!kind.results.empty() && kind.results[0].hasColumn())
      elements.insert(row.columns[kind.results[0].column - 'A']);
  if (elements.empty())
    elements.insert(spec::I32);
  size_t rank = path.fork(maxRank + 1);
  return makeLeaf(
      spec::typeOf(elements[path.fork(elements.size())], &path.context),
      path.unknownIndices(rank, 1));
}

Node *Graph::makeOperand(Node &node, size_t index, Type element) {
  const spec::Port &port = node.kind->operand(index);
  size_t rank = node.extents.size();
  if (port.column == 'S') {
    Node *shape =
        add({{element, {}, node.is(spec::pad) ? 2 * rank : rank}, {}});
    shape->isConstant = true;
    if (node.is(spec::reshape))
      shape->resolved = node.extents;
    for (size_t entry : llvm::seq(*shape->type.length))
      shape->extents.push_back(shape->resolved ? choose(path.unknownIndex(0, 1),
                                                        path.number(-1),
                                                        node.extents[entry])
                                               : path.unknownIndex(-1));
    return shape;
  }
  if (port.isConstant) {
    Expr length = path.number(1);
    if (node.is(spec::table))
      length = path.number(element.isInteger(8) ? 256 : 513);
    else if (port.axes == "n" && rank != 0 && flagOf(node, "per_channel"))
      length = node.extents.back();
    return makeLeaf(element, {length});
  }
  bool isAlone =
      node.kind->operands.size() == 1 || node.kind->operands[1].isConstant;
  if ((node.isPointwise() && isAlone) || node.is(spec::reverse))
    return makeLeaf(element, node.extents);
  if (node.is(spec::reshape))
    rank = path.fork(maxRank + 1);
  rank += node.is(spec::argMax) ? 1 : 0;
  if (rank > maxRank)
    path.drop();
  return makeLeaf(element, path.unknownIndices(rank, 1));
}

void Graph::open(Node &node, const spec::Operator &kind,
                 std::optional<size_t> operandCount) {
  if (kind.name == (node.isShape() ? "tosa.const_shape" : "tosa.const")) {
    node.attributes["values"] = contentsOf(node);
    node.kind = &kind;
    return;
  }
  node.kind = &kind;
  if (node.isConstant || kind.name.starts_with("tosa.const"))
    return path.drop();
  if (!isSupported(node))
    return path.giveUp("the prover does not know " + kind.name +
                       " at all shapes");
  if (kind.takesList && !operandCount)
    return path.giveUp("it takes any number of inputs");
  SmallVector<const spec::Row *> rows;
  for (const spec::Row &row : kind.rows)
    if (row.columns[kind.results[0].column - 'A'] ==
        spec::elementOf(node.type.element))
      rows.push_back(&row);
  size_t rank = node.extents.size(), chosen = path.fork(rows.size());
  if ((node.isPool() && rank != 4) ||
      (rank == 0 && kind.operands[0].axes == "+" && !node.is(spec::argMax)))
    path.drop();
  if (path.isOver())
    return;
  auto typeAt = [&](char column) -> Type {
    if (column == 'S')
      return IndexType::get(&path.context);
    return spec::typeOf(rows[chosen]->columns[column - 'A'], &path.context);
  };
  if (kind.accumulator != 0)
    node.attributes["acc_type"] = TypeAttr::get(typeAt(kind.accumulator));
  if (node.is(spec::rescale))
    node.attributes["scale32"] =
        BoolAttr::get(&path.context, typeAt('C').isInteger(32));
  for (size_t index :
       llvm::seq(kind.takesList ? *operandCount : kind.operands.size()))
    node.operands.push_back(
        makeOperand(node, index, typeAt(kind.operand(index).column)));
}

Symbol Graph::chooseAttribute(Node &node, StringRef name) {
  MLIRContext *context = &path.context;
  auto rank = static_cast<int64_t>(node.operands[0]->extents.size());
  if (name == "axis")
    return IntegerAttr::get(IntegerType::get(context, 32),
                            static_cast<int64_t>(path.fork(rank)));
  if (name == "perms") {
    List perms = path.unknownIndices(rank, 0, rank - 1);
    path.assume(path.allDistinct(perms));
    return Spelled{perms, IntegerType::get(context, 32), true};
  }
  if (name == "kernel" || name == "stride")
    return Spelled{path.unknownIndices(2, 1), IntegerType::get(context, 64),
                   true};
  if (name == "pad")
    return Spelled{path.unknownIndices(4, 0), IntegerType::get(context, 64),
                   true};
  if (name == "min_val" || name == "max_val")
    return Scalar{node.type.element, path.unknownElement(node.type.element)};
  if (name == "nan_mode")
    return tosa::NanPropagationModeAttr::get(
        context, path.fork(2) == 0 ? tosa::NanPropagationMode::PROPAGATE
                                   : tosa::NanPropagationMode::IGNORE);
  // The specification leaves the result of INEXACT_ROUND open.
  if (name == "rounding_mode")
    return tosa::RoundingModeAttr::get(
        context, path.fork(2) == 0 ? tosa::RoundingMode::SINGLE_ROUND
                                   : tosa::RoundingMode::DOUBLE_ROUND);
  return BoolAttr::get(context, path.fork(2) == 1);
}

Symbol Graph::attributeOf(Node &node, StringRef name) {
  if (auto known = node.attributes.find(name); known != node.attributes.end())
    return known->second;
  if (node.isNew && name == "nan_mode")
    return tosa::NanPropagationModeAttr::get(
        &path.context, tosa::NanPropagationMode::PROPAGATE);
  if (node.isNew || node.operands.empty() ||
      !llvm::is_contained(
          OperationName(node.kind->name, &path.context).getAttributeNames(),
          name))
    return Unknown{("the attribute '" + name + "'").str()};
  return node.attributes[name.str()] = chooseAttribute(node, name);
}

static void giveUpOn(Path &path, const Symbol &symbol, StringRef name) {
  const auto *unknown = symbol.as<Unknown>();
  path.giveUp("it rests on " +
              (unknown ? unknown->cause : "the form of '" + name.str() + "'"));
}

List Graph::listOf(Node &node, StringRef name, size_t length) {
  Symbol symbol = attributeOf(node, name);
  Type element = IntegerType::get(&path.context, name == "perms" ? 32 : 64);
  if (std::optional<List> list = symbol.listAs(element, true, path);
      list && list->size() == length)
    return *list;
  giveUpOn(path, symbol, name);
  return List(length, path.number(0));
}

Expr Graph::scalarOf(Node &node, StringRef name) {
  Symbol symbol = attributeOf(node, name);
  if (auto scalar = symbol.scalar(path);
      scalar && scalar->type == node.type.element)
    return scalar->value;
  giveUpOn(path, symbol, name);
  return path.unknownElement(node.type.element);
}

bool Graph::flagOf(Node &node, StringRef name) {
  Symbol symbol = attributeOf(node, name);
  if (auto scalar = symbol.scalar(path); scalar && scalar->type.isInteger(1))
    return path.decide(scalar->value);
  giveUpOn(path, symbol, name);
  return false;
}

size_t Graph::axisOf(Node &node) {
  Symbol symbol = attributeOf(node, "axis");
  std::optional<Scalar> axis = symbol.scalar(path);
  for (size_t each : llvm::seq(node.operands[0]->extents.size()))
    if (axis && axis->type.isSignlessInteger(32) &&
        path.decide(equal(axis->value, static_cast<int64_t>(each))))
      return each;
  giveUpOn(path, symbol, "axis");
  return 0;
}

Symbol Graph::contentsOf(Node &node) {
  if (node.isShape())
    return Spelled{node.extents, node.type.element, false};
  if (!node.operands.empty())
    path.drop();
  if (!std::exchange(node.isConstant, true))
    path.assume(path.allEqual(*node.type.declared, node.extents));
  return SymbolicArray{
      node.type.element, node.extents,
      [this, &node](const Position &at) { return elementAt(node, at); }, &node,
      /*isContents=*/true};
}

Scalar Graph::splatOf(Node &node) {
  contentsOf(node);
  if (!node.splat)
    node.splat = node.isShape() ? path.unknownIndex(-1)
                                : path.unknownElement(node.type.element);
  if (node.isShape())
    for (Expr entry : node.extents)
      path.assume(equal(entry, *node.splat));
  return {node.type.element, *node.splat};
}

static bool feeds(Node &from, Node &to) {
  return llvm::any_of(to.operands, [&](Node *operand) {
    return resolve(operand) == &from || feeds(from, *resolve(operand));
  });
}

bool Graph::mayBeSame(Node &a, Node &b) const {
  return a.type.element == b.type.element && a.isShape() == b.isShape() &&
         a.extents.size() == b.extents.size() &&
         (!a.kind || !b.kind || a.kind == b.kind) && !feeds(a, b) &&
         !feeds(b, a);
}

void Graph::assumeSame(Node &a, Node &b) {
  if (&a == &b)
    return;
  if (!mayBeSame(a, b))
    return path.drop();
  if (a.kind && !b.kind)
    return assumeSame(b, a);
  path.assume(path.allEqual(a.extents, b.extents));
  if (!a.isShape())
    path.assume(path.allEqual(*a.type.declared, *b.type.declared));
  if (a.kind || a.isShape())
    return;
  if (a.isConstant)
    contentsOf(b);
  if (a.splat)
    path.assume(equal(*a.splat, splatOf(b).value));
  a.alias = &b;
}

} // namespace tosa_rewrite::proof
