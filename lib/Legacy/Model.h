// Reads a model as TOSA 1.0, and only if that fails, as pre-1.0 TOSA.

#ifndef TOSA_REWRITE_LEGACY_MODEL_H
#define TOSA_REWRITE_LEGACY_MODEL_H

#include "Rewrite/Driver.h"
#include "mlir/IR/AsmState.h"
#include "llvm/Support/SourceMgr.h"

namespace tosa_rewrite {

/// A verified module, with the context that it lives in.
struct Model {
  mlir::MLIRContext context{mlir::MLIRContext::Threading::DISABLED};
  /// What reading reported, held back until a handler is in place.
  std::vector<mlir::Diagnostic> diagnostics;
  mlir::FallbackAsmResourceMap resources;
  /// Null if it could not be read.
  mlir::OwningOpRef<mlir::ModuleOp> module;
  bool wasUpgraded = false;

  /// Passes the held diagnostics to the context's handler.
  void emitDiagnostics();
};

struct ReadOptions {
  /// All that a model may use beside TOSA.
  mlir::DialectRegistry otherDialects;
  bool allowUnregisteredDialects = false;
  /// Called only for input that is not valid TOSA 1.0.
  std::function<const RuleSet *(mlir::MLIRContext &)> loadUpgradeRules;
  RewriteOptions upgradeOptions;

  void prepare(mlir::MLIRContext &context) const;
};

std::unique_ptr<Model> readModel(const std::shared_ptr<llvm::SourceMgr> &source,
                                 const ReadOptions &options);

} // namespace tosa_rewrite

#endif
