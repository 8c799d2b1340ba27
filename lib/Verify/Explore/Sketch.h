// What is settled about a graph before any choice is made: by a rule's match,
// or by a part of a model. It belongs to no context.

#ifndef TOSA_REWRITE_VERIFY_EXPLORE_SKETCH_H
#define TOSA_REWRITE_VERIFY_EXPLORE_SKETCH_H

#include "Verify/Explore/Genes.h"
#include "Verify/Prove/AllShapes.h"

#include <deque>

namespace tosa_rewrite::explore {

using OpNames = std::vector<std::string>;

struct Sketch {
  /// How one of the user's ops is read off the TOSA ops that it means.
  struct OwnOp {
    /// It is the attribute `from` of a node's op; or with no node, `from` is
    /// its text.
    struct Attribute {
      std::string name, from;
      std::optional<size_t> node;
    };

    std::string name;
    std::vector<size_t> operands;
    std::vector<Attribute> attributes;
  };

  /// A value, and the op that gives it.
  struct Node {
    /// With none, it is any value; or, if `isOp`, the result of any op.
    OpNames kinds;
    bool isOp = false, isConstant = false, isSplat = false;
    std::map<size_t, size_t> operands;
    std::optional<size_t> operandCount;
    /// Each describes some or all of the operands that are not listed.
    std::vector<size_t> templates;
    /// What a guard wants its users to be.
    OpNames users;
    /// Whether it stands for many values, and is made anew for each.
    bool isTemplate = false;
    /// Whether it uses another node, and feeds none.
    bool isUser = false;
    bool commutes = false;
    /// If set, it is its first operand, arranged as these named axes say.
    std::string arrangement;
    /// Named axes that its shape must fit.
    std::string axes;
    /// For an op of a model that cannot be made, such as one with regions: the
    /// text of a function of that op alone, from which it is copied.
    std::string original;
    /// If set, this op takes the place of the node's, once that is made.
    std::optional<OwnOp> ownOp;
  };

  /// Two nodes of one shape, or of one type.
  struct Tie {
    size_t a, b;
    bool hasOneElement;
  };

  static Sketch ofRule(const MatchPlan &plan);
  /// `root` and the ops near it, with `genome` set to make them again. Nothing
  /// if it can be neither made nor copied.
  static std::optional<Sketch> ofModel(mlir::Operation *root);

  /// Makes each node of a user's op in the rule of `plan` a sketch of its
  /// meaning, from which valid operands and attributes follow.
  void spellOutOwnOps(const MatchPlan &plan,
                      const proof::MeaningPlans &meanings);

  static Locus locusOf(size_t node) { return locusUnder(0, node); }

  /// The first is the root.
  std::deque<Node> nodes{1};
  std::vector<Tie> ties;
  /// The groups of ops that the rule names anywhere.
  std::vector<OpNames> vocabulary;
  Numbers literals;
  Genome genome;
};

} // namespace tosa_rewrite::explore

#endif
