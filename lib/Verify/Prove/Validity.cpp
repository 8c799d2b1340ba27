// The conditions of `lib/Spec` once more, for extents that are unknown.

#include "Verify/Prove/Graph.h"

#include "Tosa/Definitions.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;

namespace tosa_rewrite::proof {

namespace {
class Conditions {
public:
  Conditions(Graph &graph, Node &node)
      : graph(graph), path(graph.path), node(node) {}

  /// The extents of the result.
  List run() {
    if (node.isNew && !hasFittingOperands()) {
      path.giveUp("the new " + node.kind->name +
                  " may have operands of the wrong types");
      return {};
    }
    List input = operand(0).extents;
    if (node.isPointwise())
      return pointwise(input);
    if (node.is(spec::reshape))
      return reshape(input);
    if (node.is(spec::transpose))
      return transpose(input);
    if (node.isPool())
      return pool(input);
    if (node.is(spec::pad) || node.is(spec::slice) || node.is(spec::tile))
      return byAxis(input);
    if (node.is(spec::reverse) || node.is(spec::reduction) ||
        node.is(spec::argMax) || node.is(spec::concat))
      return alongAxis(input);
    path.giveUp("the prover does not know " + node.kind->name +
                " at all shapes");
    return {};
  }

  void need(Expr condition) {
    if (node.isNew)
      path.claim(condition, "the new " + node.kind->name + " may not be valid");
    else
      path.assume(condition);
  }

private:
  Node &operand(size_t index) const { return *resolve(node.operands[index]); }
  void need(bool condition) { need(path.number(condition)); }

  bool fitsPort(const spec::Port &port, const Node &value,
                const spec::Row &row) const {
    if (value.isDraft)
      return port.hasColumn() &&
             spec::typeOf(row.columns[port.column - 'A'], &path.context) ==
                 value.type.element;
    if (port.column == 'S' || value.isShape())
      return port.column == 'S' && value.isShape();
    return port.hasColumn() && value.type.declared &&
           row.columns[port.column - 'A'] ==
               spec::elementOf(value.type.element) &&
           spec::typeOf(row.columns[port.column - 'A'], &path.context) ==
               value.type.element &&
           (port.hasFixedRank()
                ? value.type.declared->size() == port.axes.size()
                : port.axes == "*" || !value.type.declared->empty());
  }

  bool hasFittingOperands() const {
    const spec::Operator &kind = *node.kind;
    return !node.operands.empty() && kind.results.size() == 1 &&
           (kind.takesList || node.operands.size() == kind.operands.size()) &&
           llvm::any_of(kind.rows, [&](const spec::Row &row) {
             return fitsPort(kind.results[0], node, row) &&
                    llvm::all_of(llvm::seq(node.operands.size()),
                                 [&](size_t index) {
                                   return fitsPort(kind.operand(index),
                                                   operand(index), row);
                                 });
           });
  }

  void checkZeroPoint(size_t index, bool isUnsigned = false) {
    Type type = operand(index).type.element;
    if (type.isInteger(8))
      return;
    Expr zero =
        graph.elementAt(operand(index), {{path.number(0)}, {path.number(1)}});
    if (isa<FloatType>(type))
      return need(zero.apply(
          Primitive::RealEqual,
          {&path.terms, path.terms.constant(check::formatOf(type), 0)}));
    need(equal(zero, 0) || (path.number(isUnsigned) && equal(zero, INT16_MIN)));
  }

  void rescale(const List &input) {
    auto isWide = [](const Node &side) {
      return check::widthOf(side.type.element) > 16;
    };
    bool fromUnsigned = graph.flagOf(node, "input_unsigned"),
         toUnsigned = graph.flagOf(node, "output_unsigned"),
         isScale32 = graph.flagOf(node, "scale32"),
         isPerChannel = graph.flagOf(node, "per_channel");
    auto mode = dyn_cast_if_present<tosa::RoundingModeAttr>(
        graph.attributeOf(node, "rounding_mode").attribute());
    need(!(fromUnsigned && toUnsigned) &&
         !((fromUnsigned || toUnsigned) &&
           (isWide(node) || isWide(operand(0)))) &&
         operand(1).type.element.isInteger(isScale32 ? 32 : 16) &&
         !(isScale32 && operand(0).type.element.isInteger(48)) && mode &&
         (isScale32 || mode.getValue() != tosa::RoundingMode::DOUBLE_ROUND) &&
         !(isPerChannel && input.empty()));
    for (size_t index : {1, 2})
      need(equal(operand(index).extents[0], isPerChannel && !input.empty()
                                                ? input.back()
                                                : path.number(1)));
    checkZeroPoint(3, fromUnsigned);
    checkZeroPoint(4, toUnsigned);
  }

  List pointwise(List whole) {
    if (node.is(spec::rescale))
      rescale(whole);
    if (node.is(spec::negate)) {
      checkZeroPoint(1);
      checkZeroPoint(2);
    }
    if (node.is(spec::table))
      need(equal(operand(1).extents[0],
                 node.type.element.isInteger(8) ? 256 : 513));
    if (node.is(spec::clamp)) {
      Expr low = graph.scalarOf(node, "min_val"),
           high = graph.scalarOf(node, "max_val");
      need(isa<FloatType>(node.type.element)
               ? low.apply(Primitive::RealLess, high) ||
                     low.apply(Primitive::RealEqual, high)
               : low <= high);
    }
    for (size_t index : llvm::seq<size_t>(1, node.operands.size())) {
      if (node.kind->operands[index].isConstant)
        continue;
      if (operand(index).extents.size() != whole.size())
        path.giveUp("the new " + node.kind->name +
                    " may have operands of two ranks");
      for (auto [extent, own] : llvm::zip(whole, operand(index).extents)) {
        need(equal(extent, own) || equal(extent, 1) || equal(own, 1));
        extent = extent.apply(Primitive::Max, own);
      }
    }
    return whole;
  }

  List reshape(const List &input) {
    List output = operand(1).resolved.value_or(operand(1).extents);
    Expr open = path.number(0);
    for (auto [entry, extent] : llvm::zip(operand(1).extents, output)) {
      open = open + equal(entry, -1);
      need(path.number(0) < extent);
    }
    need(open <= path.number(1));
    need(equal(path.product(input), path.product(output)));
    return output;
  }

  List transpose(const List &input) {
    List perms = graph.listOf(node, "perms", input.size()), output;
    need(path.allDistinct(perms));
    for (Expr axis : perms) {
      need(isIndexInto(axis, input.size()));
      output.push_back(pick(input, axis));
    }
    return output;
  }

  List pool(List input) {
    if (node.isNew)
      path.giveUp("it makes a pool");
    if (path.isOver())
      return {};
    for (size_t index : llvm::seq<size_t>(1, node.operands.size()))
      checkZeroPoint(index);
    List kernel = graph.listOf(node, "kernel", 2),
         stride = graph.listOf(node, "stride", 2),
         pad = graph.listOf(node, "pad", 4);
    for (size_t axis : llvm::seq(2)) {
      Expr before = pad[2 * axis], after = pad[2 * axis + 1],
           windows = node.extents[axis + 1];
      need(before < kernel[axis] && after < kernel[axis]);
      need(equal((windows - path.number(1)) * stride[axis] + kernel[axis],
                 before + std::exchange(input[axis + 1], windows) + after));
    }
    return input;
  }

  List byAxis(List extents) {
    Expr zero = path.number(0);
    for (Node *shape : node.operands)
      if (shape->isShape() &&
          shape->extents.size() !=
              extents.size() * (node.is(spec::pad) ? 2 : 1)) {
        path.giveUp("the new " + node.kind->name +
                    " may have a shape of the wrong length");
        return {};
      }
    const List &entries = operand(1).extents;
    for (auto [axis, extent] : llvm::enumerate(extents)) {
      if (node.is(spec::pad)) {
        need(zero <= entries[2 * axis] && zero <= entries[2 * axis + 1]);
        extent = entries[2 * axis] + extent + entries[2 * axis + 1];
      } else if (node.is(spec::tile)) {
        need(zero < entries[axis]);
        extent = extent * entries[axis];
      } else {
        Expr rest = extent - entries[axis], size = operand(2).extents[axis];
        extent = choose(equal(size, -1), rest, size);
        need(zero <= entries[axis] && zero < extent && extent <= rest);
      }
    }
    return extents;
  }

  List alongAxis(List extents) {
    size_t axis = graph.axisOf(node);
    if (node.is(spec::reduction))
      extents[axis] = path.number(1);
    if (node.is(spec::argMax))
      extents.erase(&extents[axis]);
    for (size_t index : llvm::seq<size_t>(1, node.operands.size())) {
      List own = operand(index).extents;
      if (own.size() != extents.size()) {
        path.giveUp("the new tosa.concat may have inputs of two ranks");
        break;
      }
      own[axis] = extents[axis] = extents[axis] + own[axis];
      need(path.allEqual(own, extents));
    }
    return extents;
  }

  Graph &graph;
  Path &path;
  Node &node;
};
} // namespace

void Graph::settle(Node &node) {
  if (std::exchange(node.isSettled, true) || !node.kind || node.isConstant)
    return;
  for (Node *operand : node.operands)
    settle(*resolve(operand));
  if (path.isOver())
    return;
  Conditions conditions(*this, node);
  List extents = conditions.run();
  if (!node.isNew)
    return path.assume(path.allEqual(extents, node.extents));
  // Inference may leave any extent dynamic, and gives no wrong one.
  if (std::exchange(node.isDraft, false))
    node.type.declared = llvm::map_to_vector<6>(extents, [&](Expr extent) {
      return choose(equal(path.unknownIndex(0, 1), 0), path.number(-1), extent);
    });
  if (path.isOver() || extents.size() != node.type.declared->size())
    return path.giveUp("the new " + node.kind->name +
                       " may have the wrong rank");
  for (auto [index, operand] : llvm::enumerate(node.operands))
    if (node.kind->operand(index).axes == "1")
      conditions.need(equal(operand->extents[0], 1));
  for (auto [declared, extent] : llvm::zip(*node.type.declared, extents))
    path.claim(equal(declared, -1) || equal(declared, extent),
               "the type of the new " + node.kind->name + " may not fit");
  node.extents = std::move(extents);
}

} // namespace tosa_rewrite::proof
