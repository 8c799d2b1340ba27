// Turns named axes and their extents into shapes and a permutation, and back.
// The natives on named axes use it, and so does the explorer, to make shapes
// that fit a rule's text.

#ifndef TOSA_REWRITE_NATIVES_AXES_H
#define TOSA_REWRITE_NATIVES_AXES_H

#include "Natives/Notation.h"

namespace tosa_rewrite {

/// Adds to `sizes` what follows from `side` having these extents. False if it
/// cannot have them. A group with two unknown axes stays unknown.
bool solveSide(const Notation::Side &side, llvm::ArrayRef<int64_t> extents,
               Sizes &sizes);
/// Adds the fields of the dictionary `given` to the sizes that `notation`
/// states itself. False if they are no integers, or disagree with those.
bool addSizes(Notation &notation, mlir::Attribute given);
/// Nothing if a size is unknown.
std::optional<IntList> shapeOfSide(const Notation::Side &side,
                                   const Sizes &sizes);

/// The elements take the shape `split`, their axes the `order`, and then they
/// take the shape `joined`.
struct Arrangement {
  IntList split, order, joined;

  /// With as few axes as will do, unless the text only permutes. All sizes are
  /// known.
  static Arrangement of(const Notation &notation);
};

} // namespace tosa_rewrite

#endif
