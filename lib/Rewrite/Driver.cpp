#include "Rewrite/Driver.h"

#include "Rewrite/CheckedRewriter.h"
#include "Rewrite/FiringLimit.h"
#include "Rewrite/Merge.h"
#include "mlir/IR/Threading.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Rewrite/PatternApplicator.h"

using namespace mlir;

namespace tosa_rewrite {

namespace {
/// What one thread needs to rewrite functions.
class Driver {
public:
  Driver(MLIRContext *context, const RuleSet &rules,
         const FrozenRewritePatternSet &patterns, const RewriteOptions &options,
         std::atomic<uint64_t> &firings)
      : rules(rules), options(options), applicator(patterns), rewriter(context),
        limit(options, firings), cleansUp(rules.phase() == Phase::Rewrite) {
    applicator.applyDefaultCostModel();
  }

  LogicalResult run(Operation *scope) {
    listOps(scope);
    limit.startFunction(listed.size());
    // A dead user would keep a rule that needs a single use from firing.
    if (cleansUp)
      for (Operation *op : llvm::reverse(listed))
        if (op->getBlock() && isDead(op))
          remove(op);
    // Weights merge last, because rules will not copy shared ones.
    if (cleansUp)
      merge(scope, Merge::AllButWeights);
    for (bool isFirst = true;; isFirst = false) {
      if (failed(sweep()))
        return failure();
      if (cleansUp && (changed || isFirst))
        merge(scope, Merge::All);
      if (!changed)
        return success();
      listOps(scope);
    }
  }

private:
  void listOps(Operation *scope) {
    listed.clear();
    scope->walk<WalkOrder::PreOrder>([&](Operation *op) {
      if (op != scope)
        listed.push_back(op);
      return op != scope && isFunctionOf(scope, op) ? WalkResult::skip()
                                                    : WalkResult::advance();
    });
  }

  void merge(Operation *scope, Merge what) {
    mergeEqualOps(scope, what, [&](Operation *duplicate) {
      remove(duplicate);
      changed = true;
    });
    worklist.clear();
  }

  /// Visits each op, producers first, and at once the ops that a firing stirs.
  LogicalResult sweep() {
    changed = false;
    for (Operation *next : listed) {
      worklist.push_back(next);
      while (!worklist.empty())
        if (Operation *op = worklist.pop_back_val();
            op->getBlock() && failed(visit(op)))
          return failure();
    }
    graveyard.clear();
    return success();
  }

  LogicalResult visit(Operation *op) {
    for (Observer *observer : options.observers)
      observer->willMatch(rules, op);
    bool fired = false;
    std::ignore =
        applicator.matchAndRewrite(op, rewriter, [&](const Pattern &pattern) {
          const Rule &rule = rules.ruleOf(pattern);
          if (fired || options.disabled.contains(&rule) || limit.isResting())
            return false;
          rewriter.begin(rule, op);
          return fired = true;
        });
    if (!fired)
      return success();
    const Firing &firing = rewriter.firing();
    bool isSound = succeeded(rewriter.end()) && succeeded(limit.count(firing));
    if (isSound || rewriter.hasRefused())
      for (Observer *observer : options.observers)
        observer->didFire(firing);
    if (isSound)
      settle(firing);
    return success(isSound);
  }

  void settle(const Firing &firing) {
    changed = true;
    for (Operation *op : firing.removed)
      remove(op);
    for (Operation *op : llvm::reverse(firing.created))
      if (op->getBlock() && isDead(op))
        remove(op);
    llvm::append_range(worklist, firing.rewired);
    worklist.push_back(firing.root);
    llvm::append_range(worklist, firing.modified);
    llvm::append_range(worklist, llvm::reverse(firing.created));
  }

  bool isDead(Operation *op) const {
    if (!op->use_empty())
      return false;
    if (cleansUp)
      return isOpTriviallyDead(op);
    // Old TOSA ops are not registered, and so have no traits to ask.
    return op->getNumOperands() == 0 && op->getNumResults() == 1 &&
           (op->getName().getDialectNamespace() == "tosa" ||
            isOpTriviallyDead(op));
  }

  /// Removes `first`, and whatever only it kept alive.
  void remove(Operation *first) {
    SmallVector<Operation *> dying{first};
    while (!dying.empty()) {
      Operation *op = dying.pop_back_val();
      if (!op->getBlock())
        continue;
      SmallVector<Value> released;
      op->walk([&](Operation *part) {
        llvm::append_range(released, part->getOperands());
        part->dropAllReferences();
        part->remove();
        graveyard.emplace_back(part);
      });
      for (Value value : released) {
        Operation *producer = value.getDefiningOp();
        if (value.hasOneUse())
          worklist.push_back(*value.user_begin());
        else if (producer && producer->getBlock() && isDead(producer))
          dying.push_back(producer);
      }
    }
  }

  const RuleSet &rules;
  const RewriteOptions &options;
  PatternApplicator applicator;
  CheckedRewriter rewriter;
  FiringLimit limit;
  bool cleansUp;
  bool changed = false;
  std::vector<Operation *> listed;
  SmallVector<Operation *> worklist;
  /// Removed ops outlive the sweep, so the lists above need no searching.
  std::vector<OwningOpRef<Operation *>> graveyard;
};
} // namespace

/// The number of runs of functions that threads take in turn.
static size_t countBatches(MLIRContext *context, size_t functions,
                           const RewriteOptions &options) {
  constexpr size_t batchesPerThread = 16;
  if (!context->isMultithreadingEnabled() || options.stopAfter ||
      !llvm::all_of(options.observers, std::mem_fn(&Observer::isThreadSafe)))
    return 1;
  return std::min(functions, batchesPerThread * context->getNumThreads());
}

LogicalResult applyRules(Operation *op, const RuleSet &rules,
                         const FrozenRewritePatternSet &patterns,
                         const RewriteOptions &options) {
  SmallVector<Operation *> functions;
  for (Region &region : op->getRegions())
    for (Operation &child : region.getOps())
      if (isFunctionOf(op, &child))
        functions.push_back(&child);
  MLIRContext *context = op->getContext();
  std::atomic<uint64_t> firings = 0;
  size_t batches = countBatches(context, functions.size(), options);
  auto runBatch = [&](size_t batch) {
    Driver driver(context, rules, patterns, options, firings);
    for (size_t index : llvm::seq(functions.size() * batch / batches,
                                  functions.size() * (batch + 1) / batches))
      if (failed(driver.run(functions[index])))
        return failure();
    return success();
  };
  if (failed(failableParallelForEachN(context, 0, batches, runBatch)))
    return failure();
  return Driver(context, rules, patterns, options, firings).run(op);
}

} // namespace tosa_rewrite
