#include "Pdll/Pdll.h"

#include "Pdll/Config.h"
#include "Pdll/Literals.h"
#include "Pdll/Tokens.h"
#include "Support/Nearest.h"
#include "Support/Process.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/ThreadPool.h"

using namespace mlir;
namespace sys = llvm::sys;

namespace tosa_rewrite {

static std::string findPdll(StringRef dataDir) {
  if (auto chosen = sys::Process::GetEnv("TOSA_REWRITE_PDLL"))
    return *chosen;
  // A wheel carries its own copy of the compiler.
  if (std::string own = (dataDir + "/llvm/bin/mlir-pdll").str();
      sys::fs::can_execute(own))
    return own;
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

static LogicalResult checkVersion(StringRef pdll, const ProcessResult &run,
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
  // If the program exists, installing a package would not help.
  if (!run.succeeded && sys::fs::can_execute(pdll))
    return error;
  return error << "; install the package mlir-" << LLVM_VERSION_MAJOR
               << "-tools, or set TOSA_REWRITE_PDLL to the program";
}

static ProcessResult compile(StringRef pdll, const Unit &unit, StringRef text) {
  SmallVector<StringRef> arguments{pdll, "-x", "mlir"};
  for (const std::string &dir : unit.searchDirs)
    arguments.append({"-I", dir.empty() ? "." : StringRef(dir)});
  return runProcess(arguments, text);
}

static std::string hintFor(StringRef message, const Expansion &unit) {
  if (message.contains("expected a bindable user"))
    return "; use it in a guard, or if a helper only returns it, write it in "
           "the return";
  if (message.contains("must form a connected component"))
    return "; an op that a filter describes binds nothing, and an AnyOf must "
           "be an operand of a matched op, or the root";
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
static void reportErrors(const Expansion &unit, StringRef errors,
                         MLIRContext &context) {
  const llvm::Regex message(
      R"(^(loc\(")?<stdin>"?:([0-9]+):([0-9]+)\)?: (error|note): (.*))");
  std::vector<Diagnostic> diagnostics;
  for (StringRef text : llvm::split(errors, '\n')) {
    SmallVector<StringRef> parts;
    unsigned line = 0, column = 0;
    if (!message.match(text, &parts) || parts[2].getAsInteger(10, line) ||
        parts[3].getAsInteger(10, column))
      continue;
    Location place = unit.locate(line, column, context);
    if (parts[4] == "error")
      diagnostics.emplace_back(place, DiagnosticSeverity::Error)
          << parts[5] << hintFor(parts[5], unit);
    else if (!diagnostics.empty() &&
             !parts[5].starts_with("see current operation"))
      diagnostics.back().attachNote(place) << parts[5];
  }
  if (diagnostics.empty())
    emitError(FileLineColLoc::get(&context, unit.unit.origin.path, 1, 1))
        << "mlir-pdll failed on this file: " << errors.trim();
  // A mistake in a helper is reported once for each call.
  std::set<std::pair<const void *, std::string>> seen;
  for (Diagnostic &diagnostic : diagnostics)
    if (seen.emplace(diagnostic.getLocation().getAsOpaquePointer(),
                     diagnostic.str())
            .second)
      context.getDiagEngine().emit(std::move(diagnostic));
}

FailureOr<std::vector<std::string>> runPdll(const RuleSources &sources,
                                            ArrayRef<Expansion> units,
                                            StringRef dataDir,
                                            MLIRContext &context) {
  Cache cache(dataDir);
  std::string pdll = findPdll(dataDir), identity = identityOf(pdll);
  std::vector<std::string> keys, texts;
  std::map<size_t, ProcessResult> runs;
  for (auto [index, unit] : llvm::enumerate(units)) {
    keys.push_back(Cache::keyOf({identity, sources.digestOf(unit.unit)}));
    std::optional<std::string> cached = cache.load(keys.back());
    if (!cached)
      runs.try_emplace(index);
    texts.push_back(cached.value_or(""));
  }
  if (runs.empty())
    return texts;

  ProcessResult version;
  llvm::DefaultThreadPool pool;
  pool.async([&] { version = runProcess({pdll, "--version"}, ""); });
  for (auto &job : runs) {
    const Expansion &unit = units[job.first];
    std::string text = maskLiterals(unit.text);
    bool hasDefinitions = llvm::any_of(unit.unit.files, [&](unsigned file) {
      return StringRef(sources.files[file].path).ends_with(".td");
    });
    maskOps(text, hasDefinitions, context);
    pool.async([&, text] { job.second = compile(pdll, unit.unit, text); });
  }
  pool.wait();
  if (failed(checkVersion(pdll, version, context)))
    return failure();

  bool allCompiled = true;
  for (auto &[index, run] : runs) {
    if (run.succeeded && !StringRef(run.errors).contains("error:")) {
      cache.store(keys[index], run.output);
      texts[index] = std::move(run.output);
    } else {
      reportErrors(units[index], run.errors, context);
      allCompiled = false;
    }
  }
  if (!allCompiled)
    return failure();
  return texts;
}

} // namespace tosa_rewrite
