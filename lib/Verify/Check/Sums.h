// Gives equal integer sums one term, however they were grouped. The prover
// applies it to both sides, since the solver is slow on long sums.

#ifndef TOSA_REWRITE_VERIFY_CHECK_SUMS_H
#define TOSA_REWRITE_VERIFY_CHECK_SUMS_H

#include "Verify/Execute/Terms.h"

namespace tosa_rewrite::check {

class SumNormalizer {
public:
  explicit SumNormalizer(Terms &terms) : terms(terms) {}

  /// A term of the same value. Past a fixed amount of work, the term itself.
  TermId normalize(TermId term);

private:
  /// Terms and their factors, which wrap as the integers do.
  struct Sum {
    std::vector<std::pair<TermId, uint64_t>> parts;
    uint64_t constant = 0;
  };

  bool isLinear(TermId term) const;
  void gather(TermId term, uint64_t factor, Sum &sum);
  void gatherProduct(TermId a, TermId b, uint64_t factor, Sum &sum);
  TermId rebuild(Sum sum);

  Terms &terms;
  llvm::DenseMap<TermId, TermId> normal;
  uint64_t work = 0;
  unsigned depth = 0;
};

} // namespace tosa_rewrite::check

#endif
