#include "Rules/MatchPlan.h"

#include "Rules/Validate.h"
#include "mlir/Dialect/PDL/IR/PDLTypes.h"
#include "mlir/IR/Builders.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace tosa_rewrite {

using Kind = Term::Kind;

unsigned Term::number() const { return cast<IntegerAttr>(detail).getInt(); }

StringRef Term::name() const { return cast<StringAttr>(detail).strref(); }

const Term *TermTable::get(const Term &term) {
  Key key{term.kind, term.type.getAsOpaquePointer(),
          term.detail.getAsOpaquePointer(), term.arguments};
  return &terms.try_emplace(std::move(key), term).first->second;
}

Attribute literalOf(Value value) {
  return TypeSwitch<Operation *, Attribute>(value.getDefiningOp())
      .Case([](pdl::AttributeOp op) { return op.getValueAttr(); })
      .Case([](pdl::TypeOp op) { return op.getConstantTypeAttr(); })
      .Case([](pdl::TypesOp op) { return op.getConstantTypesAttr(); })
      .Default(Attribute());
}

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

static bool comesFromNative(Value value) {
  if (Value producer = producerOf(value))
    value = producer;
  return isa<pdl::ApplyNativeConstraintOp>(value.getDefiningOp());
}

namespace {
class Planner {
public:
  Planner(pdl::PatternOp pattern, TermTable &terms)
      : pattern(pattern), terms(terms), builder(pattern.getContext()) {}

  FailureOr<MatchPlan> run() {
    pdl::RewriteOp rewrite = pattern.getRewriter();
    Value root = rewrite.getRoot();
    if (!root || !root.getDefiningOp<pdl::OperationOp>())
      return emitRuleError(rewrite.getLoc())
             << "the root of a rule must be an op that the rule matches";
    bind(root, terms.get({Kind::Root, root.getType(), {}, {}}), root.getLoc());
    if (failed(bindUsers()))
      return failure();
    for (auto call : pattern.getOps<pdl::ApplyNativeConstraintOp>())
      addCall(call);
    for (auto [value, found] : awaitingNatives)
      add(guards, Kind::Same, {found.test, termOf(value)}, found.location);

    MatchPlan plan;
    for (Value value : findCaptures(rewrite)) {
      plan.captures.push_back(value);
      plan.captureTerms.push_back(termOf(value));
    }
    if (unbound)
      return emitRuleError(unbound.getLoc())
             << "this variable is used, but no matched op gives it a value";
    DenseSet<const Term *> done;
    for (const Step &step : llvm::concat<Step>(ops, details, guards))
      if (done.insert(step.test).second)
        plan.steps.push_back(step);
    return plan;
  }

private:
  static llvm::SetVector<Value> findCaptures(pdl::RewriteOp rewrite) {
    llvm::SetVector<Value> captures;
    for (Operation &op : rewrite.getBodyRegion().getOps())
      for (Value operand : op.getOperands())
        if (operand.getParentRegion() != op.getParentRegion() &&
            !literalOf(operand))
          captures.insert(operand);
    return captures;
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
    return nullptr;
  }

  /// Requires that what is `found` in the input is the pattern's `value`.
  void bind(Value value, const Term *found, Location use) {
    if (comesFromNative(value)) {
      awaitingNatives.push_back({value, {found, use}});
    } else if (literalOf(value)) {
      add(details, Kind::Same, {found, termOf(value)}, value.getLoc());
    } else if (const Term *known = bound.lookup(value)) {
      if (known != found)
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

  void bindOp(pdl::OperationOp op, const Term *found) {
    Location place = op.getLoc();
    if (StringAttr name = op.getOpNameAttr())
      add(ops, Kind::HasName, {found}, place, name);
    auto operands = splitList(op.getOperandValues(), found, place, true);
    auto results = splitList(op.getTypeValues(), found, place, false);
    for (auto [operand, term] : llvm::zip(op.getOperandValues(), operands))
      bindOperand(operand, term, place);
    for (auto [name, attribute] :
         llvm::zip(op.getAttributeValueNames(), op.getAttributeValues())) {
      const Term *term =
          part(Kind::Attribute, attribute.getType(), found, name);
      add(details, Kind::Exists, {term}, place);
      bind(attribute, term, place);
    }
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
      llvm::erase_if(pending, [&](Value op) { return bound.contains(op); });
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
      bind(*next, user, next->getLoc());
    }
  }

  void addCall(pdl::ApplyNativeConstraintOp call) {
    // The bytecode has an instruction for this one, which needs no branch.
    if (call.getName() == "TypeOf" && call->getNumResults() == 1) {
      Value type = call->getResult(0);
      bound[type] =
          part(Kind::TypeOf, type.getType(), termOf(call.getArgs()[0]));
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
  Builder builder;
  std::vector<Step> ops, details, guards;
  DenseMap<Value, const Term *> bound;
  std::vector<std::pair<Value, Step>> awaitingNatives;
  Value unbound;
};
} // namespace

FailureOr<MatchPlan> planMatch(pdl::PatternOp pattern, TermTable &terms) {
  return Planner(pattern, terms).run();
}

} // namespace tosa_rewrite
