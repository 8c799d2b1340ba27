// Compares a function before and after rewriting: first by sampling, and then,
// if that is asked, by a proof at the same shapes.

#ifndef TOSA_REWRITE_VERIFY_CHECK_JUDGE_H
#define TOSA_REWRITE_VERIFY_CHECK_JUDGE_H

#include "Verify/Check/Pair.h"

namespace tosa_rewrite::check {

/// Sampling rests when it has done `work`, once two trials have counted.
Finding judge(const Pair &pair, const CheckOptions &options, uint64_t work);

constexpr uint64_t workForFunction = 1 << 27;

/// Whether sampling goes on after `trials`, of which `counted` have counted.
bool wantsTrial(const CheckOptions &options, size_t inputs, unsigned trials,
                unsigned counted, bool hasWorkLeft);

} // namespace tosa_rewrite::check

#endif
