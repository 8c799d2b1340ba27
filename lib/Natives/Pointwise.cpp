#include "Natives/Pointwise.h"

#include "Natives/Elements.h"
#include "mlir/Dialect/Traits.h"

#include <cmath>

using namespace mlir;

namespace tosa_rewrite {

using Cells = MutableArrayRef<Cell>;
/// Computes over its first operand's cells, given those of the others.
using Kernel = std::function<bool(Cells, const Cell *, const Cell *)>;

static LazyArray *broadcastTo(LazyArray &array, ArrayRef<int64_t> shape) {
  if (array.size() == ShapedType::getNumElements(shape))
    return &array;
  IntList strides(shape.size() - array.shape.size(), 0);
  for (auto [extent, stride] :
       llvm::zip(array.shape, rowMajorStrides(array.shape)))
    strides.push_back(extent == 1 ? 0 : stride);
  return viewOf(array, shape, strides, 0);
}

static LazyArray *map(Type element, SmallVector<LazyArray *, 3> operands,
                      Kernel kernel) {
  SmallVector<int64_t> shape, wider;
  for (LazyArray *operand : operands) {
    if (!operand->isNumeric() ||
        !OpTrait::util::getBroadcastedShape(shape, operand->shape, wider))
      return nullptr;
    shape = wider;
  }
  if (!isArrayShape(shape))
    return nullptr;
  LazyArray &result = makeArray(element, shape);
  result.onlyMoves = false;
  std::array<std::optional<Cell>, 3> splats;
  for (auto [operand, splat] : llvm::zip(operands, splats)) {
    result.inheritFrom(*operand);
    if (Cell value; operand->isSplat && operand->read(0, 1, &value))
      splat = value;
    else
      operand = broadcastTo(*operand, shape);
    ++operand->readers;
  }
  result.stream = [operands, splats, kernel = std::move(kernel)](
                      int64_t start, int64_t count, Cell *cells) {
    Cell second[cellsPerRun], third[cellsPerRun];
    for (auto [operand, splat, target] :
         llvm::zip(operands, splats, std::array{cells, +second, +third}))
      if (splat)
        std::fill_n(target, count, *splat);
      else if (!operand->read(start, count, target))
        return false;
    return kernel({cells, static_cast<size_t>(count)}, second, third);
  };
  if (!llvm::all_of(operands, std::mem_fn(&LazyArray::isSplat)))
    return &result;
  Cell value;
  return result.read(0, 1, &value) ? &makeSplatArray(element, shape, value)
                                   : nullptr;
}

/// Gives a single number the float type of the other operand.
static bool unify(LazyArray *&a, LazyArray *&b) {
  if (!a || !b)
    return false;
  if (a->element == b->element || (!a->isFloat() && !b->isFloat()))
    return true;
  if (a->isFloat() && b->shape.empty() && !(b->isFloat() && a->shape.empty()))
    return (b = convert(b, a->element, /*isExact=*/true)) != nullptr;
  return b->isFloat() && a->shape.empty() &&
         (a = convert(a, b->element, /*isExact=*/true)) != nullptr;
}

static bool combineReals(ArithmeticOp op, Cells a, const Cell *b) {
  auto each = [&](auto compute) {
    for (size_t i = 0; i < a.size(); ++i)
      a[i].real = compute(a[i].real, b[i].real);
    return true;
  };
  switch (op) {
  case ArithmeticOp::Add:
    return each(std::plus<>());
  case ArithmeticOp::Sub:
    return each(std::minus<>());
  case ArithmeticOp::Mul:
    return each(std::multiplies<>());
  case ArithmeticOp::Div:
    return each(std::divides<>());
  case ArithmeticOp::Pow:
    return each([](double x, double y) { return std::pow(x, y); });
  case ArithmeticOp::Min:
  case ArithmeticOp::Max: {
    // Implementations differ on NaN, and on which zero is the greater.
    bool isOpen = false;
    each([&](double x, double y) {
      isOpen |= std::isunordered(x, y) ||
                (x == y && std::signbit(x) != std::signbit(y));
      return (x < y) == (op == ArithmeticOp::Min) ? x : y;
    });
    return !isOpen;
  }
  default:
    return false;
  }
}

// Plain x86-64 has hardly any vector instructions for 64-bit integers.
#ifdef __x86_64__
[[gnu::target_clones("arch=x86-64-v4", "avx2", "default")]]
#endif
static bool combineIntegers(ArithmeticOp op, Cells a, const Cell *b) {
  // Without an early exit, the loop vectorizes.
  auto checked = [&](auto fails) {
    bool hasFailed = false;
    for (size_t i = 0; i < a.size(); ++i)
      hasFailed |= fails(a[i].integer, b[i].integer);
    return !hasFailed;
  };
  auto each = [&](auto compute) {
    return checked([&](int64_t &x, int64_t y) {
      x = compute(x, y);
      return false;
    });
  };
  // A check for overflow does not vectorize, and few numbers come near one.
  auto fitIn = [&](unsigned bits) {
    uint64_t half = uint64_t{1} << (bits - 1), all = 0;
    for (size_t i = 0; i < a.size(); ++i)
      all |= (a[i].integer + half) | (b[i].integer + half);
    return all >> bits == 0;
  };
  switch (op) {
  case ArithmeticOp::Add:
    if (fitIn(63))
      return each(std::plus<>());
    return checked(
        [](int64_t &x, int64_t y) { return llvm::AddOverflow(x, y, x); });
  case ArithmeticOp::Sub:
    if (fitIn(63))
      return each(std::minus<>());
    return checked(
        [](int64_t &x, int64_t y) { return llvm::SubOverflow(x, y, x); });
  case ArithmeticOp::Mul:
    if (fitIn(32))
      return each(std::multiplies<>());
    return checked(
        [](int64_t &x, int64_t y) { return llvm::MulOverflow(x, y, x); });
  case ArithmeticOp::Div:
  case ArithmeticOp::Rem:
    return checked([&](int64_t &x, int64_t y) {
      if (y == 0 || (x == INT64_MIN && y == -1))
        return true;
      x = op == ArithmeticOp::Div ? x / y : x % y;
      return false;
    });
  case ArithmeticOp::Min:
    return each([](int64_t x, int64_t y) { return std::min(x, y); });
  case ArithmeticOp::Max:
    return each([](int64_t x, int64_t y) { return std::max(x, y); });
  case ArithmeticOp::ShiftLeft:
    return checked([](int64_t &x, int64_t y) {
      return y < 0 || y >= 63 || llvm::MulOverflow(x, int64_t{1} << y, x);
    });
  case ArithmeticOp::ShiftRight:
    return checked([](int64_t &x, int64_t y) {
      x >>= y & 63;
      return y < 0 || y >= 64;
    });
  case ArithmeticOp::And:
    return each(std::bit_and<>());
  case ArithmeticOp::Or:
    return each(std::bit_or<>());
  case ArithmeticOp::Xor:
    return each(std::bit_xor<>());
  case ArithmeticOp::Pow:
    return false;
  }
  llvm_unreachable("unknown operator");
}

bool combineCells(ArithmeticOp op, Type type, Cells a, const Cell *b) {
  if (!isa<FloatType>(type))
    return combineIntegers(op, a, b);
  bool hasResult = combineReals(op, a, b);
  roundCells(type, a);
  return hasResult;
}

LazyArray *combine(ArithmeticOp op, LazyArray *a, LazyArray *b) {
  if (!unify(a, b))
    return nullptr;
  bool isLogic = op >= ArithmeticOp::And && a->element.isInteger(1) &&
                 b->element.isInteger(1);
  Type type = a->isFloat() || isLogic
                  ? a->element
                  : IntegerType::get(a->element.getContext(), 64);
  return map(type, {a, b}, [=](Cells x, const Cell *y, const Cell *) {
    return combineCells(op, type, x, y);
  });
}

template <typename Number> static Order orderOf(Number a, Number b) {
  if (a == b)
    return Equal;
  if (a < b)
    return Less;
  return a > b ? Greater : Unordered;
}

LazyArray *compare(LazyArray *a, unsigned allowed, LazyArray *b) {
  if (!unify(a, b))
    return nullptr;
  return map(IntegerType::get(a->element.getContext(), 1), {a, b},
             [=, isFloat = a->isFloat()](Cells x, const Cell *y, const Cell *) {
               for (Cell &cell : x) {
                 Order order = isFloat ? orderOf(cell.real, y->real)
                                       : orderOf(cell.integer, y->integer);
                 cell.integer = (order & allowed) != 0;
                 ++y;
               }
               return true;
             });
}

LazyArray *select(LazyArray *condition, LazyArray *a, LazyArray *b) {
  if (!condition || !condition->element.isInteger(1) || !unify(a, b))
    return nullptr;
  Type type = a->element == b->element
                  ? a->element
                  : IntegerType::get(a->element.getContext(), 64);
  return map(type, {condition, a, b},
             [](Cells choices, const Cell *x, const Cell *y) {
               for (size_t i = 0; i < choices.size(); ++i)
                 choices[i] = choices[i].integer ? x[i] : y[i];
               return true;
             });
}

using Function = std::pair<StringRef, double (*)(double)>;
static const Function functions[] = {{"abs", std::fabs},  {"ceil", std::ceil},
                                     {"cos", std::cos},   {"erf", std::erf},
                                     {"exp", std::exp},   {"floor", std::floor},
                                     {"log", std::log},   {"sin", std::sin},
                                     {"sqrt", std::sqrt}, {"tanh", std::tanh}};

SmallVector<StringRef> functionNames() {
  return llvm::to_vector(llvm::make_first_range(functions));
}

LazyArray *applyFunction(StringRef name, LazyArray *a) {
  const Function *found = llvm::find_if(
      functions, [&](const Function &each) { return each.first == name; });
  if (!a || !a->isFloat() || found == std::end(functions))
    return nullptr;
  return map(a->element, {a}, [=](Cells cells, const Cell *, const Cell *) {
    for (Cell &cell : cells)
      cell.real = found->second(cell.real);
    roundCells(a->element, cells);
    return true;
  });
}

/// Rounds to odd, so that rounding again to a narrower float is right.
static double toReal(int64_t value, bool isFinal) {
  constexpr int64_t lostBits = 0x7FF;
  if (isFinal || llvm::isInt<54>(value) || (value & lostBits) == 0)
    return static_cast<double>(value);
  return static_cast<double>((value & ~lostBits) | (lostBits + 1));
}

static bool convertCells(Type from, Type to, bool isExact, Cells cells) {
  bool fromFloat = isa<FloatType>(from), toFloat = isa<FloatType>(to),
       toBool = to.isInteger(1);
  // x86's long double holds every integer and every double.
  auto numberOf = [](Cell cell, bool isFloat) -> long double {
    return isFloat ? cell.real : static_cast<long double>(cell.integer);
  };
  if (!fromFloat && !toFloat && !toBool) {
    auto [least, most] = rangeOf(to);
    auto mask = static_cast<uint64_t>(most) - least;
    bool hasWrapped = false;
    for (Cell &cell : cells) {
      uint64_t above = static_cast<uint64_t>(cell.integer) - least;
      hasWrapped |= above > mask;
      cell.integer = static_cast<int64_t>((above & mask) + least);
    }
    return !isExact || !hasWrapped;
  }
  Cell before[cellsPerRun];
  llvm::copy(cells, before);
  if (toFloat) {
    if (!fromFloat)
      for (Cell &cell : cells)
        cell.real = toReal(cell.integer, to.isF64());
    roundCells(to, cells);
  } else {
    auto [least, most] = rangeOf(to);
    for (Cell &cell : cells) {
      if (fromFloat && std::isnan(cell.real))
        return false;
      if (toBool)
        cell.integer = numberOf(cell, fromFloat) != 0;
      else
        cell.integer = static_cast<int64_t>(
            std::clamp<long double>(std::nearbyint(cell.real), least, most));
    }
  }
  for (size_t i = 0; isExact && i < cells.size(); ++i)
    if (std::islessgreater(numberOf(before[i], fromFloat),
                           numberOf(cells[i], toFloat)))
      return false;
  return true;
}

LazyArray *convert(LazyArray *a, Type type, bool isExact) {
  if (!a || a->element == type)
    return a;
  if (!fitsInCell(type))
    return nullptr;
  return map(type, {a}, [=](Cells cells, const Cell *, const Cell *) {
    return convertCells(a->element, type, isExact, cells);
  });
}

} // namespace tosa_rewrite
