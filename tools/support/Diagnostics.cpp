#include "support/Diagnostics.h"

#include "Support/Untrusted.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/MemAlloc.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/WithColor.h"

#include <csignal>

using namespace mlir;

namespace tosa_rewrite {

LogicalResult printError(const Twine &message) {
  llvm::WithColor::error() << message << '\n';
  return failure();
}

DiagnosticPrinter::DiagnosticPrinter(llvm::SourceMgr &sources,
                                     MLIRContext &context)
    : SourceMgrDiagnosticHandler(sources, &context) {
  setHandler([this](Diagnostic &diagnostic) {
    if (isa<UnknownLoc>(diagnostic.getLocation()) &&
        diagnostic.getSeverity() == DiagnosticSeverity::Error &&
        diagnostic.getNotes().empty())
      std::ignore = printError(diagnostic.str());
    else
      emitDiagnostic(diagnostic);
  });
}

namespace {
struct {
  StringRef input;
  const char *activity = "starting";
  int status = 1;
  const char *causeOfDelay = "";
} crash;
thread_local const char *threadActivity = nullptr;
} // namespace

static void report(const char *cause) {
  SmallString<512> inner;
  llvm::raw_svector_ostream os(inner);
  if (const void *entry = llvm::SavePrettyStackState())
    static_cast<const llvm::PrettyStackTraceEntry *>(entry)->print(os);
  StringRef activity = threadActivity ? threadActivity : crash.activity;
  llvm::errs() << crash.input << ": error: " << cause << " while "
               << (inner.empty() ? activity : inner.str()) << '\n';
  llvm::sys::RunInterruptHandlers();
}

[[noreturn]] static void exitBecause(const char *cause) {
  report(cause);
  std::_Exit(crash.status);
}

/// A fault of our own ends in a signal, so that no test or script can take it
/// for the refusal of a bad input.
[[noreturn]] static void endAfterCrash(const char *causeInMlir,
                                       const char *ownCause) {
  if (UntrustedInput::isInHand())
    exitBecause(causeInMlir);
  report(ownCause);
  llvm::errs() << "This is a bug in tosa-rewrite, and not in the input.\n";
  std::signal(SIGABRT, SIG_DFL);
  std::abort();
}

void exitOnCrash(StringRef input, int status) {
  crash.input = input;
  crash.status = status;
  llvm::sys::AddSignalHandler(
      [](void *) { endAfterCrash("MLIR crashed", "tosa-rewrite crashed"); },
      nullptr);
  llvm::install_bad_alloc_error_handler(
      [](void *, const char *, bool) { exitBecause("out of memory"); });
  llvm::install_out_of_memory_new_handler();
  llvm::install_fatal_error_handler(
      [](void *, const char *cause, bool) { endAfterCrash(cause, cause); });
  // A write past the limit on file size is then an ordinary error.
  std::signal(SIGXFSZ, SIG_IGN);
}

void exitOnCrashOfThread(const char *activity) {
  threadActivity = activity;
  // The handler needs a stack when the thread's own has overflowed.
  constexpr size_t size = 1 << 17;
  stack_t spare{};
  if (sigaltstack(nullptr, &spare) != 0 || spare.ss_flags != SS_DISABLE)
    return;
  spare = {llvm::safe_malloc(size), 0, size};
  llvm::BuryPointer(spare.ss_sp);
  sigaltstack(&spare, nullptr);
}

Watchdog::Watchdog(size_t seconds, const char *cause) {
  crash.causeOfDelay = cause;
  std::signal(SIGALRM, [](int) { exitBecause(crash.causeOfDelay); });
  itimerspec limit{{}, {static_cast<time_t>(seconds), 0}};
  if (timer_t made{};
      timer_create(CLOCK_THREAD_CPUTIME_ID, nullptr, &made) == 0)
    timer_settime(timer.emplace(made), 0, &limit, nullptr);
}

Watchdog::~Watchdog() {
  if (timer)
    timer_delete(*timer);
}

int exitWith(int status) {
  llvm::errs().clear_error();
  return status;
}

void setActivity(const char *activity) { crash.activity = activity; }

} // namespace tosa_rewrite
