#include "support/Files.h"

#include "mlir/Support/ToolUtilities.h"
#include "support/Diagnostics.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace mlir;
using llvm::MemoryBuffer;
namespace fs = llvm::sys::fs;

namespace tosa_rewrite {

std::unique_ptr<MemoryBuffer> openInput(StringRef path) {
  // Bytecode asks that its resources be aligned.
  auto file = MemoryBuffer::getFileOrSTDIN(path, /*IsText=*/false,
                                           /*RequiresNullTerminator=*/true,
                                           llvm::Align(4096));
  if (!file) {
    std::ignore =
        printError("cannot read '" + path + "': " + file.getError().message());
    return nullptr;
  }
  StringRef text = (*file)->getBuffer(), name = (*file)->getBufferIdentifier();
  bool hasByteOrderMark = text.consume_front("\xEF\xBB\xBF");
  if (text.ltrim().empty()) {
    std::ignore = printError("'" + name + "' is empty");
    return nullptr;
  }
  return hasByteOrderMark ? MemoryBuffer::getMemBufferCopy(text, name)
                          : std::move(*file);
}

LogicalResult forEachPart(
    std::unique_ptr<MemoryBuffer> input, bool split,
    function_ref<LogicalResult(std::shared_ptr<llvm::SourceMgr>)> handle) {
  auto handleBuffer = [&](std::unique_ptr<MemoryBuffer> buffer) {
    auto source = std::make_shared<llvm::SourceMgr>();
    source->AddNewSourceBuffer(std::move(buffer), {});
    return handle(std::move(source));
  };
  if (!split)
    return handleBuffer(std::move(input));
  bool allHandled = true;
  std::string linesBefore;
  for (StringRef part : llvm::split(input->getBuffer(), kDefaultSplitMarker)) {
    allHandled &= succeeded(handleBuffer(MemoryBuffer::getMemBufferCopy(
        linesBefore + part.ltrim('-').str(), input->getBufferIdentifier())));
    linesBefore.append(part.count('\n'), '\n');
  }
  return success(allHandled);
}

static LogicalResult cannotWrite(StringRef path, const Twine &cause) {
  return printError("cannot write '" + path + "': " + cause);
}

static LogicalResult writeTo(llvm::raw_fd_ostream &os, StringRef path,
                             function_ref<LogicalResult(raw_ostream &)> write) {
  os.SetBufferSize(1 << 16);
  LogicalResult written = write(os);
  os.flush();
  std::error_code error = os.error();
  os.clear_error();
  return error ? cannotWrite(path, error.message()) : written;
}

LogicalResult writeOutput(StringRef path,
                          function_ref<LogicalResult(raw_ostream &)> write) {
  if (path == "-")
    return writeTo(llvm::outs(), "<stdout>", write);
  fs::file_status old;
  bool exists = !fs::status(path, old);
  // A device or a pipe cannot be replaced.
  if (exists && !fs::is_regular_file(old)) {
    std::error_code error;
    llvm::raw_fd_ostream os(path, error);
    return error ? cannotWrite(path, error.message())
                 : writeTo(os, path, write);
  }
  SmallString<128> target;
  if (fs::real_path(path, target))
    target = path;
  auto temporary = fs::TempFile::create(target + ".%%%%%%.tmp");
  if (!temporary)
    return cannotWrite(path, toString(temporary.takeError()));
  if (exists)
    std::ignore = fs::setPermissions(temporary->FD, old.permissions());
  llvm::raw_fd_ostream os(temporary->FD, /*shouldClose=*/false);
  if (failed(writeTo(os, path, write))) {
    consumeError(temporary->discard());
    return failure();
  }
  if (llvm::Error error = temporary->keep(target))
    return cannotWrite(path, toString(std::move(error)));
  return success();
}

} // namespace tosa_rewrite
