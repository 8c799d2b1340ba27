// Stops rules that loop, or that grow the IR without end, and names them in the
// error. The driver tells it of each function, op and firing.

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

  void startFunction(llvm::ArrayRef<mlir::Operation *> ops);
  /// The sweep has moved on to its next op.
  void startOp() { atOp = madeAtOp = balance = lowestBalance = 0; }
  void noteRemoved(mlir::Operation *op);
  bool isResting() const { return total >= options.stopAfter.value_or(-1); }
  /// Fails, with an error, on the firing that passes a limit.
  mlir::LogicalResult count(const Firing &firing);

private:
  bool makesProgress(const Firing &firing, uint64_t size);
  mlir::LogicalResult stop(const Firing &firing, const llvm::Twine &symptom);

  const RewriteOptions &options;
  std::atomic<uint64_t> &total;
  uint64_t inFunction = 0, atOp = 0, opCount = 0;
  /// The ops other than constants that came, less those that went, at this op.
  int64_t balance = 0, lowestBalance = 0;
  uint64_t largeFolds = 0;
  /// In bytes, roughly.
  uint64_t made = 0, madeAtOp = 0, givenSize = 0;
  std::array<const Rule *, 64> latest{};
};

} // namespace tosa_rewrite

#endif
