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

/// The first argument is the program's path. It gets a minute.
ProcessResult runProcess(llvm::ArrayRef<llvm::StringRef> arguments,
                         llvm::StringRef input);

} // namespace tosa_rewrite

#endif
