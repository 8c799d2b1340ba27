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

Node *Graph::makeShape(Node &user, size_t index) {
  size_t length = user.extents.size() * (user.is(spec::pad) ? 2 : 1);
  if (user.is(spec::resize) && index > 1)
    length = 2;
  Node *shape =
      add({tosa::shapeType::get(&path.context, static_cast<int>(length)), {}});
  shape->isConstant = true;
  if (!user.is(spec::reshape)) {
    shape->extents =
        path.unknownIndices(length, user.is(spec::resize) ? INT64_MIN : -1);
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
    return makeShape(node, index);
  // The dialect takes no dynamic type for these.
  if (port.axes == "1")
    return add({RankedTensorType::get({1}, element), {1}});
  if (port.isConstant) {
    SymInt length = 1;
    if (node.is(spec::table))
      length = element.isInteger(8) ? 256 : 513;
    else if (port.axes == "n" && rank != 0 && flagOf(node, "per_channel"))
      length = node.extents.back();
    return makeLeaf(element, {length});
  }
  if (port.hasFixedRank()) {
    Node *leaf = makeLeaf(element, path.unknownIndices(port.axes.size(), 1));
    leaf->holdsIndices = node.is(spec::gather) && index == 1;
    return leaf;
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

Node *Graph::makeRun(Node &concat) {
  Node *run = makeOperand(concat, 0, concat.element());
  run->runOf = &concat;
  return run;
}

Node *Graph::pickFrom(Node &run) {
  Node &concat = *run.runOf, *picked = makeOperand(concat, 0, run.element());
  if (path.fork(2) == 1)
    run.parts.push_back(makeRun(concat));
  run.parts.push_back(picked);
  if (path.fork(2) == 1)
    run.parts.push_back(makeRun(concat));
  concat.operands = flatten(concat.operands);
  return picked;
}

void Graph::tellKind(Node &node, ArrayRef<const spec::Operator *> kinds) {
  if (node.kind || node.contents || isFrozen)
    return;
  auto possible = llvm::filter_to_vector(kinds, [&](const auto *kind) {
    return !llvm::is_contained(node.otherKinds, kind);
  });
  if (size_t chosen = path.fork(possible.size() + 1); chosen != 0)
    open(node, *possible[chosen - 1], std::nullopt);
  else
    llvm::append_range(node.otherKinds, possible);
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
  if (node.isConstant || kind.name.starts_with("tosa.const") ||
      llvm::is_contained(node.otherKinds, &kind))
    return path.drop();
  if (!node.isSupported())
    return path.giveUp("the prover does not know " + kind.name +
                       " at all shapes");
  SmallVector<const spec::Row *> rows;
  for (const spec::Row &row : kind.rows)
    if (row.columns[kind.results[0].column - 'A'] ==
        spec::elementOf(node.element()))
      rows.push_back(&row);
  size_t rank = node.extents.size(), chosen = path.fork(rows.size());
  if ((kind.operands[0].hasFixedRank() &&
       rank != kind.operands[0].axes.size()) ||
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
  if (kind.takesList && !operandCount)
    return node.operands.push_back(makeRun(node));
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
  if (name == "kernel" || name == "stride" || name == "dilation")
    return makeSymList(context, path.unknownIndices(rank - 2, 1));
  if (name == "pad" || name == "out_pad")
    return makeSymList(
        context,
        path.unknownIndices(2 * (rank - 2), name == "pad" ? 0 : INT64_MIN));
  if (name == "mode")
    return tosa::ResizeModeAttr::get(
        context, path.fork(2) == 0 ? tosa::ResizeMode::NEAREST_NEIGHBOR
                                   : tosa::ResizeMode::BILINEAR);
  // No result depends on it, so it is not worth two cases.
  if (name == "local_bound")
    return makeCondition(context, path.unknownIndex(0, 1));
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
  bool hasAttribute = node.hasAttribute(name, path.context);
  if (node.isNew && name == "nan_mode" && hasAttribute)
    return tosa::NanPropagationModeAttr::get(
        &path.context, tosa::NanPropagationMode::PROPAGATE);
  if (Attribute usual = spec::defaultOf(StringAttr::get(&path.context, name));
      usual && node.isNew)
    return usual;
  if (node.isNew || node.operands.empty() || isFrozen || !hasAttribute)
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
  if (isFrozen && !node.isConstant)
    return Unknown{"a constant within a filter"};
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
  return !a.runOf && !b.runOf && a.element() == b.element() &&
         a.isShape() == b.isShape() && a.extents.size() == b.extents.size() &&
         (!a.kind || !b.kind || a.kind == b.kind) && !feeds(a, b) &&
         !feeds(b, a);
}

void Graph::assumeSame(Node &a, Node &b) {
  if (&a == &b)
    return;
  if (!mayBeSame(a, b))
    return path.drop();
  if ((a.kind || a.contents) && !b.kind && !b.contents)
    return assumeSame(b, a);
  ++leavesNarrowed;
  path.assume(allEqual(a.extents, b.extents));
  path.assume(areSame(a.type, b.type));
  if (a.kind || a.contents || a.isShape())
    return;
  if (a.isConstant)
    contentsOf(b);
  if (a.splat)
    path.assume(*a.splat == splatOf(b).value);
  a.alias = &b;
}

} // namespace tosa_rewrite::proof
