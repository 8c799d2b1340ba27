// Reads a model in any format, which it tells by the content. `readModel` is
// the entry to this folder: it gives a verified module of MLIR 22, in a context
// of its own.

#ifndef TOSA_REWRITE_MODEL_MODEL_H
#define TOSA_REWRITE_MODEL_MODEL_H

#include "Rewrite/Driver.h"
#include "Rules/Irdl.h"
#include "mlir/IR/AsmState.h"
#include "llvm/Support/SourceMgr.h"

namespace tosa_rewrite {

enum class Format { Text, Llvm24, Generic, Bytecode, FlatBuffer };

/// A verified module, with the context that it lives in.
struct Model {
  mlir::MLIRContext context{mlir::MLIRContext::Threading::DISABLED};
  /// What reading reported, held back until a handler is in place.
  std::vector<mlir::Diagnostic> diagnostics;
  mlir::FallbackAsmResourceMap resources;
  /// Null if it could not be read.
  mlir::OwningOpRef<mlir::ModuleOp> module;
  bool wasUpgraded = false;
  /// The text that the tool which wrote it can read.
  Format syntax = Format::Text;

  /// Passes the held diagnostics to the context's handler.
  void emitDiagnostics();
};

struct ReadOptions {
  /// All that a model may use beside TOSA.
  mlir::DialectRegistry otherDialects;
  /// Each has been loaded into some context without an error.
  std::vector<IrdlFile> irdlFiles;
  /// If some of `otherDialects` are a user's: a text that changes when they do.
  std::string buildOfDialects;
  bool allowUnregisteredDialects = false;
  /// Called only for text that MLIR 22 cannot take as it is.
  std::function<const RuleSet *(mlir::MLIRContext &)> loadUpgradeRules;
  RewriteOptions upgradeOptions;

  void prepare(mlir::MLIRContext &context) const;
};

std::unique_ptr<Model> readModel(const std::shared_ptr<llvm::SourceMgr> &source,
                                 const ReadOptions &options);

} // namespace tosa_rewrite

#endif
