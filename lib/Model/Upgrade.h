// Reads the text of another version of TOSA, runs the upgrade rules on it, and
// gives a module of MLIR 22.

#ifndef TOSA_REWRITE_MODEL_UPGRADE_H
#define TOSA_REWRITE_MODEL_UPGRADE_H

#include "Rewrite/Driver.h"
#include "mlir/IR/AsmState.h"
#include "llvm/Support/SourceMgr.h"

namespace tosa_rewrite {

struct Upgrade {
  /// Not yet verified. Null after an error.
  mlir::OwningOpRef<mlir::ModuleOp> module;
  bool wasParsed = false;
  /// Whether an upgrade rule matched, which shows that the text is old.
  bool foundOldForm = false;
  /// Whether it has the clauses of LLVM 24.
  bool foundNewForm = false;
};

/// The module and the errors go to `context`. `otherDialects` are all that the
/// text may use beside TOSA.
Upgrade upgradeText(const llvm::SourceMgr &text,
                    const mlir::DialectRegistry &otherDialects,
                    const RuleSet &rules, RewriteOptions options,
                    mlir::MLIRContext &context,
                    mlir::FallbackAsmResourceMap &resources);

} // namespace tosa_rewrite

#endif
