// What a check is asked, and what it answers. Each kind of check takes
// `CheckOptions`, and gives a `Finding`.

#ifndef TOSA_REWRITE_VERIFY_CHECK_FINDING_H
#define TOSA_REWRITE_VERIFY_CHECK_FINDING_H

#include "Natives/ValueChanges.h"
#include "Verify/Execute/Machine.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>
#include <optional>

namespace tosa_rewrite::check {

struct Tolerance {
  double relative = 0, absolute = 0;
  /// Inputs are moderate, and only finite results are compared.
  bool finiteInputs = false;
  /// Results may also differ in these ways.
  ValueChanges changes = 0;
  /// Whether `relative` and `absolute` take the place of what rounding allows.
  bool isOwnBound = false;

  bool isExact() const {
    return relative == 0 && absolute == 0 && !finiteInputs && changes == 0;
  }
  /// Those of the checker that allow as much, on moderate inputs.
  std::string asFlags() const {
    return isExact()
               ? ""
               : llvm::formatv("--finite-inputs --rtol={0:e1} --atol={1:e1}",
                               relative, absolute)
                     .str();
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

  /// For what rules have done that claim these changes, within this bound.
  CheckOptions claiming(ValueChanges claimed, ErrorBound bound) const {
    CheckOptions own = *this;
    if (allowsClaimed && tolerance.isExact())
      own.tolerance = {bound.relative, bound.absolute, /*finiteInputs=*/false,
                       claimed, bound.isStated()};
    return own;
  }
};

/// One element before and after. Two such compare by their distance, as a share
/// of the original where that is past 1.
struct Difference {
  double before = 0, after = 0;

  double size() const {
    return std::abs(after - before) / std::max(1.0, std::abs(before));
  }
  bool operator<(const Difference &other) const {
    return size() < other.size();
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
  /// Of the differences that passed as rounding, or within a tolerance.
  Difference largestPassed = {};
};

} // namespace tosa_rewrite::check

#endif
