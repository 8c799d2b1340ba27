// Grows the matched graph as the guards look at it.

#include "Verify/Prove/Graph.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;

namespace tosa_rewrite::proof {

Node *Graph::makeLeaf(Type element, SymList extents) {
  SymList declared;
  for (SymInt extent : extents)
    declared.push_back(ifElse(path.unknownIndex(0, 1), -1, extent));
  return add({makeTensorType(declared, element), std::move(extents)});
}

Node *Graph::makeShape(Node &user) {
  size_t length = user.extents.size() * (user.is(spec::pad) ? 2 : 1);
  Node *shape =
      add({tosa::shapeType::get(&path.context, static_cast<int>(length)), {}});
  shape->isConstant = true;
  if (!user.is(spec::reshape)) {
    shape->extents = path.unknownIndices(length, -1);
    return shape;
  }
  // One entry may be left to follow from the others.
  shape->resolved = user.extents;
  SymInt open = 0;
  for (SymInt extent : user.extents) {
    shape->extents.push_back(ifElse(path.unknownIndex(0, 1), -1, extent));
    open = open + (shape->extents.back() == -1);
  }
  path.assume(open <= 1);
  return shape;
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
  if (port.column == 'S')
    return makeShape(node);
  if (port.isConstant) {
    SymInt length = 1;
    if (node.is(spec::table))
      length = element.isInteger(8) ? 256 : 513;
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
  ++leavesNarrowed;
  if (kind.name == (node.isShape() ? "tosa.const_shape" : "tosa.const")) {
    node.attributes["values"] = contentsOf(node);
    node.kind = &kind;
    return;
  }
  node.kind = &kind;
  if (node.isConstant || kind.name.starts_with("tosa.const"))
    return path.drop();
  if (!node.isSupported())
    return path.giveUp("the prover does not know " + kind.name +
                       " at all shapes");
  if (kind.takesList && !operandCount)
    return path.giveUp("it takes any number of inputs");
  SmallVector<const spec::Row *> rows;
  for (const spec::Row &row : kind.rows)
    if (row.columns[kind.results[0].column - 'A'] ==
        spec::elementOf(node.element()))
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
    SymList perms = path.unknownIndices(rank, 0, rank - 1);
    path.assume(isPermutation(perms));
    return withTerms(
        DenseI32ArrayAttr::get(context, SmallVector<int32_t>(rank)), perms);
  }
  if (name == "kernel" || name == "stride")
    return makeSymList(context, path.unknownIndices(2, 1, INT32_MAX));
  if (name == "pad")
    return makeSymList(context, path.unknownIndices(4, 0, INT32_MAX));
  if (name == "min_val" || name == "max_val")
    return Scalar{node.element(), path.unknownElement(node.element())}
        .asAttribute();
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

SymInt Graph::scalarOf(Node &node, StringRef name) {
  Symbol symbol = attributeOf(node, name);
  if (auto scalar = symbol.scalar(path);
      scalar && scalar->type == node.element())
    return scalar->value;
  giveUpOn(path, symbol, name);
  return path.unknownElement(node.element());
}

bool Graph::flagOf(Node &node, StringRef name) {
  Symbol symbol = attributeOf(node, name);
  if (auto scalar = symbol.scalar(path); scalar && scalar->type.isInteger(1))
    return path.decide(scalar->value);
  giveUpOn(path, symbol, name);
  return false;
}

Symbol Graph::contentsOf(Node &node) {
  if (node.isShape())
    return withTerms(Builder(&path.context)
                         .getIndexTensorAttr(llvm::map_to_vector(
                             node.extents, std::mem_fn(&SymInt::clamped))),
                     node.extents);
  if (!node.operands.empty())
    path.drop();
  if (!std::exchange(node.isConstant, true)) {
    ++leavesNarrowed;
    path.assume(
        allOf(*extentsOf(node.type), [](SymInt each) { return each != -1; }));
  }
  return SymbolicArray{
      node.element(), node.extents,
      [this, &node](const Position &at) { return elementAt(node, at); }, &node,
      /*isContents=*/true};
}

Scalar Graph::splatOf(Node &node) {
  contentsOf(node);
  if (!node.splat) {
    ++leavesNarrowed;
    node.splat = node.isShape() ? path.unknownIndex(-1)
                                : path.unknownElement(node.element());
  }
  if (node.isShape())
    for (SymInt entry : node.extents)
      path.assume(entry == *node.splat);
  return {node.element(), *node.splat};
}

static bool feeds(Node &from, Node &to) {
  return llvm::any_of(to.operands, [&](Node *operand) {
    return resolve(operand) == &from || feeds(from, *resolve(operand));
  });
}

bool Graph::mayBeSame(Node &a, Node &b) const {
  return a.element() == b.element() && a.isShape() == b.isShape() &&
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
  ++leavesNarrowed;
  path.assume(allEqual(a.extents, b.extents));
  path.assume(areSame(a.type, b.type));
  if (a.kind || a.isShape())
    return;
  if (a.isConstant)
    contentsOf(b);
  if (a.splat)
    path.assume(*a.splat == splatOf(b).value);
  a.alias = &b;
}

} // namespace tosa_rewrite::proof
