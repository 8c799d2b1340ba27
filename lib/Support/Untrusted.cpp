#include "Support/Untrusted.h"

#include "mlir/IR/Verifier.h"

#include <atomic>

using namespace mlir;

namespace tosa_rewrite {

static thread_local int heldByThisThread = 0;
static std::atomic<int> heldForAllThreads = 0;

UntrustedInput::UntrustedInput(bool usesThreads) : usesThreads(usesThreads) {
  ++heldByThisThread;
  if (usesThreads)
    ++heldForAllThreads;
}

UntrustedInput::~UntrustedInput() {
  --heldByThisThread;
  if (usesThreads)
    --heldForAllThreads;
}

bool UntrustedInput::isInHand() {
  return heldByThisThread != 0 || heldForAllThreads != 0;
}

LogicalResult verifyUntrusted(Operation *op) {
  UntrustedInput untrusted;
  return verify(op, /*verifyRecursively=*/false);
}

} // namespace tosa_rewrite
