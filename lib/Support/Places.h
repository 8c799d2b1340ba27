// Gives a location in the short form that messages and reports use, such as
// `model.mlir:12`.

#ifndef TOSA_REWRITE_SUPPORT_PLACES_H
#define TOSA_REWRITE_SUPPORT_PLACES_H

#include "mlir/IR/Location.h"
#include "llvm/Support/FormatVariadic.h"

namespace tosa_rewrite {

/// `file:line`, or the location as MLIR writes it if it names no file.
inline std::string placeOf(mlir::Location location) {
  if (auto place = location->findInstanceOf<mlir::FileLineColLoc>())
    return llvm::formatv("{0}:{1}", place.getFilename().strref(),
                         place.getLine());
  return llvm::formatv("{0}", location);
}

} // namespace tosa_rewrite

#endif
