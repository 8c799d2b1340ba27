// The helpers of the specification, on whole tensors.

#ifndef TOSA_REWRITE_VERIFY_EXECUTE_ARITHMETIC_H
#define TOSA_REWRITE_VERIFY_EXECUTE_ARITHMETIC_H

#include "Verify/Execute/Machine.h"

namespace tosa_rewrite::check {

class Arithmetic : public Machine {
public:
  using Machine::Machine;

  /// Keeps the low bits.
  Tensor wrapTo(mlir::Type element, const Tensor &value);
  /// Is undefined where `value` does not fit.
  Tensor narrowTo(mlir::Type element, const Tensor &value);
  Tensor saturateTo(mlir::Type element, const Tensor &value);
  Tensor extend(const Tensor &value, bool asUnsigned);
  void requireWithin(const Tensor &value, Scalar low, Scalar high);
  /// As `tosa.cast`.
  Tensor convert(mlir::Type element, const Tensor &value);
  Tensor number(mlir::Type element, double value) const;

  Tensor add(mlir::Type element, const Tensor &a, const Tensor &b);
  Tensor multiply(mlir::Type element, const Tensor &a, const Tensor &b);
  /// As `contract`, but undefined where a partial sum does not fit.
  Tensor accumulate(mlir::Type element, const Tensor &left,
                    const Tensor &right);
  Tensor divide(const Tensor &a, const Tensor &b);
  /// Floats have a zero point of zero.
  Tensor center(const Tensor &value, const Tensor &zeroPoint);
  Tensor scale32(const Tensor &value, const Tensor &multiplier,
                 const Tensor &shift, bool roundsTwice);

  Tensor invert(const Tensor &condition);
  Tensor select(const Tensor &condition, const Tensor &a, const Tensor &b);
  Tensor isEqual(const Tensor &a, const Tensor &b);
  Tensor isLess(const Tensor &a, const Tensor &b);
  Tensor isAtMost(const Tensor &a, const Tensor &b);
  Tensor isNumber(const Tensor &value) { return isEqual(value, value); }
  /// Of equal floats, the greater is `a` and the lesser `b`.
  Tensor extreme(bool isGreatest, const Tensor &a, const Tensor &b,
                 bool ignoresNaN = false);
  Tensor clamp(const Tensor &value, const Tensor &low, const Tensor &high,
               bool ignoresNaN) {
    return extreme(false, extreme(true, value, low, ignoresNaN), high,
                   ignoresNaN);
  }
  /// What `extreme` passes over.
  Tensor neutral(bool isGreatest, mlir::Type element, bool ignoresNaN) const;
};

} // namespace tosa_rewrite::check

#endif
