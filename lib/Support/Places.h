// Gives a location in the short form that messages and reports use, such as
// `model.mlir:12`.

#ifndef TOSA_REWRITE_SUPPORT_PLACES_H
#define TOSA_REWRITE_SUPPORT_PLACES_H

#include "mlir/IR/Operation.h"
#include "llvm/Support/FormatVariadic.h"

namespace tosa_rewrite {

/// `file:line`, or the location as MLIR writes it if it names no file. Of the
/// locations of a fusion, the first counts.
std::string placeOf(mlir::Location location);

/// While it lives, each op of a model that has no location has one that
/// `placeOf` gives as `@main, op 12, tensor<4xf32>`. The ops that are made from
/// such an op take that over.
class PlacesByPosition {
public:
  explicit PlacesByPosition(mlir::Operation *model);
  PlacesByPosition(const PlacesByPosition &) = delete;
  PlacesByPosition &operator=(const PlacesByPosition &) = delete;
  ~PlacesByPosition();

private:
  mlir::Operation *model;
  bool hasPlaced = false;
};

} // namespace tosa_rewrite

#endif
