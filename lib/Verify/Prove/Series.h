// One element of an op that combines many, as a box of taps and a term for
// each.

#ifndef TOSA_REWRITE_VERIFY_PROVE_SERIES_H
#define TOSA_REWRITE_VERIFY_PROVE_SERIES_H

#include "Verify/Prove/TapFinder.h"

namespace tosa_rewrite::proof {

class Series {
public:
  /// One of the cases in which the term at a tap counts.
  struct Case {
    TapFinder finder;
    /// The most that the magnitude of an integer term may be.
    double magnitude;
    /// If the term is itself a sum of integers, the op of that.
    Node *inner;
  };

  Series(Graph &graph, Node &node, SymList index);

  spec::Combination::Kind kind() const { return node.combination->kind; }
  /// That of a term, and of what they combine to.
  mlir::Type element() const;
  bool isOfIntegers() const { return !check::formatOf(element()); }
  bool isIntegerSum() const {
    return kind() == spec::Combination::Sum && isOfIntegers();
  }
  bool isIntegerExtreme() const;

  /// Nothing in the padding, or for a zero in a sum of integers.
  std::optional<SymInt> termAt(llvm::ArrayRef<SymInt> tap);
  /// Decides whether it is in the box.
  bool has(llvm::ArrayRef<SymInt> tap);
  /// It goes through them once, and gives up if it cannot follow one.
  llvm::ArrayRef<Case> cases();
  /// Makes a sum of sums one series, with the taps of all.
  void flatten();

  /// What the terms combine to, where all are numbers.
  SymInt computeAll();
  /// Assumes that an extreme of integers is the term at some tap, and the same
  /// of the extremes within that term.
  void assumeReached(SymInt value);

  Graph &graph;
  Node &node;
  SymList index, box;

private:
  std::optional<SymInt> ownTermAt(llvm::ArrayRef<SymInt> tap);
  std::optional<SymInt> factorAt(const spec::Combination::Factor &factor,
                                 llvm::ArrayRef<SymInt> tap);
  const Read *findInner(SymInt term, size_t firstRead) const;
  void assumeInnerReached(size_t firstRead);

  Path &path;
  /// The sums within this one that it has taken over, the outermost first.
  Nodes nested;
  std::optional<std::vector<Case>> found;
};

} // namespace tosa_rewrite::proof

#endif
