#include "Natives/LazyArray.h"

#include "Natives/Elements.h"
#include "Natives/Workspace.h"
#include "mlir/IR/DialectResourceBlobManager.h"

#include <cstring>
#include <sys/mman.h>

using namespace mlir;

namespace tosa_rewrite {

Bytes allocateBytes(size_t size) {
  // Page faults would take longer than filling the pages.
  constexpr size_t hugePage = 2 << 20;
  // Aligning to one leaves gaps, which only a large array makes up for.
  size_t alignment =
      size >= 8 * hugePage ? hugePage : alignof(std::max_align_t);
  auto *bytes = static_cast<char *>(llvm::allocate_buffer(size, alignment));
  if (alignment == hugePage)
    madvise(bytes, llvm::alignDown(size, hugePage), MADV_HUGEPAGE);
  return {bytes,
          [=](char *old) { llvm::deallocate_buffer(old, size, alignment); }};
}

IntList rowMajorStrides(ArrayRef<int64_t> shape) {
  IntList strides(shape.size(), 1);
  for (size_t axis = shape.size(); axis > 1; --axis)
    strides[axis - 2] = strides[axis - 1] * shape[axis - 1];
  return strides;
}

bool isArrayShape(ArrayRef<int64_t> shape) {
  int64_t size = 1;
  for (int64_t extent : shape)
    if (extent < 1 || llvm::MulOverflow(size, extent, size))
      return false;
  return llvm::isUInt<48>(size);
}

bool LazyArray::isNumeric() const { return fitsInCell(element); }

size_t LazyArray::elementSize() const { return bytesPerElement(element); }

void LazyArray::inheritFrom(const LazyArray &source) {
  sourceSize = std::max(sourceSize, source.sourceSize);
  if (source.origin &&
      (!origin || origin.getNumElements() < source.origin.getNumElements()))
    origin = source.origin;
  onlyMoves &= source.onlyMoves;
}

namespace {
/// Axes with those of extent 1 dropped, and neighbours joined where possible.
struct Walk {
  IntList shape, strides;

  explicit Walk(const LazyArray &array) {
    for (auto [extent, stride] : llvm::zip(array.shape, array.strides)) {
      if (extent == 1)
        continue;
      if (!shape.empty() && strides.back() == stride * extent) {
        shape.back() *= extent;
        strides.back() = stride;
      } else {
        shape.push_back(extent);
        strides.push_back(stride);
      }
    }
    if (shape.empty())
      shape = strides = {1};
  }

  bool isRowMajor() const { return shape.size() == 1 && strides[0] == 1; }

  /// Of the element at `index`, counting over the first `rank` axes.
  int64_t offsetOf(int64_t index, size_t rank) const {
    int64_t offset = 0;
    for (size_t axis = rank; axis-- > 0; index /= shape[axis])
      offset += index % shape[axis] * strides[axis];
    return offset;
  }
};
} // namespace

bool LazyArray::read(int64_t start, int64_t count, Cell *cells) {
  cellsRead += count;
  if (stream && readers < 2)
    return stream(start, count, cells);
  if (stream) {
    if (start == lastStart && count == static_cast<int64_t>(lastRun.size())) {
      llvm::copy(lastRun, cells);
      return true;
    }
    if (!stream(start, count, cells))
      return false;
    lastStart = start;
    lastRun.assign(cells, cells + count);
    return true;
  }
  if (!isNumeric() || (compute && !std::exchange(compute, nullptr)(*this)) ||
      !data)
    return false;
  Walk walk(*this);
  auto size = static_cast<int64_t>(elementSize());
  while (count > 0) {
    int64_t run =
        std::min(count, walk.shape.back() - start % walk.shape.back());
    loadCells(element, data + walk.offsetOf(start, walk.shape.size()) * size,
              walk.strides.back(), {cells, static_cast<size_t>(run)});
    start += run, cells += run, count -= run;
  }
  return true;
}

bool LazyArray::forEachRun(function_ref<bool(ArrayRef<Cell>)> visit) {
  if (!isSplat && !isAffordable())
    return false;
  Cell cells[cellsPerRun];
  for (int64_t start = 0, end = isSplat ? 1 : size(); start < end;
       start += cellsPerRun) {
    int64_t count = std::min(cellsPerRun, end - start);
    if (!read(start, count, cells) ||
        !visit({cells, static_cast<size_t>(count)}))
      return false;
  }
  return true;
}

/// Copies the last two axes in tiles, so that a transpose stays in the cache.
template <size_t Size>
static void copyStrided(const Walk &walk, const char *source, char *target) {
  constexpr int64_t tile = 32, size = Size;
  size_t rank = walk.shape.size(), outer = rank < 2 ? 0 : rank - 2;
  int64_t columns = walk.shape.back(), across = walk.strides.back();
  int64_t rows = rank < 2 ? 1 : walk.shape[outer], down = walk.strides[outer];
  int64_t planes = ShapedType::getNumElements(walk.shape) / (rows * columns);
  for (int64_t plane = 0; plane < planes; ++plane) {
    const char *from = source + walk.offsetOf(plane, outer) * size;
    char *to = target + plane * rows * columns * size;
    for (int64_t top = 0; top < rows; top += tile)
      for (int64_t left = 0; left < columns; left += tile)
        for (int64_t row = top; row < std::min(top + tile, rows); ++row)
          for (int64_t column = left, end = std::min(left + tile, columns);
               column < end; ++column)
            std::memcpy(to + (row * columns + column) * size,
                        from + (row * down + column * across) * size, Size);
  }
}

bool LazyArray::copyTo(char *target) {
  if (stream)
    return forEachRun([&](ArrayRef<Cell> cells) {
      storeCells(element, cells, target);
      target += cells.size() * elementSize();
      return true;
    });
  if ((compute && !std::exchange(compute, nullptr)(*this)) || !data)
    return false;
  Walk walk(*this);
  constexpr std::array copiers{copyStrided<1>, copyStrided<2>, copyStrided<3>,
                               copyStrided<4>, copyStrided<5>, copyStrided<6>,
                               copyStrided<7>, copyStrided<8>};
  if (walk.isRowMajor())
    std::memcpy(target, data, size() * elementSize());
  else
    copiers.at(elementSize() - 1)(walk, data, target);
  return true;
}

char *LazyArray::allocate() {
  if (!isAffordable())
    return nullptr;
  owner = allocateBytes(size() * elementSize());
  strides = rowMajorStrides(shape);
  data = owner.get();
  stream = nullptr;
  return owner.get();
}

bool LazyArray::store() {
  if (compute && !std::exchange(compute, nullptr)(*this))
    return false;
  if (data && (isSplat || Walk(*this).isRowMajor()))
    return true;
  LazyArray source = *this;
  char *target = allocate();
  if (target && source.copyTo(target))
    return true;
  data = nullptr;
  return false;
}

LazyArray &makeArray(Type element, ArrayRef<int64_t> shape) {
  LazyArray &array = Workspace::current().addArray();
  array.element = element;
  array.shape.assign(shape);
  return array;
}

LazyArray &makeSplatArray(Type element, ArrayRef<int64_t> shape, Cell value) {
  LazyArray &array = makeArray(element, {});
  storeCells(element, value, array.allocate());
  array.shape.assign(shape);
  array.strides.assign(shape.size(), 0);
  array.isSplat = true;
  return array;
}

Attribute handleOf(LazyArray *array) {
  return array ? OpaqueLoc::get(array, array->element.getContext())
               : Attribute();
}

LazyArray *arrayBehind(Attribute handle) {
  auto opaque = dyn_cast_if_present<OpaqueLoc>(handle);
  return opaque ? OpaqueLoc::getUnderlyingLocationOrNull<LazyArray *>(opaque)
                : nullptr;
}

static LazyArray *readContents(ElementsAttr contents) {
  ShapedType type = contents.getShapedType();
  Type element = type.getElementType();
  if (!isa<DenseIntOrFPElementsAttr, DenseResourceElementsAttr>(contents) ||
      bytesPerElement(element) == 0 || !isArrayShape(type.getShape()))
    return nullptr;
  LazyArray &array = makeArray(element, type.getShape());
  array.strides = rowMajorStrides(array.shape);
  array.sourceSize = array.size();
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(contents)) {
    array.origin = resource;
    array.data = resource.getData().data();
    array.isSplat = array.size() == 1;
    bool isWhole =
        resource.getData().size() == array.size() * array.elementSize();
    return isWhole ? &array : nullptr;
  }
  auto dense = cast<DenseElementsAttr>(contents);
  if (element.isInteger(1) && dense.isSplat())
    return &makeSplatArray(element, array.shape, {dense.getSplatValue<bool>()});
  // Booleans are stored eight to the byte.
  if (element.isInteger(1)) {
    array.compute = [dense](LazyArray &self) {
      llvm::copy(dense.getValues<bool>(), self.allocate());
      return true;
    };
    return &array;
  }
  array.data = dense.getRawData().data();
  array.isSplat = dense.isSplat();
  if (array.isSplat) {
    array.strides.assign(array.shape.size(), 0);
    array.sourceSize = 1;
  }
  return &array;
}

LazyArray *asArray(Attribute attr) {
  if (LazyArray *array = arrayBehind(attr))
    return array;
  if (auto contents = dyn_cast<ElementsAttr>(attr))
    return readContents(contents);
  if (auto real = dyn_cast<FloatAttr>(attr); real && fitsInCell(real.getType()))
    return &makeSplatArray(real.getType(), {},
                           realCell(real.getValueAsDouble()));
  if (auto value = asInt(attr);
      value && fitsInCell(cast<IntegerAttr>(attr).getType()))
    return &makeSplatArray(cast<IntegerAttr>(attr).getType(), {}, {*value});
  std::optional<IntList> list = asList(attr);
  if (!list || list->empty())
    return nullptr;
  LazyArray &array = makeArray(IntegerType::get(attr.getContext(), 64),
                               static_cast<int64_t>(list->size()));
  std::memcpy(array.allocate(), list->data(), list->size_in_bytes());
  return &array;
}

static bool staysWithin(int64_t size, ArrayRef<int64_t> shape,
                        ArrayRef<int64_t> strides, int64_t offset) {
  int64_t first = offset, last = offset, reach = 0;
  for (auto [extent, stride] : llvm::zip(shape, strides)) {
    int64_t &end = stride < 0 ? first : last;
    if (llvm::MulOverflow(extent - 1, stride, reach) ||
        llvm::AddOverflow(end, reach, end))
      return false;
  }
  return first >= 0 && last < size;
}

LazyArray *viewOf(LazyArray &source, ArrayRef<int64_t> shape,
                  ArrayRef<int64_t> strides, int64_t offset) {
  if (shape.size() != strides.size() || !isArrayShape(shape) ||
      !staysWithin(source.size(), shape, strides, offset))
    return nullptr;
  LazyArray &view = makeArray(source.element, shape);
  view.inheritFrom(source);
  view.strides.assign(strides);
  view.isSplat = source.isSplat || view.size() == 1;
  if (source.stream && !view.isSplat && Walk(view).isRowMajor()) {
    view.stream = [&source, offset](int64_t start, int64_t count, Cell *cells) {
      return source.read(offset + start, count, cells);
    };
    return &view;
  }
  if (view.isSplat)
    view.strides.assign(shape.size(), 0);
  view.compute = [&source, offset](LazyArray &self) {
    if (!source.store())
      return false;
    self.owner = source.owner;
    self.data =
        source.data + (source.isSplat ? 0 : offset) * self.elementSize();
    return true;
  };
  return &view;
}

} // namespace tosa_rewrite
