// The natives that compute and compare, on scalars, lists and arrays.

#include "Verify/Prove/Models.h"

#include "Natives/Numbers.h"
#include "Verify/Execute/Arithmetic.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace tosa_rewrite::proof {

using P = Primitive;
using Operands = ArrayRef<Expr>;
/// Is told what must hold for a native not to decline.
using Need = function_ref<void(Expr)>;
using Kernel = std::function<Expr(Operands, Need)>;

static bool isFloat(Type type) { return isa<FloatType>(type); }
static bool isFloat(Expr value) { return (*value.terms)[value.id].format; }
static Expr isNumber(Expr value) { return value.apply(P::RealEqual, value); }

static bool isUnit(const SymbolicArray &array) {
  return llvm::all_of(array.shape,
                      [](Expr extent) { return extent.known() == 1; });
}

static Symbol mapArrays(const Call &call, Type result,
                        const SmallVector<SymbolicArray, 3> &operands,
                        const Kernel &kernel) {
  Path &path = call.path;
  List shape;
  for (const SymbolicArray &operand : operands) {
    if (shape.size() < operand.shape.size())
      shape.insert(shape.begin(), operand.shape.size() - shape.size(),
                   path.number(1));
    for (auto [whole, own] :
         llvm::zip(llvm::reverse(shape), llvm::reverse(operand.shape)))
      whole = whole == own ? whole : whole.apply(P::Max, own);
  }
  auto at = [=, &graph = call.graph, &path,
             name = call.name](const Position &position) {
    SmallVector<Expr, 3> elements;
    for (const SymbolicArray &operand : operands)
      if (isUnit(operand))
        elements.push_back(operand.at(
            {List(operand.shape.size(), path.number(0)), operand.shape}));
      else if (operand.shape == shape)
        elements.push_back(operand.at(position));
      else
        elements.push_back(operand.at(
            broadcastTo(indexIn(position, shape, path), operand.shape)));
    Expr value = kernel(elements, [&](Expr condition) {
      if (graph.isComputed)
        path.assume(condition);
      else
        path.claim(condition,
                   "`" + name + "` may decline while the rule rewrites");
    });
    if (!graph.isComputed && !isFloat(value) &&
        path.terms[value.id].range.contains({}))
      path.giveUp("`" + name + "` may overflow while the rule rewrites");
    return value;
  };
  return SymbolicArray{result, shape, at};
}

/// Scalars give a scalar, and lists a list. The integers of these have `small`
/// as their type, and those of an array `large`.
static Symbol map(const Call &call, ArrayRef<Symbol> operands, Type small,
                  Type large, const Kernel &kernel) {
  Path &path = call.path;
  auto assume = [&](Expr condition) { path.assume(condition); };
  SmallVector<SymbolicArray, 3> arrays;
  std::optional<size_t> length;
  for (const Symbol &operand : operands) {
    std::optional<List> list = operand.list(path);
    if (list && length && length != list->size())
      return call.unknown();
    length = list ? list->size() : length;
    if (std::optional<SymbolicArray> array = operand.array(path))
      arrays.push_back(*array);
    else if (!list)
      return call.unknown();
  }
  if (llvm::any_of(operands,
                   [](const Symbol &each) { return each.as<SymbolicArray>(); }))
    return arrays.size() == operands.size()
               ? mapArrays(call, large, arrays, kernel)
               : call.unknown();
  if (length && llvm::any_of(arrays, [](const SymbolicArray &each) {
        return isFloat(each.element);
      }))
    return call.unknown();
  List results;
  for (size_t index : llvm::seq(length.value_or(1))) {
    SmallVector<Expr, 3> elements;
    for (const Symbol &operand : operands)
      elements.push_back(operand.list(path) ? (*operand.list(path))[index]
                                            : operand.scalar(path)->value);
    results.push_back(kernel(elements, assume));
  }
  return length ? Symbol(results) : Scalar{small, results[0]};
}

static Type typeOf(const Symbol &symbol, Path &path) {
  if (symbol.list(path))
    return IntegerType::get(&path.context, 64);
  std::optional<SymbolicArray> array = symbol.array(path);
  return array ? array->element : Type();
}

/// Gives a literal the float type of the other operand. False if the two cannot
/// be combined, as far as the prover knows.
static bool unify(Symbol &a, Symbol &b, Path &path) {
  Type left = typeOf(a, path), right = typeOf(b, path);
  if (!left || !right || left == right || (!isFloat(left) && !isFloat(right)))
    return left && right;
  bool keepsLeft = isFloat(left);
  Symbol &literal = keepsLeft ? b : a;
  Attribute converted =
      isa_and_present<IntegerAttr, FloatAttr>(literal.attribute())
          ? convertExactly(literal.attribute(), keepsLeft ? left : right)
          : Attribute();
  literal = converted;
  return converted != nullptr;
}

static Expr combineReals(StringRef name, Expr a, Expr b, Need need) {
  if (name != "Min" && name != "Max")
    return a.applyReal(llvm::StringSwitch<P>(name)
                           .Case("Add", P::RealAdd)
                           .Case("Sub", P::RealSub)
                           .Case("Mul", P::RealMul)
                           .Default(P::RealDiv),
                       b);
  need(isNumber(a) && isNumber(b) &&
       (!a.apply(P::RealEqual, b) || equal(a, b)));
  Expr isLess = a.apply(P::RealLess, b);
  return name == "Min" ? choose(isLess, a, b) : choose(isLess, b, a);
}

static void addOperator(Models &models, StringRef name, P primitive,
                        bool takesFloats) {
  models[name] = [=](const Call &call) {
    Symbol a = call[0], b = call[1];
    if (!unify(a, b, call.path))
      return call.unknown();
    Type type = typeOf(a, call.path),
         wide = IntegerType::get(&call.path.context, 64);
    if (isFloat(type))
      return takesFloats ? map(call, {a, b}, type, type,
                               [=](Operands x, Need need) {
                                 return combineReals(name, x[0], x[1], need);
                               })
                         : call.unknown();
    bool isBitwise = llvm::is_contained({P::And, P::Or, P::Xor}, primitive);
    Type large = isBitwise && type.isInteger(1) && type == typeOf(b, call.path)
                     ? type
                     : wide;
    return map(
        call, {a, b}, isBitwise ? large : type, large,
        [=](Operands x, Need need) {
          if (primitive == P::Div)
            need(!equal(x[1], 0));
          if (primitive == P::ShiftLeft || primitive == P::ShiftRight)
            need(x[1].number(0) <= x[1] && x[1] < x[1].number(64));
          if (primitive == P::ShiftLeft)
            need(equal(x[0].apply(primitive, x[1]).apply(P::ShiftRight, x[1]),
                       x[0]));
          return name == "Rem" ? x[0] % x[1] : x[0].apply(primitive, x[1]);
        });
  };
}

static Symbol compare(const Call &call, Symbol a, StringRef relation,
                      Symbol b) {
  // What holds of an integer that a float type has, holds of it once rounded.
  if (Type left = typeOf(a, call.path); left && isFloat(left) &&
                                        !call.isNegated && b.as<Scalar>() &&
                                        !isFloat(b.as<Scalar>()->type))
    b = Scalar{left,
               {&call.path.terms,
                call.path.terms.apply(P::FromInteger, check::formatOf(left),
                                      {b.as<Scalar>()->value.id})}};
  if (!unify(a, b, call.path) ||
      !llvm::is_contained({"<", "<=", "==", ">=", ">"}, relation))
    return call.unknown();
  Type flag = IntegerType::get(&call.path.context, 1);
  Symbol answers = map(call, {a, b}, flag, flag, [=](Operands x, Need) {
    bool isReal = isFloat(x[0]), isReversed = relation.starts_with(">");
    Expr same = isReal ? x[0].apply(P::RealEqual, x[1]) : equal(x[0], x[1]);
    Expr less =
        x[isReversed].apply(isReal ? P::RealLess : P::Less, x[!isReversed]);
    if (relation == "==")
      return same;
    return relation.ends_with("=") ? less || same : less;
  });
  const auto *list = answers.as<List>();
  return list ? call.holds(call.path.allEqual(
                    *list, List(list->size(), call.path.number(1))))
              : answers;
}

static Symbol chooseBetween(const Call &call) {
  if (std::optional<Scalar> condition = call[0].scalar(call.path))
    return condition->type.isInteger(1)
               ? call[call.path.decide(condition->value) ? 1 : 2]
               : call.unknown();
  Symbol a = call[1], b = call[2];
  if (!call[0].as<SymbolicArray>() || !unify(a, b, call.path))
    return call.unknown();
  Type type = typeOf(a, call.path) == typeOf(b, call.path)
                  ? typeOf(a, call.path)
                  : IntegerType::get(&call.path.context, 64);
  return map(call, {call[0], a, b}, type, type,
             [](Operands x, Need) { return choose(x[0], x[1], x[2]); });
}

static Symbol applyFunction(const Call &call) {
  Type type = typeOf(call[1], call.path);
  auto primitive = llvm::StringSwitch<std::optional<P>>(
                       call[0].attribute() ? asName(call[0].attribute()) : "")
                       .Case("abs", P::RealAbs)
                       .Case("ceil", P::Ceil)
                       .Case("floor", P::Floor)
                       .Default(std::nullopt);
  if (!primitive || !type || !isFloat(type))
    return call.unknown();
  return map(call, call[1], type, type,
             [=](Operands x, Need) { return x[0].applyReal(*primitive); });
}

static Symbol convert(const Call &call, const Symbol &source, Type to,
                      bool isExact) {
  Path &path = call.path;
  Type from = typeOf(source, path);
  if (!from || !check::executedElementOf(to) || to.isIndex() ||
      (isExact && from != to && (isFloat(from) || isFloat(to))))
    return call.unknown();
  if (from == to)
    return source;
  Symbol elements =
      source.list(path) && source.array(path) ? *source.array(path) : source;
  return map(call, elements, to, to, [=, &path](Operands x, Need need) {
    auto [least, most] = check::rangeOfElement(to);
    if (isExact) {
      need(path.number(least) <= x[0] && x[0] <= path.number(most));
      return x[0];
    }
    if (isFloat(from) && !isFloat(to))
      need(isNumber(x[0]));
    check::Arithmetic machine(&path.context, check::Deadline::max(),
                              &path.terms);
    check::Tensor result = machine.toTerms(
        machine.convert(to, check::Tensor::of(from, {}, {x[0].id}, true)));
    return Expr{&path.terms, static_cast<TermId>(result.scalars()[0])};
  });
}

static Symbol convertNow(const Call &call) {
  const auto *type = call[1].as<TypeSymbol>();
  Symbol result =
      type ? convert(call, call[0], type->element, true) : call.unknown();
  const auto *array = result.as<SymbolicArray>();
  if (!array)
    return result;
  return SymbolicArray{
      array->element, array->shape,
      [&graph = call.graph, at = array->at](const Position &position) {
        llvm::SaveAndRestore computed(graph.isComputed, true);
        return at(position);
      }};
}

static Symbol makeContents(const Call &call) {
  Path &path = call.path;
  const auto *type = call[1].as<TypeSymbol>();
  Symbol elements = call[0];
  if (!type || !type->declared)
    return call.unknown();
  if (isa_and_present<IntegerAttr, FloatAttr>(elements.attribute()))
    elements = convertExactly(elements.attribute(), type->element);
  std::optional<SymbolicArray> array = elements.array(path);
  if (!array)
    return call.unknown();
  Symbol converted = convert(call, *array, type->element, true);
  if (!converted.as<SymbolicArray>())
    return converted;
  // In the extents' own terms, a proof need not multiply them out.
  List shape = *type->declared;
  for (Expr &extent : shape) {
    path.claim(!equal(extent, -1), "a new constant may have a dynamic type");
    if (const check::Expression &term = path.terms[extent.id];
        term.op == P::Select && path.terms.isInteger(term.operands[1], -1))
      extent.id = term.operands[2];
  }
  if (!elements.scalar(path))
    path.claim(path.allEqual(array->shape, shape) ||
                   equal(path.product(array->shape), path.product(shape)),
               "a new constant may have too few or too many elements");
  return SymbolicArray{type->element, shape, converted.as<SymbolicArray>()->at,
                       nullptr,
                       /*isContents=*/true};
}

std::optional<Expr> areSame(const Symbol &a, const Symbol &b, Path &path,
                            bool isNegated) {
  if (a.attribute() && b.attribute())
    return path.number(a.attribute() == b.attribute());
  if (auto left = a.as<TypeSymbol>(), right = b.as<TypeSymbol>(); left && right)
    return path.number(left->element == right->element &&
                       left->length == right->length &&
                       left->declared.has_value() ==
                           right->declared.has_value()) &&
           path.allEqual(left->declared.value_or(List()),
                         right->declared.value_or(List()));
  if (auto left = a.scalar(path), right = b.scalar(path); left && right) {
    if (left->type != right->type)
      return path.number(0);
    // Two NaNs are one term, and may still be two attributes.
    Expr same = equal(left->value, right->value);
    return isNegated && isFloat(left->type) ? same && isNumber(left->value)
                                            : same;
  }
  if (auto left = a.list(path), right = b.list(path);
      left && right && !isNegated)
    return path.allEqual(*left, *right);
  auto partsOf = [](const Symbol &symbol) {
    auto array = dyn_cast_if_present<ArrayAttr>(symbol.attribute());
    return array ? Tuple(array.begin(), array.end())
                 : (symbol.as<Tuple>() ? *symbol.as<Tuple>() : Tuple());
  };
  Tuple left = partsOf(a), right = partsOf(b);
  if (left.empty() || left.size() != right.size())
    return std::nullopt;
  Expr all = path.number(1);
  for (auto [x, y] : llvm::zip(left, right)) {
    std::optional<Expr> same = areSame(x, y, path, isNegated);
    if (!same)
      return std::nullopt;
    all = all && *same;
  }
  return all;
}

void addNumberModels(Models &models) {
  using Entry = std::pair<StringRef, P>;
  for (auto [name, primitive] : {Entry("Add", P::Add),
                                 {"Sub", P::Sub},
                                 {"Mul", P::Mul},
                                 {"Div", P::Div},
                                 {"Min", P::Min},
                                 {"Max", P::Max}})
    addOperator(models, name, primitive, /*takesFloats=*/true);
  for (auto [name, primitive] : {Entry("Rem", P::Div),
                                 {"ShiftLeft", P::ShiftLeft},
                                 {"ShiftRight", P::ShiftRight},
                                 {"And", P::And},
                                 {"Or", P::Or},
                                 {"Xor", P::Xor}})
    addOperator(models, name, primitive, /*takesFloats=*/false);
  using Relation = std::pair<StringRef, StringRef>;
  for (auto [name, relation] :
       {Relation("IsEqual", "=="), {"IsLess", "<"}, {"IsAtMost", "<="}})
    models[name] = [relation = relation](const Call &call) {
      return compare(call, call[0], relation, call[1]);
    };
  models["Compare"] = [](const Call &call) {
    return compare(call, call[0],
                   call[1].attribute() ? asName(call[1].attribute()) : "",
                   call[2]);
  };
  for (StringRef name : {"IsSame", "IsSameType"})
    models[name] = [](const Call &call) {
      std::optional<Expr> same =
          areSame(call[0], call[1], call.path, call.isNegated);
      return same ? call.holds(*same) : call.unknown();
    };
  models["Pair"] = [](const Call &call) { return Tuple{call[0], call[1]}; };
  models["Choose"] = chooseBetween;
  models["Apply"] = applyFunction;
  models["Convert"] = convertNow;
  models["RoundTo"] = [](const Call &call) {
    const auto *type = call[1].as<TypeSymbol>();
    return type ? convert(call, call[0], type->element, false) : call.unknown();
  };
  models["MakeContents"] = makeContents;
}

} // namespace tosa_rewrite::proof
