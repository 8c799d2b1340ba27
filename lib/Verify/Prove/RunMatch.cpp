// Follows the steps of a match.

#include "Verify/Prove/Run.h"

#include "Matcher/Runtime.h"
#include "mlir/Dialect/PDL/IR/PDLTypes.h"

using namespace mlir;

namespace tosa_rewrite::proof {

using Kind = Term::Kind;

Symbol Run::call(StringRef name, ArrayRef<Symbol> arguments, bool isNegated) {
  const Native *native = rule.setting.natives.lookup(name);
  name.consume_back(shadowedSuffix);
  // A body says nothing where its op has a meaning.
  if (native && native->has(Trait::MakesFunctions) &&
      !rule.setting.meanings.empty())
    return UnitAttr::get(&path.context);
  // The native would see the ops of a meaning, and not the op that has it.
  if (native &&
      (!native->has(Trait::TakesUnknowns) || native->has(Trait::ReadsOp)) &&
      llvm::any_of(arguments, [&](const Symbol &each) {
        return expansions.contains(resolve(each.node()));
      }))
    return Unknown{("`" + name + "` of an op with a meaning").str()};
  if (native)
    return Call{graph, path, name, *native, arguments, isNegated}.run();
  Node *node = resolve(arguments.front().node()),
       *replaced = resolve(arguments.back().node());
  if (name != runtime::typed || !node || !replaced)
    return arguments.front().as<Unknown>() ? arguments.front()
                                           : Unknown{"a list of results"};
  return graph.giveType(*node, arguments.size() == 2 ? replaced : nullptr);
}

/// Makes the value an op, if the match asks that of it.
Symbol Run::opened(const Term *term, Node *node) {
  auto demand = rule.demands.find(term);
  if (demand == rule.demands.end() || demand->second.kinds.empty())
    return node ? Symbol(node) : Unknown{"an op of any kind"};
  if (node &&
      (resolve(node)->kind || graph.isFrozen || demand->second.isArranged))
    return node;
  const std::vector<std::string> &kinds = demand->second.kinds;
  const std::string &name = kinds[path.fork(kinds.size())];
  const spec::Operator *kind = spec::findOperator(name);
  if (!kind && !node) {
    root = graph.makeShapeArithmetic(name);
    if (root)
      return root;
  }
  if (!kind) {
    path.giveUp(name + " is no op of TOSA 1.0");
    return Unknown{name};
  }
  if (!node)
    node = root = graph.makeRoot(*kind);
  if (!demand->second.isArranged)
    graph.open(*resolve(node), *kind, demand->second.operandCount);
  return node;
}

Symbol Run::operandsOf(const Term &term, Node &op) {
  if (!isOp(op))
    return Unknown{"an op of any kind"};
  // A run has no one position, and hides those after it.
  if (op.hasRun() && (term.kind != Kind::Operands || term.detail))
    return Unknown{"one of any number of inputs"};
  auto from = [&](size_t first) {
    return Nodes(
        ArrayRef(op.operands).drop_front(std::min(first, op.operands.size())));
  };
  if (term.kind == Kind::Operands)
    return from(term.detail ? term.number() : 0);
  if (term.isCallOf(runtime::rest))
    return from(cast<IntegerAttr>(term.arguments[1]->detail).getInt());
  size_t index = 0;
  if (term.kind == Kind::Either)
    index = firstOperands[&term] = path.fork(2);
  else if (term.isCallOf(runtime::other))
    index = 1 - firstOperands[term.arguments[1]];
  else
    index = term.number();
  if (index < op.operands.size())
    return op.operands[index];
  path.drop();
  return Unknown{};
}

Symbol Run::typeOf(const Symbol &subject) {
  if (Node *node = resolve(subject.node()))
    return node->type;
  if (auto typed = dyn_cast_if_present<TypedAttr>(formOf(subject.attribute())))
    return typed.getType();
  return subject.as<Unknown>() ? subject : Unknown{"the type of an attribute"};
}

Symbol Run::literal(Attribute attribute, Type kind) {
  if (isa<pdl::AttributeType>(kind))
    return attribute;
  auto type = dyn_cast<TypeAttr>(attribute);
  return type ? Symbol(type.getValue()) : Unknown{"a list of types"};
}

Symbol Run::computeCall(const Term &term, ArrayRef<Symbol> arguments) {
  if (term.isCallOf(Trait::GivesCount) && arguments[0].as<Unknown>() &&
      term.arguments[0]->kind == Kind::Kept)
    return countKept(*term.arguments[0]);
  if (term.isCallOf(Trait::NeedsArrangement))
    return matchArrangement(term);
  // For a guard alone it is not worth the cases.
  if (Node *node = resolve(arguments[0].node());
      node && term.isCallOf(Trait::LooksPast) && rule.used.contains(&term))
    graph.tellKind(*node, kindsNamedIn(arguments[1].attribute()));
  // A native that gives a result may decline in ways that no proof follows.
  if (const Native *native = term.native();
      term.type && (!native || !native->has(Trait::ReadsOp)) && graph.isFrozen)
    hasSkippedGuard = true;
  return call(term.name(), arguments, term.kind == Kind::NegatedCall);
}

Symbol Run::compute(const Term &term) {
  if (term.kind == Kind::Root)
    return ownOp ? ownOp : opened(&term, nullptr);
  if (term.kind == Kind::Constant)
    return literal(term.detail, term.type);
  if (term.kind == Kind::Kept)
    return keptBy(term);
  if (term.kind == Kind::Some)
    return pickSome(term);
  if (term.kind == Kind::Element)
    return Unknown{"a search through a list of values"};
  if (term.kind == Kind::EachUser)
    return Unknown{"the users of a value"};
  if (term.isCallOf(runtime::none))
    return Nodes();
  SmallVector<Symbol, 4> arguments;
  for (const Term *argument : term.arguments)
    arguments.push_back(evaluate(argument));
  if (term.kind == Kind::TypeOf)
    return typeOf(arguments[0]);
  if (term.kind == Kind::NegatedCall ||
      (term.kind == Kind::Call && !term.name().starts_with("<")))
    return computeCall(term, arguments);
  Node *op = resolve(arguments[0].node());
  if (!op || baseOf(&term) != &term)
    return arguments[0];
  if (term.kind == Kind::Attribute)
    return isOp(*op) ? graph.attributeOf(*op, term.name())
                     : Unknown{"an op of any kind"};
  return term.type ? operandsOf(term, *op) : Unknown{};
}

Symbol Run::evaluate(const Term *term) {
  if (auto known = values.find(term); known != values.end())
    return known->second;
  Symbol symbol = path.isOver() ? Unknown{} : compute(*term);
  if (symbol.node() && term->kind != Kind::Root && !path.isOver())
    opened(term, symbol.node());
  return values[term] = std::move(symbol);
}

void Run::assumeSame(const Symbol &a, const Symbol &b) {
  if (a.node() && b.node() &&
      (!graph.isFrozen || resolve(a.node()) == resolve(b.node())))
    graph.assumeSame(*resolve(a.node()), *resolve(b.node()));
  else if (a.attribute() && b.attribute())
    path.assume(areSame(a.attribute(), b.attribute()));
  else if (a.type() && b.type())
    path.assume(areSame(a.type(), b.type()));
  else
    hasSkippedGuard = true;
}

/// Whether a step on the form of `op` is sure to fail.
bool Run::contradicts(const Term &step, const Node &op) const {
  if (step.kind == Kind::HasName && !isOp(op))
    return llvm::is_contained(op.otherKinds, spec::findOperator(step.name()));
  if (step.kind == Kind::HasName)
    return op.kind && op.kind->name != step.name();
  if (!isOp(op) || op.hasRun())
    return false;
  if (step.kind == Kind::ResultCount || step.kind == Kind::MinResultCount)
    return step.number() > 1 ||
           (step.kind == Kind::ResultCount && step.number() == 0);
  if (step.kind == Kind::OperandCount)
    return op.operands.size() != step.number();
  return step.kind == Kind::MinOperandCount &&
         op.operands.size() < step.number();
}

void Run::follow(const Term &step) {
  if (step.kind == Kind::Every)
    return followEach(step);
  if (step.kind == Kind::Filter)
    return sift(step);
  if (step.type || step.kind == Kind::Call || step.kind == Kind::NegatedCall) {
    Symbol result = evaluate(&step);
    hasSkippedGuard |= result.as<Unknown>() && !step.isCallOf(runtime::known);
    if (std::optional<Scalar> holds = result.scalar(path); holds && !step.type)
      path.assume(step.kind == Kind::Call ? holds->value : !holds->value);
    return;
  }
  const Term *about = step.arguments[0];
  Symbol subject = evaluate(about);
  if (step.kind == Kind::Same)
    return assumeSame(subject, evaluate(step.arguments[1]));
  Node *op = resolve(subject.node());
  // A leaf may be the result of any op, or of none.
  hasSkippedGuard |=
      subject.as<Unknown>() ||
      (op && about->kind == Kind::DefiningOp && (!isOp(*op) || op->hasRun()));
  if (op && contradicts(step, *op))
    path.drop();
}

void Run::follow(ArrayRef<Step> steps) {
  for (const Step &step : steps) {
    if (path.isOver())
      return;
    follow(*step.test);
    learnFromFilters();
  }
}

} // namespace tosa_rewrite::proof
