// Finds the tap of a sum at which it reads a given element.
//
// The answer is a guess, which the caller must check. But it is one function of
// the element, so a sum on whose every tap it is right reads no element twice.

#ifndef TOSA_REWRITE_VERIFY_PROVE_TAPFINDER_H
#define TOSA_REWRITE_VERIFY_PROVE_TAPFINDER_H

#include "Verify/Prove/Graph.h"

namespace tosa_rewrite::proof {

class TapFinder {
public:
  /// From one case of a term, while the path is still in it: the unknowns of
  /// the tap, and the equations and the reads since those were made.
  TapFinder(Path &path, SymList tap, SymList box,
            llvm::ArrayRef<Reasoner::Equation> equations,
            llvm::ArrayRef<Read> reads);

  /// The nodes of which the term reads exactly one element, the last first.
  Nodes keys() const;
  /// Whether an equation says where the tap is, as a one-hot weight does.
  bool isPinned() const;
  /// With no `key`, it is where the equations alone put it.
  SymList find(Path &path, const Read *key = nullptr) const;
  /// One for each element of that node which the term reads.
  std::vector<SymList> findAll(Path &path, const Read &key) const;

private:
  /// A sum of unknowns, each times its coefficient, and of a `rest`.
  struct Line {
    struct Part {
      TermId unknown;
      SymInt magnitude;
      bool isNegative;
    };

    /// The largest coefficient comes first.
    llvm::SmallVector<Part, 2> parts;
    SymInt rest;
    bool isDivision = false;
  };

  struct Key {
    Node *node;
    TermId value;
    SymList shape;
    /// One for each axis.
    std::vector<Line> index;
  };

  using Values = llvm::SmallDenseMap<TermId, SymInt>;

  Line lineOf(Path &path, const Polynomial &polynomial) const;
  SymList locate(Path &path, const Key *own, const Read *key) const;
  void solve(const Line &line, Values &values) const;

  SymList tap, box;
  /// Each is zero.
  std::vector<Line> equations;
  std::vector<Key> reads;
};

} // namespace tosa_rewrite::proof

#endif
