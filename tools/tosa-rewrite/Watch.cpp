#include "tosa-rewrite/Watch.h"

#include "support/Diagnostics.h"
#include "support/Toolkit.h"
#include "llvm/Support/FileSystem.h"

#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace mlir;
namespace fs = llvm::sys::fs;

namespace tosa_rewrite {

constexpr std::chrono::milliseconds pollInterval(100);

/// Changes when the input, a rule file or an include is saved, made or
/// removed.
static llvm::hash_code fingerprint(StringRef input) {
  llvm::hash_code hash(0);
  auto add = [&](StringRef path) {
    fs::file_status status;
    std::ignore = fs::status(path, status);
    hash = llvm::hash_combine(
        hash, path, status.getSize(),
        status.getLastModificationTime().time_since_epoch().count());
  };
  add(input);
  RuleFileList rules = listRuleFiles();
  llvm::for_each(rules.paths, add);
  return llvm::hash_combine(hash, rules.error);
}

LogicalResult watch(StringRef input, StringRef output,
                    function_ref<LogicalResult()> run) {
  if (input == "-")
    return printError("--watch needs an input file, not standard input");
  if (fs::equivalent(input, output))
    return printError("--watch cannot write to the file that it watches");
  while (true) {
    llvm::hash_code seen = fingerprint(input);
    pid_t child = fork();
    if (child < 0)
      return printError("--watch cannot start a run: " +
                        llvm::errnoAsErrorCode().message());
    if (child == 0)
      std::_Exit(failed(run()) ? 1 : 0);
    int status = 0;
    waitpid(child, &status, 0);
    llvm::errs() << (status == 0 ? "\nDone." : "\nFailed.")
                 << " Watching for changes; press Ctrl-C to stop.\n\n";
    while (fingerprint(input) == seen)
      std::this_thread::sleep_for(pollInterval);
    // An editor may save in several steps.
    std::this_thread::sleep_for(pollInterval / 2);
  }
}

} // namespace tosa_rewrite
