// The scalar arithmetic from which the executor builds each op. A primitive can
// be evaluated on numbers, or stand in a term, so that sampling and proving
// share one meaning.

#ifndef TOSA_REWRITE_VERIFY_EXECUTE_PRIMITIVES_H
#define TOSA_REWRITE_VERIFY_EXECUTE_PRIMITIVES_H

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/bit.h"

#include <vector>

namespace tosa_rewrite::check {

/// An integer, the bits of a double, or the number of a term.
using Scalar = int64_t;
using Scalars = std::vector<Scalar>;

/// Null for integers.
using FloatFormat = const llvm::fltSemantics *;

/// Integers have 64 bits and wrap. Floats round to the format of the result.
enum class Primitive : uint8_t {
  // The first two operands of these commute.
  Add,
  Mul,
  And,
  Or,
  Xor,
  Max,
  Min,
  Equal,
  RealAdd,
  RealMul,
  RealEqual,

  Sub,
  Div,
  ShiftLeft,
  ShiftRight,
  Less,
  Select,
  Wrap, // to a signed width
  Fits, // in a signed width
  LeadingZeros,
  Scale, // by a multiplier and a shift
  ScaleRoundingTwice,
  ToInteger,
  RealLess,
  RealSub,
  RealDiv,
  RealNegate,
  RealAbs,
  Ceil,
  Floor,
  Sqrt,
  Convert,
  FromInteger,

  // The solver knows only the signs of these.
  Exp,
  Log,
  Tanh,
  Sigmoid,
  Erf,
  Sin,
  Cos,
  Rsqrt,
  Pow,

  // Only terms have these.
  Constant,
  Variable,
  Dot,
  Lookup,
};

inline bool commutes(Primitive op) { return op <= Primitive::RealEqual; }
inline double realOf(Scalar bits) { return llvm::bit_cast<double>(bits); }

/// To the nearest, ties to even. All NaNs become one.
Scalar roundTo(FloatFormat format, double number);

/// From the bits of `format`.
Scalar decodeReal(FloatFormat format, uint64_t bits);

/// An operand of one scalar stands for as many as `results` has.
void evaluate(Primitive op, FloatFormat format,
              llvm::ArrayRef<llvm::ArrayRef<Scalar>> operands,
              llvm::MutableArrayRef<Scalar> results);

/// For each row of `left`, its sum of products with each row of `right`. A sum
/// starts at zero and runs in order.
void multiplyRows(FloatFormat format, llvm::ArrayRef<Scalar> left,
                  llvm::ArrayRef<Scalar> right, size_t length,
                  Scalars &results);

} // namespace tosa_rewrite::check

#endif
