// The values that go into executed code and come out of it.

#ifndef TOSA_REWRITE_CHECK_TENSOR_H
#define TOSA_REWRITE_CHECK_TENSOR_H

#include "mlir/IR/BuiltinTypes.h"

#include <optional>
#include <vector>

namespace tosa_rewrite {

struct Tensor {
  /// Static, with integer or float elements of at most 64 bits.
  mlir::RankedTensorType type;
  /// The bits of each element, in row-major order.
  std::vector<uint64_t> bits;

  double numberAt(size_t index) const;
  std::string describeAt(size_t index) const;
  /// The type and the first elements.
  std::string describe() const;
};

/// With all three at their defaults, results must match bit for bit.
struct Tolerance {
  double relative = 0, absolute = 0;
  /// Inputs are moderate, and results count only where the original is finite.
  bool finiteInputs = false;
};

/// How `after` first differs from `before`, and at which `element`. Any NaN
/// equals any NaN.
std::optional<std::string> findDifference(llvm::ArrayRef<Tensor> before,
                                          llvm::ArrayRef<Tensor> after,
                                          const Tolerance &tolerance,
                                          size_t &element);

} // namespace tosa_rewrite

#endif
