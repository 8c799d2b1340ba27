// Values for the unknowns of a path, under which one of its claims fails.

#ifndef TOSA_REWRITE_VERIFY_PROVE_SOLUTION_H
#define TOSA_REWRITE_VERIFY_PROVE_SOLUTION_H

#include "Verify/Prove/ExtentQueries.h"

namespace tosa_rewrite::proof {

class Solution {
public:
  /// Nothing if the solver finds none. Unless `failing` is about elements, they
  /// only meet what is assumed of them.
  static std::optional<Solution> find(Path &path, const Path::Claim &failing);

  /// Holds it to a condition on extents from now on, if the solver finds a way.
  bool meet(SymInt wish);
  /// Holds `size` to the lowest of a few bounds that it can keep.
  void shrink(SymInt size);
  /// Gives an unknown element this value, unless the claim depends on it or an
  /// assumption then fails.
  bool offer(SymInt element, check::Scalar value);

  check::Scalar valueOf(SymInt number);
  llvm::SmallVector<int64_t> valuesOf(llvm::ArrayRef<SymInt> list);

private:
  explicit Solution(Path &path) : path(&path) {}

  void solveForElements(const Path::Claim &claim);
  check::Scalar evaluate(TermId id, Assignment &known) const;

  Path *path;
  /// The failure of the claim, and the wishes that have been met.
  SymInt wanted = true;
  Assignment values;
  llvm::DenseSet<TermId> decisive;
  size_t wishesAsked = 0;
};

} // namespace tosa_rewrite::proof

#endif
