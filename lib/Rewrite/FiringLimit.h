// Stops rules that loop or grow the IR without end, and names them.

#ifndef TOSA_REWRITE_REWRITE_FIRINGLIMIT_H
#define TOSA_REWRITE_REWRITE_FIRINGLIMIT_H

#include "Rewrite/Driver.h"

#include <array>
#include <atomic>

namespace tosa_rewrite {

class FiringLimit {
public:
  /// `total` counts the firings of all threads.
  FiringLimit(const RewriteOptions &options, std::atomic<uint64_t> &total)
      : options(options), total(total) {}

  void startFunction(size_t opCount);
  bool isResting() const { return total >= options.stopAfter.value_or(-1); }
  /// Fails, with an error, on the firing that passes the limit.
  mlir::LogicalResult count(const Firing &firing);

private:
  const RewriteOptions &options;
  std::atomic<uint64_t> &total;
  uint64_t inFunction = 0, functionLimit = 0;
  std::array<const Rule *, 64> latest{};
};

} // namespace tosa_rewrite

#endif
