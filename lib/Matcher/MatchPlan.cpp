#include "Matcher/MatchPlan.h"

#include "Matcher/Actions.h"
#include "Matcher/Runtime.h"
#include "Pdll/Mistakes.h"
#include "Pdll/Patterns.h"
#include "Tosa/Operators.h"
#include "mlir/Dialect/PDL/IR/PDLTypes.h"
#include "mlir/IR/Builders.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace tosa_rewrite {

using Kind = Term::Kind;

static bool isRange(Value value) {
  return isa<pdl::RangeType>(value.getType());
}

/// The op whose result or results `value` stands for, or null.
static Value producerOf(Value value) {
  Operation *op = value.getDefiningOp();
  return isa<pdl::ResultOp, pdl::ResultsOp>(op) ? op->getOperand(0) : Value();
}

/// PDLL turns `op<a>(op<b>, x)` into a range and a value, as it does not know
/// that `b` has one result. That range would swallow `x`, and never match.
static bool isRangeAt(ValueRange list, size_t index) {
  auto results = list[index].getDefiningOp<pdl::ResultsOp>();
  if (results && !results.getIndex() && index + 1 != list.size())
    return false;
  return isRange(list[index]);
}

static bool isFilter(Operation *call) {
  return calls(call, Trait::KeepsMatches) || calls(call, Trait::DropsMatches);
}

/// Whether the last argument of `call` is a pattern, which the call matches
/// values against.
static bool describes(Operation *call) {
  return isFilter(call) || calls(call, Trait::BindsValue) ||
         calls(call, Trait::BindsAttribute);
}

/// `mlir-pdll` takes no variable that ops do not connect to the root. So
/// `MatchValue` has its arguments in an op, after a value that is connected.
static pdl::OperationOp linkOf(Operation *call) {
  return calls(call, Trait::BindsValue)
             ? call->getOperand(0).getDefiningOp<pdl::OperationOp>()
             : nullptr;
}

static ValueRange argumentsOf(Operation *call) {
  pdl::OperationOp link = linkOf(call);
  return link ? link.getOperandValues().drop_front() : call->getOperands();
}

static bool comesFromNative(Value value) {
  if (Value producer = producerOf(value))
    value = producer;
  return isa<pdl::ApplyNativeConstraintOp>(value.getDefiningOp());
}

/// Moves the steps that read the element of `loop` into its body. None of them
/// may come after a use of what the loop keeps.
static LogicalResult gatherLoop(std::vector<Step> &steps, Term loop,
                                TermTable &terms) {
  const Term *element = loop.arguments[0];
  const Term *kept = terms.get(
      {Kind::Kept, pdl::RangeType::get(element->type), {}, {element}});
  bool isClosed = false;
  std::vector<Step> rest;
  std::optional<Step> last;
  size_t position = 0;
  for (const Step &step : steps) {
    isClosed = isClosed || step.test->dependsOn(kept);
    if (!step.test->dependsOn(element)) {
      rest.push_back(step);
      continue;
    }
    if (isClosed)
      return emitRuleError(step.location)
             << "this uses a variable that has a value only within a filter; "
                "put its guards in a helper, and filter by that, or bind it "
                "with AnyOf";
    if (step.test != element)
      loop.body.push_back(step);
    last = step;
    position = rest.size();
  }
  rest.insert(rest.begin() + static_cast<ptrdiff_t>(position),
              {terms.get(loop), last->location});
  steps = std::move(rest);
  return success();
}

namespace {
class Planner {
public:
  Planner(pdl::PatternOp pattern, TermTable &terms, AllowedAttributes allowed)
      : pattern(pattern), terms(terms), allowed(allowed),
        builder(pattern.getContext()) {}

  FailureOr<MatchPlan> run() {
    pdl::RewriteOp rewrite = pattern.getRewriter();
    Value root = rewrite.getRoot();
    if (!root || !root.getDefiningOp<pdl::OperationOp>())
      return emitRuleError(rewrite.getLoc())
             << "the root of a rule must be an op that the rule matches";
    if (failed(readMarkers()))
      return failure();
    bind(root, terms.get({Kind::Root, root.getType(), {}, {}}), root.getLoc());
    if (failed(bindUsers()))
      return failure();
    addCalls();
    addChecksOfRemovals(rewrite);
    rewrite.walk([&](Operation *op) {
      for (Value operand : op->getOperands())
        if (operand.getParentBlock() == pattern.getBody())
          termOf(operand);
    });
    if (unbound)
      return emitRuleError(unbound.getLoc())
             << "this variable is used, but no matched op gives it a value";

    MatchPlan plan;
    DenseSet<const Term *> done;
    for (const Step &step : llvm::concat<Step>(ops, details, guards, last))
      if (done.insert(step.test).second)
        plan.steps.push_back(step);
    for (const Term *loop : llvm::reverse(loops))
      if (failed(gatherLoop(plan.steps, *loop, terms)))
        return failure();
    auto actions = planActions(rewrite, plan.steps,
                               [&](Value value) { return termOf(value); });
    if (failed(actions))
      return failure();
    plan.actions = std::move(*actions);
    return plan;
  }

private:
  LogicalResult readMarkers() {
    for (Operation &call : *pattern.getBody()) {
      if (pdl::OperationOp link = linkOf(&call);
          link && link.getOperandValues().size() == 3 &&
          llvm::all_of(argumentsOf(&call), [](Value each) {
            return !isRange(each) || producerOf(each);
          }))
        filters.insert(link);
      else if (calls(&call, Trait::BindsValue))
        return emitRuleError(call.getLoc())
               << "MatchValue needs an op of three operands, and takes no "
                  "lists";
      if (describes(&call))
        markAsFilter(argumentsOf(&call)[1]);
      if (!calls(&call, Trait::Commutes))
        continue;
      auto op = call.getOperand(0).getDefiningOp<pdl::OperationOp>();
      ValueRange operands = op.getOperandValues();
      if (operands.size() < 2 || isRangeAt(operands, 0) ||
          (isRangeAt(operands, 1) && !producerOf(operands[1])))
        return emitRuleError(call.getLoc())
               << "EitherOrder needs an op whose first two operands are listed";
      commutative.insert(op);
    }
    return success();
  }

  void markAsFilter(Value value) {
    Value producer = producerOf(value);
    if (producer && filters.insert(producer).second)
      for (Value operand :
           producer.getDefiningOp<pdl::OperationOp>().getOperandValues())
        markAsFilter(operand);
  }

  const Term *constant(Attribute value) {
    return terms.get(
        {Kind::Constant, builder.getType<pdl::AttributeType>(), value, {}});
  }

  const Term *addRuntimeCall(std::vector<Step> &steps, StringRef name,
                             Type type, std::vector<const Term *> arguments,
                             Location place) {
    steps.push_back({terms.get({Kind::Call, type, builder.getStringAttr(name),
                                std::move(arguments)}),
                     place});
    return steps.back().test;
  }

  const Term *part(Kind kind, Type type, const Term *of,
                   Attribute detail = {}) {
    return terms.get({kind, type, detail, {of}});
  }

  void add(std::vector<Step> &steps, Kind kind,
           std::vector<const Term *> arguments, Location location,
           Attribute detail = {}) {
    steps.push_back(
        {terms.get({kind, Type(), detail, std::move(arguments)}), location});
  }

  Attribute number(size_t value) {
    return builder.getI32IntegerAttr(static_cast<int32_t>(value));
  }

  const Term *resultsOf(Value value, const Term *op) {
    if (auto single = value.getDefiningOp<pdl::ResultOp>())
      return part(Kind::Result, value.getType(), op, single.getIndexAttr());
    return part(Kind::Results, value.getType(), op,
                value.getDefiningOp<pdl::ResultsOp>().getIndexAttr());
  }

  /// How to reach `value`, once the structure of the match is bound.
  const Term *termOf(Value value) {
    if (Attribute literal = literalOf(value))
      return terms.get({Kind::Constant, value.getType(), literal, {}});
    if (const Term *known = bound.lookup(value))
      return known;
    if (Value producer = producerOf(value)) {
      const Term *results = resultsOf(value, termOf(producer));
      add(guards, Kind::Exists, {results}, value.getLoc());
      return results;
    }
    unbound = value;
    return constant(builder.getUnitAttr());
  }

  /// PDLL passes an op among operands as all its results, where one is meant.
  const Term *singleTermOf(Value value) {
    if (!isRange(value))
      return termOf(value);
    const Term *op = termOf(producerOf(value));
    add(guards, Kind::ResultCount, {op}, value.getLoc(), number(1));
    return part(Kind::Result, builder.getType<pdl::ValueType>(), op, number(0));
  }

  /// Requires that what is `found` in the input is the pattern's `value`.
  void bind(Value value, const Term *found, Location use) {
    if (comesFromNative(value)) {
      awaitingNatives.push_back({value, {found, use}});
    } else if (literalOf(value)) {
      add(details, Kind::Same, {found, termOf(value)}, value.getLoc());
    } else if (const Term *known = bound.lookup(value)) {
      // Two elided constants have the same attribute, although their contents
      // may differ.
      if (known != found && isa<pdl::AttributeType>(value.getType()))
        addRuntimeCall(details, runtime::same, {}, {found, known}, use);
      else if (known != found)
        add(details, Kind::Same, {found, known}, use);
    } else {
      bound[value] = found;
      bindParts(value, found, use);
    }
  }

  const Term *bindProducer(Value producer, const Term *found, Location use) {
    const Term *source = part(Kind::DefiningOp, producer.getType(), found);
    add(ops, Kind::Exists, {source}, producer.getLoc());
    bind(producer, source, use);
    return source;
  }

  void bindOperand(Value operand, const Term *found, Location use) {
    if (operand.getType() == found->type) {
      bind(operand, found, use);
      return;
    }
    add(details, Kind::ResultCount,
        {bindProducer(producerOf(operand), found, use)}, use, number(1));
  }

  void bindParts(Value value, const Term *found, Location use) {
    Operation *definition = value.getDefiningOp();
    if (auto op = dyn_cast<pdl::OperationOp>(definition)) {
      bindOp(op, found);
    } else if (Value producer = producerOf(value)) {
      const Term *results =
          resultsOf(value, bindProducer(producer, found, use));
      if (isRange(value))
        add(details, Kind::Exists, {results}, use);
      add(details, Kind::Same, {found, results}, use);
    } else if (definition->getNumOperands() == 1) {
      // An operand or an attribute with a constraint on its type.
      Value type = definition->getOperand(0);
      bind(type, part(Kind::TypeOf, type.getType(), found), value.getLoc());
    }
  }

  const Term *attributeOf(const Term *op, StringAttr name, Location place) {
    Type type = builder.getType<pdl::AttributeType>();
    if (spec::defaultOf(name))
      return addRuntimeCall(
          details, runtime::attribute, type,
          {part(Kind::Result, builder.getType<pdl::ValueType>(), op, number(0)),
           constant(name)},
          place);
    const Term *term = part(Kind::Attribute, type, op, name);
    add(details, Kind::Exists, {term}, place);
    return term;
  }

  void bindOp(pdl::OperationOp op, const Term *found) {
    Location place = op.getLoc();
    if (StringAttr name = op.getOpNameAttr())
      add(ops, Kind::HasName, {found}, place, name);
    auto operands = splitList(op.getOperandValues(), found, place, true);
    auto results = splitList(op.getTypeValues(), found, place, false);
    if (commutative.contains(op)) {
      Type type = builder.getType<pdl::ValueType>();
      operands[0] = part(Kind::Either, type, found);
      ops.push_back({operands[0], place});
      operands[1] = addRuntimeCall(ops, runtime::other, type,
                                   {found, operands[0]}, place);
    }
    addRuntimeCall(isInFilter ? details : last, runtime::known, {},
                   {found, constant(allowed(op))}, place);
    for (auto [operand, term] : llvm::zip(op.getOperandValues(), operands))
      bindOperand(operand, term, place);
    for (auto [name, attribute] :
         llvm::zip(op.getAttributeValueNames(), op.getAttributeValues()))
      bind(attribute, attributeOf(found, cast<StringAttr>(name), place), place);
    for (auto [type, term] : llvm::zip(op.getTypeValues(), results))
      bind(type, part(Kind::TypeOf, type.getType(), term), place);
  }

  /// The operands or the results of `op`, one term for each entry of `list`.
  SmallVector<const Term *> splitList(ValueRange list, const Term *op,
                                      Location place, bool areOperands) {
    Kind one = areOperands ? Kind::Operand : Kind::Result;
    Kind group = areOperands ? Kind::Operands : Kind::Results;
    Kind exactly = areOperands ? Kind::OperandCount : Kind::ResultCount;
    Kind atLeast = areOperands ? Kind::MinOperandCount : Kind::MinResultCount;
    Type single = builder.getType<pdl::ValueType>();
    Type range = pdl::RangeType::get(single);
    if (list.size() == 1 && isRange(list.front()))
      return {part(group, range, op)};

    size_t ranges = llvm::count_if(llvm::seq(list.size()), [&](size_t index) {
      return isRangeAt(list, index);
    });
    add(details, ranges == 0 ? exactly : atLeast, {op}, place,
        number(list.size() - ranges));
    SmallVector<const Term *> parts;
    bool afterRange = false;
    for (size_t index : llvm::seq(list.size())) {
      afterRange |= isRangeAt(list, index);
      // The bytecode would give only one group of an op that has groups.
      if (areOperands && afterRange && ranges == 1 &&
          index + 1 == list.size() && isRangeAt(list, index) &&
          !producerOf(list[index])) {
        parts.push_back(addRuntimeCall(details, runtime::rest, range,
                                       {op, constant(number(index))}, place));
        continue;
      }
      parts.push_back(part(afterRange ? group : one,
                           isRangeAt(list, index) ? range : single, op,
                           number(index)));
      if (afterRange)
        add(details, Kind::Exists, {parts.back()}, place);
    }
    return parts;
  }

  const Term *reachableOperandOf(pdl::OperationOp op) {
    for (Value operand : op.getOperandValues()) {
      if (const Term *known = bound.lookup(operand))
        return known;
      if (const Term *producer = bound.lookup(producerOf(operand)))
        return resultsOf(operand, producer);
    }
    return nullptr;
  }

  /// Finds the ops that do not feed the root among the users of matched values.
  LogicalResult bindUsers() {
    auto pending = llvm::to_vector(pattern.getOps<pdl::OperationOp>());
    while (true) {
      llvm::erase_if(pending, [&](Value op) {
        return bound.contains(op) || filters.contains(op);
      });
      if (pending.empty())
        return success();
      auto *next = llvm::find_if(
          pending, [&](pdl::OperationOp op) { return reachableOperandOf(op); });
      if (next == pending.end())
        return emitRuleError(pending.front().getLoc())
               << "this op shares no value with the rest of the rule";
      const Term *user = part(Kind::EachUser, next->getType(),
                              reachableOperandOf(*next), number(ops.size()));
      ops.push_back({user, next->getLoc()});
      hasSiblings = true;
      bind(*next, user, next->getLoc());
    }
  }

  bool isReady(Value value) {
    Value producer = producerOf(value);
    return literalOf(value) || bound.contains(value) ||
           (producer && isReady(producer));
  }

  /// Adds the native calls in the order of the source, except that a guard on
  /// the variable of a filter waits until the filter is added.
  void addCalls() {
    SmallVector<pdl::ApplyNativeConstraintOp> waiting;
    auto isCallReady = [&](pdl::ApplyNativeConstraintOp call) {
      return llvm::all_of(argumentsOf(call).drop_back(describes(call) ? 1 : 0),
                          [&](Value each) { return isReady(each); });
    };
    for (auto call : pattern.getOps<pdl::ApplyNativeConstraintOp>()) {
      waiting.push_back(call);
      for (auto *next = llvm::find_if(waiting, isCallReady);
           next != waiting.end(); next = llvm::find_if(waiting, isCallReady)) {
        addCall(*next);
        waiting.erase(next);
        llvm::erase_if(awaitingNatives, [&](const auto &each) {
          if (!isReady(each.first))
            return false;
          auto [found, place] = each.second;
          if (isa<pdl::AttributeType>(found->type))
            addRuntimeCall(guards, runtime::alike, {},
                           {found, termOf(each.first)}, place);
          else
            add(guards, Kind::Same, {found, termOf(each.first)}, place);
          return true;
        });
      }
    }
    for (pdl::ApplyNativeConstraintOp call : waiting)
      addCall(call);
  }

  void addLoop(pdl::ApplyNativeConstraintOp call) {
    Value result = call->getResult(0);
    const Term *element =
        part(Kind::Element, builder.getType<pdl::ValueType>(),
             termOf(call.getArgs()[0]),
             isFilter(call) ? number(loops.size()) : Attribute());
    guards.push_back({element, call.getLoc()});
    if (!isFilter(call)) {
      loops.insert(part(Kind::Every, {}, element));
      bound[result] = element;
      return;
    }
    loops.insert(part(Kind::Filter, {}, element,
                      builder.getBoolAttr(calls(call, Trait::KeepsMatches))));
    bound[result] = part(Kind::Kept, result.getType(), element);
    llvm::SaveAndRestore inside(isInFilter, true);
    bindAmongGuards(call, element);
  }

  void bindAmongGuards(pdl::ApplyNativeConstraintOp call, const Term *found) {
    std::vector<Step> outerOps = std::exchange(ops, {}),
                      outerDetails = std::exchange(details, {});
    bindOperand(argumentsOf(call)[1], found, call.getLoc());
    llvm::append_range(guards, std::exchange(ops, std::move(outerOps)));
    llvm::append_range(guards, std::exchange(details, std::move(outerDetails)));
  }

  /// Two replaced ops must be different ops, and no replacement may depend on
  /// the result that it replaces.
  void addChecksOfRemovals(pdl::RewriteOp rewrite) {
    SmallVector<const Term *> removed;
    for (Operation &op : rewrite.getBodyRegion().getOps()) {
      if (!hasSiblings || !isa<pdl::ReplaceOp, pdl::EraseOp>(op) ||
          !bound.contains(op.getOperand(0)))
        continue;
      std::vector<const Term *> arguments{termOf(op.getOperand(0))};
      for (const Term *earlier : removed)
        addRuntimeCall(ops, runtime::distinct, {}, {earlier, arguments[0]},
                       op.getOperand(0).getLoc());
      removed.push_back(arguments[0]);
      ValueRange replacements = op.getOperands().drop_front();
      for (Value source : sourcesOf(replacements, /*asOperands=*/true)) {
        // A copy of the replaced op depends only on what that op depends on.
        if (producerOf(source) == op.getOperand(0))
          continue;
        if (isa<pdl::ValueType>(
                pdl::getRangeElementTypeOrSelf(source.getType())))
          arguments.push_back(termOf(source));
        else if (llvm::is_contained(replacements, source))
          arguments.push_back(
              part(Kind::Results,
                   pdl::RangeType::get(builder.getType<pdl::ValueType>()),
                   termOf(source)));
      }
      addRuntimeCall(last, runtime::acyclic, {}, arguments, op.getLoc());
    }
  }

  void addCall(pdl::ApplyNativeConstraintOp call) {
    if (calls(call, Trait::IsNote))
      return;
    if (calls(call, Trait::TakesEach) || isFilter(call))
      return addLoop(call);
    if (describes(call))
      return bindAmongGuards(call, singleTermOf(argumentsOf(call)[0]));
    // The bytecode has an instruction for `TypeOf`, which needs no branch.
    if (bool takesSome = calls(call, Trait::TakesSome);
        takesSome || calls(call, Trait::GivesType)) {
      Value result = call->getResult(0);
      const Term *term = part(takesSome ? Kind::Some : Kind::TypeOf,
                              result.getType(), termOf(call.getArgs()[0]));
      bound[result] = term;
      if (takesSome)
        guards.push_back({term, call.getLoc()});
      return;
    }
    Term term{call.getIsNegated() ? Kind::NegatedCall : Kind::Call,
              call->getNumResults() ? call->getResult(0).getType() : Type(),
              call.getNameAttr(),
              {}};
    for (Value argument : call.getArgs())
      term.arguments.push_back(termOf(argument));
    const Term *step = terms.get(term);
    guards.push_back({step, call.getLoc()});
    for (Value result : call.getResults())
      bound[result] = step;
  }

  pdl::PatternOp pattern;
  TermTable &terms;
  AllowedAttributes allowed;
  Builder builder;
  std::vector<Step> ops, details, guards, last;
  /// The ops that `EitherOrder` marks, and those that a filter describes.
  DenseSet<Value> commutative, filters;
  llvm::SetVector<const Term *> loops;
  bool hasSiblings = false, isInFilter = false;
  DenseMap<Value, const Term *> bound;
  std::vector<std::pair<Value, Step>> awaitingNatives;
  Value unbound;
};
} // namespace

FailureOr<MatchPlan> planMatch(pdl::PatternOp pattern, TermTable &terms,
                               AllowedAttributes allowed) {
  return Planner(pattern, terms, allowed).run();
}

} // namespace tosa_rewrite
