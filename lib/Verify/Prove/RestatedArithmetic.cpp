// The natives that compute and compare, restated for unknown floats and for
// arrays. On integer scalars and lists, the originals run.

#include "Verify/Prove/Calls.h"

#include "Natives/Elements.h"
#include "Natives/Pointwise.h"
#include "Verify/Execute/Arithmetic.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace tosa_rewrite::proof {

using P = Primitive;
using Operands = ArrayRef<SymInt>;
/// It calls `require` for what must hold if the native is not to decline.
using Kernel = std::function<SymInt(Operands)>;

static bool isFloat(Type type) { return isa<FloatType>(type); }

/// Whether the original cannot take it: it is an array, or a float.
static bool needsRestating(const Symbol &symbol) {
  return !symbol.attribute() || isa<FloatAttr>(formOf(symbol.attribute()));
}

static SymbolicArray mapArrays(const Call &call, Type element,
                               const SmallVector<SymbolicArray, 3> &operands,
                               const Kernel &kernel) {
  SymList shape;
  for (const SymbolicArray &operand : operands) {
    if (shape.size() < operand.shape.size())
      shape.insert(shape.begin(), operand.shape.size() - shape.size(), 1);
    for (auto [whole, own] :
         llvm::zip(llvm::reverse(shape), llvm::reverse(operand.shape)))
      whole = (whole == own).known() == 1 ? whole : greaterOf(whole, own);
  }
  auto at = [=, &graph = call.graph, &path = call.path,
             name = call.name](const Position &position) {
    SmallVector<SymInt, 3> elements;
    for (const SymbolicArray &operand : operands)
      if (productOf(operand.shape).known() == 1)
        elements.push_back(
            operand.at({SymList(operand.shape.size()), operand.shape}));
      else if (allEqual(operand.shape, shape).known() == 1)
        elements.push_back(operand.at(position));
      else
        elements.push_back(operand.at(Position::broadcast(
            position.indexIn(shape, path), shape, operand.shape)));
    llvm::SaveAndRestore needing(
        path.need,
        {graph.isComputed ? Path::Need::Assumed : Path::Need::Claimed, name});
    SymInt value = kernel(elements);
    if (!graph.isComputed && !path.formatOf(value) &&
        path.domainOf(path.idOf(value)) > Domain::Extents &&
        path.terms[path.idOf(value)].range.contains({}))
      path.giveUp("`" + name + "` may overflow while the rule rewrites");
    return value;
  };
  SymbolicArray result{element, shape, at};
  result.isListed =
      llvm::all_of(operands, std::mem_fn(&SymbolicArray::isListed));
  return result;
}

/// Scalars give a scalar. Anything else among the operands makes an array.
static Symbol map(const Call &call, ArrayRef<Symbol> operands, Type element,
                  const Kernel &kernel) {
  SymList scalars;
  SmallVector<SymbolicArray, 3> arrays;
  for (const Symbol &operand : operands) {
    std::optional<SymbolicArray> array = operand.array(call.path);
    if (!array || array->isContents)
      return call.unknown();
    arrays.push_back(*array);
    if (std::optional<Scalar> scalar = operand.scalar(call.path))
      scalars.push_back(scalar->value);
  }
  if (scalars.size() != operands.size())
    return llvm::any_of(
               operands,
               [](const Symbol &each) { return each.as<SymbolicArray>(); })
               ? mapArrays(call, element, arrays, kernel)
               : call.unknown();
  Attribute result = Scalar{element, kernel(scalars)}.asAttribute();
  return result ? result : call.unknown();
}

Symbol convert(const Call &call, const Symbol &source, Type to, bool isExact) {
  Path &path = call.path;
  if (std::optional<Scalar> scalar = source.scalar(path);
      isExact && scalar && scalar->type == to)
    return source;
  std::optional<SymbolicArray> array = source.array(path);
  if (!array || to.isUnsignedInteger())
    return call.unknown();
  Type from = array->element;
  if (from != to && !(fitsInCell(from) && fitsInCell(to)))
    return call.unknown();
  if (isExact && source.scalar(path) && !hasTerms(source.attribute())) {
    Attribute converted = convertExactly(source.attribute(), to);
    return converted ? converted : call.unknown();
  }
  if (isExact && isFloat(from) != isFloat(to))
    return call.unknown();
  // Contents and lists become arrays.
  array->isContents = false;
  Symbol elements = source.scalar(path) ? source : *array;
  if (from == to)
    return elements;
  return map(call, elements, to, [=, &path](Operands x) {
    if (isExact && !isFloat(to)) {
      auto [least, most] = check::rangeOfElement(to);
      path.require((least <= x[0]) & (x[0] <= most));
      return x[0];
    }
    if (isFloat(from) && !isFloat(to))
      path.require(path.isNumber(x[0]));
    check::Arithmetic machine(&path.context, check::Deadline::max(),
                              &path.terms);
    SymInt result = path.read(
        machine
            .toTerms(machine.convert(
                to, check::Tensor::of(from, {}, {path.idOf(x[0])}, true)))
            .scalars()[0]);
    if (isExact && !APFloat::isRepresentableBy(*check::formatOf(from),
                                               *check::formatOf(to)))
      path.require(path.compute(P::Convert, result, check::formatOf(from)) ==
                   x[0]);
    return result;
  });
}

/// Gives a single number the float type of the other operand, and says which
/// type the two then have. Null if they cannot be combined, as far as the
/// prover knows. Of two single floats, an array takes the type of the second,
/// and a scalar that of the first if `prefersFirst`.
static Type unify(const Call &call, Symbol &a, Symbol &b,
                  bool prefersFirst = true) {
  std::optional<SymbolicArray> left = a.array(call.path),
                               right = b.array(call.path);
  if (!left || !right)
    return {};
  if (left->element == right->element)
    return left->element;
  if (!isFloat(left->element) && !isFloat(right->element))
    return IntegerType::get(&call.path.context, 64);
  bool keepsFirst =
      isFloat(left->element) && right->shape.empty() &&
      (!isFloat(right->element) || !left->shape.empty() ||
       (prefersFirst && a.scalar(call.path) && b.scalar(call.path)));
  if (!keepsFirst && !(isFloat(right->element) && left->shape.empty()))
    return {};
  Type type = keepsFirst ? left->element : right->element;
  Symbol &single = keepsFirst ? b : a;
  // Under a `not`, a conversion that fails is an answer too.
  if (call.isNegated && (!single.attribute() || hasTerms(single.attribute())))
    return {};
  single = convert(call, single, type, /*isExact=*/true);
  return single.as<Unknown>() ? Type() : type;
}

static SymInt combineReals(Path &path, ArithmeticOp op, SymInt a, SymInt b) {
  if (op != ArithmeticOp::Min && op != ArithmeticOp::Max) {
    constexpr P primitives[] = {P::RealAdd, P::RealSub, P::RealMul, P::RealDiv};
    return path.compute(primitives[static_cast<size_t>(op)], {a, b},
                        path.formatOf(a));
  }
  path.require(path.isNumber(a) & path.isNumber(b) &
               ((!path.compute(P::RealEqual, {a, b})) | (a == b)));
  SymInt isLess = path.compute(P::RealLess, {a, b});
  return op == ArithmeticOp::Min ? ifElse(isLess, a, b) : ifElse(isLess, b, a);
}

static std::optional<Symbol> combineElements(const Call &call,
                                             ArithmeticOp op) {
  if (llvm::none_of(call.arguments, needsRestating))
    return std::nullopt;
  Path &path = call.path;
  Symbol a = call[0], b = call[1];
  Type type = unify(call, a, b);
  if (!type ||
      (isFloat(type) && (op > ArithmeticOp::Max || op == ArithmeticOp::Rem)))
    return call.unknown();
  if (isFloat(type))
    return map(call, {a, b}, type, [op, &path](Operands x) {
      return combineReals(path, op, x[0], x[1]);
    });
  if (op < ArithmeticOp::And || !type.isInteger(1))
    type = IntegerType::get(&path.context, 64);
  return map(call, {a, b}, type, [op, &path](Operands x) {
    std::optional<SymInt> result = computeInteger(op, x[0], x[1]);
    // In an array, 1 << 63 is past the limit even before it multiplies.
    path.require(op == ArithmeticOp::ShiftLeft
                     ? (x[1] < 63) & result.has_value()
                     : SymInt(result.has_value()));
    return result.value_or(0);
  });
}

/// If the array is as long as a table of bytes, each element is assumed now.
static void assumeOfAll(Graph &graph, const SymbolicArray &answers) {
  constexpr int64_t bytes = 256;
  SymbolicArray truth = computedNow(graph, answers);
  if (truth.shape.size() != 1 || truth.shape[0].known() != bytes)
    return graph.truths.push_back(std::move(truth));
  for (int64_t index : llvm::seq(bytes))
    graph.path.assume(truth.at({{index}, truth.shape}));
}

static std::optional<Symbol> compareElements(const Call &call, Symbol a,
                                             unsigned allowed, Symbol b) {
  Path &path = call.path;
  if (!needsRestating(a) && !needsRestating(b))
    return std::nullopt;
  // A guard that holds of an integer has found that the float type has it.
  if (auto real = a.scalar(path), whole = b.scalar(path);
      real && whole && isFloat(real->type) && !isFloat(whole->type) &&
      whole->value.term() != 0 && !call.isNegated)
    b = Scalar{real->type, path.compute(P::FromInteger, whole->value,
                                        check::formatOf(real->type))}
            .asAttribute();
  if (allowed == 0 || !unify(call, a, b))
    return call.unknown();
  Symbol answers =
      map(call, {a, b}, IntegerType::get(&path.context, 1),
          [allowed, &path](Operands x) {
            if (!path.formatOf(x[0]))
              return isAllowed(allowed, x[0] < x[1], x[0] == x[1], x[1] < x[0]);
            return isAllowed(allowed, path.compute(P::RealLess, {x[0], x[1]}),
                             path.compute(P::RealEqual, {x[0], x[1]}),
                             path.compute(P::RealLess, {x[1], x[0]}));
          });
  const auto *array = answers.as<SymbolicArray>();
  if (!array || !call.native.signature.results.empty())
    return answers;
  // A predicate is about all the elements of an array, and a proof reads few.
  if (!call.isNegated && !call.graph.isFrozen)
    assumeOfAll(call.graph, *array);
  return call.unknown();
}

static std::optional<Symbol> chooseElements(const Call &call) {
  if (std::optional<Scalar> condition = call[0].scalar(call.path);
      condition && condition->type.isInteger(1))
    return call[condition->value ? 1 : 2];
  Symbol a = call[1], b = call[2];
  Type type = call[0].as<SymbolicArray>()
                  ? unify(call, a, b, /*prefersFirst=*/false)
                  : Type();
  if (!type)
    return call.unknown();
  return map(call, {call[0], a, b}, type,
             [](Operands x) { return ifElse(x[0], x[1], x[2]); });
}

static std::optional<Symbol> applyToElements(const Call &call) {
  std::optional<SymbolicArray> array = call[1].array(call.path);
  auto primitive = llvm::StringSwitch<std::optional<P>>(
                       call[0].attribute() ? asName(call[0].attribute()) : "")
                       .Case("abs", P::RealAbs)
                       .Case("ceil", P::Ceil)
                       .Case("floor", P::Floor)
                       .Default(std::nullopt);
  if (!primitive || !array || !isFloat(array->element))
    return call.unknown();
  return map(call, call[1], array->element,
             [primitive, &path = call.path](Operands x) {
               return path.compute(*primitive, x[0], path.formatOf(x[0]));
             });
}

/// The originals take a known scalar, and an integer that only needs to fit.
static std::optional<Symbol> convertElements(const Call &call, bool isExact) {
  Type to = getElementTypeOrSelf(call[1].type());
  if (std::optional<Scalar> scalar = call[0].scalar(call.path);
      scalar && (!hasTerms(call[0].attribute()) ||
                 (isExact && !isFloat(scalar->type) && !isFloat(to))))
    return std::nullopt;
  if (const auto *array = call[0].as<SymbolicArray>();
      array && array->element != to &&
      !(fitsInCell(array->element) && fitsInCell(to))) {
    // An array of a narrow float can only be moved.
    call.path.drop();
    return call.unknown();
  }
  Symbol result = convert(call, call[0], to, isExact);
  return isExact && result.as<SymbolicArray>()
             ? computedNow(call.graph, *result.as<SymbolicArray>())
             : result;
}

void restateArithmetic(Restatements &table) {
  using Op = ArithmeticOp;
  for (auto [name, op] : {std::pair("Add", Op::Add),
                          {"Sub", Op::Sub},
                          {"Mul", Op::Mul},
                          {"Div", Op::Div},
                          {"Rem", Op::Rem},
                          {"Min", Op::Min},
                          {"Max", Op::Max},
                          {"ShiftLeft", Op::ShiftLeft},
                          {"ShiftRight", Op::ShiftRight},
                          {"And", Op::And},
                          {"Or", Op::Or},
                          {"Xor", Op::Xor}})
    table[name] = [op = op](const Call &call) {
      return combineElements(call, op);
    };
  for (auto [name, allowed] :
       {std::pair<const char *, unsigned>("IsEqual", Equal),
        {"IsLess", Less},
        {"IsAtMost", Less | Equal}})
    table[name] = [allowed = allowed](const Call &call) {
      return compareElements(call, call[0], allowed, call[1]);
    };
  table["Compare"] = [](const Call &call) {
    Attribute relation = call[1].attribute();
    return compareElements(call, call[0],
                           relation ? outcomesAllowedBy(asName(relation)) : 0,
                           call[2]);
  };
  table["Choose"] = chooseElements;
  table["Apply"] = applyToElements;
  table["Convert"] = [](const Call &call) {
    return convertElements(call, /*isExact=*/true);
  };
  table["RoundTo"] = [](const Call &call) {
    return convertElements(call, /*isExact=*/false);
  };
}

} // namespace tosa_rewrite::proof
