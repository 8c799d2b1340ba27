#include "Matcher/Alternatives.h"

#include "Matcher/Runtime.h"
#include "Pdll/Mistakes.h"
#include "Pdll/Patterns.h"
#include "mlir/Dialect/PDL/IR/PDLTypes.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;

namespace tosa_rewrite {

constexpr size_t maxAlternatives = 256;

/// For each `AnyOf`, the position of the operand that takes its place.
using Selection = DenseMap<Operation *, unsigned>;

static bool isAnyOf(Operation *op) {
  auto described = dyn_cast<pdl::OperationOp>(op);
  return described && described.getOpName() == "tosa_rewrite.any_of";
}

static bool isResult(Operation *op) {
  return isa<pdl::ResultOp, pdl::ResultsOp>(op);
}

static bool isFilter(Operation *call) {
  return calls(call, Trait::KeepsMatches) || calls(call, Trait::DropsMatches);
}

namespace {
/// The parts of a pattern that one alternative has. A part belongs to it if the
/// root leads to that part, or if it is a call on such parts.
class Parts {
public:
  Parts(pdl::PatternOp pattern, ArrayRef<Operation *> roots,
        const Selection &selection)
      : selection(selection) {
    for (Operation *root : roots) {
      describe(root->getResult(0));
      addAll(root->getResult(0), inSomeAlternative);
    }
    for (size_t before = SIZE_MAX;
         std::exchange(before, kept.size()) != kept.size();)
      for (auto call : pattern.getOps<pdl::ApplyNativeConstraintOp>())
        if (!kept.contains(call))
          tryCall(call);
  }

  bool has(Operation *op) const {
    return kept.contains(op) ||
           (op->getNumResults() == 1 && literalOf(op->getResult(0))) ||
           (isResult(op) && has(op->getOperand(0).getDefiningOp()));
  }

  /// The first `AnyOf` that has yet to be decided, and one within a filter.
  Operation *undecided = nullptr, *misplaced = nullptr;

private:
  /// Adds `value` and all that it is described by, but for calls.
  static void addAll(Value value, DenseSet<Operation *> &found) {
    Operation *op = value.getDefiningOp();
    if (!isa<pdl::ApplyNativeConstraintOp>(op) && found.insert(op).second)
      for (Value part : op->getOperands())
        addAll(part, found);
  }

  /// Whether the pattern in a call names a value of another alternative.
  bool namesOthers(Value pattern) const {
    DenseSet<Operation *> parts;
    addAll(pattern, parts);
    return llvm::any_of(parts, [&](Operation *part) {
      return inSomeAlternative.contains(part) && !has(part);
    });
  }

  void describe(Value value, bool isInFilter = false) {
    Operation *op = value.getDefiningOp();
    if (isa<pdl::ApplyNativeConstraintOp>(op) || !kept.insert(op).second)
      return;
    ValueRange parts = op->getOperands();
    if (auto chosen = selection.find(op); chosen != selection.end())
      parts = parts.slice(chosen->second, 1);
    else if (isAnyOf(op) && !undecided)
      undecided = op;
    if (isAnyOf(op) && isInFilter)
      misplaced = op;
    for (Value part : parts)
      describe(part, isInFilter);
  }

  void tryCall(Operation *call) {
    // `MatchValue` has its arguments in an op.
    Operation *holder = calls(call, Trait::BindsValue)
                            ? call->getOperand(0).getDefiningOp()
                            : call;
    ValueRange arguments = holder->getOperands();
    bool endsInPattern =
        holder != call || isFilter(call) || calls(call, Trait::BindsAttribute);
    if (!llvm::all_of(
            arguments.drop_front(calls(call, Trait::FallsBack) ? 1 : 0)
                .drop_back(endsInPattern && !arguments.empty() ? 1 : 0),
            [&](Value each) { return has(each.getDefiningOp()); }))
      return;
    if (isFilter(call) && namesOthers(arguments.back()))
      return;
    kept.insert(call);
    kept.insert(holder);
    if (endsInPattern && !arguments.empty())
      describe(arguments.back(), isFilter(call));
  }

  const Selection &selection;
  DenseSet<Operation *> kept, inSomeAlternative;
};

class Expander {
public:
  explicit Expander(pdl::PatternOp pattern) : pattern(pattern) {
    // Beside the root, a rule may match ops that only use its values.
    if (Value root = pattern.getRewriter().getRoot())
      roots.push_back(root.getDefiningOp());
    for (auto op : pattern.getOps<pdl::OperationOp>())
      if (!isPartOfAnother(op))
        roots.push_back(op);
  }

  LogicalResult run() {
    if (failed(expand(Selection())))
      return failure();
    for (auto call : pattern.getOps<pdl::ApplyNativeConstraintOp>())
      if (!used.contains(call))
        return emitRuleError(call.getLoc())
               << "no alternative of the rule has all the values of this call";
    pattern.erase();
    return success();
  }

  SmallVector<pdl::PatternOp> alternatives;

private:
  /// Whether the op is an operand of another, or a pattern in a call.
  static bool isPartOfAnother(Operation *op) {
    return llvm::any_of(op->getUses(), [](OpOperand &use) {
      Operation *user = use.getOwner();
      if (isResult(user))
        return isPartOfAnother(user);
      return isa<pdl::PatternOp>(user->getParentOp()) &&
             (isa<pdl::OperationOp>(user) || calls(user, Trait::BindsValue) ||
              (isFilter(user) && use.getOperandNumber() == 1));
    });
  }

  LogicalResult expand(Selection selection) {
    Parts parts(pattern, roots, selection);
    if (parts.misplaced)
      return emitRuleError(parts.misplaced->getLoc())
             << "a filter cannot hold an AnyOf; use MatchesEither, or a filter "
                "for each alternative";
    if (!parts.undecided)
      return add(selection, parts);
    for (unsigned operand : llvm::seq(cast<pdl::OperationOp>(parts.undecided)
                                          .getOperandValues()
                                          .size())) {
      selection[parts.undecided] = operand;
      if (failed(expand(selection)))
        return failure();
    }
    return success();
  }

  /// Gives the uses of `op`, an `AnyOf` or its results, what `chosen` stands
  /// for.
  static LogicalResult substitute(Operation *op, Value chosen) {
    Operation *maker = chosen.getDefiningOp();
    for (OpOperand &use : llvm::make_early_inc_range(op->getUses())) {
      Operation *user = use.getOwner();
      bool isOp = isa<pdl::OperationType>(use.get().getType());
      if (isOp && isResult(user)) {
        if (failed(substitute(user, chosen)))
          return failure();
        user->erase();
      } else if (use.get().getType() == chosen.getType() ||
                 (!isOp &&
                  isa<pdl::OperationOp, pdl::RangeOp, pdl::ReplaceOp>(user))) {
        use.set(chosen);
      } else if (!isResult(maker)) {
        return emitRuleError(user->getLoc())
               << "this needs an op, but one alternative is only a value";
      } else {
        OpBuilder builder(op);
        use.set(isOp ? maker->getOperand(0)
                     : pdl::ResultsOp::create(builder, op->getLoc(),
                                              use.get().getType(),
                                              maker->getOperand(0), nullptr));
      }
    }
    return success();
  }

  static void fallBack(Operation *call, bool isMatched) {
    Value result = call->getResult(0);
    if (call->getNumOperands() == 2)
      return result.replaceAllUsesWith(call->getOperand(isMatched ? 0 : 1));
    OpBuilder builder(call);
    result.replaceAllUsesWith(
        pdl::ApplyNativeConstraintOp::create(
            builder, call->getLoc(), result.getType(),
            isMatched ? runtime::only : runtime::none,
            ValueRange(call->getOperands()).take_front(isMatched ? 1 : 0))
            .getResult(0));
  }

  LogicalResult add(const Selection &selection, const Parts &parts) {
    if (alternatives.size() == maxAlternatives)
      return emitRuleError(pattern.getLoc())
             << "a rule may have at most " << maxAlternatives
             << " alternatives";
    IRMapping copies;
    alternatives.push_back(
        cast<pdl::PatternOp>(OpBuilder(pattern).clone(*pattern, copies)));
    SmallVector<Operation *> dropped;
    for (Operation &op : pattern.getBody()->without_terminator()) {
      // The results of an `AnyOf` go as they are substituted.
      if (isResult(&op) && parts.has(&op) &&
          isAnyOf(op.getOperand(0).getDefiningOp()))
        continue;
      Operation *copy = copies.lookup(&op);
      if (!parts.has(&op)) {
        dropped.push_back(copy);
        continue;
      }
      used.insert(&op);
      if (isAnyOf(&op) &&
          failed(substitute(copy, copy->getOperand(selection.lookup(&op)))))
        return failure();
      if (calls(&op, Trait::FallsBack))
        fallBack(copy, parts.has(op.getOperand(0).getDefiningOp()));
      if (isAnyOf(&op) || calls(&op, Trait::FallsBack))
        dropped.push_back(copy);
    }
    for (Operation *op : llvm::reverse(dropped)) {
      if (!op->use_empty())
        return emitRuleError(op->user_begin()->getLoc())
               << "this uses a value that one alternative of the rule lacks; "
                  "see IfMatched and MatchedValues";
      op->erase();
    }
    return success();
  }

  pdl::PatternOp pattern;
  SmallVector<Operation *> roots;
  DenseSet<Operation *> used;
};
} // namespace

FailureOr<SmallVector<pdl::PatternOp>>
expandAlternatives(pdl::PatternOp pattern) {
  if (llvm::none_of(*pattern.getBody(), [](Operation &op) {
        return isAnyOf(&op) || calls(&op, Trait::FallsBack);
      }))
    return SmallVector<pdl::PatternOp>{pattern};
  Expander expander(pattern);
  if (failed(expander.run()))
    return failure();
  return expander.alternatives;
}

} // namespace tosa_rewrite
