#include "Verify/Prove/Calls.h"

#include "Natives/Workspace.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace tosa_rewrite::proof {

const Restatements &restatements() {
  static const Restatements table = [] {
    Restatements all;
    for (auto add : {restateArithmetic, restateArrays, restateAxes,
                     restateLists, restateOps})
      add(all);
    return all;
  }();
  return table;
}

SmallVector<const spec::Operator *> kindsNamedIn(Attribute names) {
  auto array = dyn_cast_if_present<ArrayAttr>(names);
  SmallVector<const spec::Operator *> kinds;
  for (Attribute name : array ? array.getValue() : ArrayRef(names))
    if (const spec::Operator *kind =
            name ? spec::findOperator(asName(name)) : nullptr)
      kinds.push_back(kind);
  return kinds;
}

static bool isKnown(const Symbol &symbol) {
  return (symbol.attribute() && !hasTerms(symbol.attribute())) ||
         (symbol.type() && !hasTerms(symbol.type()));
}

/// Null if the native cannot be shown this symbol. A list is kept in `lists`.
static PDLValue
standInFor(const Symbol &symbol, NativeKind kind, bool needsOp,
           StandIns &standIns,
           std::deque<std::pair<ValueList, ValueRange>> &lists) {
  if (symbol.attribute())
    return symbol.attribute();
  if (symbol.type() && kind == NativeKind::Type)
    return symbol.type();
  if (std::optional<Nodes> nodes = symbol.nodes();
      nodes && kind == NativeKind::ValueRange) {
    if (llvm::any_of(*nodes, [](Node *each) { return each->runOf; }))
      return nullptr;
    auto &[values, range] = lists.emplace_back();
    for (Node *node : *nodes)
      values.push_back(standIns.valueOf(*node));
    range = values;
    return &range;
  }
  Node *node = resolve(symbol.node());
  if (node && kind == NativeKind::Value && !needsOp)
    return standIns.valueOf(*node);
  // A leaf may be the result of any op, or of none.
  if (!node || !node->kind)
    return nullptr;
  Operation *op = standIns.opOf(*node);
  return kind == NativeKind::Value ? PDLValue(Value(op->getResult(0)))
                                   : PDLValue(op);
}

std::optional<Symbol> Call::runOriginal(ArrayRef<Symbol> given) const {
  StandIns standIns(path.context);
  std::deque<std::pair<ValueList, ValueRange>> lists;
  SmallVector<PDLValue, 4> values;
  for (auto [index, symbol, kind] :
       llvm::enumerate(given, native.signature.parameters))
    if (!values.emplace_back(
            standInFor(symbol, kind, index == 0 && native.has(Trait::ReadsOp),
                       standIns, lists)))
      return unknown();
  Workspace &workspace = Workspace::current();
  PatternRewriter rewriter(&path.context);
  NativeResults results;
  bool hasSucceeded = succeeded(native.call(rewriter, results, values));
  PDLValue result = hasSucceeded ? results.first() : nullptr;
  bool givesArray = result && result.isa<Attribute>() &&
                    arrayBehind(result.cast<Attribute>());
  bool hasReason = !std::exchange(workspace.reasonToDecline, {}).empty();
  workspace.finishOp();
  if (path.hasNeededNumber)
    return unknown();
  if (givesArray)
    return std::nullopt;
  if (native.signature.results.empty())
    return makeCondition(&path.context, hasSucceeded);
  if (!result) {
    if (native.signature.isRewrite && !hasReason)
      path.giveUp("`" + name + "` may decline while the rule rewrites");
    path.drop();
    return unknown();
  }
  if (result.isa<Attribute>())
    return result.cast<Attribute>();
  if (result.isa<Type>())
    return result.cast<Type>();
  if (result.isa<Value>()) {
    Node *node = standIns.nodeOf(result.cast<Value>());
    return node->runOf ? unknown() : node;
  }
  if (!result.isa<ValueRange>())
    return unknown();
  return llvm::map_to_vector(result.cast<ValueRange>(),
                             [&](Value each) { return standIns.nodeOf(each); });
}

/// A number or a flag may be any, unless it is given. Nothing is known of a
/// text.
static Symbol parameterOf(const Call &call) {
  Type type = call[1].type();
  if (auto usual = dyn_cast_if_present<IntegerAttr>(call[1].attribute()))
    type = usual.getType();
  if (!type || !call[0].attribute() ||
      !(type.isSignlessInteger(1) || type.isSignlessInteger(64)))
    return call.unknown();
  StringRef name = asName(call[0].attribute());
  if (DictionaryAttr given = Workspace::current().parameters;
      given && given.contains(name))
    return given.get(name);
  Parameter any{{type, type.isInteger(1) ? call.path.unknownIndex(0, 1)
                                         : call.path.unknownIndex(INT64_MIN)},
                asSymInt(call[1].attribute())};
  Parameter &known =
      call.graph.parameters.try_emplace(name.str(), any).first->second;
  // Two calls with two defaults need not agree.
  bool agree = known.unknown.type == type &&
               known.usual.value_or(0).known() == any.usual.value_or(0).known();
  return (agree ? known : any).unknown.asAttribute();
}

/// An unknown key may pick any row of a table.
static std::optional<Symbol> lookUpAny(const Call &call) {
  auto rows = call.native.roleOf(1) == Role::Key && call[1].as<Unknown>()
                  ? dyn_cast_if_present<ArrayAttr>(call[0].attribute())
                  : nullptr;
  if (!rows || rows.empty() || !findStandardNative(call.name))
    return std::nullopt;
  auto row = dyn_cast<ArrayAttr>(rows[call.path.fork(rows.size())]);
  return row && row.size() == 2 ? Symbol(row[1]) : call[1];
}

/// Whether the call names an operand by its position, among any number.
static bool countsInRun(const Call &call) {
  Node *node = call.arguments.empty() ? nullptr : resolve(call[0].node());
  Attribute names =
      node && node->hasRun() && call.native.roleOf(1) == Role::OperandName
          ? call[1].attribute()
          : nullptr;
  return names &&
         names.walk([](IntegerAttr) { return WalkResult::interrupt(); })
             .wasInterrupted();
}

/// Whether it asks a leaf for ops, of which it is known to be none.
static bool asksForOtherKinds(const Call &call) {
  Node *node = call.arguments.size() == 2 ? resolve(call[0].node()) : nullptr;
  auto kinds = kindsNamedIn(node ? call[1].attribute() : nullptr);
  auto array =
      dyn_cast_if_present<ArrayAttr>(node ? call[1].attribute() : nullptr);
  return !kinds.empty() && !node->kind &&
         kinds.size() == (array ? array.size() : 1) &&
         llvm::all_of(kinds, [&](const spec::Operator *kind) {
           return llvm::is_contained(node->otherKinds, kind);
         });
}

Symbol Call::run() const {
  if (std::optional<Symbol> row = lookUpAny(*this))
    return *row;
  for (const Symbol &argument : arguments)
    if (argument.as<Unknown>())
      return argument;
  if (native.has(Trait::ReadsParameters))
    return parameterOf(*this);
  if (!native.call || countsInRun(*this))
    return unknown();
  if (native.has(Trait::LooksPast) && asksForOtherKinds(*this))
    return arguments[0];
  if (native.has(Trait::NeedsOpName) && asksForOtherKinds(*this))
    return makeCondition(&path.context, false);
  bool isRewrite = native.signature.isRewrite;
  Path::Need::Kind kind = isRewrite && !native.has(Trait::MayDecline)
                              ? Path::Need::Claimed
                              : Path::Need::Assumed;
  llvm::SaveAndRestore needing(path.need,
                               {isNegated ? Path::Need::Decided : kind, name});
  llvm::SaveAndRestore following(path.hasNeededNumber, false);
  bool areKnown = llvm::all_of(arguments, isKnown);
  std::optional<Symbol> result;
  if (areKnown && !isRewrite)
    result = runOriginal(arguments);
  if (auto restated = restatements().find(name);
      !result && restated != restatements().end())
    result = restated->second(*this);
  // A rewrite of a user's own may make ops, whatever its arguments are.
  if (!result && (native.has(Trait::TakesUnknowns) ||
                  (areKnown && findStandardNative(name))))
    result = runOriginal(arguments);
  return result && !path.hasNeededNumber ? *result : unknown();
}

} // namespace tosa_rewrite::proof
