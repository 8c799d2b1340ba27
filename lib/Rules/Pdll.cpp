#include "Rules/Pdll.h"

#include "Rules/Config.h"
#include "Rules/Literals.h"
#include "Rules/Tokens.h"
#include "Rules/Validate.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/ThreadPool.h"

using namespace mlir;
namespace sys = llvm::sys;

namespace tosa_rewrite {

constexpr unsigned timeLimitSeconds = 60;

namespace {
struct Run {
  bool succeeded = false;
  std::string output;
  std::string errors;
};

class ScratchFile {
public:
  explicit ScratchFile(StringRef contents = "") {
    int descriptor = -1;
    error = sys::fs::createTemporaryFile("tosa-rewrite", "", descriptor, path);
    if (error)
      return;
    remover.setFile(path);
    llvm::raw_fd_ostream os(descriptor, /*shouldClose=*/true);
    os << contents;
    os.close();
    error = os.error();
    os.clear_error();
  }

  std::string read() const {
    auto buffer = llvm::MemoryBuffer::getFile(path);
    return buffer ? (*buffer)->getBuffer().str() : "";
  }

  SmallString<64> path;
  std::error_code error;

private:
  llvm::FileRemover remover;
};
} // namespace

static Run runProgram(ArrayRef<StringRef> arguments, StringRef input) {
  ScratchFile in(input), out, err;
  for (const ScratchFile *file : {&in, &out, &err})
    if (file->error)
      return {false, "",
              "cannot write a temporary file: " + file->error.message()};
  std::string failure;
  int status = sys::ExecuteAndWait(
      arguments.front(), arguments, /*Env=*/std::nullopt,
      {StringRef(in.path), StringRef(out.path), StringRef(err.path)},
      timeLimitSeconds, /*MemoryLimit=*/0, &failure);
  return {status == 0, out.read(), status < 0 ? failure : err.read()};
}

static std::string findPdll() {
  if (auto chosen = sys::Process::GetEnv("TOSA_REWRITE_PDLL"))
    return *chosen;
  std::string built = std::string(llvmToolsDir) + "/mlir-pdll";
  if (sys::fs::can_execute(built))
    return built;
  auto onPath = sys::findProgramByName("mlir-pdll");
  return onPath ? *onPath : built;
}

/// Changes when the program is replaced, and costs no subprocess.
static std::string identityOf(StringRef program) {
  sys::fs::file_status status;
  std::ignore = sys::fs::status(program, status);
  return llvm::formatv("{0} {1}", status.getSize(),
                       sys::toTimeT(status.getLastModificationTime()));
}

static LogicalResult checkVersion(StringRef pdll, const Run &run,
                                  MLIRContext &context) {
  StringRef version = StringRef(run.output).split("LLVM version ").second;
  version = version.take_until(llvm::isSpace);
  if (version.split('.').first == std::to_string(LLVM_VERSION_MAJOR))
    return success();
  InFlightDiagnostic error = emitError(UnknownLoc::get(&context));
  error << "compiling rules needs mlir-pdll " << LLVM_VERSION_MAJOR << ", but '"
        << pdll << "' ";
  if (!run.succeeded)
    error << "cannot be run (" << StringRef(run.errors).trim() << ")";
  else
    error << "is version " << (version.empty() ? "unknown" : version);
  return error << "; install the package mlir-" << LLVM_VERSION_MAJOR
               << "-tools, or set TOSA_REWRITE_PDLL to the program";
}

static Run compile(StringRef pdll, const Unit &unit) {
  SmallVector<StringRef> arguments{pdll, "-x", "mlir"};
  for (const std::string &dir : unit.searchDirs)
    arguments.append({"-I", dir.empty() ? "." : StringRef(dir)});
  return runProgram(arguments, maskLiterals(unit.text));
}

/// A hint for the message "undefined reference to `name`".
static std::string hintFor(StringRef message, const Unit &unit) {
  if (!message.consume_front("undefined reference to `") ||
      !message.consume_back("`"))
    return "";
  std::vector<StringRef> words = tokenize(unit.text);
  llvm::erase(words, message);
  std::string hint = suggest(message, words);
  if (hint.empty() && NativeTable::standard().lookup(message))
    return "; add #include \"tosa-rewrite.pdll\"";
  return hint;
}

/// Repeats the compiler's messages at their places in the user's files.
static void reportErrors(const RuleSources &sources, const Unit &unit,
                         StringRef errors, MLIRContext &context) {
  const llvm::Regex message(
      R"(^(loc\(")?<stdin>"?:([0-9]+):([0-9]+)\)?: (error|note): (.*))");
  std::vector<Diagnostic> diagnostics;
  for (StringRef text : llvm::split(errors, '\n')) {
    SmallVector<StringRef> parts;
    unsigned line = 0, column = 0;
    if (!message.match(text, &parts) || parts[2].getAsInteger(10, line) ||
        parts[3].getAsInteger(10, column))
      continue;
    Location place = sources.locate(unit, line, column, context);
    if (parts[4] == "error")
      diagnostics.emplace_back(place, DiagnosticSeverity::Error)
          << parts[5] << hintFor(parts[5], unit);
    else if (!diagnostics.empty() &&
             !parts[5].starts_with("see current operation"))
      diagnostics.back().attachNote(place) << parts[5];
  }
  if (diagnostics.empty())
    emitError(FileLineColLoc::get(&context, unit.origin.path, 1, 1))
        << "mlir-pdll failed on this file: " << errors.trim();
  // A mistake in a helper is reported once for each call.
  std::set<std::pair<const void *, std::string>> seen;
  for (Diagnostic &diagnostic : diagnostics)
    if (seen.emplace(diagnostic.getLocation().getAsOpaquePointer(),
                     diagnostic.str())
            .second)
      context.getDiagEngine().emit(std::move(diagnostic));
}

FailureOr<std::vector<std::string>>
runPdll(const RuleSources &sources, const Cache &cache, MLIRContext &context) {
  std::string pdll = findPdll(), identity = identityOf(pdll);
  std::vector<std::string> keys, texts;
  std::map<size_t, Run> runs;
  for (auto [index, unit] : llvm::enumerate(sources.units)) {
    keys.push_back(Cache::keyOf({identity, sources.contentsOf(unit)}));
    std::optional<std::string> cached = cache.load(keys.back());
    if (!cached)
      runs.try_emplace(index);
    texts.push_back(cached.value_or(""));
  }
  if (runs.empty())
    return texts;

  Run version;
  llvm::DefaultThreadPool pool;
  pool.async([&] { version = runProgram({pdll, "--version"}, ""); });
  for (auto &job : runs)
    pool.async([&] { job.second = compile(pdll, sources.units[job.first]); });
  pool.wait();
  if (failed(checkVersion(pdll, version, context)))
    return failure();

  bool allCompiled = true;
  for (auto &[index, run] : runs) {
    if (run.succeeded && !StringRef(run.errors).contains("error:")) {
      cache.store(keys[index], run.output);
      texts[index] = std::move(run.output);
    } else {
      reportErrors(sources, sources.units[index], run.errors, context);
      allCompiled = false;
    }
  }
  if (!allCompiled)
    return failure();
  return texts;
}

} // namespace tosa_rewrite
