// Converts between elements as MLIR stores them and the cells that arrays
// compute on. It works on a run of cells at a time, which lets the loops
// vectorize.

#ifndef TOSA_REWRITE_NATIVES_ELEMENTS_H
#define TOSA_REWRITE_NATIVES_ELEMENTS_H

#include "Natives/LazyArray.h"

namespace tosa_rewrite {

inline Cell realCell(double value) {
  Cell cell;
  cell.real = value;
  return cell;
}

/// Hardware disagrees on how the narrower formats overflow.
bool isCommonFloat(mlir::Type type);
bool fitsInCell(mlir::Type type);

/// As MLIR stores it, with a byte for a boolean; 0 if it is over eight.
size_t bytesPerElement(mlir::Type type);

/// `stride` is in elements.
void loadCells(mlir::Type type, const char *source, int64_t stride,
               llvm::MutableArrayRef<Cell> cells);
/// The cells must hold values of `type`.
void storeCells(mlir::Type type, llvm::ArrayRef<Cell> cells, char *target);

/// To the nearest value of the float `type`, ties to even.
void roundCells(mlir::Type type, llvm::MutableArrayRef<Cell> cells);

/// The least and the greatest value of an integer type.
std::pair<int64_t, int64_t> rangeOf(mlir::Type type);

} // namespace tosa_rewrite

#endif
