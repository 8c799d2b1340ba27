// A new op with no type of its own is a draft, until its result is used. It may
// get more attributes until then, and one that replaces an op takes that type.

#ifndef TOSA_REWRITE_NATIVES_DRAFTS_H
#define TOSA_REWRITE_NATIVES_DRAFTS_H

#include "mlir/IR/Operation.h"

namespace tosa_rewrite {

/// What is known of a draft's result. It stands in the place of its type.
struct Draft {
  /// For a copy of an op: the type of the original, with the copy's elements.
  mlir::Type former = {};
  /// Whether nothing was changed that could give it another.
  bool keepsType = false;

  static std::optional<Draft> of(mlir::Type type);
  mlir::Type asType(mlir::MLIRContext *context) const;
};

bool isDraft(mlir::Operation *op);

/// Gives a draft the types of `replaced`, or with none infers them. If it
/// cannot, the workspace says why.
bool settleDraft(mlir::Operation *op, mlir::Operation *replaced);

} // namespace tosa_rewrite

#endif
