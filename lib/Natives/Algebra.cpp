// Natives that arrange arrays: strided views, joining, indexing and reduction.

#include "Natives/Elements.h"
#include "Natives/Families.h"
#include "Natives/Pointwise.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringSwitch.h"

#include <cstring>

using namespace mlir;

namespace tosa_rewrite {

static Attribute arrayOf(Attribute attr) { return handleOf(asArray(attr)); }

static Attribute view(Attribute attr, Attribute extents, Attribute steps,
                      Attribute start) {
  LazyArray *source = asArray(attr);
  auto shape = asList(extents), strides = asList(steps);
  std::optional<int64_t> offset = asInt(start);
  if (!source || !shape || !strides || !offset)
    return {};
  return handleOf(viewOf(*source, *shape, *strides, *offset));
}

static Attribute positionsIn(Attribute extents) {
  std::optional<IntList> shape = asList(extents);
  if (!shape || !isArrayShape(*shape))
    return {};
  LazyArray &array =
      makeArray(IntegerType::get(extents.getContext(), 64), *shape);
  array.stream = [](int64_t start, int64_t count, Cell *cells) {
    for (int64_t index = 0; index < count; ++index)
      cells[index].integer = start + index;
    return true;
  };
  return handleOf(&array);
}

/// The product of the extents after `axis`.
static int64_t sizeAfter(const LazyArray &array, int64_t axis) {
  return ShapedType::getNumElements(ArrayRef(array.shape).drop_front(axis + 1));
}

static bool isAxisOf(std::optional<int64_t> axis, const LazyArray *array) {
  return array && axis && static_cast<uint64_t>(*axis) < array->shape.size();
}

static bool joinParts(LazyArray &whole, ArrayRef<LazyArray *> parts,
                      int64_t axis) {
  char *target = whole.allocate();
  size_t slab = sizeAfter(whole, axis) * whole.elementSize();
  size_t rowSize = slab * whole.shape[axis];
  for (LazyArray *part : parts) {
    size_t partRow = slab * part->shape[axis];
    size_t size = part->size() * part->elementSize();
    Bytes bytes = target ? allocateBytes(size) : nullptr;
    if (!bytes || !part->copyTo(bytes.get()))
      return false;
    for (size_t row = 0; row < size / partRow; ++row)
      std::memcpy(target + row * rowSize, bytes.get() + row * partRow, partRow);
    target += partRow;
  }
  return true;
}

static Attribute joined(ValueRange constants, Attribute along) {
  std::optional<int64_t> axis = asInt(along);
  SmallVector<LazyArray *> parts;
  for (Value constant : constants) {
    Attribute contents = contentsOf(constant);
    if (!contents || !isAxisOf(axis, parts.emplace_back(asArray(contents))))
      return {};
  }
  if (parts.empty())
    return {};
  LazyArray &whole = makeArray(parts[0]->element, parts[0]->shape);
  int64_t extent = 0, sourceSize = 0;
  for (LazyArray *part : parts) {
    extent += whole.shape[*axis] = part->shape[*axis];
    sourceSize += part->sourceSize;
    if (part->element != whole.element || part->shape != whole.shape)
      return {};
    whole.inheritFrom(*part);
  }
  whole.shape[*axis] = extent;
  whole.sourceSize = sourceSize;
  whole.compute = [=](LazyArray &self) {
    return joinParts(self, parts, *axis);
  };
  return isArrayShape(whole.shape) ? handleOf(&whole) : Attribute();
}

/// Shows `visit` each of `positions`, if all are positions in `array`.
static bool forEachPosition(LazyArray &positions, const LazyArray &array,
                            function_ref<bool(int64_t)> visit) {
  int64_t size = array.size();
  return !positions.isFloat() &&
         positions.forEachRun([&](ArrayRef<Cell> cells) {
           return llvm::all_of(cells, [&](Cell cell) {
             return cell.integer >= 0 && cell.integer < size &&
                    visit(cell.integer);
           });
         });
}

static const char *elementAt(const LazyArray &stored, int64_t position,
                             size_t size) {
  return stored.data + (stored.isSplat ? 0 : position * size);
}

Attribute pickElements(Attribute attr, Attribute at) {
  LazyArray *source = asArray(attr), *positions = asArray(at);
  if (!source || !positions)
    return {};
  LazyArray &result = makeArray(source->element, positions->shape);
  result.inheritFrom(*positions);
  result.inheritFrom(*source);
  result.isSplat = positions->isSplat;
  result.compute = [=](LazyArray &self) {
    if (self.isSplat)
      self.shape.clear();
    char *target = self.allocate();
    if (self.isSplat) {
      self.shape = positions->shape;
      self.strides.assign(self.shape.size(), 0);
    }
    size_t size = self.elementSize();
    return target && source->store() &&
           forEachPosition(*positions, *source, [&](int64_t position) {
             std::memcpy(target, elementAt(*source, position, size), size);
             target += size;
             return true;
           });
  };
  return handleOf(&result);
}

Attribute putElements(Attribute attr, Attribute at, Attribute news) {
  LazyArray *base = asArray(attr), *positions = asArray(at);
  LazyArray *entries =
      base ? convert(asArray(news), base->element, /*isExact=*/true) : nullptr;
  if (!positions || !entries || positions->size() != entries->size() ||
      (positions->isSplat && positions->size() > 1))
    return {};
  LazyArray &result = makeArray(base->element, base->shape);
  result.inheritFrom(*base);
  result.inheritFrom(*entries);
  result.compute = [=](LazyArray &self) {
    char *target = self.allocate();
    if (!target || !base->copyTo(target) || !entries->store())
      return false;
    llvm::BitVector isTaken(self.size());
    size_t size = self.elementSize();
    int64_t next = 0;
    return forEachPosition(*positions, self, [&](int64_t position) {
      std::memcpy(target + position * size, elementAt(*entries, next++, size),
                  size);
      return !isTaken.test(position) && isTaken.set(position).test(position);
    });
  };
  return handleOf(&result);
}

static bool reduceAlong(LazyArray &result, ArithmeticOp op, LazyArray &source,
                        int64_t axis) {
  char *target = result.allocate();
  int64_t inner = sizeAfter(source, axis), extent = source.shape[axis];
  if (!target || source.size() > maxElementsMade + source.sourceSize)
    return false;
  Cell total[cellsPerRun], next[cellsPerRun];
  for (int64_t done = 0; done < result.size();) {
    int64_t count = std::min(cellsPerRun, inner - done % inner);
    int64_t start = done / inner * inner * extent + done % inner;
    MutableArrayRef<Cell> totals(total, count);
    if (!source.read(start, count, total))
      return false;
    for (int64_t step = 1; step < extent; ++step)
      if (!source.read(start + step * inner, count, next) ||
          !combineCells(op, result.element, totals, next))
        return false;
    storeCells(result.element, totals, target + done * result.elementSize());
    done += count;
  }
  return true;
}

static Attribute reduce(Attribute how, Attribute attr, Attribute along) {
  auto op = llvm::StringSwitch<std::optional<ArithmeticOp>>(asName(how))
                .Case("add", ArithmeticOp::Add)
                .Case("mul", ArithmeticOp::Mul)
                .Case("min", ArithmeticOp::Min)
                .Case("max", ArithmeticOp::Max)
                .Default(std::nullopt);
  LazyArray *source = asArray(attr);
  std::optional<int64_t> axis = asInt(along);
  if (!op || !isAxisOf(axis, source) || !source->isNumeric())
    return {};
  LazyArray &result =
      makeArray(source->isFloat() ? source->element
                                  : IntegerType::get(attr.getContext(), 64),
                source->shape);
  result.shape[*axis] = 1;
  result.onlyMoves = false;
  result.inheritFrom(*source);
  result.compute = [=](LazyArray &self) {
    return reduceAlong(self, *op, *source, *axis);
  };
  return handleOf(&result);
}

void addAlgebraNatives(NativeTable &table) {
  table.addConstraint("ArrayOf", arrayOf, "elements");
  table.addConstraint("View", view, "view");
  table.addConstraint("PositionsIn", positionsIn, "array of positions");
  table.addConstraint("Joined", joined, "joined array");
  table.addConstraint("Reduce", reduce, "reduction").takes({Role::Reduction});
}

} // namespace tosa_rewrite
