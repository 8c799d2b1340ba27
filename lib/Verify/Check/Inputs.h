// Chooses the values on which a function is tried. Random numbers seldom hit a
// limit, so many are drawn from the landmarks of its types and constants.

#ifndef TOSA_REWRITE_VERIFY_CHECK_INPUTS_H
#define TOSA_REWRITE_VERIFY_CHECK_INPUTS_H

#include "Verify/Execute/Tensor.h"
#include "mlir/IR/Operation.h"

#include <set>

namespace tosa_rewrite::check {

/// The values at which a type, or a constant of some functions, changes what
/// ops do.
class Landmarks {
public:
  Landmarks(llvm::ArrayRef<mlir::Operation *> functions, bool finiteOnly);

  const Scalars &of(mlir::Type element);

private:
  std::set<double> constants;
  bool finiteOnly;
  llvm::DenseMap<mlir::Type, Scalars> known;
};

/// The same for the same arguments, on every machine.
std::vector<Tensor> makeInputs(llvm::ArrayRef<mlir::RankedTensorType> types,
                               Landmarks &landmarks, uint64_t seed,
                               unsigned trial);

} // namespace tosa_rewrite::check

#endif
