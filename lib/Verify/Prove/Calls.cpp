#include "Verify/Prove/Calls.h"

#include "Natives/Workspace.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace tosa_rewrite::proof {

const Restatements &restatements() {
  static const Restatements table = [] {
    Restatements all;
    for (auto add : {restateArithmetic, restateArrays, restateOps})
      add(all);
    return all;
  }();
  return table;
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
  if (result.isa<Value>())
    return standIns.nodeOf(result.cast<Value>());
  if (!result.isa<ValueRange>())
    return unknown();
  return llvm::map_to_vector(result.cast<ValueRange>(),
                             [&](Value each) { return standIns.nodeOf(each); });
}

Symbol Call::run() const {
  for (const Symbol &argument : arguments)
    if (argument.as<Unknown>())
      return argument;
  if (!native.call || native.has(Trait::ReadsParameters))
    return unknown();
  bool isRewrite = native.signature.isRewrite;
  Path::Need::Kind kind = isRewrite ? Path::Need::Claimed : Path::Need::Assumed;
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
