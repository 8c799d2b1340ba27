// How the ends of a function answer to those of a function in another model,
// which `--io` may have moved. Each model has a context of its own.

#ifndef TOSA_REWRITE_CHECK_LINK_H
#define TOSA_REWRITE_CHECK_LINK_H

#include "Check/Pair.h"
#include "Ends/End.h"

namespace tosa_rewrite::check {

struct EndLink {
  std::string name;
  mlir::Type former, present;
  std::optional<Scaling> scaling;
  llvm::SmallVector<int64_t> axisOrder;

  /// Each takes a tensor of any context, and does what the application would.
  Tensor toPresent(const Tensor &tensor) const;
  Tensor toFormer(const Tensor &tensor) const;
  /// A former input, of which the elements that quantizers round or saturate in
  /// different ways are moved onto the numbers that `toPresent` chooses.
  Tensor withoutDoubts(const Tensor &tensor) const;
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
