// Natives that compare and compute. Scalars and lists are done here at once;
// anything larger is an array.

#include "Natives/ConstantStore.h"
#include "Natives/Elements.h"
#include "Natives/Families.h"
#include "Natives/Pointwise.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;

namespace tosa_rewrite {

/// Integer contents read as a flat list, unless only an array can hold them.
static bool needsArray(Attribute attr) {
  auto dense = dyn_cast<DenseElementsAttr>(attr);
  return dense ? !isa<DenseIntElementsAttr>(dense) ||
                     dense.getNumElements() > maxListLength
               : isa<OpaqueLoc, DenseResourceElementsAttr>(attr);
}

static bool needArrays(Attribute a, Attribute b) {
  auto left = dyn_cast<DenseElementsAttr>(a),
       right = dyn_cast<DenseElementsAttr>(b);
  return needsArray(a) || needsArray(b) ||
         (left && right && left.getType().getRank() > 1 &&
          right.getType().getRank() > 1 &&
          left.getType().getShape() != right.getType().getShape());
}

/// A scalar if the `operands` all are, a list if some are lists, else an array.
static Attribute resultOf(LazyArray *result, ArrayRef<Attribute> operands) {
  if (!result || llvm::any_of(operands, llvm::IsaPred<OpaqueLoc, ElementsAttr>))
    return handleOf(result);
  if (!result->shape.empty()) {
    std::optional<IntList> list = asList(handleOf(result));
    return list ? makeList(result->element.getContext(), *list) : Attribute();
  }
  Cell cell;
  if (!result->read(0, 1, &cell))
    return {};
  if (result->isFloat())
    return FloatAttr::get(result->element, cell.real);
  return fitInt(APInt(wideBits, cell.integer, /*isSigned=*/true),
                result->element);
}

static std::optional<APInt> compute(ArithmeticOp op, const APInt &a,
                                    const APInt &b) {
  auto unless = [](bool undefined, const APInt &value) {
    return undefined ? std::nullopt : std::optional(value);
  };
  bool overflow = false;
  switch (op) {
  case ArithmeticOp::Add:
    return a + b;
  case ArithmeticOp::Sub:
    return a - b;
  case ArithmeticOp::Mul: {
    APInt product = a.smul_ov(b, overflow);
    return unless(overflow, product);
  }
  case ArithmeticOp::Div:
    return b.isZero() ? std::nullopt : std::optional(a.sdiv(b));
  case ArithmeticOp::Rem:
    return b.isZero() ? std::nullopt : std::optional(a.srem(b));
  case ArithmeticOp::Min:
    return llvm::APIntOps::smin(a, b);
  case ArithmeticOp::Max:
    return llvm::APIntOps::smax(a, b);
  case ArithmeticOp::ShiftLeft:
    return unless(b.uge(64), a.shl(b));
  case ArithmeticOp::ShiftRight:
    return unless(b.uge(64), a.ashr(b));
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

static Attribute computeLists(ArithmeticOp op, Attribute a, Attribute b) {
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

template <ArithmeticOp Op> static Attribute apply(Attribute a, Attribute b) {
  if (isa<FloatAttr>(a) && isa<FloatAttr>(b))
    b = asFloats(a, b).second;
  if (!b)
    return {};
  if (Op >= ArithmeticOp::Pow || needArrays(a, b) || isa<FloatAttr>(a) ||
      isa<FloatAttr>(b))
    return resultOf(combine(Op, asArray(a), asArray(b)), {a, b});
  std::optional<APInt> left = asWideInt(a), right = asWideInt(b);
  if (!left || !right)
    return computeLists(Op, a, b);
  std::optional<APInt> result = compute(Op, *left, *right);
  return result ? fitInt(*result, cast<IntegerAttr>(a).getType()) : Attribute();
}

static Attribute applyNamed(Attribute name, Attribute a) {
  return resultOf(applyFunction(asName(name), asArray(a)), a);
}

static Attribute choose(Attribute condition, Attribute a, Attribute b) {
  if (auto flag = dyn_cast<BoolAttr>(condition))
    return flag.getValue() ? a : b;
  return resultOf(select(asArray(condition), asArray(a), asArray(b)),
                  {condition, a, b});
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
  if (needArrays(a, b)) {
    LazyArray *answers = compare(asArray(a), Allowed, asArray(b));
    return answers && answers->forEachRun([](ArrayRef<Cell> cells) {
      return llvm::all_of(cells, [](Cell cell) { return cell.integer != 0; });
    });
  }
  std::optional<unsigned> outcomes = outcomesOf(a, b);
  return outcomes && (*outcomes & ~Allowed) == 0;
}

static bool isAlike(Attribute a, Attribute b) {
  if (a == b)
    return !isElided(a);
  LazyArray *first = asArray(a), *second = asArray(b);
  return first && second && first->size() == second->size() &&
         !isa<FloatType>(first->element) && !isa<FloatType>(second->element) &&
         holds<Equal>(a, b);
}

static Attribute relate(Attribute a, Attribute relation, Attribute b) {
  unsigned allowed = llvm::StringSwitch<unsigned>(asName(relation))
                         .Case("<", Less)
                         .Case("<=", Less | Equal)
                         .Case("==", Equal)
                         .Case(">=", Greater | Equal)
                         .Case(">", Greater)
                         .Default(0);
  if (allowed && needArrays(a, b))
    return handleOf(compare(asArray(a), allowed, asArray(b)));
  std::optional<unsigned> outcomes = outcomesOf(a, b);
  if (!allowed || !outcomes)
    return {};
  return BoolAttr::get(a.getContext(), (*outcomes & ~allowed) == 0);
}

void addArithmeticNatives(NativeTable &table) {
  table.addConstraint("Add", apply<ArithmeticOp::Add>, "sum");
  table.addConstraint("Sub", apply<ArithmeticOp::Sub>, "difference");
  table.addConstraint("Mul", apply<ArithmeticOp::Mul>, "product");
  table.addConstraint("Div", apply<ArithmeticOp::Div>, "quotient");
  table.addConstraint("Rem", apply<ArithmeticOp::Rem>, "remainder");
  table.addConstraint("Min", apply<ArithmeticOp::Min>, "minimum");
  table.addConstraint("Max", apply<ArithmeticOp::Max>, "maximum");
  table.addConstraint("ShiftLeft", apply<ArithmeticOp::ShiftLeft>,
                      "shifted value");
  table.addConstraint("ShiftRight", apply<ArithmeticOp::ShiftRight>,
                      "shifted value");
  table.addConstraint("Pow", apply<ArithmeticOp::Pow>, "power");
  table.addConstraint("And", apply<ArithmeticOp::And>, "conjunction");
  table.addConstraint("Or", apply<ArithmeticOp::Or>, "disjunction");
  table.addConstraint("Xor", apply<ArithmeticOp::Xor>, "difference of bits");
  table.addConstraint("Apply", applyNamed, "function value")
      .takes({Role::Function});
  table.addConstraint("Choose", choose, "choice");
  table.addConstraint("Compare", relate, "comparison")
      .takes({Role::Any, Role::Relation});
  table.addConstraint("IsEqual", holds<Equal>, "{2} is {0}, not {1}")
      .with({Trait::NeedsEqual});
  table.addConstraint("IsAlike", isAlike, "{2} is {0}, not {1}");
  table.addConstraint("IsLess", holds<Less>, "{2} is {0}, not below {1}");
  table.addConstraint("IsAtMost", holds<Less | Equal>,
                      "{2} is {0}, not at most {1}");
}

} // namespace tosa_rewrite
