// What the executor computes on: a shape, and numbers or terms. A scalar is a
// tensor of rank 0. This also converts between tensors and MLIR's constants.

#ifndef TOSA_REWRITE_VERIFY_EXECUTE_TENSOR_H
#define TOSA_REWRITE_VERIFY_EXECUTE_TENSOR_H

#include "Verify/Execute/Terms.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"

#include <memory>

namespace tosa_rewrite::check {

using Extents = llvm::SmallVector<int64_t, 6>;

/// The most elements in one tensor, which then takes 1 GB.
constexpr int64_t maxElementsExecuted = int64_t{1} << 27;

struct Tensor {
  /// A float or an integer type.
  mlir::Type element;
  Extents shape;
  std::shared_ptr<const Scalars> shared;
  /// Whether the scalars are terms.
  bool isSymbolic = false;
  /// In a run that bounds rounding errors: how far each element may be from the
  /// exact one. Null if all are exact.
  std::shared_ptr<const std::vector<double>> errors = nullptr;

  static Tensor of(mlir::Type element, llvm::ArrayRef<int64_t> shape,
                   Scalars scalars, bool isSymbolic = false);

  llvm::ArrayRef<Scalar> scalars() const { return *shared; }
  int64_t rank() const { return static_cast<int64_t>(shape.size()); }
  int64_t size() const { return static_cast<int64_t>(shared->size()); }
  mlir::RankedTensorType type() const;

  double numberAt(size_t index) const;
  double errorAt(size_t index) const { return errors ? (*errors)[index] : 0; }
  std::string describeAt(size_t index) const;
  std::string describe() const;
};

/// The type of the scalars in a value of `type`, or null if it has none that
/// can be executed.
mlir::Type executedElementOf(mlir::Type type);
FloatFormat formatOf(mlir::Type element);
int64_t widthOf(mlir::Type element);
bool isUnsigned(mlir::Type element);
Interval rangeOfElement(mlir::Type element);

/// Of an element of this type with these bits.
Scalar decode(mlir::Type element, uint64_t bits);

/// More than `maxElementsExecuted` if an extent is negative.
int64_t countOf(llvm::ArrayRef<int64_t> shape);

/// Nothing if the contents are elided or too large.
std::optional<Tensor> readConstant(mlir::Attribute contents);
mlir::DenseElementsAttr toAttribute(const Tensor &tensor);

} // namespace tosa_rewrite::check

#endif
