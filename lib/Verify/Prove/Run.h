// Runs a rule along one path: its match grows a graph and assumes its guards,
// and its rewrite ends in the claim that no element changes.

#ifndef TOSA_REWRITE_VERIFY_PROVE_RUN_H
#define TOSA_REWRITE_VERIFY_PROVE_RUN_H

#include "Verify/Prove/AllShapes.h"
#include "Verify/Prove/Calls.h"
#include "mlir/Dialect/PDL/IR/PDLOps.h"

namespace tosa_rewrite::proof {

/// What all paths of a rule share. It belongs to one context.
struct RuleToProve {
  /// What the match asks of the op behind a term, at whichever step.
  struct Demand {
    std::vector<std::string> kinds;
    std::optional<size_t> operandCount;
    /// Whether it ends a chain of ops, of which only the whole is looked at.
    bool isArranged = false;
  };

  RuleToProve(const MatchPlan &plan, const Setting &setting);

  void run(Graph &graph) const;

  const MatchPlan &plan;
  const Setting &setting;
  llvm::DenseMap<const Term *, Demand> demands;
  /// The terms from which the rewrite is made. The others are only guards.
  llvm::DenseSet<const Term *> used;

private:
  void noteDemands(llvm::ArrayRef<Step> steps);
  void noteUse(const Term *term);
};

/// One term for an op and for its result.
const Term *baseOf(const Term *term);

class Run {
public:
  /// With an `ownOp`, the rule is a meaning, and that is its root.
  Run(const RuleToProve &rule, Graph &graph, Node *ownOp = nullptr,
      unsigned depth = 0)
      : rule(rule), path(graph.path), graph(graph), ownOp(ownOp), root(ownOp),
        depth(depth) {}

  void run();

private:
  using Values = std::map<const Term *, Symbol>;

  /// A value that a filter has looked at.
  struct Sifted {
    const Term *filter;
    Node *value;
    SymInt isKept;
    bool isFollowed;
  };

  // RunMatch.cpp
  void follow(llvm::ArrayRef<Step> steps);
  void follow(const Term &step);
  Symbol evaluate(const Term *term);
  Symbol compute(const Term &term);
  Symbol computeCall(const Term &term, llvm::ArrayRef<Symbol> arguments);
  Symbol call(llvm::StringRef name, llvm::ArrayRef<Symbol> arguments,
              bool isNegated = false);
  Symbol opened(const Term *term, Node *node);
  bool isOp(const Node &node) const { return node.kind || &node == ownOp; }
  bool contradicts(const Term &step, const Node &op) const;
  Symbol operandsOf(const Term &term, Node &op);
  Symbol typeOf(const Symbol &subject);
  Symbol literal(mlir::Attribute attribute, mlir::Type kind);
  void assumeSame(const Symbol &a, const Symbol &b);

  // RunLoops.cpp
  std::optional<Nodes> listOf(const Term &loop);
  Values followBody(const Term &loop, Node *value);
  void followEach(const Term &loop);
  std::optional<bool> probe(const Term &filter, Node *value);
  void sift(const Term &filter);
  llvm::SmallVector<Sifted> siftedFor(const Term &kept) const;
  Symbol keptBy(const Term &kept);
  Symbol countKept(const Term &kept);
  void learnFromFilters();
  Symbol pickSome(const Term &term);
  Symbol matchArrangement(const Term &term);

  // RunRewrite.cpp
  void rewrite();
  void perform(const Action &action);
  void perform(mlir::Operation *op);
  Symbol get(mlir::Value value);
  Symbol gather(mlir::ValueRange values);
  Symbol create(mlir::pdl::OperationOp op);
  void replace(mlir::pdl::ReplaceOp op);
  std::optional<bool> fits();
  void takeType(Node &meant, mlir::Type type);
  Symbol expand(llvm::StringRef name, Node own);

  const RuleToProve &rule;
  Path &path;
  Graph &graph;
  Node *ownOp, *root, *replacement = nullptr;
  /// How many meanings this one is within.
  unsigned depth;
  bool hasSkippedGuard = false;
  llvm::DenseSet<Node *> expansions;
  Values values;
  /// For each loop of an `Each`, what the terms were in each turn.
  std::map<const Term *, std::vector<Values>> turns;
  std::vector<Sifted> sifted;
  llvm::DenseMap<const Term *, size_t> firstOperands;
  llvm::DenseMap<mlir::Value, Symbol> made;
};

} // namespace tosa_rewrite::proof

#endif
