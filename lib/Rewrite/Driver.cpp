#include "Rewrite/Driver.h"

#include "Natives/Subgraphs.h"
#include "Natives/UserMemory.h"
#include "Natives/Workspace.h"
#include "Rewrite/CheckedRewriter.h"
#include "Rewrite/FiringLimit.h"
#include "Rewrite/Functions.h"
#include "Rewrite/Inherit.h"
#include "Rewrite/Merge.h"
#include "Support/HeldErrors.h"
#include "Support/OwnOps.h"
#include "Tosa/Refine.h"
#include "Tosa/Validator.h"
#include "mlir/IR/Threading.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

namespace tosa_rewrite {

/// Whether a few ops make `value` of constants. A gate that wants constant
/// weights will be content once those are folded.
static bool awaitsFold(Value value) {
  constexpr size_t maxOps = 16;
  auto ops = opsBetween({}, value, maxOps);
  return ops && ops->size() > 1;
}

namespace {
/// What one thread needs to rewrite functions.
class Driver : Workspace {
public:
  Driver(MLIRContext *context, const StageRun &stage,
         const RewriteOptions &options, OutlinedFunctions *outlined)
      : stage(stage), options(options), outlined(outlined),
        runner(stage.bytecode,
               [&](const Rule &rule) { return options.runs(rule); }),
        folder(stage.folds ? *stage.folds : stage.bytecode), rewriter(context),
        limit(options, stage.firings),
        cleansUp(stage.bytecode.rules.phase() == Phase::Rewrite),
        merging(cleansUp ? options.merging.value_or(Merging::All)
                         : Merging::None) {
    this->context = context;
    constants = &stage.constants;
    users = &userMemory;
    parameters = stage.parameters;
    if (stage.limits.rules)
      gate.emplace(*stage.limits.rules);
    if (stage.limits.level || gate)
      rewriter.refusalOf = [this](Operation *op) { return refusalOf(op); };
  }

  LogicalResult run(Operation *scope) {
    listOps(scope);
    limit.startFunction(listed);
    twins.clear();
    // A dead user would keep a rule that needs a single use from firing.
    for (Operation *op : llvm::reverse(listed))
      if (cleansUp && op->getBlock() && isDead(op))
        remove(op);
    // Weights merge last, because rules will not copy shared ones.
    mergesWeights = false;
    mergeAll();
    do {
      changed = false;
      if (failed(sweep()))
        return failure();
      if (changed)
        listOps(scope);
      else if (stage.isLast)
        settleWeights(scope);
    } while (changed);
    return success();
  }

private:
  void listOps(Operation *scope) {
    listed.clear();
    graveyard.clear();
    runningExtents.clear();
    userMemory.clear();
    scope->walk<WalkOrder::PreOrder>([&](Operation *op) {
      if (op != scope)
        listed.push_back(op);
      return op != scope && isFunctionOf(scope, op) ? WalkResult::skip()
                                                    : WalkResult::advance();
    });
    order.number(listed);
  }

  void settleWeights(Operation *scope) {
    constants->settle(scope);
    mergesWeights = true;
    mergeAll();
    mergesWeights = false;
  }

  void mergeAll() {
    frontier = 0;
    for (Operation *op : listed)
      if (op->getBlock())
        merge(op);
    worklist.clear();
  }

  /// Runs the rules of this `kind` on `op`, and reports what the first that
  /// matches does. The firing has no rule if none matches.
  Firing consult(Operation *op, RuleKind kind) {
    Firing firing;
    firing.root = op;
    firing.stage = stage.name;
    runner.run(op, kind, rewriter, [&](const Rule &rule) {
      if (!firing.rule && options.runs(rule))
        firing.rule = &rule;
      return false;
    });
    finishOp();
    return firing;
  }

  std::string refusalOf(Operation *op) {
    const GateLimits &limits = stage.limits;
    StringRef name = op->getName().getStringRef();
    if (limits.level && spec::findOperator(name))
      for (const spec::Violation &each :
           spec::Validator({spec::allFeatures, limits.level}).check(op))
        if (each.fault == spec::Fault::Level)
          return (name + " " + each.cause).str();
    if (!gate || llvm::any_of(op->getOperands(), awaitsFold))
      return "";
    // This happens within a rewrite, whose workspace must stay as it is.
    Workspace apart;
    apart.context = context;
    apart.parameters = limits.parameters;
    PatternRewriter idle(context);
    std::string cause;
    gate->run(op, RuleKind::Rewriting, idle, [&](const Rule &rule) {
      if (cause.empty() && !limits.disabled->contains(&rule))
        cause = (name + ", by rule '" + rule.name + "'").str();
      return false;
    });
    return cause;
  }

  bool isKeptApart(Operation *op) {
    if (options.merging)
      return false;
    Firing firing = consult(op, RuleKind::KeepingApart);
    if (!firing.rule)
      return false;
    for (Observer *observer : options.observers)
      observer->didKeepApart(firing);
    return true;
  }

  /// The earlier of two equal ops takes over the uses of the later.
  void merge(Operation *op) {
    if (merging == Merging::None || twins.contains(op) ||
        (merging == Merging::Constants &&
         !op->hasTrait<OpTrait::ConstantLike>()) ||
        (!mergesWeights && isWeight(op)))
      return;
    Operation *twin = twins.findOrAdd(op);
    if (!twin || isKeptApart(op))
      return;
    if (isKeptApart(twin))
      return twins.prefer(op);
    if (order.isBefore(op, twin)) {
      twins.prefer(op);
      std::swap(op, twin);
    }
    for (OpOperand &use : op->getUses()) {
      stir(use.getOwner());
      userMemory.noteUse(
          twin->getResult(cast<OpResult>(use.get()).getResultNumber()),
          use.getOwner());
    }
    op->replaceAllUsesWith(twin);
    remove(op);
    changed = true;
  }

  void refine(Operation *op) {
    if (!cleansUp || !mayLearn(op))
      return;
    Firing firing = consult(op, RuleKind::Inferring);
    if (firing.rule)
      firing.retyped = refineTypes(op);
    if (firing.retyped.empty())
      return;
    for (Observer *observer : options.observers)
      observer->didInfer(firing);
    for (Value value : firing.retyped) {
      twins.forget(value.getDefiningOp());
      for (Operation *user : value.getUsers()) {
        stir(user);
        userMemory.noteUse(value, user);
      }
    }
    runningExtents.clear();
    changed = true;
  }

  /// An op that the sweep has yet to reach needs no visit of its own.
  void revisit(Operation *op) {
    if (order.positionOf(op) <= frontier &&
        (worklist.empty() || worklist.back() != op))
      worklist.push_back(op);
  }

  void stir(Operation *op) {
    twins.forget(op);
    revisit(op);
  }

  /// Visits each op, producers first. After a firing, the ops that it has
  /// changed are visited before the sweep goes on.
  LogicalResult sweep() {
    for (frontier = 0; frontier < listed.size(); ++frontier) {
      limit.startOp();
      worklist.push_back(listed[frontier]);
      while (!worklist.empty()) {
        Operation *op = worklist.pop_back_val();
        if (!op->getBlock())
          continue;
        refine(op);
        merge(op);
        if (op->getBlock() && failed(visit(op)))
          return failure();
      }
    }
    return success();
  }

  bool withdraw() {
    if (!rewriter.undo())
      return false;
    for (Observer *observer : options.observers)
      observer->didDecline(rewriter.firing(), reasonToDecline);
    return true;
  }

  bool isChosen(const Rule &rule, Operation *root) {
    if (!rule.isOptional() || !options.choices)
      return true;
    Firing firing;
    firing.rule = &rule;
    firing.root = root;
    firing.stage = stage.name;
    FiringSite site = FiringSite::of(rule, root);
    bool fires = options.choices->allows(rule, site);
    for (Observer *observer : options.observers)
      observer->didChoose(firing, site, fires);
    return fires;
  }

  LogicalResult visit(Operation *op) {
    for (Observer *observer : options.observers)
      observer->willMatch(stage.bytecode.rules, op);
    const Rule *fired = runner.run(
        op, RuleRunner::Kind::Rewriting, rewriter,
        [&](const Rule &rule) {
          if (!options.runs(rule) || limit.isResting() || !isChosen(rule, op))
            return false;
          rewriter.begin(rule, op, stage.name);
          return true;
        },
        [&] { return withdraw(); });
    finishOp();
    if (!fired)
      return success();
    const Firing &firing = rewriter.firing();
    bool isSound =
        succeeded(rewriter.end(&order)) && succeeded(limit.count(firing));
    if (isSound)
      inheritFromDyingOps(firing);
    for (Observer *observer : options.observers)
      if (isSound || rewriter.hasRefused())
        observer->didFire(firing);
      else
        observer->didFail(firing);
    if (isSound)
      settle(firing);
    return success(isSound);
  }

  void settle(const Firing &firing) {
    changed = true;
    for (Operation *op :
         llvm::concat<Operation *const>(firing.created, firing.modified))
      op->walk([&](Operation *part) {
        constants->noteCreated(part);
        for (Value operand : part->getOperands())
          userMemory.noteUse(operand, part);
      });
    if (!firing.modified.empty())
      runningExtents.clear();
    for (Operation *op : firing.removed)
      remove(op);
    for (Operation *op : llvm::reverse(firing.created))
      if (op->getBlock() && isDead(op))
        remove(op);
    for (Operation *op : firing.rewired) {
      stir(op);
      for (Value value : firing.replacements)
        userMemory.noteUse(value, op);
    }
    revisit(firing.root);
    for (Operation *op : firing.modified)
      stir(op);
    llvm::append_range(worklist, llvm::reverse(firing.created));
  }

  bool isDead(Operation *op) const {
    if (!op->use_empty())
      return false;
    if (cleansUp)
      return isOpTriviallyDead(op) || op->getDiscardableAttr(bodyAttribute) ||
             hasMeaning(op);
    // Old TOSA ops are not registered, and so have no traits to ask.
    return op->getNumOperands() == 0 && op->getNumResults() == 1 &&
           (op->getName().getStringRef().starts_with("tosa.const") ||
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
        for (Observer *observer : options.observers)
          observer->willRemove(part);
        twins.forget(part);
        limit.noteRemoved(part);
        constants->noteRemoved(part);
        llvm::append_range(released, part->getOperands());
        part->dropAllReferences();
        part->remove();
        graveyard.emplace_back(part);
      });
      for (Value value : released) {
        Operation *producer = value.getDefiningOp();
        if (value.hasOneUse())
          revisit(*value.user_begin());
        else if (producer && producer->getBlock() && isDead(producer))
          dying.push_back(producer);
      }
    }
  }

  Value fold(Operation *op, DictionaryAttr settings) override {
    constexpr unsigned maxSteps = 8;
    // Samples need not fit the ops, and then there is just no result.
    HeldErrors ignored(context);
    Workspace apart;
    apart.context = context;
    apart.parameters = settings;
    CheckedRewriter scratch(context);
    Value value = op->getResult(0);
    for (unsigned step = 0; step < maxSteps && op->getNumOperands() != 0;
         ++step) {
      if (!folder.run(
              op, RuleRunner::Kind::Rewriting, scratch,
              [&](const Rule &rule) {
                if (rule.isFastMath || rule.isOptional() ||
                    options.disabled.contains(&rule))
                  return false;
                scratch.begin(rule, op, stage.name);
                return true;
              },
              [&] { return scratch.undo(); }) ||
          failed(scratch.end(nullptr)) ||
          scratch.firing().replacements.size() != 1)
        return {};
      value = scratch.firing().replacements.front();
      op = value.getDefiningOp();
    }
    return value;
  }

  bool isBefore(Operation *a, Operation *b) override {
    return order.isBefore(a, b);
  }

  void supersede(Operation *op) override { rewriter.supersede(op); }

  StringAttr adopt(OwningOpRef<Operation *> function) override {
    return outlined ? outlined->adopt(std::move(function), *constants)
                    : StringAttr();
  }

  const StageRun &stage;
  const RewriteOptions &options;
  OutlinedFunctions *outlined;
  /// Folding samples happens within a match, so it needs a runner of its own.
  RuleRunner runner, folder;
  std::optional<RuleRunner> gate;
  CheckedRewriter rewriter;
  FiringLimit limit;
  bool cleansUp;
  Merging merging;
  bool changed = false, mergesWeights = false;
  std::vector<Operation *> listed;
  size_t frontier = 0;
  OpOrder order;
  TwinTable twins;
  UserMemory userMemory;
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

LogicalResult applyStage(Operation *op, const StageRun &stage,
                         const RewriteOptions &options) {
  SmallVector<Operation *> functions;
  for (Region &region : op->getRegions())
    for (Operation &child : region.getOps())
      if (isFunctionOf(op, &child) && !child.hasAttr(outlinedMark))
        functions.push_back(&child);
  std::optional<OutlinedFunctions> outlined;
  if (isa<ModuleOp>(op) && llvm::any_of(stage.bytecode.rules.rules(),
                                        std::mem_fn(&Rule::makesFunctions)))
    outlined.emplace(cast<ModuleOp>(op));
  MLIRContext *context = op->getContext();
  size_t batches =
      outlined ? 1 : countBatches(context, functions.size(), options);
  auto runBatch = [&](size_t batch) {
    Driver driver(context, stage, options, outlined ? &*outlined : nullptr);
    for (size_t index : llvm::seq(functions.size() * batch / batches,
                                  functions.size() * (batch + 1) / batches))
      if (failed(driver.run(functions[index])))
        return failure();
    return success();
  };
  if (failed(failableParallelForEachN(context, 0, batches, runBatch)))
    return failure();
  return Driver(context, stage, options, nullptr).run(op);
}

LogicalResult applyRules(Operation *op, Bytecode &bytecode,
                         const RewriteOptions &options) {
  ConstantStore constants(op);
  std::atomic<uint64_t> firings = 0;
  if (failed(applyStage(op, {bytecode, constants, firings}, options)))
    return failure();
  constants.settle(op);
  return success();
}

} // namespace tosa_rewrite
