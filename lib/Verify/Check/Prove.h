// Proves that two functions agree for all inputs of fixed shapes. It runs both
// on unknown elements, and asks a query for each pair of terms that are not
// one.

#ifndef TOSA_REWRITE_VERIFY_CHECK_PROVE_H
#define TOSA_REWRITE_VERIFY_CHECK_PROVE_H

#include "Verify/Check/Pair.h"

namespace tosa_rewrite::check {

struct Proof {
  /// Why there is no proof, or empty if there is one.
  std::string obstacle;
  /// Inputs on which the sides may differ. Only running them tells.
  std::optional<std::vector<Tensor>> suspect;
};

/// For all inputs with the shapes of `witness`, on which the original is
/// defined. That keeps a proof from resting on what cannot hold.
Proof prove(const Pair &pair, llvm::ArrayRef<Tensor> witness,
            const CheckOptions &options);

} // namespace tosa_rewrite::check

#endif
