#include "Natives/Pointwise.h"

#include "Natives/Elements.h"
#include "mlir/Dialect/Traits.h"

#include <cmath>

using namespace mlir;

namespace tosa_rewrite {

using Cells = MutableArrayRef<Cell>;
/// Computes over its first operand's cells, given those of the others.
using Kernel = std::function<bool(Cells, const Cell *, const Cell *)>;

static Array *broadcastTo(Array &array, ArrayRef<int64_t> shape) {
  if (array.size() == ShapedType::getNumElements(shape))
    return &array;
  IntList strides(shape.size() - array.shape.size(), 0);
  for (auto [extent, stride] :
       llvm::zip(array.shape, rowMajorStrides(array.shape)))
    strides.push_back(extent == 1 ? 0 : stride);
  return viewOf(array, shape, strides, 0);
}

static Array *map(Type element, SmallVector<Array *, 3> operands,
                  Kernel kernel) {
  SmallVector<int64_t> shape, wider;
  for (Array *operand : operands) {
    if (!operand->isNumeric() ||
        !OpTrait::util::getBroadcastedShape(shape, operand->shape, wider))
      return nullptr;
    shape = wider;
  }
  if (!isArrayShape(shape))
    return nullptr;
  Array &result = makeArray(element, shape);
  result.onlyMoves = false;
  for (Array *&operand : operands) {
    result.inheritFrom(*operand);
    operand = broadcastTo(*operand, shape);
  }
  result.stream = [operands, kernel = std::move(kernel)](
                      int64_t start, int64_t count, Cell *cells) {
    Cell second[cellsPerRun], third[cellsPerRun];
    for (auto [operand, target] :
         llvm::zip(operands, std::array{cells, +second, +third}))
      if (!operand->read(start, count, target))
        return false;
    return kernel({cells, static_cast<size_t>(count)}, second, third);
  };
  if (!llvm::all_of(operands, std::mem_fn(&Array::isSplat)))
    return &result;
  Cell value;
  return result.read(0, 1, &value) ? &makeSplatArray(element, shape, value)
                                   : nullptr;
}

/// Gives a single number the float type of the other operand.
static bool unify(Array *&a, Array *&b) {
  if (!a || !b)
    return false;
  if (a->element == b->element || (!a->isFloat() && !b->isFloat()))
    return true;
  if (a->isFloat() && b->shape.empty() && !(b->isFloat() && a->shape.empty()))
    return (b = convert(b, a->element, /*isExact=*/true)) != nullptr;
  return b->isFloat() && a->shape.empty() &&
         (a = convert(a, b->element, /*isExact=*/true)) != nullptr;
}

static bool combineReals(Operator op, Cells a, const Cell *b) {
  auto each = [&](auto compute) {
    for (size_t i = 0; i < a.size(); ++i)
      a[i].real = compute(a[i].real, b[i].real);
    return true;
  };
  switch (op) {
  case Operator::Add:
    return each(std::plus<>());
  case Operator::Sub:
    return each(std::minus<>());
  case Operator::Mul:
    return each(std::multiplies<>());
  case Operator::Div:
    return each(std::divides<>());
  case Operator::Pow:
    return each([](double x, double y) { return std::pow(x, y); });
  case Operator::Min:
  case Operator::Max: {
    // Implementations differ on NaN, and on which zero is the greater.
    bool isOpen = false;
    each([&](double x, double y) {
      isOpen |= std::isunordered(x, y) ||
                (x == y && std::signbit(x) != std::signbit(y));
      return (x < y) == (op == Operator::Min) ? x : y;
    });
    return !isOpen;
  }
  default:
    return false;
  }
}

static bool combineIntegers(Operator op, int64_t &a, int64_t b) {
  switch (op) {
  case Operator::Add:
    return !llvm::AddOverflow(a, b, a);
  case Operator::Sub:
    return !llvm::SubOverflow(a, b, a);
  case Operator::Mul:
    return !llvm::MulOverflow(a, b, a);
  case Operator::Div:
  case Operator::Rem:
    if (b == 0 || (a == INT64_MIN && b == -1))
      return false;
    a = op == Operator::Div ? a / b : a % b;
    return true;
  case Operator::Min:
  case Operator::Max:
    a = (a < b) == (op == Operator::Min) ? a : b;
    return true;
  case Operator::ShiftLeft:
    return b >= 0 && b < 63 && !llvm::MulOverflow(a, int64_t{1} << b, a);
  case Operator::ShiftRight:
    a >>= b & 63;
    return b >= 0 && b < 64;
  case Operator::And:
    a &= b;
    return true;
  case Operator::Or:
    a |= b;
    return true;
  case Operator::Xor:
    a ^= b;
    return true;
  case Operator::Pow:
    return false;
  }
  llvm_unreachable("unknown operator");
}

bool combineCells(Operator op, Type type, Cells a, const Cell *b) {
  if (!isa<FloatType>(type))
    return llvm::all_of(a, [&](Cell &cell) {
      return combineIntegers(op, cell.integer, b++->integer);
    });
  bool hasResult = combineReals(op, a, b);
  roundCells(type, a);
  return hasResult;
}

Array *combine(Operator op, Array *a, Array *b) {
  if (!unify(a, b))
    return nullptr;
  bool isLogic =
      op >= Operator::And && a->element.isInteger(1) && b->element.isInteger(1);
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

Array *compare(Array *a, unsigned allowed, Array *b) {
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

Array *select(Array *condition, Array *a, Array *b) {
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

Array *applyFunction(StringRef name, Array *a) {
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
  bool fromFloat = isa<FloatType>(from);
  // x86's long double holds every integer and every double.
  auto numberOf = [](Cell cell, bool isFloat) -> long double {
    return isFloat ? cell.real : static_cast<long double>(cell.integer);
  };
  Cell before[cellsPerRun];
  llvm::copy(cells, before);
  if (isa<FloatType>(to)) {
    if (!fromFloat)
      for (Cell &cell : cells)
        cell.real = toReal(cell.integer, to.isF64());
    roundCells(to, cells);
  } else {
    auto [least, most] = rangeOf(to);
    auto mask = static_cast<uint64_t>(most) - least;
    for (Cell &cell : cells) {
      if (fromFloat && std::isnan(cell.real))
        return false;
      if (to.isInteger(1))
        cell.integer = numberOf(cell, fromFloat) != 0;
      else if (fromFloat)
        cell.integer = static_cast<int64_t>(
            std::clamp<long double>(std::nearbyint(cell.real), least, most));
      else
        cell.integer = static_cast<int64_t>(
            ((static_cast<uint64_t>(cell.integer) - least) & mask) + least);
    }
  }
  for (size_t i = 0; isExact && i < cells.size(); ++i)
    if (std::islessgreater(numberOf(before[i], fromFloat),
                           numberOf(cells[i], isa<FloatType>(to))))
      return false;
  return true;
}

Array *convert(Array *a, Type type, bool isExact) {
  if (!a || a->element == type)
    return a;
  if (!fitsInCell(type))
    return nullptr;
  return map(type, {a}, [=](Cells cells, const Cell *, const Cell *) {
    return convertCells(a->element, type, isExact, cells);
  });
}

} // namespace tosa_rewrite
