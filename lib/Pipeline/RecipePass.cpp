#include "Pipeline/RecipePass.h"

#include "Ends/Markers.h"
#include "Pipeline/Stages.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/PDLInterp/IR/PDLInterp.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Pass/PassRegistry.h"

using namespace mlir;

namespace tosa_rewrite {

#define GEN_PASS_DECL_TOSAREWRITEPASS
#define GEN_PASS_DEF_TOSAREWRITEPASS
#include "Pipeline/RecipePass.h.inc"

namespace {
class RecipePass : public impl::TosaRewritePassBase<RecipePass> {
public:
  explicit RecipePass(RuleOptions defaults) : defaults(std::move(defaults)) {}
  RecipePass(std::shared_ptr<const Pipeline> pipeline, RewriteOptions options)
      : pipeline(std::move(pipeline)), options(std::move(options)) {}

  /// Runs once; the copies that threads work on share what it loads.
  LogicalResult initialize(MLIRContext *context) override {
    if (!pipeline) {
      llvm::append_range(defaults.paths, rulePaths);
      llvm::append_range(defaults.includeDirs, includeDirs);
      Selection selection{"", onlyRules, disabledRules, definitions, warnOnly};
      selection.setRecipes(recipes);
      if (batch.hasValue())
        selection.batch = batch;
      selection.inputShapes = inputShapes;
      selection.io = io;
      pipeline = Pipeline::load(defaults, selection, *context);
    }
    if (maxRewrites.hasValue())
      options.maxRewrites = maxRewrites;
    if (merging.hasValue())
      options.merging = merging;
    stages = pipeline ? Stages::prepare(pipeline, *context) : nullptr;
    return success(stages != nullptr);
  }

  void runOnOperation() override {
    if (failed(stages->run(getOperation(), options)))
      signalPassFailure();
  }

private:
  RuleOptions defaults;
  std::shared_ptr<const Pipeline> pipeline;
  RewriteOptions options;
  std::shared_ptr<Stages> stages;
};
} // namespace

std::unique_ptr<Pass> createRecipePass(std::shared_ptr<const Pipeline> pipeline,
                                       RewriteOptions options) {
  return std::make_unique<RecipePass>(std::move(pipeline), std::move(options));
}

void registerRewritePass(const RuleOptions &defaults) {
  registerPass([defaults] { return std::make_unique<RecipePass>(defaults); });
}

} // namespace tosa_rewrite
