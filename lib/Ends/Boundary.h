// Lets rules move the inputs and outputs of a function. `openBoundary` puts a
// marker op at each, the rules of `--io` rewrite the markers, and
// `closeBoundary` turns what they did into a new signature.

#ifndef TOSA_REWRITE_ENDS_BOUNDARY_H
#define TOSA_REWRITE_ENDS_BOUNDARY_H

#include "Ends/End.h"

namespace tosa_rewrite {

/// Puts a marker at each end that the rules of this name have not moved.
void openBoundary(llvm::ArrayRef<End> ends, llvm::StringRef rules);

/// Takes the markers away. Says whether an end has moved.
mlir::FailureOr<bool>
closeBoundary(llvm::MutableArrayRef<End> ends, llvm::StringRef rules,
              llvm::function_ref<void(mlir::Operation *)> willRemove);

} // namespace tosa_rewrite

#endif
