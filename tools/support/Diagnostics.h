// How the tools tell of errors, their own crashes included.

#ifndef TOSA_REWRITE_TOOLS_DIAGNOSTICS_H
#define TOSA_REWRITE_TOOLS_DIAGNOSTICS_H

#include "mlir/IR/Diagnostics.h"

namespace tosa_rewrite {

/// Prints `error: message`, for what has no place in a file.
mlir::LogicalResult printError(const llvm::Twine &message);

/// Prints diagnostics with their source lines.
class DiagnosticPrinter : public mlir::SourceMgrDiagnosticHandler {
public:
  DiagnosticPrinter(llvm::SourceMgr &sources, mlir::MLIRContext &context);
};

/// From now on a crash, or running out of memory, prints an error that names
/// `input` and the activity, and exits with `status`.
void exitOnCrash(llvm::StringRef input, int status);

/// The same for another thread, which does `activity` until it ends.
void exitOnCrashOfThread(const char *activity);

/// Says what the tool is doing: "reading and verifying it".
void setActivity(const char *activity);

} // namespace tosa_rewrite

#endif
