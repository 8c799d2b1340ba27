// Turns named axes and their extents into shapes and a permutation, and back.
// The natives on named axes use it, and so does the explorer, to make shapes
// that fit a rule's text.

#ifndef TOSA_REWRITE_NATIVES_AXES_H
#define TOSA_REWRITE_NATIVES_AXES_H

#include "Natives/Notation.h"

namespace tosa_rewrite {

/// Adds to `sizes` what follows from `side` having these extents. False if it
/// cannot have them. A group with two unknown axes stays unknown.
bool solveSide(const Notation::Side &side, llvm::ArrayRef<SymInt> extents,
               Sizes &sizes);
/// Adds the fields of the dictionary `given` to the sizes that `notation`
/// states itself. False if they are no integers, or disagree with those.
bool addSizes(Notation &notation, mlir::Attribute given);
/// Nothing if a size is unknown.
std::optional<SymList> shapeOfSide(const Notation::Side &side,
                                   const Sizes &sizes);
/// The notation in `text`, with the sizes that are `given`, and with those that
/// follow from its first side having these `extents`. Nothing unless they fit.
std::optional<Notation> readAxes(mlir::Attribute text, Role role,
                                 mlir::Attribute given,
                                 llvm::ArrayRef<SymInt> extents);
/// The names on `side` that have no size.
llvm::SmallVector<llvm::StringRef> unknownIn(const Notation::Side &side,
                                             const Sizes &sizes);
/// The same side with each axis in a group of its own.
Notation::Side takeApart(const Notation::Side &side);
/// Without the axes that have no name. Null if one does not fit 64 bits.
mlir::Attribute asDictionary(const Sizes &sizes, mlir::MLIRContext *context);

/// The elements take the shape `split`, their axes the `order`, and then they
/// take the shape `joined`.
struct Arrangement {
  SymList split;
  IntList order;
  SymList joined;

  /// With as few axes as will do, unless the text only permutes. All sizes are
  /// known.
  static Arrangement of(const Notation &notation);
};

} // namespace tosa_rewrite

#endif
