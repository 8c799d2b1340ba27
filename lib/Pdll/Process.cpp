#include "Pdll/Process.h"

#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/raw_ostream.h"

#include <csignal>
#include <future>

using namespace llvm;

namespace tosa_rewrite {

namespace {
class ScratchFile {
public:
  explicit ScratchFile(StringRef contents = "") {
    int descriptor = -1;
    error = sys::fs::createTemporaryFile("tosa-rewrite", "", descriptor, path);
    if (error)
      return;
    remover.setFile(path);
    sys::RemoveFileOnSignal(path);
    raw_fd_ostream os(descriptor, /*shouldClose=*/true);
    os << contents;
    os.close();
    error = os.error();
    os.clear_error();
  }

  ScratchFile(const ScratchFile &) = delete;
  ScratchFile &operator=(const ScratchFile &) = delete;
  ~ScratchFile() { sys::DontRemoveFileOnSignal(path); }

  std::string read() const {
    auto buffer = MemoryBuffer::getFile(path);
    return buffer ? (*buffer)->getBuffer().str() : "";
  }

  SmallString<64> path;
  std::error_code error;

private:
  FileRemover remover;
};
} // namespace

ProcessResult runProcess(ArrayRef<StringRef> arguments, StringRef input,
                         ProcessLimits limits) {
  ScratchFile in(input), out, err;
  for (const ScratchFile *file : {&in, &out, &err})
    if (file->error)
      return {false, "",
              "cannot write a temporary file: " + file->error.message()};
  std::string failure;
  bool cannotStart = false;
  sys::ProcessInfo child = sys::ExecuteNoWait(
      arguments.front(), arguments, /*Env=*/std::nullopt,
      {StringRef(in.path), StringRef(out.path), StringRef(err.path)},
      limits.megabytes, &failure, &cannotStart);
  if (cannotStart)
    return {false, "", failure};
  // LLVM's own time limit is an alarm, of which threads have one between them.
  std::future<int> exit = std::async(std::launch::async, [&] {
    return sys::Wait(child, std::nullopt, &failure).ReturnCode;
  });
  if (limits.seconds != 0 &&
      exit.wait_for(std::chrono::seconds(limits.seconds)) ==
          std::future_status::timeout) {
    kill(child.Pid, SIGKILL);
    exit.wait();
    return {false, out.read(),
            "it has taken more than " + std::to_string(limits.seconds) + " s"};
  }
  int status = exit.get();
  return {status == 0, out.read(), status < 0 ? failure : err.read()};
}

} // namespace tosa_rewrite
