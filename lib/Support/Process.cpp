#include "Support/Process.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"

#include <array>
#include <atomic>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace llvm;

namespace tosa_rewrite {

namespace {
/// A file in memory, which needs no folder and cannot be left behind.
class MemoryFile {
public:
  MemoryFile() = default;
  MemoryFile(const MemoryFile &) = delete;
  MemoryFile &operator=(const MemoryFile &) = delete;
  ~MemoryFile() { close(descriptor); }

  bool fill(StringRef text) const {
    return pwrite(descriptor, text.data(), text.size(), 0) ==
           static_cast<ssize_t>(text.size());
  }

  std::string read() const {
    SmallString<0> text;
    lseek(descriptor, 0, SEEK_SET);
    consumeError(sys::fs::readNativeFileToEOF(descriptor, text));
    return text.str().str();
  }

  const int descriptor = memfd_create("tosa-rewrite", MFD_CLOEXEC);
};
} // namespace

/// Starts a program with these standard streams in the process `group`, or in a
/// new one for 0. LLVM's own functions cannot set a group.
static ErrorOr<pid_t> spawn(ArrayRef<StringRef> arguments,
                            std::array<int, 3> streams, pid_t group) {
  std::vector<std::string> words(arguments.begin(), arguments.end());
  std::vector<char *> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string &word : words)
    pointers.push_back(word.data());
  pointers.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (auto [number, stream] : enumerate(streams))
    posix_spawn_file_actions_adddup2(&actions, stream,
                                     static_cast<int>(number));
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  posix_spawnattr_setpgroup(&attributes, group);
  pid_t child = 0;
  int error = posix_spawn(&child, pointers.front(), &actions, &attributes,
                          pointers.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0)
    return std::error_code(error, std::generic_category());
  return child;
}

/// The status of `child`, or nothing if it still runs after that long.
static std::optional<int> waitFor(pid_t child, unsigned seconds) {
  using namespace std::chrono;
  steady_clock::time_point start = steady_clock::now();
  int status = 0;
  while (waitpid(child, &status, seconds == 0 ? 0 : WNOHANG) == 0) {
    nanoseconds elapsed = steady_clock::now() - start;
    if (elapsed > std::chrono::seconds(seconds))
      return std::nullopt;
    std::this_thread::sleep_for(
        std::clamp<nanoseconds>(elapsed / 32, 100us, 10ms));
  }
  return status;
}

/// Also waits for those that have passed to this process, if it is a subreaper.
static void killGroup(pid_t group) {
  kill(-group, SIGKILL);
  while (waitpid(-group, nullptr, 0) > 0)
    ;
}

/// A signal handler can take no lock. With no free entry, a group is only left
/// to its leader.
static std::array<std::atomic<pid_t>, 256> runningGroups;

static void replaceGroup(pid_t old, pid_t group) {
  for (std::atomic<pid_t> &entry : runningGroups)
    if (pid_t expected = old; entry.compare_exchange_strong(expected, group))
      return;
}

void killRunningProcesses() {
  for (pid_t group : runningGroups)
    if (group != 0)
      killGroup(group);
}

static ProcessResult cannotStart(std::error_code error) {
  return {false, "", error.message()};
}

ProcessResult runProcess(ArrayRef<StringRef> arguments, StringRef input,
                         ProcessLimits limits) {
  MemoryFile in, out, err;
  std::array<int, 2> lifeline{};
  if (out.descriptor < 0 || err.descriptor < 0 || !in.fill(input) ||
      pipe2(lifeline.data(), O_CLOEXEC) != 0)
    return cannotStart(errnoAsErrorCode());
  scope_exit closeLifeline([&] { for_each(lifeline, close); });

  // No handler sees a SIGKILL. So a shell leads the group, and kills it when
  // the pipe closes, which happens as this process ends.
  ErrorOr<pid_t> leader =
      spawn({"/bin/sh", "-c", "trap '' HUP TERM; read _; kill -KILL 0"},
            {lifeline[0], err.descriptor, err.descriptor}, 0);
  if (!leader)
    return cannotStart(leader.getError());
  replaceGroup(0, *leader);
  scope_exit dismissLeader([&] {
    replaceGroup(*leader, 0);
    if (waitpid(*leader, nullptr, WNOHANG) == 0) {
      kill(*leader, SIGKILL);
      waitFor(*leader, 0);
    }
  });
  ErrorOr<pid_t> child = spawn(
      arguments, {in.descriptor, out.descriptor, err.descriptor}, *leader);
  if (!child)
    return cannotStart(child.getError());
  if (rlim_t bytes = rlim_t{limits.megabytes} << 20; bytes != 0) {
    rlimit limit{bytes, bytes};
    prlimit(*child, RLIMIT_DATA, &limit, nullptr);
  }

  std::optional<int> status = waitFor(*child, limits.seconds);
  if (!status) {
    kill(*child, SIGKILL);
    killGroup(*leader);
    return {false, out.read(),
            "it has taken more than " + std::to_string(limits.seconds) + " s"};
  }
  return {*status == 0, out.read(),
          WIFSIGNALED(*status) ? strsignal(WTERMSIG(*status)) : err.read()};
}

} // namespace tosa_rewrite
