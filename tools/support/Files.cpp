#include "support/Files.h"

#include "mlir/Support/ToolUtilities.h"
#include "support/Diagnostics.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"

#include <fcntl.h>
#include <filesystem>

using namespace mlir;
using llvm::MemoryBuffer;
namespace fs = llvm::sys::fs;

namespace tosa_rewrite {

void reserveStandardStreams() {
  // Writing to a closed standard output must still fail.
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

/// Where `path` leads, which need not exist yet. A link to an open descriptor,
/// such as `/dev/stdout`, is not followed further.
static std::filesystem::path followLinks(StringRef path) {
  namespace files = std::filesystem;
  constexpr unsigned maxLinks = 40;
  std::error_code error;
  files::path target = files::absolute(path.str(), error);
  for (unsigned link = 0; link < maxLinks; ++link) {
    files::path folder = files::weakly_canonical(target.parent_path(), error);
    target = folder / target.filename();
    if (!files::is_symlink(target, error) ||
        files::equivalent(folder, "/dev/fd", error))
      break;
    target = folder / files::read_symlink(target, error);
  }
  return target;
}

static LogicalResult
replaceFile(StringRef path, const std::string &target,
            function_ref<LogicalResult(raw_ostream &)> write) {
  // LLVM's temporary files would take each `%` in the path for a wildcard.
  std::string temporary =
      (llvm::sys::path::parent_path(target) + "/.tosa-rewrite-" +
       Twine(llvm::sys::Process::getProcessId()) + "-" +
       Twine(llvm::sys::Process::GetRandomNumber()))
          .str();
  int descriptor = -1;
  if (std::error_code error =
          fs::openFileForWrite(temporary, descriptor, fs::CD_CreateNew))
    return cannotWrite(path, error.message());
  llvm::sys::RemoveFileOnSignal(temporary);
  llvm::FileRemover remover(temporary);
  if (auto permissions = fs::getPermissions(target))
    std::ignore = fs::setPermissions(descriptor, *permissions);
  llvm::raw_fd_ostream os(descriptor, /*shouldClose=*/false);
  LogicalResult written = writeTo(os, path, write);
  std::error_code error = fs::closeFile(descriptor);
  if (succeeded(written) && !error)
    error = fs::rename(temporary, target);
  return error ? cannotWrite(path, error.message()) : written;
}

LogicalResult writeOutput(StringRef path,
                          function_ref<LogicalResult(raw_ostream &)> write) {
  if (path == "-")
    return writeTo(llvm::outs(), "<stdout>", write);
  std::filesystem::path target = followLinks(path);
  int descriptor = 0;
  if (fs::equivalent(target.parent_path().string(), "/dev/fd") &&
      llvm::to_integer(target.filename().string(), descriptor)) {
    llvm::raw_fd_ostream os(descriptor, /*shouldClose=*/false);
    return writeTo(os, path, write);
  }
  if (fs::is_regular_file(path) ||
      !(fs::exists(path) || fs::is_symlink_file(target.string())))
    return replaceFile(path, target, write);
  // A device or a pipe cannot be replaced.
  std::error_code error;
  llvm::raw_fd_ostream os(path, error);
  return error ? cannotWrite(path, error.message()) : writeTo(os, path, write);
}

LogicalResult checkKeeps(StringRef flag, StringRef path, StringRef other,
                         StringRef what) {
  if (path.empty() || path == "-" || other.empty() || other == "-")
    return success();
  bool isSame =
      fs::exists(path)
          ? fs::is_regular_file(path) && fs::equivalent(path, other)
          : !fs::exists(other) && followLinks(path) == followLinks(other);
  return isSame ? printError(flag + " would write over " + what + ", '" +
                             other + "'")
                : success();
}

} // namespace tosa_rewrite
