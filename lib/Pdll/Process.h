// Runs another program on a text.

#ifndef TOSA_REWRITE_PDLL_PROCESS_H
#define TOSA_REWRITE_PDLL_PROCESS_H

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

/// The first argument is the program's path.
ProcessResult runProcess(llvm::ArrayRef<llvm::StringRef> arguments,
                         llvm::StringRef input, ProcessLimits limits = {});

} // namespace tosa_rewrite

#endif
