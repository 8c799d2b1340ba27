// A team's own rewriter or checker, with a dialect and a native that ours lack.

#include "TosaRewrite.h"
#include "TosaRewriteMain.h"
#include "mlir/Dialect/SparseTensor/IR/SparseTensor.h"

static bool fitsInRegister(mlir::Value value) {
  auto type = mlir::dyn_cast<mlir::RankedTensorType>(value.getType());
  return type && type.hasStaticShape() && type.getNumElements() <= 4;
}

int main(int argc, char **argv) {
  mlir::DialectRegistry dialects;
  dialects.insert<mlir::sparse_tensor::SparseTensorDialect>();
  tosa_rewrite::RuleOptions options = tosa_rewrite::defaultRuleOptions();
  options.natives.addConstraint("FitsInRegister", fitsInRegister);
  return tosa_rewrite::TOOL_MAIN(argc, argv, options, dialects);
}
