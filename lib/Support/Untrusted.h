// MLIR's parser and its verifiers crash on some bad input. The tools report
// such a crash as an error in that input, and any other crash as a fault of
// their own. So code that hands MLIR what a user has written holds an
// `UntrustedInput` meanwhile, for the signal handler to find.

#ifndef TOSA_REWRITE_SUPPORT_UNTRUSTED_H
#define TOSA_REWRITE_SUPPORT_UNTRUSTED_H

#include "mlir/IR/Operation.h"

namespace tosa_rewrite {

class UntrustedInput {
public:
  /// With `usesThreads`, MLIR may do some of the work on other threads.
  explicit UntrustedInput(bool usesThreads = false);
  UntrustedInput(const UntrustedInput &) = delete;
  UntrustedInput &operator=(const UntrustedInput &) = delete;
  ~UntrustedInput();

  /// Whether this thread may be working on one. A signal handler may ask.
  static bool isInHand();

private:
  bool usesThreads;
};

/// Runs the verifier of one op that a model or a rule has given, without those
/// of the ops in its regions.
mlir::LogicalResult verifyUntrusted(mlir::Operation *op);

} // namespace tosa_rewrite

#endif
