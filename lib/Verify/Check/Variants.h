// Valid functions that are one or two changes away from a given one.

#ifndef TOSA_REWRITE_VERIFY_CHECK_VARIANTS_H
#define TOSA_REWRITE_VERIFY_CHECK_VARIANTS_H

#include "Verify/Check/Finding.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"

#include <random>

namespace tosa_rewrite::check {

class Variants {
public:
  using Change = std::function<void(mlir::func::FuncOp)>;

  Variants(mlir::OwningOpRef<mlir::ModuleOp> module, llvm::StringRef function,
           const CheckOptions &options);

  /// Each single change comes first, in a seeded order. Null at the end.
  mlir::OwningOpRef<mlir::ModuleOp> next();

private:
  mlir::OwningOpRef<mlir::ModuleOp> module;
  std::string function;
  std::vector<Change> changes;
  std::mt19937_64 random;
  size_t attempts = 0;
};

} // namespace tosa_rewrite::check

#endif
