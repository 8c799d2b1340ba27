// Records whether a run has met a NaN, an infinity, an overflow or a
// saturation. The checker lets an inexact rule differ only on a run that has
// met what its `MayChange` names.

#ifndef TOSA_REWRITE_VERIFY_EXECUTE_INCIDENTS_H
#define TOSA_REWRITE_VERIFY_EXECUTE_INCIDENTS_H

#include "Natives/ValueChanges.h"
#include "Verify/Execute/Tensor.h"

#include <cmath>

namespace tosa_rewrite::check {

class Incidents {
public:
  /// Of arguments, or of an op with no operands.
  void noteGiven(llvm::ArrayRef<Tensor> tensors);
  void noteOp(llvm::StringRef name, llvm::ArrayRef<Tensor> operands,
              llvm::ArrayRef<Tensor> results);
  void add(const Incidents &other);

  /// A NaN, an infinity, an overflow or a saturation, if there was any.
  ValueChanges met() const { return seen; }
  /// Whether a product could leave the range unseen: within a sum, or as a rule
  /// folds it.
  bool isExtreme() const;

private:
  static Incidents of(llvm::ArrayRef<Tensor> tensors);
  void noteReals(const Tensor &tensor, const llvm::fltSemantics &format);

  ValueChanges seen = 0;
  /// Of the floats that are finite and not zero.
  double least = 1, largest = 1;
  /// Of the narrowest float types.
  double leastNormal = 0, largestFinite = HUGE_VAL;
  bool hasZero = false;
};

} // namespace tosa_rewrite::check

#endif
