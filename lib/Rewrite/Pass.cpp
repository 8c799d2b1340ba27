#include "Rewrite/Pass.h"

#include "mlir/Dialect/PDLInterp/IR/PDLInterp.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Pass/PassRegistry.h"

using namespace mlir;

namespace tosa_rewrite {

#define GEN_PASS_DECL_TOSAREWRITEPASS
#define GEN_PASS_DEF_TOSAREWRITEPASS
#include "Rewrite/Pass.h.inc"

namespace {
class RewritePass : public impl::TosaRewritePassBase<RewritePass> {
public:
  explicit RewritePass(RuleOptions defaults) : defaults(std::move(defaults)) {}
  RewritePass(std::shared_ptr<const RuleSet> rules, RewriteOptions options)
      : rules(std::move(rules)), options(std::move(options)) {}

  /// Runs once; the copies that threads work on share what it loads.
  LogicalResult initialize(MLIRContext *context) override {
    if (!rules) {
      llvm::append_range(defaults.paths, rulePaths);
      llvm::append_range(defaults.includeDirs, includeDirs);
      rules = RuleSet::load(defaults, *context);
    }
    if (maxRewrites.hasValue())
      options.maxRewrites = maxRewrites;
    if (!rules)
      return failure();
    FailureOr<FrozenRewritePatternSet> frozen = rules->freeze(*context);
    patterns = frozen.value_or(FrozenRewritePatternSet());
    return frozen;
  }

  void runOnOperation() override {
    if (!rules->rules().empty() &&
        failed(applyRules(getOperation(), *rules, patterns, options)))
      signalPassFailure();
  }

private:
  RuleOptions defaults;
  std::shared_ptr<const RuleSet> rules;
  RewriteOptions options;
  FrozenRewritePatternSet patterns;
};
} // namespace

std::unique_ptr<Pass> createRewritePass(std::shared_ptr<const RuleSet> rules,
                                        RewriteOptions options) {
  return std::make_unique<RewritePass>(std::move(rules), std::move(options));
}

void registerRewritePass(const RuleOptions &defaults) {
  registerPass([defaults] { return std::make_unique<RewritePass>(defaults); });
}

} // namespace tosa_rewrite
