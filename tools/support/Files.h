// Opens a tool's input, and replaces its output whole or not at all.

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

/// If `write` or the disk fails, what was at `path` stays. `-` is standard
/// output.
mlir::LogicalResult
writeOutput(llvm::StringRef path,
            llvm::function_ref<mlir::LogicalResult(llvm::raw_ostream &)> write);

/// Fails, with an error, if `flag` would write over `other`, which is `what`.
mlir::LogicalResult checkKeeps(llvm::StringRef flag, llvm::StringRef path,
                               llvm::StringRef other, llvm::StringRef what);

} // namespace tosa_rewrite

#endif
