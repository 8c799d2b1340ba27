// The ops that a rule matches and those that it makes, with unknown extents.
//
// The graph starts as one leaf, and grows as the match looks at it. `settle`
// then runs each op's definition on it, and `elementAt` follows one element of
// a result back to the leaves.

#ifndef TOSA_REWRITE_VERIFY_PROVE_GRAPH_H
#define TOSA_REWRITE_VERIFY_PROVE_GRAPH_H

#include "Tosa/Definitions.h"
#include "Verify/Execute/Arithmetic.h"
#include "Verify/Prove/Referee.h"
#include "Verify/Prove/Symbol.h"
#include "llvm/ADT/SetVector.h"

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
  /// Whether its elements are reasoned about as extents are, and not by bits.
  bool holdsIndices = false;
  std::optional<SymInt> splat = {};
  /// Of a reshape's shape: its entries, with a -1 worked out.
  std::optional<SymList> resolved = {};
  /// Of a new constant, or of a leaf that is an arrangement of another value.
  std::optional<SymbolicArray> contents = {};
  /// That other value.
  Node *arranged = nullptr;

  /// The ops that a leaf is known not to come from.
  std::vector<const spec::Operator *> otherKinds = {};
  /// If set, the leaf stands for one or more neighbours among the inputs of
  /// this concat. Once a match has picked one of those, it has `parts`.
  Node *runOf = nullptr;
  Nodes parts = {};

  /// Of an op that moves elements, once it is settled: the operands that it
  /// reads and how, and the one that it fills in with.
  std::vector<std::pair<size_t, llvm::SmallVector<spec::AxisMap, 0>>> sources =
      {};
  std::optional<size_t> fill = {};
  spec::Picker picker = {};
  /// Of an op that combines elements, once it is settled.
  std::optional<spec::Combination> combination = {};
  /// Whether it stands for `Reduce`. That starts from the first term, and
  /// declines where a `nan_mode` would matter.
  bool isOfNative = false;
  /// Whether a proof has followed only some of its terms.
  bool isSampled = false;

  /// All the elements of a table.
  std::optional<check::Tensor> row = {};

  bool isShape() const;
  /// Null for a draft that has none yet.
  mlir::Type element() const;
  bool is(spec::Definition *definition) const {
    return kind && kind->inspect == definition;
  }
  bool isPointwise() const;
  /// Whether its op defines one of this name.
  bool hasAttribute(llvm::StringRef name, mlir::MLIRContext &context) const;
  /// Whether the prover can make its operands, and run its definition.
  bool isSupported() const;
  bool hasRun() const;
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

/// `root`, and all the nodes that feed it.
llvm::SetVector<Node *> nodesBehind(Node &root);

/// The same list, with the parts of each run that has been taken apart.
Nodes flatten(const Nodes &list);

/// Null if the operands leave it open.
mlir::Type inferElement(const spec::Operator &kind, const Nodes &operands);

/// An element that is an unknown of its own: one of a leaf, or a sum or the
/// like of many.
struct Read {
  Node *node;
  Position position;
  SymInt value;
};

/// What to make of a position that is not plainly that of an earlier read.
enum class Reading {
  /// It is another element.
  Anywhere,
  /// The same, unless the solver shows that it is not.
  Carefully,
  /// It is claimed to be that element, as the two sides must agree.
  Again,
};

/// A value that a guard has found in a list, at a position that may be unknown.
struct Located {
  Nodes list;
  TermId position;
  Node *value;
};

/// A number or a flag that the user has not given.
struct Parameter {
  Scalar unknown;
  std::optional<SymInt> usual;
};

class Graph {
public:
  Graph(Path &path, Referee &referee) : path(path), referee(referee) {}

  // Matching.cpp: what the guards find out.

  /// The result of an op of this kind, of any type and rank.
  Node *makeRoot(const spec::Operator &kind);
  /// Null unless `name` is an op that computes on shapes entry by entry.
  Node *makeShapeArithmetic(llvm::StringRef name);
  /// Makes the leaf `node` an op of this kind, on new leaves.
  void open(Node &node, const spec::Operator &kind,
            std::optional<size_t> operandCount);
  /// Decides whether a leaf comes from one of these ops, and from which.
  void tellKind(Node &node, llvm::ArrayRef<const spec::Operator *> kinds);
  /// Any one of the inputs that `run` stands for.
  Node *pickFrom(Node &run);
  Node *makeLeaf(mlir::Type element, SymList extents);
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
  Symbol create(llvm::StringRef name, const Nodes &operands,
                decltype(Node::attributes) attributes, mlir::Type type,
                bool isDraft);
  /// Gives a draft the type of `replaced`, or with none infers one.
  Symbol giveType(Node &node, Node *replaced);

  // Elements.cpp: what the ops compute.

  SymInt elementAt(Node &node, const Position &position);
  /// The element that an earlier read has found at this position, if any.
  std::optional<SymInt> findRead(Node &node, const Position &position,
                                 Reading how);
  /// Runs the op on operands of one element each, but for a table's entries.
  SymInt compute(Node &node, llvm::ArrayRef<check::Tensor> operands);
  /// The element in `result`, once what `machine` has required for `node` is
  /// assumed or claimed.
  SymInt account(Node &node, check::Arithmetic &machine,
                 const check::Tensor &result);
  check::Tensor tensorOf(mlir::Type element, SymInt value,
                         llvm::ArrayRef<int64_t> shape = {});
  /// As `Path::inEachCase`. The reads of each case are forgotten too.
  void inEachCase(llvm::function_ref<bool()> body);
  /// Why what `body` claims may fail in one of its cases; empty if it cannot.
  std::string findFailure(Effort how, llvm::function_ref<void()> body);
  /// All of a leaf of rank 1, whose length is known.
  std::optional<check::Tensor> rowOf(Node &node);

  /// Each gives up unless the attribute is there, and of this kind.
  SymInt scalarOf(Node &node, llvm::StringRef name);
  bool flagOf(Node &node, llvm::StringRef name);

  Path &path;
  Referee &referee;
  /// In the order in which they were made. An element may occur many times.
  std::vector<Read> reads;
  Reading reading = Reading::Carefully;
  Effort effort = Effort::Full;
  /// Arrays of booleans, which guards have found to be all true.
  std::vector<SymbolicArray> truths;
  std::map<std::string, Parameter> parameters;
  /// The root, once the match has passed and its ops are settled.
  Node *matched = nullptr;
  /// What the rewrite has made of the root, by setting attributes of it.
  Node *changed = nullptr;
  std::vector<Located> located;
  /// The index of the element of the root that the proof follows.
  SymList followed;
  /// Whether nothing is unknown, so that each term of a sum can be computed.
  bool hasOnlyNumbers = false;
  /// Whether an index is taken through a reshape, or is a tap. That needs
  /// each choice about positions decided, where else the solver could do so.
  bool followsDigits = false;
  /// Whether reductions meet a transpose that may have any order. A case for
  /// each would be too many, so their terms are left to the solver.
  bool leavesOrderOpen = false;
  /// While this is set, a guard learns nothing new of a node.
  bool isFrozen = false;
  /// Whether a guard has computed the array in hand, which therefore has no
  /// element that declines.
  bool isComputed = false;
  /// How often a match has taken a leaf for more than any value: for an op, a
  /// constant, a splat, or another node.
  size_t leavesNarrowed = 0;

private:
  Node *makeShape(Node &user, size_t index);
  Node *makeRun(Node &concat);
  Node *makeOperand(Node &node, size_t index, mlir::Type element);
  Symbol chooseAttribute(Node &node, llvm::StringRef name);
  SymInt readLeaf(Node &leaf, const Position &position);
  SymInt computeAt(Node &node, const Position &position);
  SymInt moveAt(Node &node, const SymList &index);
  /// Nothing if the index that it picks is computed from data.
  std::optional<SymInt> pickAt(Node &node, const SymList &index);

  std::deque<Node> nodes;
};

/// What MLIR's verifier sees to before a definition runs: the number and the
/// kinds of the operands, and the kinds of the attributes.
bool isWellFormed(Graph &graph, Node &node);

} // namespace tosa_rewrite::proof

#endif
