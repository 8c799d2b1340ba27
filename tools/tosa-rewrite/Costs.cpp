#include "tosa-rewrite/Costs.h"

#include "Support/Process.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/StringSaver.h"

#include <condition_variable>
#include <csignal>
#include <mutex>
#include <sys/prctl.h>
#include <sys/socket.h>

using namespace llvm;

namespace tosa_rewrite {

static StringRef lastLineOf(StringRef text) {
  constexpr size_t maxLength = 400;
  text = text.rtrim();
  return text.substr(text.rfind('\n') + 1).take_front(maxLength);
}

static Expected<std::vector<double>> parseNumbers(StringRef line) {
  if (Regex("[0-9],[0-9]{3}([^0-9]|$)").match(line))
    return createStringError(
        "in the cost's last line, a comma may part two numbers or group the "
        "digits of one; part numbers with spaces, and do not group: " +
        line);
  SmallVector<StringRef> words;
  SplitString(line, words, " \t,");
  std::vector<double> numbers(words.size());
  for (auto [word, number] : zip(words, numbers))
    if (!to_float(word, number))
      return createStringError("the cost's last line is not numbers: " + line);
  return numbers;
}

/// So that no back end outlives this process, not even for a moment.
static void takeChargeOfDescendants() {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  for (int ending : {SIGHUP, SIGINT, SIGTERM})
    if (std::signal(ending, [](int number) {
          killRunningProcesses();
          sys::RunInterruptHandlers();
          std::signal(number, SIG_DFL);
          std::raise(number);
        }) == SIG_IGN)
      std::signal(ending, SIG_IGN);
}

std::vector<std::string> wordsOf(StringRef command) {
  BumpPtrAllocator allocator;
  StringSaver saver(allocator);
  SmallVector<const char *> parsed;
  cl::TokenizeGNUCommandLine(command, saver, parsed);
  return {parsed.begin(), parsed.end()};
}

Expected<FileCost> costOfCommand(StringRef command, unsigned timeoutSeconds) {
  std::vector<std::string> words = wordsOf(command);
  if (words.empty() || words.front().empty())
    return createStringError("the command is empty");
  ErrorOr<std::string> program = sys::findProgramByName(words.front());
  if (!program || !sys::fs::can_execute(*program))
    return createStringError("'" + words.front() + "' is not a program");
  words.front() = *program;
  takeChargeOfDescendants();
  if (!is_contained(words, "{}"))
    words.emplace_back("{}");
  return [=](StringRef path) -> Expected<std::vector<double>> {
    SmallVector<StringRef> arguments(words.begin(), words.end());
    llvm::replace(arguments, StringRef("{}"), path);
    ProcessResult result = runProcess(arguments, "", {timeoutSeconds});
    if (result.succeeded)
      return parseNumbers(lastLineOf(result.output));
    StringRef reason = lastLineOf(result.errors);
    return createStringError("the cost's command has failed" +
                             Twine(reason.empty() ? "" : ": ") + reason);
  };
}

namespace {
class Sockets {
public:
  explicit Sockets(ArrayRef<int> sockets) : idle(sockets) {}

  /// Empty if the caller is gone.
  std::string ask(StringRef question) {
    int socket = take();
    llvm::scope_exit giveBack([&] {
      std::scoped_lock lock(mutex);
      idle.push_back(socket);
      freed.notify_one();
    });
    std::string answer;
    send(socket, question.data(), question.size(), MSG_NOSIGNAL);
    for (char each = 0; recv(socket, &each, 1, 0) == 1 && each != '\n';)
      answer += each;
    return answer;
  }

private:
  int take() {
    std::unique_lock lock(mutex);
    freed.wait(lock, [&] { return !idle.empty(); });
    return idle.pop_back_val();
  }

  std::mutex mutex;
  std::condition_variable freed;
  SmallVector<int> idle;
};
} // namespace

FileCost costOfCaller(ArrayRef<int> sockets) {
  return [shared = std::make_shared<Sockets>(sockets)](
             StringRef path) -> Expected<std::vector<double>> {
    std::string answer = shared->ask(path.str() + '\0');
    if (StringRef reason = answer; reason.consume_front("!"))
      return createStringError(reason);
    return parseNumbers(answer);
  };
}

} // namespace tosa_rewrite
