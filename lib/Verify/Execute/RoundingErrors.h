// Bounds how far rounding can have moved each element of a run from what real
// numbers would give. A rule that may change only the rounding can move a
// result no further than the bounds of its two sides allow.

#ifndef TOSA_REWRITE_VERIFY_EXECUTE_ROUNDINGERRORS_H
#define TOSA_REWRITE_VERIFY_EXECUTE_ROUNDINGERRORS_H

#include "Verify/Execute/Executor.h"

namespace tosa_rewrite::check {

/// Sets the `errors` of the `results` that `op` has given: what it makes of the
/// errors of its operands, and what it rounds itself.
void boundRoundingErrors(const Invocation &op,
                         llvm::MutableArrayRef<Tensor> results);

} // namespace tosa_rewrite::check

#endif
