// The ERROR_IFs, LEVEL_CHECKs and REQUIREs of each operator, beyond what its
// signature says. A REQUIRE is here only if constants can decide it.

#ifndef TOSA_REWRITE_TOSA_DEFINITIONS_H
#define TOSA_REWRITE_TOSA_DEFINITIONS_H

#include "Tosa/Inspection.h"

namespace tosa_rewrite::spec {

using Conditions = void(Inspection &);

// ElementwiseConditions.cpp
Conditions elementwise, absolute, negate, clamp, table, rescale, sum,
    difference, product, quotient, power, shift;
/// Only i8 has a zero point.
void checkZeroPoint(Inspection &op, size_t operand);

// WindowConditions.cpp
Conditions pool, averagePool, convolution, depthwiseConvolution,
    transposedConvolution, fourier, matMul, resize;

// LayoutConditions.cpp
Conditions argMax, reduction, concat, pad, reshape, reverse, slice, tile,
    transpose, gather, scatter, branch, loop;

} // namespace tosa_rewrite::spec

#endif
