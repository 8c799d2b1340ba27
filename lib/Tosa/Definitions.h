// The definition of each operator beyond its signature, which is in the table
// of `Operators.cpp`: its ERROR_IFs, LEVEL_CHECKs and REQUIREs, the shape of
// its result and, if it moves or combines elements, where each comes from. A
// REQUIRE is here only if constants can decide it; the executor has the others.
//
// Operators that differ only in their arithmetic share a definition, so other
// code tells the kinds of operator apart by these functions.

#ifndef TOSA_REWRITE_TOSA_DEFINITIONS_H
#define TOSA_REWRITE_TOSA_DEFINITIONS_H

#include "Tosa/Inspection.h"

namespace tosa_rewrite::spec {

using Definition = void(Inspection &);

// Elementwise.cpp
Definition elementwise, absolute, negate, clamp, table, rescale, sum,
    difference, product, quotient, power, shift;
/// Only i8 has a zero point.
void checkZeroPoint(Inspection &op, size_t operand);

// Windows.cpp
Definition maxPool, averagePool, convolution, depthwiseConvolution,
    transposedConvolution, fourier, matMul, resize;
/// Reports an error if an entry is below `least`, and says so.
bool isBelow(Inspection &op, llvm::ArrayRef<SymInt> list, int least,
             llvm::StringRef what);

// Layout.cpp
Definition argMax, reduceSum, reduceMax, reduceMin, reduceProduct, concat, pad,
    reshape, reverse, slice, tile, transpose, gather, scatter, branch, loop;

} // namespace tosa_rewrite::spec

#endif
