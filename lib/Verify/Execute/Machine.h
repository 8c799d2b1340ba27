// Whole-tensor steps, on numbers or on terms alike. After a stop, each step
// gives an empty tensor.

#ifndef TOSA_REWRITE_VERIFY_EXECUTE_MACHINE_H
#define TOSA_REWRITE_VERIFY_EXECUTE_MACHINE_H

#include "Verify/Execute/Tensor.h"

#include <chrono>

namespace tosa_rewrite::check {

enum class Stop {
  None,
  Undefined,   // a REQUIRE of the specification fails
  Misfit,      // an ERROR_IF holds, as when shapes do not fit
  Unsupported, // by the executor
  Endless,     // as far as its patience goes
  Late,
};

using Deadline = std::chrono::steady_clock::time_point;

/// For each index along an axis of a result, what it adds to the position that
/// is read.
using Offsets = std::vector<int64_t>;
/// The offset of an index that is filled in.
constexpr int64_t outside = -(int64_t{1} << 40);

Offsets stepping(int64_t count, int64_t step, int64_t start = 0);
Extents rowMajorStrides(llvm::ArrayRef<int64_t> shape);

class Machine {
public:
  /// `terms` is needed only if a tensor is symbolic.
  Machine(mlir::MLIRContext *context, Deadline deadline,
          Terms *terms = nullptr);

  void halt(Stop why, const llvm::Twine &message);
  /// Whether it runs on, which it does only if `condition` holds.
  bool expect(bool condition, const llvm::Twine &otherwise);
  void require(const Tensor &condition);
  /// Whether it runs on to make a tensor of this shape.
  bool reserve(llvm::ArrayRef<int64_t> shape);

  Tensor empty() const { return Tensor::of(wide, {0}, {}); }
  Tensor integer(Scalar value) const { return Tensor::of(wide, {}, {value}); }
  static Tensor real(mlir::Type element, double value);

  /// Operands broadcast.
  Tensor apply(Primitive op, mlir::Type element,
               llvm::ArrayRef<Tensor> operands);
  Tensor apply(Primitive op, llvm::ArrayRef<Tensor> operands) {
    return apply(op, wide, operands);
  }
  Tensor pick(const Tensor &source, llvm::ArrayRef<Offsets> axes,
              const Tensor *fill = nullptr);
  Tensor reshape(Tensor source, llvm::ArrayRef<int64_t> shape);
  Tensor transpose(const Tensor &source, llvm::ArrayRef<int64_t> order);
  Tensor broadcast(const Tensor &source, llvm::ArrayRef<int64_t> shape);
  Tensor concat(llvm::ArrayRef<Tensor> parts, int64_t axis);
  /// [B, M, K] by [B, N, K] gives [B, M, N].
  Tensor contract(mlir::Type element, const Tensor &left, const Tensor &right);
  /// [R, K] at [R, W] gives [R, W]. An index outside takes the nearest entry.
  Tensor lookup(const Tensor &rows, const Tensor &indices);
  /// The most that the magnitudes in a run of `length` integers add up to.
  double heaviestRow(const Tensor &integers, int64_t length) const;
  /// For what decides shapes and control, and so must be numbers.
  Extents numbersOf(const Tensor &tensor);
  Tensor toTerms(const Tensor &tensor);

  /// Holds any intermediate integer.
  mlir::Type wide;
  Stop stop = Stop::None;
  std::string reason;
  /// About one for each element that it has made.
  uint64_t work = 0;
  /// The terms that must not be zero, or the result is undefined.
  std::vector<TermId> requirements;

private:
  Deadline deadline;
  Terms *terms;
};

} // namespace tosa_rewrite::check

#endif
