// Finds the name that a user may have meant. An error about an unknown name
// ends with what `suggest` gives.

#ifndef TOSA_REWRITE_SUPPORT_NEAREST_H
#define TOSA_REWRITE_SUPPORT_NEAREST_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace tosa_rewrite {

/// `; did you mean 'x'?` for the nearest of `known`, or nothing if none is
/// near.
std::string suggest(llvm::StringRef name,
                    llvm::ArrayRef<llvm::StringRef> known);

} // namespace tosa_rewrite

#endif
