// How the tools tell of errors, their own crashes included.

#ifndef TOSA_REWRITE_TOOLS_DIAGNOSTICS_H
#define TOSA_REWRITE_TOOLS_DIAGNOSTICS_H

#include "mlir/IR/Diagnostics.h"

#include <ctime>

namespace tosa_rewrite {

/// Prints `error: message`, for what has no place in a file.
mlir::LogicalResult printError(const llvm::Twine &message);

/// Prints diagnostics with their source lines.
class DiagnosticPrinter : public mlir::SourceMgrDiagnosticHandler {
public:
  DiagnosticPrinter(llvm::SourceMgr &sources, mlir::MLIRContext &context);
};

/// From now on a crash prints an error that names `input` and the activity. If
/// MLIR has crashed on a user's input, or memory has run out, the tool exits
/// with `status`. Any other crash is a bug of ours, and ends in SIGABRT.
void exitOnCrash(llvm::StringRef input, int status);

/// The same for another thread, which does `activity` until it ends.
void exitOnCrashOfThread(const char *activity);

/// Ends the run with that status, for `cause`, if it still lives when its
/// thread has had that much processor time.
class Watchdog {
public:
  Watchdog(size_t seconds, const char *cause);
  Watchdog(const Watchdog &) = delete;
  Watchdog &operator=(const Watchdog &) = delete;
  ~Watchdog();

private:
  std::optional<timer_t> timer;
};

/// The status for `main` to return. A closed or full standard error would
/// otherwise change it as the process ends.
int exitWith(int status);

/// Says what the tool is doing: "reading and verifying it".
void setActivity(const char *activity);

} // namespace tosa_rewrite

#endif
