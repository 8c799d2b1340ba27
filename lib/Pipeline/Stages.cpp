#include "Pipeline/Stages.h"

#include "Ends/Boundary.h"
#include "Ends/InputShapes.h"
#include "Pipeline/Meanings.h"
#include "Pipeline/Suggestions.h"
#include "Pipeline/Warnings.h"
#include "Rules/Parameters.h"
#include "Tosa/Refine.h"

using namespace mlir;

namespace tosa_rewrite {

Bytecode &Stages::bytecodeOf(const RuleSet &rules, MLIRContext &context) {
  return bytecodes.try_emplace(&rules, rules, context).first->second;
}

LogicalResult Stages::add(const Pipeline::Stage &stage, MLIRContext &context) {
  auto parameters = bindParameters(*stage.rules, stage.parameters, context);
  if (failed(parameters))
    return failure();
  prepared[&stage] = {&bytecodeOf(*stage.rules, context), *parameters};
  return success();
}

std::shared_ptr<Stages>
Stages::prepare(std::shared_ptr<const Pipeline> pipeline,
                MLIRContext &context) {
  auto stages = std::make_shared<Stages>();
  for (const Pipeline *recipe : pipeline->chain()) {
    for (const Pipeline::Stage &stage : recipe->stages)
      if (failed(stages->add(stage, context)))
        return nullptr;
    if (recipe->gateRules && failed(stages->add(*recipe->gateRules, context)))
      return nullptr;
  }
  for (const Pipeline::Stage &stage : pipeline->endStages)
    if (failed(stages->add(stage, context)))
      return nullptr;
  if (const auto &meanings = pipeline->meanings) {
    if (failed(stages->add(*meanings, context)))
      return nullptr;
    noteMeanings(*meanings->rules, context);
  }
  if (pipeline->endFolds)
    stages->bytecodeOf(*pipeline->endFolds, context);
  stages->pipeline = std::move(pipeline);
  return stages;
}

RewriteOptions Stages::optionsFor(const Pipeline::Stage &stage,
                                  RewriteOptions options) {
  for (const Rule *rule : stage.disabled)
    (stage.unchosen.contains(rule) ? options.unchosen : options.disabled)
        .insert(rule);
  if (!options.merging)
    options.merging = stage.merging;
  return options;
}

LogicalResult Stages::rewrite(const Pipeline::Stage &stage, Operation *op,
                              const RewriteOptions &options) {
  ConstantStore constants(op);
  std::atomic<uint64_t> firings = 0;
  auto [bytecode, parameters] = prepared.at(&stage);
  if (failed(applyStage(op,
                        {*bytecode, constants, firings, stage.name, parameters},
                        options)))
    return failure();
  constants.settle(op);
  return success();
}

LogicalResult Stages::expandMeanings(Operation *scope) {
  if (!pipeline->meanings)
    return success();
  // A stage would pass over the functions that rules have outlined.
  return failure(scope
                     ->walk([&](func::FuncOp function) -> WalkResult {
                       return rewrite(*pipeline->meanings, function, {});
                     })
                     .wasInterrupted());
}

LogicalResult Stages::takeEnds(Run &run) {
  const EndRequest &request = pipeline->ends;
  if (request.isEmpty())
    return success();
  auto module = dyn_cast<ModuleOp>(run.op);
  if (!module)
    return run.op->emitError("ends move only when a whole module is rewritten");
  run.ends = listEnds(module);
  return request.fixesShapes() ? fixInputShapes(module, run.ends, request)
                               : success();
}

FailureOr<bool> Stages::moveEnds(Run &run, ConstantStore &constants) {
  if (run.ends.empty())
    return false;
  auto listTypes = [&] {
    return llvm::map_to_vector(run.ends, std::mem_fn(&End::type));
  };
  SmallVector<Type> before = listTypes();
  for (func::FuncOp function : functionsOf(run.ends))
    if (pipeline->ends.fixesShapes() &&
        failed(refineSignature(function, function.getArgumentTypes())))
      return failure();
  bool hasMoved = false;
  for (const Pipeline::Stage &stage : pipeline->endStages) {
    auto [bytecode, parameters] = prepared.at(&stage);
    openBoundary(run.ends, stage.name);
    if (failed(applyStage(run.op,
                          {*bytecode, constants, run.firings, stage.name,
                           parameters, /*isLast=*/false,
                           &bytecodes.at(pipeline->endFolds.get())},
                          optionsFor(stage, run.options))))
      return failure();
    FailureOr<bool> moved =
        closeBoundary(run.ends, stage.name, [&](Operation *marker) {
          for (Observer *observer : run.options.observers)
            observer->willRemove(marker);
        });
    if (failed(moved))
      return failure();
    hasMoved |= *moved;
  }
  return hasMoved || listTypes() != before;
}

LogicalResult Stages::moveEnds(ModuleOp module, const RewriteOptions &options) {
  Run run{module, options};
  ConstantStore constants(module);
  if (failed(takeEnds(run)) || failed(moveEnds(run, constants)))
    return failure();
  constants.settle(module);
  return success();
}

void Stages::reportEnds(Run &run) {
  if (run.options.warns)
    warnIfIdle(pipeline->ends, run.ends, run.op->getLoc());
  if (run.ends.empty() && isa<ModuleOp>(run.op) &&
      !run.options.observers.empty())
    run.ends = listEnds(cast<ModuleOp>(run.op));
  for (Observer *observer : run.options.observers)
    observer->didSettleEnds(run.ends);
}

LogicalResult Stages::run(Operation *op, const RewriteOptions &options) {
  Run run{op, options};
  SmallVector<BlockArgument> usedInputs = listUsedInputs(op);
  if (failed(takeEnds(run)))
    return failure();
  bool hasPassed = true;
  for (const Pipeline *recipe = pipeline.get(); recipe && hasPassed;
       recipe = recipe->next.get()) {
    bool weighs = options.warns && recipe->warnsOnGrowth;
    uint64_t constantBytes = weighs ? countConstantBytes(op) : 0;
    if (failed(rewrite(*recipe, run)))
      return failure();
    if (weighs)
      warnIfGrown(op, constantBytes);
    hasPassed = succeeded(checkGate(*recipe, op, options));
  }
  if (options.warns)
    warnIfUnused(usedInputs);
  reportEnds(run);
  return success(hasPassed);
}

FailureOr<std::vector<End>>
Stages::rewriteWithEnds(ModuleOp module, const RewriteOptions &options) {
  Run run{module, options};
  if (failed(takeEnds(run)) || failed(rewriteAll(run)))
    return failure();
  return std::move(run.ends);
}

LogicalResult Stages::rewrite(Operation *op, const RewriteOptions &options) {
  Run run{op, options};
  return rewriteAll(run);
}

LogicalResult Stages::rewriteAll(Run &run) {
  return success(llvm::all_of(pipeline->chain(), [&](const Pipeline *recipe) {
    return succeeded(rewrite(*recipe, run));
  }));
}

LogicalResult Stages::rewrite(const Pipeline &recipe, Run &run) {
  ConstantStore constants(run.op);
  if (failed(moveEnds(run, constants)))
    return failure();
  GateLimits limits;
  if (recipe.gateRules) {
    auto [bytecode, parameters] = prepared.at(&*recipe.gateRules);
    limits = {nullptr, bytecode, parameters, &recipe.gateRules->disabled};
  }
  if (recipe.gate && recipe.gate->checksLevel())
    limits.level = spec::Level::find(recipe.gate->level);
  for (const Pipeline::Stage &stage : recipe.stages) {
    RewriteOptions own = optionsFor(stage, run.options);
    if (stage.rules->rules().empty() && !own.merging)
      continue;
    auto [bytecode, parameters] = prepared.at(&stage);
    // A stage may expose an end that can then be moved, and a moved end may
    // give the stage more to do.
    for (FailureOr<bool> isDue = true; *isDue;) {
      if (failed(applyStage(run.op,
                            {*bytecode, constants, run.firings, stage.name,
                             parameters, &stage == &recipe.stages.back(),
                             /*folds=*/nullptr, limits},
                            own)))
        return failure();
      isDue = moveEnds(run, constants);
      if (failed(isDue))
        return failure();
    }
  }
  constants.settle(run.op);
  return success();
}

GateCheck Stages::inspect(const Pipeline &recipe, ModuleOp module,
                          ArrayRef<Observer *> observers) {
  static const Recipe::Gate open;
  GateCheck check(module, recipe.gate ? *recipe.gate : open);
  if (const auto &stage = recipe.gateRules) {
    auto [bytecode, parameters] = prepared.at(&*stage);
    check.applyRules(*bytecode, parameters, stage->disabled, observers);
  }
  return check;
}

LogicalResult Stages::checkGate(const Pipeline &recipe, Operation *op,
                                const RewriteOptions &options) {
  if (!recipe.gate)
    return success();
  auto module = dyn_cast<ModuleOp>(op);
  if (!module)
    return op->emitError("a recipe with a gate must run on a whole module");
  GateCheck check = inspect(recipe, module, options.observers);
  if (options.suggestsFlags && !check.counts().empty())
    suggestFlags(check, module, recipe, pipeline->ends, options);
  for (Observer *observer : options.observers)
    observer->didCheckGate(recipe.recipePath, check.countOps());
  return check.finish();
}

} // namespace tosa_rewrite
