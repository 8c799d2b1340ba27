// Seeded inputs, rich in the values on which wrong rules go wrong.

#ifndef TOSA_REWRITE_CHECK_INPUTS_H
#define TOSA_REWRITE_CHECK_INPUTS_H

#include "Check/Tensor.h"

namespace tosa_rewrite {

/// This many trials give every special value even to an input of one element.
constexpr unsigned defaultTrials = 32;

std::vector<Tensor> makeInputs(llvm::ArrayRef<mlir::RankedTensorType> types,
                               uint64_t seed, unsigned trial, bool finiteOnly);

} // namespace tosa_rewrite

#endif
