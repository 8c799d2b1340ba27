// The costs that the tool can ask: a command, or the program that started it.

#ifndef TOSA_REWRITE_TOOLS_COSTS_H
#define TOSA_REWRITE_TOOLS_COSTS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <functional>

namespace tosa_rewrite {

/// The cost of the model in a file. Several threads call it at once.
using FileCost =
    std::function<llvm::Expected<std::vector<double>>(llvm::StringRef path)>;

std::vector<std::string> wordsOf(llvm::StringRef command);

/// Runs `command`, with no shell, on the file. The numbers are the last line
/// that it prints.
llvm::Expected<FileCost> costOfCommand(llvm::StringRef command,
                                       unsigned timeoutSeconds);

/// Writes the path and a zero byte to one of these sockets, and reads a line:
/// the numbers, or `!` and a reason.
FileCost costOfCaller(llvm::ArrayRef<int> sockets);

} // namespace tosa_rewrite

#endif
