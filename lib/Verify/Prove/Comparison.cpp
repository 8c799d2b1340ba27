#include "Verify/Prove/Comparison.h"

#include "Natives/Numbers.h"
#include "Verify/Prove/Totals.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace tosa_rewrite::proof {

static bool skipsElements(Node &node, Path &path) {
  return node.is(spec::slice) || node.picker || node.isSampled ||
         (node.combination && !path.isSure(node.combination->readsAll));
}

/// Following one element of the result does not show that a new op is defined
/// where nothing reads it. An old op of its kind and shape may.
static void claimDefinedWhereUnread(Graph &graph, ArrayRef<Node *> olds,
                                    Node &node, bool isCut) {
  Path &path = graph.path;
  if (!node.isNew || path.isOver())
    return;
  bool computes =
      node.isPointwise() || node.combination || node.contents || node.picker;
  if (isCut && computes &&
      !graph
           .findFailure(
               Effort::Full,
               [&] {
                 Position any{path.anyIndexInto(node.extents), node.extents};
                 for (Node *old : olds)
                   if (old->kind == node.kind && !old->isConstant &&
                       path.isSure(allEqual(old->extents, node.extents)))
                     graph.elementAt(*old, any);
                 graph.elementAt(node, any);
               })
           .empty())
    path.giveUp("the new " + node.kind->name +
                " may be undefined for an element that nothing reads");
  isCut = (isCut && !computes) || skipsElements(node, path);
  for (Node *operand : node.operands)
    claimDefinedWhereUnread(graph, olds, *resolve(operand), isCut);
}

/// A guard on all elements of an array holds of those that have been read.
static void assumeTruths(Graph &graph) {
  Path &path = graph.path;
  llvm::SaveAndRestore anywhere(graph.reading, Reading::Anywhere);
  for (const SymbolicArray &truth : graph.truths) {
    llvm::SmallDenseSet<TermId> seen;
    for (const Read &read : std::vector<Read>(graph.reads))
      if (read.node->isConstant && seen.insert(read.value.term()).second &&
          path.isSure(allEqual(read.node->extents, truth.shape)))
        path.assume(truth.at(read.position.reshaped()));
  }
}

static void chooseMethod(Graph &graph, ArrayRef<Node *> nodes) {
  constexpr size_t mostAxesOrdered = 4;
  auto orderOf = [&](Node &transpose) {
    return *asSymList(graph.attributeOf(transpose, "perms").attribute());
  };
  bool hasReduction = false, hasOpenOrder = false;
  for (Node *each : nodes) {
    bool isReduction =
        each->combination && !each->kind->operands[0].hasFixedRank();
    hasReduction |= isReduction;
    hasOpenOrder |=
        each->is(spec::transpose) && each->extents.size() > mostAxesOrdered &&
        !llvm::all_of(orderOf(*each),
                      [](SymInt axis) { return axis.known().has_value(); });
    graph.followsDigits |= (each->combination && !isReduction) ||
                           each->arranged || each->is(spec::reshape);
  }
  graph.leavesOrderOpen = hasReduction && hasOpenOrder && !graph.followsDigits;
  graph.followsDigits |= hasReduction && !graph.leavesOrderOpen;
  // The reasoner needs to know which axis is which, and the solver does not.
  graph.path.reasons =
      graph.followsDigits || (graph.path.reasons && !hasOpenOrder);
  for (Node *each : nodes)
    if (graph.followsDigits && each->is(spec::transpose))
      graph.path.decideOrder(orderOf(*each));
}

void compare(Graph &graph, Node &root, Node &replacement) {
  Path &path = graph.path;
  llvm::SetVector<Node *> olds = nodesBehind(root),
                          news = nodesBehind(replacement);
  if (news.contains(&root))
    return path.giveUp("it uses the op that it replaces");
  graph.settle(replacement);
  if (path.isOver())
    return;
  if (root.element() != replacement.element() ||
      root.extents.size() != replacement.extents.size())
    return path.giveUp("the result may have another type");
  // The engine gives a new op the extents that the type of the old one knows.
  if (!replacement.isNew || replacement.isConstant)
    path.claim(areSame(root.type, replacement.type),
               "the result may have another type");
  path.claim(allEqual(root.extents, replacement.extents),
             "the result may have another shape");
  // Those were the entries of a shape, which has no other elements.
  if (root.isShape())
    return;
  chooseMethod(graph, llvm::to_vector(llvm::concat<Node *const>(olds, news)));
  if (path.reasons)
    graph.referee.establish(path);

  Position position{path.anyIndexInto(root.extents), root.extents};
  graph.followed = position.index;
  SymInt before = graph.elementAt(root, position);
  graph.reading = Reading::Again;
  SymInt after = graph.elementAt(replacement, position);
  if (path.idOf(before) != path.idOf(after) || !path.claims.empty()) {
    if (path.idOf(before) != path.idOf(after))
      explainTotals(graph);
    assumeTruths(graph);
  }
  path.claimSame(before, after, "an element may differ");
  claimDefinedWhereUnread(graph, olds.getArrayRef(), replacement, false);
}

} // namespace tosa_rewrite::proof
