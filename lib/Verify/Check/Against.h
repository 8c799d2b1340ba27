// Runs two models on the same inputs, and measures how far apart their outputs
// are. This is `--against`, once a `Link` has said which ends answer to which.

#ifndef TOSA_REWRITE_VERIFY_CHECK_AGAINST_H
#define TOSA_REWRITE_VERIFY_CHECK_AGAINST_H

#include "Verify/Check/Link.h"

namespace tosa_rewrite::check {

/// Of one output over all trials, in the numbers of the former model.
struct Gap {
  std::string name;
  /// Infinite where only one side is finite.
  double largestDifference = 0;
  double largestValue = 0;
  uint64_t elements = 0, elementsThatDiffer = 0;
  /// Those that are not finite, under `finiteInputs`.
  uint64_t elementsSkipped = 0;
};

/// What one model took and gave, in its own types.
struct Trial {
  Tensors inputs, outputs;
};

struct Measurement : Finding {
  std::vector<Gap> gaps = {};
  /// The first trial that differs, or else the first that counts.
  std::optional<std::pair<Trial, Trial>> example = {};
};

/// What messages call the former model, and the present one.
using ModelNames = std::array<llvm::StringRef, 2>;

/// Without `given` inputs it makes its own. Each may be of either model's type.
Measurement measure(const Link &link, ModelNames names,
                    llvm::ArrayRef<Tensor> given, const CheckOptions &options);

} // namespace tosa_rewrite::check

#endif
