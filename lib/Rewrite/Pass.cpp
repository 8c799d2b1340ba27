#include "Rewrite/Pass.h"

#include "Rules/Parameters.h"

using namespace mlir;

namespace tosa_rewrite {

namespace {
class RewritePass : public PassWrapper<RewritePass, OperationPass<>> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(RewritePass)

  RewritePass(std::shared_ptr<const RuleSet> rules, RewriteOptions options)
      : rules(std::move(rules)), options(std::move(options)) {}

  /// Runs once. The copies that threads work on share the bytecode.
  LogicalResult initialize(MLIRContext *context) override {
    if (!rules)
      return emitError(UnknownLoc::get(context), "the pass has no rule set");
    bytecode = std::make_shared<Bytecode>(*rules, *context);
    // This reports a parameter that has no default.
    return bindParameters(*rules, {}, *context);
  }

  void runOnOperation() override {
    if (failed(applyRules(getOperation(), *bytecode, options)))
      signalPassFailure();
  }

private:
  std::shared_ptr<const RuleSet> rules;
  RewriteOptions options;
  std::shared_ptr<Bytecode> bytecode;
};
} // namespace

std::unique_ptr<Pass> createRewritePass(std::shared_ptr<const RuleSet> rules,
                                        RewriteOptions options) {
  return std::make_unique<RewritePass>(std::move(rules), std::move(options));
}

} // namespace tosa_rewrite
