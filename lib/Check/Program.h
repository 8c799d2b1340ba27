// A specialized module, compiled and ready to call.

#ifndef TOSA_REWRITE_CHECK_PROGRAM_H
#define TOSA_REWRITE_CHECK_PROGRAM_H

#include "Check/Tensor.h"
#include "mlir/ExecutionEngine/ExecutionEngine.h"
#include "mlir/IR/BuiltinOps.h"

namespace tosa_rewrite {

/// It runs in this process, which should be one that can be lost.
class Program {
public:
  /// Lowers `module` in place. Null after an error.
  static std::unique_ptr<Program> compile(mlir::ModuleOp module,
                                          bool reportsUndefined);

  /// Nothing if the code traps, or reports a step that is undefined.
  std::optional<std::vector<Tensor>> run(llvm::ArrayRef<Tensor> inputs) const;

private:
  std::unique_ptr<mlir::ExecutionEngine> engine;
  void (*entry)(void **) = nullptr;
  llvm::SmallVector<mlir::RankedTensorType> resultTypes;
};

} // namespace tosa_rewrite

#endif
