// The arrays on which rules compute. An array is only described until its
// elements are asked for, so a match that fails has computed no large tensor.
// None is stored in the context, where it could never be freed.

#ifndef TOSA_REWRITE_NATIVES_LAZYARRAY_H
#define TOSA_REWRITE_NATIVES_LAZYARRAY_H

#include "Natives/Numbers.h"

#include <functional>
#include <memory>

namespace tosa_rewrite {

/// An element as it is computed with. Its array's type says which half holds.
union Cell {
  int64_t integer;
  double real;
};

/// Elements are computed this many at a time, which stays in the first cache.
constexpr int64_t cellsPerRun = 512;

/// What an array may hold beyond the size of the constants that it comes from.
constexpr int64_t maxElementsMade = 1 << 24;

using Bytes = std::shared_ptr<char[]>;
Bytes allocateBytes(size_t size);

struct LazyArray {
  mlir::Type element;
  IntList shape;

  /// An array is in one of three states. Stored: it has `data`.
  const char *data = nullptr;
  IntList strides;
  /// Set if `data` is in no constant.
  Bytes owner;
  /// Streamed: this gives `count` elements from `start`, in row-major order.
  std::function<bool(int64_t start, int64_t count, Cell *cells)> stream;
  /// Deferred: this stores it.
  std::function<bool(LazyArray &)> compute;

  /// The streams that read it. With several, it keeps the run that it gave
  /// last.
  unsigned readers = 0;
  int64_t lastStart = 0;
  std::vector<Cell> lastRun;

  bool isSplat = false;
  /// A measure of the work done on it.
  uint64_t cellsRead = 0;
  /// The elements of the constants behind it.
  int64_t sourceSize = 0;
  /// The resource that it is computed from, and whether it only moves that.
  mlir::DenseResourceElementsAttr origin;
  bool onlyMoves = true;

  int64_t size() const { return mlir::ShapedType::getNumElements(shape); }
  bool isFloat() const { return mlir::isa<mlir::FloatType>(element); }
  /// Whether its elements fit a `Cell`. Others can only be moved.
  bool isNumeric() const;
  size_t elementSize() const;
  /// Whether it is small enough for its elements to be made.
  bool isAffordable() const { return size() <= maxElementsMade + sourceSize; }

  /// Fails where the arithmetic has no result. `count` is at most a run.
  bool read(int64_t start, int64_t count, Cell *cells);
  /// Shows `visit` each run, until it returns false. A splat is one element.
  bool forEachRun(llvm::function_ref<bool(llvm::ArrayRef<Cell>)> visit);
  /// Makes it stored, and row-major unless it is a splat.
  bool store();
  /// Writes all its elements, row-major.
  bool copyTo(char *target);
  /// Gives it new bytes to fill, or null if it is too large.
  char *allocate();
  void inheritFrom(const LazyArray &source);
};

/// It lives until the rules have been tried on one op.
LazyArray &makeArray(mlir::Type element, llvm::ArrayRef<int64_t> shape);
LazyArray &makeSplatArray(mlir::Type element, llvm::ArrayRef<int64_t> shape,
                          Cell value);

/// The attribute by which a rule holds `array`; null for null.
mlir::Attribute handleOf(LazyArray *array);
/// The array behind such an attribute, or null.
LazyArray *arrayBehind(mlir::Attribute handle);
/// Also reads scalars, lists, and dense or resource contents.
LazyArray *asArray(mlir::Attribute attr);

/// The elements at `offset + index * strides` in the row-major order of
/// `source`. Null if they leave it.
LazyArray *viewOf(LazyArray &source, llvm::ArrayRef<int64_t> shape,
                  llvm::ArrayRef<int64_t> strides, int64_t offset);

IntList rowMajorStrides(llvm::ArrayRef<int64_t> shape);
/// Whether the extents are positive, and their product is far from overflow.
bool isArrayShape(llvm::ArrayRef<int64_t> shape);

} // namespace tosa_rewrite

#endif
