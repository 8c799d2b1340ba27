// Keeps the functions that rules outline, so that equal bodies share one, and
// removes them again for `--drop-bodies`. The driver offers it to the native
// `MakeFunction`.

#ifndef TOSA_REWRITE_REWRITE_FUNCTIONS_H
#define TOSA_REWRITE_REWRITE_FUNCTIONS_H

#include "Natives/ConstantStore.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/SymbolTable.h"

#include <optional>

namespace tosa_rewrite {

/// Such an op is rewritten by itself, and not as a part of `scope`.
inline bool isFunctionOf(mlir::Operation *scope, mlir::Operation *op) {
  return mlir::isa<mlir::ModuleOp>(scope) && op->getParentOp() == scope &&
         op->hasTrait<mlir::OpTrait::IsIsolatedFromAbove>();
}

/// The outlined functions of a module, each body once.
class OutlinedFunctions {
public:
  explicit OutlinedFunctions(mlir::ModuleOp module);

  mlir::StringAttr adopt(mlir::OwningOpRef<mlir::Operation *> function,
                         ConstantStore &constants);

private:
  mlir::StringAttr declare(mlir::OwningOpRef<mlir::Operation *> function);
  llvm::SmallVector<mlir::Operation *> &namesakesOf(mlir::Operation *function);

  mlir::SymbolTable symbols;
  llvm::DenseMap<std::pair<mlir::Attribute, mlir::Type>,
                 llvm::SmallVector<mlir::Operation *>>
      functions;
};

/// Leaves the ops that stand for outlined functions without their meaning, and
/// removes the functions that nothing calls. Fails, with an error, if two ops
/// with different meanings could then not be told apart.
mlir::LogicalResult dropBodies(mlir::ModuleOp module);

} // namespace tosa_rewrite

#endif
