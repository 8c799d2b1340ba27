// The numbers in a constant, as far as an op's validity depends on them: a
// shift, a zero point, an index. A definition gets one from
// `Inspection::constant`.

#ifndef TOSA_REWRITE_TOSA_CONSTANT_H
#define TOSA_REWRITE_TOSA_CONSTANT_H

#include "mlir/IR/BuiltinAttributes.h"

#include <memory>
#include <vector>

namespace tosa_rewrite::spec {

/// A double holds any element of TOSA 1.0. Integers are read as signed.
struct Constant {
  /// A splat has one.
  std::vector<double> numbers;
  /// With a NaN among them, these are the infinities.
  double least, greatest;

  double operator[](size_t index) const {
    return numbers[numbers.size() == 1 ? 0 : index];
  }
  bool isWithin(double low, double high) const {
    return low <= least && greatest <= high;
  }

  /// Null if the contents are elided, sparse or empty.
  static std::unique_ptr<Constant> read(mlir::Attribute contents);
};

} // namespace tosa_rewrite::spec

#endif
