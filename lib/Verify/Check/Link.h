// How the ends of a function answer to those of a function in another model,
// which `--io` may have moved. Each model has a context of its own.

#ifndef TOSA_REWRITE_VERIFY_CHECK_LINK_H
#define TOSA_REWRITE_VERIFY_CHECK_LINK_H

#include "Ends/End.h"
#include "Verify/Check/Pair.h"

namespace tosa_rewrite::check {

/// How an application rounds `x / scale`. The manual leaves that open near a
/// tie, and front ends differ.
struct TieBreak {
  enum Direction { ToEven, AwayFromZero, Up } direction = ToEven;
  /// Whether the zero point is added before the rounding.
  bool addsFirst = false;
};

struct EndLink {
  std::string name;
  mlir::Type former, present;
  std::optional<Scaling> scaling;
  llvm::SmallVector<int64_t> axisOrder;

  /// Each takes a tensor of any context, and does what the application would.
  Tensor toPresent(const Tensor &tensor, TieBreak ties = {}) const;
  Tensor toFormer(const Tensor &tensor) const;
  /// Whether it is an input that the application now quantizes.
  bool quantizes() const;
  /// A made input of the former model, with the elements that quantizers round
  /// in different ways moved off their ties, and with no NaN.
  Tensor withoutTies(const Tensor &tensor) const;
};

struct Link {
  /// Nothing unless `present` takes what the `ends` of `former` have become.
  static std::optional<Link> between(Side former, llvm::ArrayRef<End> ends,
                                     Side present);

  Side former, present;
  std::vector<EndLink> inputs = {}, outputs = {};
  /// Whether `present` also gives what those ends do.
  bool outputsFit = true;
};

/// Whether values of the two types can have one shape and the same bits.
bool areAlike(mlir::Type a, mlir::Type b);

/// The same numbers as `element`s: floats round, and integers wrap.
Tensor withElement(const Tensor &tensor, mlir::Type element);

} // namespace tosa_rewrite::check

#endif
