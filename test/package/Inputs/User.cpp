// A program that adds a native of its own: `user RULES MODEL`.

#include "TosaRewrite.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"

static bool fitsInRegister(mlir::Value value) {
  auto type = mlir::dyn_cast<mlir::RankedTensorType>(value.getType());
  return type && type.hasStaticShape() && type.getNumElements() <= 4;
}

int main(int argc, char **argv) {
  if (argc != 3)
    return 1;
  mlir::MLIRContext context;
  context.loadDialect<mlir::func::FuncDialect>();

  tosa_rewrite::RuleOptions options = tosa_rewrite::defaultRuleOptions();
  options.paths = {argv[1]};
  options.natives.addConstraint("FitsInRegister", fitsInRegister);
  auto rules = tosa_rewrite::RuleSet::load(options, context);
  auto module = mlir::parseSourceFile<mlir::ModuleOp>(argv[2], &context);
  if (!rules || !module)
    return 1;

  mlir::PassManager passes(&context);
  passes.addPass(tosa_rewrite::createRewritePass(rules));
  if (mlir::failed(passes.run(*module)))
    return 1;
  module->print(llvm::outs());
  return 0;
}
