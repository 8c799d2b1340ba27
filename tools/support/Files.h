// Opens a tool's input, and splits it for `--split-input-file`.

#ifndef TOSA_REWRITE_TOOLS_FILES_H
#define TOSA_REWRITE_TOOLS_FILES_H

#include "mlir/Support/LLVM.h"
#include "llvm/Support/LogicalResult.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/SourceMgr.h"

namespace tosa_rewrite {

/// Keeps a file from taking the number of a closed standard stream, where it
/// would receive that stream's text.
void reserveStandardStreams();

/// Null after printing an error. `-` is standard input.
std::unique_ptr<llvm::MemoryBuffer> openInput(llvm::StringRef path);

/// Calls `handle` on the input, or with `split` on each of its `// -----`
/// parts. A part keeps the file's name and line numbers.
mlir::LogicalResult forEachPart(
    std::unique_ptr<llvm::MemoryBuffer> input, bool split,
    llvm::function_ref<mlir::LogicalResult(std::shared_ptr<llvm::SourceMgr>)>
        handle);

} // namespace tosa_rewrite

#endif
