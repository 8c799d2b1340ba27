#include "support/Outputs.h"

#include "support/Diagnostics.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"

#include <filesystem>

using namespace mlir;
namespace fs = llvm::sys::fs;

namespace tosa_rewrite {

static LogicalResult cannotWrite(StringRef path, std::error_code error) {
  return printError("cannot write '" + path + "': " + error.message());
}

/// A stream that still holds an error ends the process as it closes.
static LogicalResult flush(llvm::raw_fd_ostream &os, StringRef path) {
  os.flush();
  std::error_code error = os.error();
  os.clear_error();
  return error ? cannotWrite(path, error) : success();
}

LogicalResult flushStandardOutput() { return flush(llvm::outs(), "<stdout>"); }

static LogicalResult writeTo(llvm::raw_fd_ostream &os, StringRef path,
                             Outputs::Writer writer) {
  os.SetBufferSize(1 << 16);
  LogicalResult written = writer(os);
  return failure(failed(flush(os, path)) || failed(written));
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

static bool isFile(StringRef path) { return !path.empty() && path != "-"; }

/// Several outputs may share a device.
static bool areOneFile(StringRef path, StringRef other) {
  return fs::exists(path)
             ? fs::is_regular_file(path) && fs::equivalent(path, other)
             : !fs::exists(other) && followLinks(path) == followLinks(other);
}

void Outputs::protect(StringRef path, StringRef what) {
  if (isFile(path))
    protectedFiles.push_back({path.str(), what.str()});
}

LogicalResult Outputs::reserve(StringRef flag, StringRef path, StringRef what) {
  if (!isFile(path))
    return success();
  for (const Protected &other : protectedFiles)
    if (areOneFile(path, other.path))
      return printError(flag + " would write over " + other.what + ", '" +
                        other.path + "'");
  protect(path, what);
  return success();
}

LogicalResult Outputs::write(StringRef path, Writer writer) {
  if (path == "-")
    return writeTo(llvm::outs(), "<stdout>", writer);
  std::filesystem::path target = followLinks(path);
  int descriptor = 0;
  if (fs::equivalent(target.parent_path().string(), "/dev/fd") &&
      llvm::to_integer(target.filename().string(), descriptor)) {
    llvm::outs().flush();
    llvm::raw_fd_ostream os(descriptor, /*shouldClose=*/false);
    return writeTo(os, path, writer);
  }
  if (!fs::is_regular_file(path) &&
      (fs::exists(path) || fs::is_symlink_file(target.string()))) {
    std::error_code error;
    llvm::raw_fd_ostream os(path, error);
    return error ? cannotWrite(path, error) : writeTo(os, path, writer);
  }

  // LLVM's temporary files would take each `%` in the path for a wildcard.
  std::string temporary = (target.parent_path().string() + "/.tosa-rewrite-" +
                           Twine(llvm::sys::Process::getProcessId()) + "-" +
                           Twine(llvm::sys::Process::GetRandomNumber()))
                              .str();
  if (std::error_code error =
          fs::openFileForWrite(temporary, descriptor, fs::CD_CreateNew))
    return cannotWrite(path, error);
  llvm::sys::RemoveFileOnSignal(temporary);
  staged.push_back({path.str(), temporary, target});
  if (auto permissions = fs::getPermissions(target.string()))
    std::ignore = fs::setPermissions(descriptor, *permissions);
  llvm::raw_fd_ostream os(descriptor, /*shouldClose=*/false);
  LogicalResult written = writeTo(os, path, writer);
  std::error_code error = fs::closeFile(descriptor);
  return error ? cannotWrite(path, error) : written;
}

LogicalResult Outputs::commit() {
  if (failed(flushStandardOutput()))
    return failure();
  for (const Staged &file : staged)
    if (std::error_code error = fs::rename(file.temporary, file.target))
      return cannotWrite(file.path, error);
  staged.clear();
  return success();
}

void Outputs::discard() {
  for (const Staged &file : std::exchange(staged, {}))
    std::ignore = fs::remove(file.temporary);
}

} // namespace tosa_rewrite
