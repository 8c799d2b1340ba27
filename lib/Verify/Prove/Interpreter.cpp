#include "Verify/Prove/Interpreter.h"

#include "Matcher/Runtime.h"
#include "Natives/Drafts.h"
#include "Natives/Workspace.h"
#include "Pdll/Patterns.h"
#include "mlir/Dialect/PDL/IR/PDLTypes.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace tosa_rewrite::proof {

using Kind = Term::Kind;

/// One term for an op and for its result.
static const Term *baseOf(const Term *term) {
  return llvm::is_contained({Kind::DefiningOp, Kind::Result, Kind::Results},
                            term->kind)
             ? baseOf(term->arguments[0])
             : term;
}

Interpreter::Interpreter(const MatchPlan &plan, const MeaningPlans &meanings,
                         const NativeTable &natives)
    : plan(plan), meanings(meanings), natives(natives) {
  for (const Step &step : plan.steps) {
    const Term &test = *step.test;
    std::vector<std::string> kinds;
    if (test.kind == Kind::OperandCount)
      demands[baseOf(test.arguments[0])].operandCount = test.number();
    else if (const Term *group =
                 test.kind == Kind::Same ? test.arguments[0] : &test;
             group->kind == Kind::Operands && group->detail &&
             test.arguments[1]->kind == Kind::Results)
      demands[baseOf(group->arguments[0])].operandCount = group->number() + 1;
    else if (test.kind == Kind::HasName)
      kinds = {test.name().str()};
    else if (test.isCallOf(Trait::NeedsOpName))
      kinds = opNamesOf(test.arguments[1]);
    if (!kinds.empty())
      if (auto &known = demands[baseOf(test.arguments[0])].kinds;
          known.empty() || kinds.size() < known.size())
        known = std::move(kinds);
  }
}

class Interpreter::Run {
public:
  /// With an `ownOp`, the rule is a meaning, and that is its root.
  Run(Interpreter &rule, Graph &graph, Node *ownOp = nullptr,
      unsigned depth = 0)
      : rule(rule), path(graph.path), graph(graph), ownOp(ownOp), root(ownOp),
        depth(depth) {}

  void run() {
    match();
    if (!root)
      return path.giveUp("its root may be any op");
    rewrite();
    if (!path.isOver())
      compare();
  }

private:
  void match() {
    for (const Step &step : rule.plan.steps)
      if (!path.isOver())
        follow(*step.test);
  }

  void rewrite() {
    if (rule.plan.actions.size() != 1)
      return path.giveUp("it makes an op for each value of a list");
    const Action &action = rule.plan.actions.front();
    for (auto [value, term] : llvm::zip(action.captures, action.captureTerms))
      made[value] = evaluate(term);
    for (Operation *op : action.ops)
      if (!path.isOver())
        perform(op);
    if (!replacement)
      path.giveUp("it does not replace its root");
  }

  /// Whether this meaning is sure to match its op, or sure not to. Nothing is
  /// assumed for it, since an op that no meaning fits computes nothing known.
  std::optional<bool> fits() {
    size_t assumed = path.assumptions.size(), narrowed = graph.leavesNarrowed;
    match();
    bool misses = std::exchange(path.isDropped, false);
    bool isSure = path.assumptions.size() == assumed &&
                  graph.leavesNarrowed == narrowed && !hasSkippedGuard;
    path.assumptions.resize(assumed);
    return isSure ? std::optional(!misses) : std::nullopt;
  }

  /// The users of an op see its own type, which may know other extents than
  /// that of its meaning.
  void takeType(Node &meant, Type type) {
    constexpr StringLiteral otherwise = "a meaning may give another type";
    graph.settle(meant);
    std::optional<SymList> declared = extentsOf(type);
    if (path.isOver())
      return;
    if (!meant.isNew || !declared || declared->size() != meant.extents.size() ||
        getElementTypeOrSelf(type) != meant.element())
      return path.claim(areSame(meant.type, type), otherwise);
    for (auto [given, extent] : llvm::zip(*declared, meant.extents))
      path.claim((given == -1) | (given == extent), otherwise);
    meant.type = type;
  }

  /// What the meaning of the new op `own` replaces it with.
  Symbol expand(StringRef name, Node own) {
    constexpr unsigned maxDepth = 8;
    Node *node = graph.add(std::move(own));
    for (const Alternative *each : rule.meanings.find(name)->second) {
      Interpreter meaning(each->plan, rule.meanings, rule.natives);
      Run run(meaning, graph, node, depth + 1);
      std::optional<bool> isFit = run.fits();
      if (!isFit || depth == maxDepth || path.isOver())
        break;
      if (!*isFit)
        continue;
      run.rewrite();
      if (path.isOver())
        break;
      takeType(*run.replacement, node->type);
      expansions.insert(run.replacement);
      return run.replacement;
    }
    return Unknown{("a meaning of " + name + " that may not fit").str()};
  }

  Symbol call(StringRef name, ArrayRef<Symbol> arguments,
              bool isNegated = false) {
    const Native *native = rule.natives.lookup(name);
    name.consume_back(shadowedSuffix);
    // A body says nothing where its op has a meaning.
    if (native && native->has(Trait::MakesFunctions) && !rule.meanings.empty())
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
  Symbol opened(const Term *term, Node *node) {
    auto demand = rule.demands.find(term);
    if (demand == rule.demands.end() || demand->second.kinds.empty())
      return node ? Symbol(node) : Unknown{"an op of any kind"};
    if (node && resolve(node)->kind)
      return node;
    const std::vector<std::string> &kinds = demand->second.kinds;
    const std::string &name = kinds[path.fork(kinds.size())];
    const spec::Operator *kind = spec::findOperator(name);
    if (!kind) {
      path.giveUp(name + " is no op of TOSA 1.0");
      return Unknown{name};
    }
    if (!node)
      node = root = graph.makeRoot(*kind);
    graph.open(*resolve(node), *kind, demand->second.operandCount);
    return node;
  }

  bool isOp(const Node &node) const { return node.kind || &node == ownOp; }

  Symbol operandsOf(const Term &term, Node &op) {
    if (!isOp(op))
      return Unknown{"an op of any kind"};
    auto from = [&](size_t first) {
      return Nodes(ArrayRef(op.operands)
                       .drop_front(std::min(first, op.operands.size())));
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

  Symbol typeOf(const Symbol &subject) {
    if (Node *node = resolve(subject.node()))
      return node->type;
    if (auto typed =
            dyn_cast_if_present<TypedAttr>(formOf(subject.attribute())))
      return typed.getType();
    return subject.as<Unknown>() ? subject
                                 : Unknown{"the type of an attribute"};
  }

  Symbol literal(Attribute attribute, Type kind) {
    if (isa<pdl::AttributeType>(kind))
      return attribute;
    auto type = dyn_cast<TypeAttr>(attribute);
    return type ? Symbol(type.getValue()) : Unknown{"a list of types"};
  }

  Symbol compute(const Term &term) {
    if (term.kind == Kind::Root)
      return ownOp ? ownOp : opened(&term, nullptr);
    if (term.kind == Kind::Constant)
      return literal(term.detail, term.type);
    if (llvm::is_contained({Kind::Element, Kind::Kept, Kind::Some}, term.kind))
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
      return call(term.name(), arguments, term.kind == Kind::NegatedCall);
    Node *op = resolve(arguments[0].node());
    if (!op || baseOf(&term) != &term)
      return arguments[0];
    if (term.kind == Kind::Attribute)
      return isOp(*op) ? graph.attributeOf(*op, term.name())
                       : Unknown{"an op of any kind"};
    return term.type ? operandsOf(term, *op) : Unknown{};
  }

  Symbol evaluate(const Term *term) {
    if (auto known = values.find(term); known != values.end())
      return known->second;
    Symbol symbol = path.isOver() ? Unknown{} : compute(*term);
    if (symbol.node() && term->kind != Kind::Root && !path.isOver())
      opened(term, symbol.node());
    return values[term] = std::move(symbol);
  }

  void assumeSame(const Symbol &a, const Symbol &b) {
    if (a.node() && b.node())
      graph.assumeSame(*resolve(a.node()), *resolve(b.node()));
    else if (a.attribute() && b.attribute())
      path.assume(areSame(a.attribute(), b.attribute()));
    else if (a.type() && b.type())
      path.assume(areSame(a.type(), b.type()));
    else
      hasSkippedGuard = true;
  }

  void follow(const Term &step) {
    if (step.kind == Kind::Every || step.kind == Kind::Filter) {
      hasSkippedGuard = true;
      return;
    }
    if (step.type || step.kind == Kind::Call ||
        step.kind == Kind::NegatedCall) {
      Symbol result = evaluate(&step);
      hasSkippedGuard |= result.as<Unknown>() && !step.isCallOf(runtime::known);
      if (std::optional<Scalar> holds = result.scalar(path);
          holds && !step.type)
        path.assume(step.kind == Kind::Call ? holds->value : !holds->value);
      return;
    }
    Symbol subject = evaluate(step.arguments[0]);
    if (step.kind == Kind::Same)
      return assumeSame(subject, evaluate(step.arguments[1]));
    Node *op = resolve(subject.node());
    hasSkippedGuard |= subject.as<Unknown>() != nullptr;
    if (op && isOp(*op) &&
        ((step.kind == Kind::HasName && op->kind &&
          op->kind->name != step.name()) ||
         (step.kind == Kind::OperandCount &&
          op->operands.size() != step.number())))
      path.drop();
  }

  Symbol get(Value value) {
    if (Attribute attribute = literalOf(value))
      return literal(attribute, value.getType());
    auto known = made.find(value);
    return known == made.end() ? Unknown{"a type that is left open"}
                               : known->second;
  }

  Symbol gather(ValueRange values) {
    Nodes all;
    for (Value value : values) {
      Symbol each = get(value);
      if (!each.nodes())
        return each.as<Unknown>() ? each : Unknown{"a list of types"};
      all.append(*each.nodes());
    }
    return all;
  }

  Symbol create(pdl::OperationOp op) {
    Symbol operands = gather(op.getOperandValues());
    StringRef name = op.getOpNameAttr();
    bool isOwn = rule.meanings.count(name) != 0;
    ValueRange types = op.getTypeValues();
    // PDL gives an op with no type that of the op which it replaces.
    bool takesRootsType =
        isOwn && types.empty() &&
        llvm::any_of(op->getUsers(), llvm::IsaPred<pdl::ReplaceOp>);
    if (types.size() != 1 && !takesRootsType)
      return Unknown{"an op with several results"};
    auto given = takesRootsType
                     ? nullptr
                     : dyn_cast_if_present<TypeAttr>(literalOf(types[0]));
    bool isDraft = given && Draft::of(given.getValue());
    Symbol type = isDraft ? Symbol(Type()) : Symbol(root->type);
    if (!isDraft && !takesRootsType)
      type = get(types[0]);
    if (!operands.nodes() || !type.as<Type>())
      return operands.nodes() ? type : operands;
    decltype(Node::attributes) attributes;
    for (auto [key, value] :
         llvm::zip(op.getAttributeValueNames(), op.getAttributeValues()))
      attributes[cast<StringAttr>(key).str()] = get(value);
    if (isOwn && !isDraft)
      return expand(name, {type.type(),
                           {},
                           nullptr,
                           *operands.nodes(),
                           std::move(attributes),
                           /*isNew=*/true});
    return graph.create(name, *operands.nodes(), std::move(attributes),
                        type.type(), isDraft);
  }

  void replace(pdl::ReplaceOp op) {
    Symbol value = gather(op->getOperands().drop_front());
    if (replacement || resolve(get(op.getOpValue()).node()) != root)
      path.giveUp("it replaces more than its root");
    else if (!value.node())
      path.giveUp("it rests on " + (value.as<Unknown>()
                                        ? value.as<Unknown>()->cause
                                        : "a list of results"));
    replacement = resolve(value.node());
  }

  void perform(Operation *op) {
    if (auto replacing = dyn_cast<pdl::ReplaceOp>(op))
      return replace(replacing);
    if (isa<pdl::EraseOp>(op))
      return path.giveUp("it erases an op");
    if (isa<pdl::RangeOp, pdl::ResultOp, pdl::ResultsOp>(op))
      made[op->getResult(0)] = gather(op->getOperands());
    if (auto creating = dyn_cast<pdl::OperationOp>(op))
      made[creating] = create(creating);
    auto calling = dyn_cast<pdl::ApplyNativeRewriteOp>(op);
    if (!calling)
      return;
    Symbol result =
        call(calling.getName(),
             llvm::map_to_vector<4>(op->getOperands(),
                                    [&](Value each) { return get(each); }));
    // A native that the prover does not know may do anything.
    if (const auto *unknown = result.as<Unknown>())
      return path.giveUp("it rests on " + unknown->cause);
    for (Value value : op->getResults())
      made[value] = result;
  }

  /// One element is looked at, so no new op may compute any that goes unread.
  static bool wastesElements(Node &node, bool isCut) {
    return node.isNew &&
           ((isCut && !node.isConstant &&
             (node.isPointwise() || node.is(spec::reduction))) ||
            llvm::any_of(node.operands, [&](Node *operand) {
              return wastesElements(*operand, isCut || node.is(spec::slice));
            }));
  }

  bool needsRoot(Node &node) const {
    return &node == root ||
           (node.isNew && llvm::any_of(node.operands, [&](Node *operand) {
              return needsRoot(*resolve(operand));
            }));
  }

  void compare() {
    if (needsRoot(*replacement))
      return path.giveUp("it uses the op that it replaces");
    graph.settle(*root);
    Position position{{}, root->extents};
    for (SymInt extent : root->extents) {
      position.index.push_back(path.unknownIndex(0));
      path.assume(position.index.back() < extent);
    }
    SymInt before = graph.elementAt(*root, position);
    graph.settle(*replacement);
    if (path.isOver())
      return;
    if (root->element() != replacement->element() ||
        root->extents.size() != replacement->extents.size())
      return path.giveUp("the result may have another type");
    if (wastesElements(*replacement, false))
      return path.giveUp("it computes elements that it then cuts away");
    path.claim(areSame(root->type, replacement->type),
               "the result may have another type");
    path.claim(allEqual(root->extents, replacement->extents),
               "the result may have another shape");
    path.claimSame(before, graph.elementAt(*replacement, position),
                   "an element may differ");
  }

  Interpreter &rule;
  Path &path;
  Graph &graph;
  Node *ownOp, *root, *replacement = nullptr;
  /// How many meanings this one is within.
  unsigned depth;
  bool hasSkippedGuard = false;
  DenseSet<Node *> expansions;
  std::map<const Term *, Symbol> values;
  DenseMap<const Term *, size_t> firstOperands;
  DenseMap<Value, Symbol> made;
};

void Interpreter::run(Path &path) {
  Workspace workspace;
  workspace.context = &path.context;
  Graph graph(path);
  Run(*this, graph).run();
}

} // namespace tosa_rewrite::proof
