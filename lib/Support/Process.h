// Runs another program, such as `mlir-pdll`, Z3 or a cost command. `runProcess`
// feeds it a text on standard input, waits for it, and gives what it printed.

#ifndef TOSA_REWRITE_SUPPORT_PROCESS_H
#define TOSA_REWRITE_SUPPORT_PROCESS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace tosa_rewrite {

struct ProcessResult {
  bool succeeded = false;
  std::string output;
  std::string errors;
};

struct ProcessLimits {
  unsigned seconds = 60;
  /// 0 is no limit.
  unsigned megabytes = 0;
};

/// The first argument is the program's path. If it runs out of time, or this
/// process ends in any way, it is killed with all that it has started.
ProcessResult runProcess(llvm::ArrayRef<llvm::StringRef> arguments,
                         llvm::StringRef input, ProcessLimits limits = {});

/// Kills all that `runProcess` runs, and waits until it is gone. A signal
/// handler may call this.
void killRunningProcesses();

} // namespace tosa_rewrite

#endif
