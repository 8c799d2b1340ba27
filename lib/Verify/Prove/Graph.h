// The ops that a rule matches and those that it makes, with unknown extents.
//
// The graph starts as one leaf, and grows as the match looks at it. `settle`
// then runs each op's definition on it, and `elementAt` follows one element of
// a result back to the leaves.

#ifndef TOSA_REWRITE_VERIFY_PROVE_GRAPH_H
#define TOSA_REWRITE_VERIFY_PROVE_GRAPH_H

#include "Tosa/Definitions.h"
#include "Verify/Prove/Symbol.h"

#include <deque>
#include <map>

namespace tosa_rewrite::proof {

constexpr size_t maxRank = 6;

/// A value, and the op that gives it. With no `kind` it is a leaf: any value.
struct Node {
  /// A tensor or a shape. A draft has only its element type, if that.
  mlir::Type type;
  /// Those of a tensor when the model runs, or the entries of a shape.
  SymList extents;
  const spec::Operator *kind = nullptr;
  Nodes operands = {};
  std::map<std::string, Symbol, std::less<>> attributes = {};
  /// Whether the rewrite makes it. What is assumed of others is claimed of it.
  bool isNew = false, isSettled = false;
  /// Whether its type is yet to be inferred.
  bool isDraft = false;

  /// What a leaf turned out to be.
  Node *alias = nullptr;
  bool isConstant = false;
  std::optional<SymInt> splat = {};
  /// Of a reshape's shape: its entries, with a -1 worked out.
  std::optional<SymList> resolved = {};
  /// Of a new constant.
  std::optional<SymbolicArray> contents = {};

  /// Of an op that moves elements, once it is settled: the operands that it
  /// reads and how, and the one that it fills in with.
  std::vector<std::pair<size_t, llvm::SmallVector<spec::AxisMap, 0>>> sources =
      {};
  std::optional<size_t> fill = {};

  /// The one element of a leaf that is looked at. That each read is of this one
  /// is a claim.
  std::optional<std::pair<Position, SymInt>> read = {};
  std::optional<check::Tensor> row = {};

  bool isShape() const;
  /// Null for a draft that has none yet.
  mlir::Type element() const;
  bool is(spec::Definition *definition) const {
    return kind && kind->inspect == definition;
  }
  bool isPointwise() const;
  bool isPool() const;
  /// Whether the prover knows what the op computes, at all shapes.
  bool isSupported() const;
};

/// Real values and ops with what is known of some nodes, for the engine's own
/// code to look at. The ops have no attributes.
class StandIns {
public:
  explicit StandIns(mlir::MLIRContext &context) : context(context) {}

  /// It has the type of `node`, and no op.
  mlir::Value valueOf(Node &node);
  /// `node` must have a kind.
  mlir::Operation *opOf(Node &node);
  Node *nodeOf(mlir::Value value) const { return nodes.lookup(value); }

private:
  mlir::Type typeOf(const Node &node) const;

  mlir::MLIRContext &context;
  mlir::Block block;
  llvm::DenseMap<mlir::Value, Node *> nodes;
};

inline Node *resolve(Node *node) {
  return node && node->alias ? resolve(node->alias) : node;
}

/// Null if the operands leave it open.
mlir::Type inferElement(const spec::Operator &kind, const Nodes &operands);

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

  // Settling.cpp: what the definitions of the ops say.

  /// Assumes that the ops behind `node` are valid, or claims it of new ones,
  /// and gives those their extents.
  void settle(Node &node);
  /// A new op. `Unknown` if it is none that the prover knows.
  Symbol create(llvm::StringRef name, Nodes operands,
                decltype(Node::attributes) attributes, mlir::Type type,
                bool isDraft);
  /// Gives a draft the type of `replaced`, or with none infers one.
  Symbol giveType(Node &node, Node *replaced);

  // Elements.cpp: what the ops compute.

  SymInt elementAt(Node &node, const Position &position);
  /// All of a leaf of rank 1, whose length is known.
  std::optional<check::Tensor> rowOf(Node &node);

  /// Each gives up unless the attribute is there, and of this kind.
  SymInt scalarOf(Node &node, llvm::StringRef name);
  bool flagOf(Node &node, llvm::StringRef name);

  Path &path;
  /// Whether a guard has computed the array in hand, which therefore has no
  /// element that declines.
  bool isComputed = false;
  /// How often a match has taken a leaf for more than any value: for an op, a
  /// constant, a splat, or another node.
  size_t leavesNarrowed = 0;

private:
  Node *makeLeaf(mlir::Type element, SymList extents);
  Node *makeShape(Node &user);
  Node *makeOperand(Node &node, size_t index, mlir::Type element);
  Symbol chooseAttribute(Node &node, llvm::StringRef name);
  SymInt readLeaf(Node &leaf, const Position &position);
  SymInt compute(Node &node, llvm::ArrayRef<check::Tensor> operands);
  SymInt computeAt(Node &node, const Position &position);
  SymInt moveAt(Node &node, const SymList &index);
  SymInt combineAt(Node &node, SymList index);

  std::deque<Node> nodes;
};

} // namespace tosa_rewrite::proof

#endif
