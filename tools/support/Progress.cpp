#include "support/Progress.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"

namespace tosa_rewrite {

void showProgress(const llvm::Twine &line) {
  static const bool isShown = llvm::sys::Process::StandardErrIsDisplayed();
  if (!isShown)
    return;
  // A line that wraps could not be taken back.
  constexpr size_t maxWidth = 79;
  std::string text;
  llvm::raw_string_ostream os(text);
  printEscapedString(line.str(), os);
  llvm::errs() << "\r\033[K" + text.substr(0, maxWidth);
}

} // namespace tosa_rewrite
