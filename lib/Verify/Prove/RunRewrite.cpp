// Follows the rewrite of a rule, and expands the meanings of the user's ops.

#include "Verify/Prove/Run.h"

#include "Natives/Drafts.h"
#include "Pdll/Patterns.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace tosa_rewrite::proof {

/// Whether this meaning is sure to match its op, or sure not to. Nothing is
/// assumed for it, since an op that no meaning fits computes nothing known.
std::optional<bool> Run::fits() {
  size_t assumed = path.assumptions.size(), narrowed = graph.leavesNarrowed;
  follow(rule.plan.steps);
  bool misses = std::exchange(path.isDropped, false);
  bool isSure = path.assumptions.size() == assumed &&
                graph.leavesNarrowed == narrowed && !hasSkippedGuard;
  path.assumptions.resize(assumed);
  return isSure ? std::optional(!misses) : std::nullopt;
}

/// The users of an op see its own type, which may know other extents than
/// that of its meaning.
void Run::takeType(Node &meant, Type type) {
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
Symbol Run::expand(StringRef name, Node own) {
  constexpr unsigned maxDepth = 8;
  Node *node = graph.add(std::move(own));
  for (const Alternative *each : rule.setting.meanings.find(name)->second) {
    RuleToProve meaning(each->plan, rule.setting);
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

Symbol Run::get(Value value) {
  if (Attribute attribute = literalOf(value))
    return literal(attribute, value.getType());
  auto known = made.find(value);
  return known == made.end() ? Unknown{"a type that is left open"}
                             : known->second;
}

Symbol Run::gather(ValueRange values) {
  Nodes all;
  for (Value value : values) {
    Symbol each = get(value);
    if (!each.nodes())
      return each.as<Unknown>() ? each : Unknown{"a list of types"};
    all.append(*each.nodes());
  }
  return all;
}

Symbol Run::create(pdl::OperationOp op) {
  Symbol operands = gather(op.getOperandValues());
  StringRef name = op.getOpNameAttr();
  bool isOwn = rule.setting.meanings.count(name) != 0;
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

void Run::replace(pdl::ReplaceOp op) {
  Symbol value = gather(op->getOperands().drop_front());
  if (replacement || resolve(get(op.getOpValue()).node()) != root)
    path.giveUp("it replaces more than its root");
  else if (!value.node())
    path.giveUp("it rests on " + (value.as<Unknown>()
                                      ? value.as<Unknown>()->cause
                                      : "a list of results"));
  replacement = resolve(value.node());
}

void Run::perform(Operation *op) {
  if (auto replacing = dyn_cast<pdl::ReplaceOp>(op))
    return replace(replacing);
  if (isa<pdl::EraseOp>(op))
    return path.giveUp("it erases an op");
  if (isa<pdl::RangeOp, pdl::ResultOp, pdl::ResultsOp>(op))
    made[op->getResult(0)] = gather(op->getOperands());
  if (auto creating = dyn_cast<pdl::OperationOp>(op))
    made[creating] = create(creating);
  auto calling = dyn_cast<pdl::ApplyNativeRewriteOp>(op);
  if (!calling || calls(op, Trait::Collects))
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

void Run::perform(const Action &action) {
  for (auto [value, term] : llvm::zip(action.captures, action.captureTerms))
    made[value] = evaluate(term);
  for (Operation *op : action.ops)
    if (!path.isOver())
      perform(op);
}

void Run::rewrite() {
  for (const Action &action : ArrayRef(rule.plan.actions).drop_back()) {
    if (turns.count(action.loop) == 0)
      return path.giveUp("it makes an op for each of any number of values");
    Nodes all;
    for (const Values &turn : turns[action.loop]) {
      // What was matched after the loop is not among the terms of a turn.
      llvm::SaveAndRestore outer(values);
      values.insert(turn.begin(), turn.end());
      perform(action);
      Node *each = get(action.all->getOperand(0)).node();
      if (!each)
        return path.giveUp("it rests on a value that is made for a list");
      all.push_back(each);
    }
    made[action.all->getResult(0)] = all;
  }
  perform(rule.plan.actions.back());
  if (graph.changed && (replacement || ownOp))
    path.giveUp("it changes its root, and also replaces an op");
  if (!replacement)
    replacement = graph.changed;
  if (!replacement)
    path.giveUp("it does not replace its root");
}

} // namespace tosa_rewrite::proof
