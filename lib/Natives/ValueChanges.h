// The ways in which an inexact rule may change a model's results. A rule names
// them in `MayChange`, a recipe allows them, and the checker holds the rule to
// them.

#ifndef TOSA_REWRITE_NATIVES_VALUECHANGES_H
#define TOSA_REWRITE_NATIVES_VALUECHANGES_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

namespace tosa_rewrite {

/// A set of them.
using ValueChanges = unsigned;
enum Change : ValueChanges {
  Rounding = 1 << 0,
  SignOfZero = 1 << 1,
  Overflow = 1 << 2,
  Infinity = 1 << 3,
  NotANumber = 1 << 4,
  Saturation = 1 << 5,
};
constexpr ValueChanges anyChange = (1 << 6) - 1;

/// How far a rule says that it may move a result: by `absolute`, plus
/// `relative` times the original's magnitude.
struct ErrorBound {
  double absolute = 0, relative = 0;

  bool isStated() const { return absolute != 0 || relative != 0; }
};

llvm::SmallVector<llvm::StringRef> namesOf(ValueChanges changes);
/// None, if no change has this name.
ValueChanges findChange(llvm::StringRef name);

} // namespace tosa_rewrite

#endif
