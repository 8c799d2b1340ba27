// Splat natives: compare and compute with scalars, and with lists of integers
// element by element.

#include "Natives/Families.h"
#include "Natives/Numbers.h"
#include "llvm/ADT/StringSwitch.h"

#include <cmath>

using namespace mlir;

namespace tosa_rewrite {

namespace {
enum class Operator {
  Add,
  Sub,
  Mul,
  Div,
  Rem,
  Min,
  Max,
  ShiftLeft,
  ShiftRight
};

/// The outcomes of a comparison, as bits so that they form sets.
enum Order : unsigned { Unordered = 1, Less = 2, Equal = 4, Greater = 8 };
} // namespace

static std::optional<APInt> compute(Operator op, const APInt &a,
                                    const APInt &b) {
  auto unless = [](bool undefined, const APInt &value) {
    return undefined ? std::nullopt : std::optional(value);
  };
  bool overflow = false;
  switch (op) {
  case Operator::Add:
    return a + b;
  case Operator::Sub:
    return a - b;
  case Operator::Mul: {
    APInt product = a.smul_ov(b, overflow);
    return unless(overflow, product);
  }
  case Operator::Div:
    return b.isZero() ? std::nullopt : std::optional(a.sdiv(b));
  case Operator::Rem:
    return b.isZero() ? std::nullopt : std::optional(a.srem(b));
  case Operator::Min:
    return llvm::APIntOps::smin(a, b);
  case Operator::Max:
    return llvm::APIntOps::smax(a, b);
  case Operator::ShiftLeft:
    return unless(b.uge(64), a.shl(b));
  case Operator::ShiftRight:
    return unless(b.uge(64), a.ashr(b));
  }
  llvm_unreachable("unknown operator");
}

static std::optional<APFloat> compute(Operator op, const APFloat &a,
                                      const APFloat &b) {
  switch (op) {
  case Operator::Add:
    return a + b;
  case Operator::Sub:
    return a - b;
  case Operator::Mul:
    return a * b;
  case Operator::Div:
    return a / b;
  case Operator::Min:
  case Operator::Max:
    // Implementations differ on NaN, and on which zero is the greater.
    if (a.isNaN() || b.isNaN() || (a == b && !a.bitwiseIsEqual(b)))
      return std::nullopt;
    return (a < b) == (op == Operator::Min) ? a : b;
  default:
    return std::nullopt;
  }
}

/// Reads two lists of one length. An integer is repeated to fit a list.
static std::optional<std::pair<IntList, IntList>> asLists(Attribute a,
                                                          Attribute b) {
  std::optional<IntList> left = asListOrInt(a), right = asListOrInt(b);
  if (!left || !right)
    return std::nullopt;
  if (isa<IntegerAttr>(a))
    left->assign(right->size(), left->front());
  else if (isa<IntegerAttr>(b))
    right->assign(left->size(), right->front());
  if (left->size() != right->size())
    return std::nullopt;
  return std::pair(std::move(*left), std::move(*right));
}

static Attribute computeLists(Operator op, Attribute a, Attribute b) {
  auto lists = asLists(a, b);
  if (!lists)
    return {};
  IntList results;
  for (auto [left, right] : llvm::zip(lists->first, lists->second)) {
    std::optional<APInt> result =
        compute(op, APInt(wideBits, left, /*isSigned=*/true),
                APInt(wideBits, right, /*isSigned=*/true));
    if (!result || !result->isSignedIntN(64))
      return {};
    results.push_back(result->getSExtValue());
  }
  return makeList(a.getContext(), results);
}

/// `a` and `b` as floats of one type: that of the first float among them.
static std::pair<FloatAttr, FloatAttr> asFloats(Attribute a, Attribute b) {
  Type type = cast<FloatAttr>(isa<FloatAttr>(a) ? a : b).getType();
  return {cast_if_present<FloatAttr>(convertExactly(a, type)),
          cast_if_present<FloatAttr>(convertExactly(b, type))};
}

template <Operator Op> static Attribute apply(Attribute a, Attribute b) {
  if (isa<FloatAttr>(a) || isa<FloatAttr>(b)) {
    auto [left, right] = asFloats(a, b);
    if (!left || !right || left.getType().getIntOrFloatBitWidth() < 16)
      return {};
    auto result = compute(Op, left.getValue(), right.getValue());
    return result ? FloatAttr::get(left.getType(), *result) : Attribute();
  }
  std::optional<APInt> left = asWideInt(a), right = asWideInt(b);
  if (!left || !right)
    return computeLists(Op, a, b);
  std::optional<APInt> result = compute(Op, *left, *right);
  return result ? fitInt(*result, cast<IntegerAttr>(a).getType()) : Attribute();
}

static Attribute squareRoot(Attribute scalar) {
  auto real = dyn_cast<FloatAttr>(scalar);
  if (!real || !(real.getType().isF16() || real.getType().isBF16() ||
                 real.getType().isF32() || real.getType().isF64()))
    return {};
  return FloatAttr::get(real.getType(), std::sqrt(real.getValueAsDouble()));
}

static Order orderOf(bool less, bool greater) {
  if (less)
    return Less;
  return greater ? Greater : Equal;
}

/// The set of outcomes over all elements, or nothing if they do not compare.
static std::optional<unsigned> outcomesOf(Attribute a, Attribute b) {
  if (isa<FloatAttr>(a) || isa<FloatAttr>(b)) {
    auto [left, right] = asFloats(a, b);
    if (!left || !right)
      return std::nullopt;
    APFloat x = left.getValue(), y = right.getValue();
    return x.isNaN() || y.isNaN() ? Unordered : orderOf(x < y, y < x);
  }
  if (auto x = asInt(a), y = asInt(b); x && y)
    return orderOf(*x < *y, *y < *x);
  if (auto x = asWideInt(a), y = asWideInt(b); x && y)
    return orderOf(x->slt(*y), y->slt(*x));
  auto lists = asLists(a, b);
  if (!lists)
    return std::nullopt;
  unsigned outcomes = 0;
  for (auto [x, y] : llvm::zip(lists->first, lists->second))
    outcomes |= orderOf(x < y, y < x);
  return outcomes;
}

template <unsigned Allowed> static bool holds(Attribute a, Attribute b) {
  std::optional<unsigned> outcomes = outcomesOf(a, b);
  return outcomes && (*outcomes & ~Allowed) == 0;
}

static Attribute compare(Attribute a, Attribute relation, Attribute b) {
  auto symbol = dyn_cast<StringAttr>(relation);
  unsigned allowed = llvm::StringSwitch<unsigned>(symbol ? symbol.strref() : "")
                         .Case("<", Less)
                         .Case("<=", Less | Equal)
                         .Case("==", Equal)
                         .Case(">=", Greater | Equal)
                         .Case(">", Greater)
                         .Default(0);
  std::optional<unsigned> outcomes = outcomesOf(a, b);
  if (!allowed || !outcomes)
    return {};
  return BoolAttr::get(a.getContext(), (*outcomes & ~allowed) == 0);
}

void addArithmeticNatives(NativeTable &table) {
  table.addConstraint("Add", apply<Operator::Add>, "sum");
  table.addConstraint("Sub", apply<Operator::Sub>, "difference");
  table.addConstraint("Mul", apply<Operator::Mul>, "product");
  table.addConstraint("Div", apply<Operator::Div>, "quotient");
  table.addConstraint("Rem", apply<Operator::Rem>, "remainder");
  table.addConstraint("Min", apply<Operator::Min>, "minimum");
  table.addConstraint("Max", apply<Operator::Max>, "maximum");
  table.addConstraint("ShiftLeft", apply<Operator::ShiftLeft>, "shifted value");
  table.addConstraint("ShiftRight", apply<Operator::ShiftRight>,
                      "shifted value");
  table.addConstraint("Sqrt", squareRoot, "square root");
  table.addConstraint("Compare", compare, "comparison");
  table.addConstraint("IsEqual", holds<Equal>, "is {0}, not {1}");
  table.addConstraint("IsLess", holds<Less>, "is {0}, not below {1}");
  table.addConstraint("IsAtMost", holds<Less | Equal>,
                      "is {0}, not at most {1}");
}

} // namespace tosa_rewrite
