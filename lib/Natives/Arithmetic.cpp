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
  return fitInt(cell.integer, result->element);
}

std::optional<SymInt> computeInteger(ArithmeticOp op, SymInt a, SymInt b) {
  using Op = SymInt::Op;
  auto provided = [](SymInt isDefined, SymInt result) {
    return require(isDefined) ? std::optional(result) : std::nullopt;
  };
  // clang-format off
  switch (op) {
  case ArithmeticOp::Add: return a + b;
  case ArithmeticOp::Sub: return a - b;
  case ArithmeticOp::Mul: return a * b;
  case ArithmeticOp::Div: return provided(b != 0, a / b);
  case ArithmeticOp::Rem: return provided(b != 0, a % b);
  case ArithmeticOp::Min: return SymInt::apply(Op::Min, a, b);
  case ArithmeticOp::Max: return SymInt::apply(Op::Max, a, b);
  case ArithmeticOp::And: return a & b;
  case ArithmeticOp::Or: return a | b;
  case ArithmeticOp::Xor: return SymInt::apply(Op::Xor, a, b);
  case ArithmeticOp::Pow: return std::nullopt;
  // clang-format on
  case ArithmeticOp::ShiftRight:
    return provided(isIndexInto(b, 64), SymInt::apply(Op::ShiftRight, a, b));
  case ArithmeticOp::ShiftLeft: {
    SymInt shifted = SymInt::apply(Op::ShiftLeft, a, b);
    return provided(isIndexInto(b, 64) &
                        (SymInt::apply(Op::ShiftRight, shifted, b) == a),
                    shifted);
  }
  }
  llvm_unreachable("unknown operator");
}

/// Reads two lists of one length. An integer is repeated to fit a list.
static std::optional<std::pair<SymList, SymList>> asLists(Attribute a,
                                                          Attribute b) {
  std::optional<SymList> left = asSymListOrInt(a), right = asSymListOrInt(b);
  if (!left || !right)
    return std::nullopt;
  if (isInteger(a))
    left->assign(right->size(), SymInt(left->front()));
  else if (isInteger(b))
    right->assign(left->size(), SymInt(right->front()));
  if (left->size() != right->size())
    return std::nullopt;
  return std::pair(std::move(*left), std::move(*right));
}

static Attribute computeLists(ArithmeticOp op, Attribute a, Attribute b) {
  auto lists = asLists(a, b);
  if (!lists)
    return {};
  SymList results;
  for (auto [left, right] : llvm::zip(lists->first, lists->second)) {
    std::optional<SymInt> result = computeInteger(op, left, right);
    if (!result)
      return {};
    results.push_back(*result);
  }
  return makeSymList(a.getContext(), results);
}

/// That of `a`. But bits are combined as in an array, where only two booleans
/// give less than 64 bits.
static Type resultTypeOf(ArithmeticOp op, Attribute a, Attribute b) {
  if (op < ArithmeticOp::And ||
      (isa<BoolAttr>(formOf(a)) && isa<BoolAttr>(formOf(b))))
    return cast<IntegerAttr>(formOf(a)).getType();
  return IntegerType::get(a.getContext(), 64);
}

static bool isFloat(Attribute attr) { return isa<FloatAttr>(formOf(attr)); }

/// `a` and `b` as floats of one type: that of the first float among them.
static std::pair<FloatAttr, FloatAttr> asFloats(Attribute a, Attribute b) {
  Type type = cast<FloatAttr>(formOf(isFloat(a) ? a : b)).getType();
  return {cast_if_present<FloatAttr>(convertExactly(a, type)),
          cast_if_present<FloatAttr>(convertExactly(b, type))};
}

template <ArithmeticOp Op> static Attribute apply(Attribute a, Attribute b) {
  if (auto left = asSymInt(a), right = asSymInt(b); left && right) {
    std::optional<SymInt> result = computeInteger(Op, *left, *right);
    return result ? fitInt(*result, resultTypeOf(Op, a, b)) : Attribute();
  }
  if (isFloat(a) && isFloat(b))
    b = asFloats(a, b).second;
  if (!b)
    return {};
  if (Op >= ArithmeticOp::Pow || needArrays(a, b) || isFloat(a) || isFloat(b))
    return resultOf(combine(Op, asArray(a), asArray(b)), {a, b});
  return computeLists(Op, a, b);
}

static Attribute applyNamed(Attribute name, Attribute a) {
  return resultOf(applyFunction(asName(name), asArray(a)), a);
}

static Attribute choose(Attribute condition, Attribute a, Attribute b) {
  if (isa<BoolAttr>(formOf(condition)))
    return *asSymInt(condition) ? a : b;
  return resultOf(select(asArray(condition), asArray(a), asArray(b)),
                  {condition, a, b});
}

SymInt isAllowed(unsigned outcomes, SymInt isLess, SymInt isEqual,
                 SymInt isGreater) {
  return (isLess & ((outcomes & Less) != 0)) |
         (isEqual & ((outcomes & Equal) != 0)) |
         (isGreater & ((outcomes & Greater) != 0));
}

/// Whether all elements have allowed outcomes, or nothing if they do not
/// compare.
static std::optional<SymInt> compareAll(Attribute a, unsigned allowed,
                                        Attribute b) {
  if (isFloat(a) || isFloat(b)) {
    auto [left, right] = asFloats(a, b);
    if (!left || !right)
      return std::nullopt;
    APFloat x = left.getValue(), y = right.getValue();
    return isAllowed(allowed, x < y, x == y, y < x);
  }
  auto lists = asLists(a, b);
  if (!lists)
    return std::nullopt;
  SymInt all = true;
  for (auto [x, y] : llvm::zip(lists->first, lists->second))
    all = all & isAllowed(allowed, x < y, x == y, y < x);
  return all;
}

template <unsigned Allowed> static SymInt holds(Attribute a, Attribute b) {
  if (!needArrays(a, b))
    return compareAll(a, Allowed, b).value_or(false);
  LazyArray *answers = compare(asArray(a), Allowed, asArray(b));
  return answers && answers->forEachRun([](ArrayRef<Cell> cells) {
    return llvm::all_of(cells, [](Cell cell) { return cell.integer != 0; });
  });
}

static SymInt isAlike(Attribute a, Attribute b) {
  if (a == b)
    return !isElided(a);
  if (hasTerms(a) || hasTerms(b)) {
    std::optional<SymList> left = asSymListOrInt(a), right = asSymListOrInt(b);
    Unknowns::current()->hasNeededNumber |= !left || !right || left->empty();
    return left && right ? allEqual(*left, *right) : SymInt(false);
  }
  LazyArray *first = asArray(a), *second = asArray(b);
  return first && second && first->size() == second->size() &&
         !isa<FloatType>(first->element) && !isa<FloatType>(second->element) &&
         holds<Equal>(a, b);
}

unsigned outcomesAllowedBy(StringRef relation) {
  return llvm::StringSwitch<unsigned>(relation)
      .Case("<", Less)
      .Case("<=", Less | Equal)
      .Case("==", Equal)
      .Case(">=", Greater | Equal)
      .Case(">", Greater)
      .Default(0);
}

static Attribute relate(Attribute a, Attribute relation, Attribute b) {
  unsigned allowed = outcomesAllowedBy(asName(relation));
  if (allowed == 0)
    return {};
  if (needArrays(a, b))
    return handleOf(compare(asArray(a), allowed, asArray(b)));
  std::optional<SymInt> all = compareAll(a, allowed, b);
  return all ? makeCondition(a.getContext(), *all) : Attribute();
}

void addArithmeticNatives(NativeTable &table) {
  table.addConstraint("Add", apply<ArithmeticOp::Add>, "sum")
      .with({Trait::TakesUnknowns});
  table.addConstraint("Sub", apply<ArithmeticOp::Sub>, "difference")
      .with({Trait::TakesUnknowns});
  table.addConstraint("Mul", apply<ArithmeticOp::Mul>, "product")
      .with({Trait::TakesUnknowns});
  table.addConstraint("Div", apply<ArithmeticOp::Div>, "quotient")
      .with({Trait::TakesUnknowns});
  table.addConstraint("Rem", apply<ArithmeticOp::Rem>, "remainder")
      .with({Trait::TakesUnknowns});
  table.addConstraint("Min", apply<ArithmeticOp::Min>, "minimum")
      .with({Trait::TakesUnknowns});
  table.addConstraint("Max", apply<ArithmeticOp::Max>, "maximum")
      .with({Trait::TakesUnknowns});
  table
      .addConstraint("ShiftLeft", apply<ArithmeticOp::ShiftLeft>,
                     "shifted value")
      .with({Trait::TakesUnknowns});
  table
      .addConstraint("ShiftRight", apply<ArithmeticOp::ShiftRight>,
                     "shifted value")
      .with({Trait::TakesUnknowns});
  table.addConstraint("Pow", apply<ArithmeticOp::Pow>, "power");
  table.addConstraint("And", apply<ArithmeticOp::And>, "conjunction")
      .with({Trait::TakesUnknowns});
  table.addConstraint("Or", apply<ArithmeticOp::Or>, "disjunction")
      .with({Trait::TakesUnknowns});
  table.addConstraint("Xor", apply<ArithmeticOp::Xor>, "difference of bits")
      .with({Trait::TakesUnknowns});
  table.addConstraint("Apply", applyNamed, "function value")
      .takes({Role::Function});
  table.addConstraint("Choose", choose, "choice")
      .gives(Role::Choice)
      .with({Trait::TakesUnknowns});
  table.addConstraint("Compare", relate, "comparison")
      .takes({Role::Any, Role::Relation})
      .with({Trait::TakesUnknowns});
  table.addConstraint("IsEqual", holds<Equal>, "{2} is {0}, not {1}")
      .with({Trait::NeedsEqual, Trait::TakesUnknowns});
  table.addConstraint("IsAlike", isAlike, "{2} is {0}, not {1}")
      .with({Trait::TakesUnknowns});
  table.addConstraint("IsLess", holds<Less>, "{2} is {0}, not below {1}")
      .with({Trait::TakesUnknowns});
  table
      .addConstraint("IsAtMost", holds<Less | Equal>,
                     "{2} is {0}, not at most {1}")
      .with({Trait::TakesUnknowns});
}

} // namespace tosa_rewrite
