// What a check is asked, and what it answers.

#ifndef TOSA_REWRITE_CHECK_FINDING_H
#define TOSA_REWRITE_CHECK_FINDING_H

#include "Execute/Machine.h"
#include "Natives/Changes.h"

#include <optional>

namespace tosa_rewrite::check {

struct Tolerance {
  double relative = 0, absolute = 0;
  /// Inputs are moderate, and only finite results are compared.
  bool finiteInputs = false;
  /// In place of those: results may differ only in these ways.
  Changes changes = 0;

  bool isExact() const {
    return relative == 0 && absolute == 0 && !finiteInputs && changes == 0;
  }
};

struct CheckOptions {
  uint64_t seed = 0;
  /// For each choice of shapes. By default, as many as a fixed work allows.
  std::optional<unsigned> trials;
  Tolerance tolerance;
  /// Whether, with no tolerance, a rule may change what it says that it may.
  bool allowsClaimed = false;
  bool proves = false;
  /// What sampling may spend on one firing: about one for each element made.
  uint64_t workForFiring = 1 << 21;
  /// Dynamic extents are not tried where an input would have more.
  int64_t maxInputElements = maxElementsExecuted;
  /// How long the solver may take over one query. With none, it is not asked.
  std::chrono::milliseconds patience{5000};
  Deadline deadline = Deadline::max();
  /// Is told of each step that may take long.
  std::function<void(const llvm::Twine &)> showProgress =
      [](const llvm::Twine &) {};

  /// For what rules have done that claim these changes.
  CheckOptions claiming(Changes claimed) const {
    CheckOptions own = *this;
    if (allowsClaimed && tolerance.isExact())
      own.tolerance.changes = claimed;
    return own;
  }
};

enum class Verdict {
  Proved,
  ProvedAtSizes, // for all elements, at each of the dynamic extents tried
  Same,          // on the inputs tried
  Unjudged,
  Different,
  Skipped,
};

struct Finding {
  Verdict verdict;
  /// What was compared, what differs, or why no more can be said.
  std::string explanation;
  /// Whether nothing was compared, as the original is undefined, constant or
  /// NaN.
  bool isVacuous = false;
};

} // namespace tosa_rewrite::check

#endif
