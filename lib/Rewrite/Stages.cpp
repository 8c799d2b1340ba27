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
  for (const Pipeline::Stage &stage : pipeline->stages)
    if (failed(stages->add(stage, context)))
      return nullptr;
  if (pipeline->gateRules && failed(stages->add(*pipeline->gateRules, context)))
    return nullptr;
  stages->pipeline = std::move(pipeline);
  return stages;
}

LogicalResult Stages::rewrite(Operation *op, const RewriteOptions &options) {
  ConstantStore constants(op);
  std::atomic<uint64_t> firings = 0;
  for (const Pipeline::Stage &stage : pipeline->stages) {
    RewriteOptions own = options;
    own.disabled.insert_range(stage.disabled);
    if (!own.merging)
      own.merging = stage.merging;
    if (stage.rules->rules().empty() && !own.merging)
      continue;
    auto [bytecode, parameters] = prepared.at(&stage);
    if (failed(applyStage(op,
                          {*bytecode, constants, firings, stage.name,
                           parameters, &stage == &pipeline->stages.back()},
                          own)))
      return failure();
  }
  constants.settle(op);
  return success();
}

LogicalResult Stages::checkGate(Operation *op, const RewriteOptions &options) {
  if (!pipeline->gate)
    return success();
  if (!isa<ModuleOp>(op))
    return op->emitError("a recipe with a gate must run on a whole module");
  GateCheck check(cast<ModuleOp>(op), *pipeline->gate);
  if (const auto &stage = pipeline->gateRules) {
    auto [bytecode, parameters] = prepared.at(&*stage);
    check.applyRules(*bytecode, parameters, stage->disabled, options.observers);
  }
  return check.finish();
}

} // namespace tosa_rewrite
