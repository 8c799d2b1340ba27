// The ops that a rule matches and those that it makes, with unknown extents.

#ifndef TOSA_REWRITE_VERIFY_PROVE_GRAPH_H
#define TOSA_REWRITE_VERIFY_PROVE_GRAPH_H

#include "Tosa/Operators.h"
#include "Verify/Prove/Symbol.h"

#include <deque>
#include <map>

namespace tosa_rewrite::proof {

constexpr size_t maxRank = 6;

/// A value, and the op that gives it. With no `kind` it is a leaf: any value.
struct Node {
  TypeSymbol type;
  /// Those of a tensor when the model runs, or the entries of a shape.
  List extents;
  const spec::Operator *kind = nullptr;
  Nodes operands = {};
  std::map<std::string, Symbol, std::less<>> attributes = {};
  /// Whether the rewrite makes it. What is assumed of others is claimed of it.
  bool isNew = false, isSettled = false;
  /// Whether its type is yet to be inferred. It may have its elements already.
  bool isDraft = false;

  /// What a leaf turned out to be.
  Node *alias = nullptr;
  bool isConstant = false;
  std::optional<Expr> splat = {};
  /// Of a reshape's shape: its entries, with a -1 worked out.
  std::optional<List> resolved = {};
  /// Of a new constant.
  std::optional<SymbolicArray> contents = {};

  /// The one element of a leaf that is looked at. That each read is of this one
  /// is a claim.
  std::optional<std::pair<Position, Expr>> read = {};
  std::optional<check::Tensor> row = {};

  bool isShape() const { return type.length.has_value(); }
  bool is(void (*inspect)(spec::Inspection &)) const {
    return kind && kind->inspect == inspect;
  }
  bool isPointwise() const;
  bool isPool() const;
};

inline Node *resolve(Node *node) {
  return node && node->alias ? resolve(node->alias) : node;
}

class Graph {
public:
  explicit Graph(Path &path) : path(path) {}

  // Matching.cpp: what the guards find out.

  /// The result of an op of this kind, of any type and rank.
  Node *makeRoot(const spec::Operator &kind);
  /// Makes the leaf `node` an op of this kind, on new leaves.
  void open(Node &node, const spec::Operator &kind,
            std::optional<size_t> operandCount);
  /// Of a matched op, it may be any that the op can have.
  Symbol attributeOf(Node &node, llvm::StringRef name);
  Symbol contentsOf(Node &node);
  Scalar splatOf(Node &node);
  bool mayBeSame(Node &a, Node &b) const;
  void assumeSame(Node &a, Node &b);
  Node *add(Node node) { return &nodes.emplace_back(std::move(node)); }

  // Validity.cpp

  /// Assumes that the ops behind `node` are valid, or claims it of new ones,
  /// and gives those their extents.
  void settle(Node &node);

  // Elements.cpp

  Expr elementAt(Node &node, const Position &position);
  /// All of a leaf of rank 1, whose length is known.
  std::optional<check::Tensor> rowOf(Node &node);
  /// Puts in the splats of which the guards have said what they are.
  void fixSplats();

  /// Each gives up unless the attribute is there, and of this kind.
  List listOf(Node &node, llvm::StringRef name, size_t length);
  Expr scalarOf(Node &node, llvm::StringRef name);
  bool flagOf(Node &node, llvm::StringRef name);
  size_t axisOf(Node &node);

  Path &path;
  /// Whether a guard has computed the array in hand, which therefore has no
  /// element that declines.
  bool isComputed = false;

private:
  Node *makeLeaf(mlir::Type element, List extents);
  Node *makeOperand(Node &node, size_t index, mlir::Type element);
  Symbol chooseAttribute(Node &node, llvm::StringRef name);
  Expr readLeaf(Node &leaf, const Position &position);
  Expr compute(Node &node, llvm::ArrayRef<check::Tensor> operands);
  Expr computeAt(Node &node, const Position &position);
  Expr moveAt(Node &node, const List &index);

  std::deque<Node> nodes;
};

} // namespace tosa_rewrite::proof

#endif
