#include "support/Files.h"

#include "mlir/Support/ToolUtilities.h"
#include "support/Diagnostics.h"
#include "llvm/ADT/StringExtras.h"

#include <fcntl.h>

using namespace mlir;
using llvm::MemoryBuffer;

namespace tosa_rewrite {

void reserveStandardStreams() {
  // A closed standard stream is reopened so that no file takes its number, but
  // in a way that makes writing to it fail.
  for (int descriptor : {0, 1, 2})
    if (fcntl(descriptor, F_GETFD) < 0)
      open("/dev/null", descriptor == 2 ? O_WRONLY : O_RDONLY);
}

/// Bytecode asks that its resources be aligned.
constexpr size_t inputAlignment = 4096;

static std::unique_ptr<MemoryBuffer> alignedCopy(StringRef text,
                                                 StringRef name) {
  auto copy = llvm::WritableMemoryBuffer::getNewUninitMemBuffer(
      text.size(), name, llvm::Align(inputAlignment));
  llvm::copy(text, copy->getBufferStart());
  return copy;
}

std::unique_ptr<MemoryBuffer> openInput(StringRef path) {
  auto file = MemoryBuffer::getFileOrSTDIN(path, /*IsText=*/false,
                                           /*RequiresNullTerminator=*/true,
                                           llvm::Align(inputAlignment));
  if (!file) {
    std::ignore =
        printError("cannot read '" + path + "': " + file.getError().message());
    return nullptr;
  }
  StringRef text = (*file)->getBuffer(), name = (*file)->getBufferIdentifier();
  text.consume_front("\xEF\xBB\xBF");
  if (text.ltrim().empty()) {
    std::ignore = printError("'" + name + "' is empty");
    return nullptr;
  }
  // What came through a pipe, or follows a byte-order mark, is not aligned.
  return llvm::isAddrAligned(llvm::Align(inputAlignment), text.data())
             ? std::move(*file)
             : alignedCopy(text, name);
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

} // namespace tosa_rewrite
