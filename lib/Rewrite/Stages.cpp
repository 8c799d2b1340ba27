#include "Rewrite/Stages.h"

#include "Rewrite/Gate.h"
#include "Rules/Parameters.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;

namespace tosa_rewrite {

LogicalResult Stages::add(const Pipeline::Stage &stage, MLIRContext &context) {
  auto parameters = bindParameters(*stage.rules, stage.parameters, context);
  if (failed(parameters))
    return failure();
  prepared[&stage] = {
      &bytecodes.try_emplace(stage.rules.get(), *stage.rules, context)
           .first->second,
      *parameters};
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

LogicalResult Stages::run(Operation *op, const RewriteOptions &options) {
  return runChain(op, options, /*withGates=*/true);
}

LogicalResult Stages::rewrite(Operation *op, const RewriteOptions &options) {
  return runChain(op, options, /*withGates=*/false);
}

LogicalResult Stages::runChain(Operation *op, const RewriteOptions &options,
                               bool withGates) {
  std::atomic<uint64_t> firings = 0;
  for (const Pipeline *recipe : pipeline->chain())
    if (failed(rewrite(*recipe, op, options, firings)) ||
        (withGates && failed(checkGate(*recipe, op, options))))
      return failure();
  return success();
}

LogicalResult Stages::rewrite(const Pipeline &recipe, Operation *op,
                              const RewriteOptions &options,
                              std::atomic<uint64_t> &firings) {
  ConstantStore constants(op);
  for (const Pipeline::Stage &stage : recipe.stages) {
    RewriteOptions own = optionsFor(stage, options);
    if (stage.rules->rules().empty() && !own.merging)
      continue;
    auto [bytecode, parameters] = prepared.at(&stage);
    if (failed(applyStage(op,
                          {*bytecode, constants, firings, stage.name,
                           parameters, &stage == &recipe.stages.back()},
                          own)))
      return failure();
  }
  constants.settle(op);
  return success();
}

LogicalResult Stages::checkGate(const Pipeline &recipe, Operation *op,
                                const RewriteOptions &options) {
  if (!recipe.gate)
    return success();
  if (!isa<ModuleOp>(op))
    return op->emitError("a recipe with a gate must run on a whole module");
  GateCheck check(cast<ModuleOp>(op), *recipe.gate);
  if (const auto &stage = recipe.gateRules) {
    auto [bytecode, parameters] = prepared.at(&*stage);
    check.applyRules(*bytecode, parameters, stage->disabled, options.observers);
  }
  return check.finish();
}

} // namespace tosa_rewrite
