// Feeds libFuzzer's bytes to our readers: the one that `FUZZ_READER` names, or
// else all.

#include "Model/FlatBuffer.h"
#include "Model/Scan.h"
#include "Model/StandIn.h"
#include "Pdll/Declarations.h"
#include "Pdll/Literals.h"
#include "Pdll/Locals.h"
#include "Pdll/Marks.h"
#include "Pdll/Tokens.h"
#include "Pipeline/Recipe.h"
#include "Rules/Build.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"

#include <sys/mman.h>
#include <unistd.h>

using namespace mlir;
using namespace tosa_rewrite;

/// The path of a file in memory that holds `text`, until the next call.
static std::string asFile(StringRef text) {
  static const int descriptor = memfd_create("input", 0);
  if (ftruncate(descriptor, 0) != 0 ||
      pwrite(descriptor, text.data(), text.size(), 0) < 0)
    std::abort();
  return "/dev/fd/" + std::to_string(descriptor);
}

static void readAsRecipe(StringRef text) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  ScopedDiagnosticHandler ignore(&context, [](Diagnostic &) {});
  std::ignore = readRecipe(asFile(text), "", context);
}

static void readAsRules(StringRef text) {
  llvm::consumeError(readMarks(asFile(text)).takeError());
  Locals locals(text);
  locals.markers();
  locals.findUnmarkable();
  maskLiterals(text);
  Declarations declarations(text);
  declarations.findInlineCpp();
  for (StringRef token : tokenize(text))
    declarations.findCalls(text.end(), token.begin(), token.size());
  BuiltRules::deserialize(text);
}

static void readAsOldOp(StringRef text) {
  // MLIR's own attributes and types are not ours to fuzz.
  static MLIRContext real(MLIRContext::Threading::DISABLED);
  real.loadDialect<tosa::TosaDialect>();
  if (scanText(text, real).excessNesting ||
      text.find_first_of("<#!") != StringRef::npos)
    return;
  StandInContext context(DialectRegistry(), real);
  ScopedDiagnosticHandler ignore(&context, [](Diagnostic &) {});
  parseSourceString<ModuleOp>(
      ("func @f(%a: i1, %b: i8) { %0 = tosa.op " + text).str(),
      ParserConfig(&context, /*verifyAfterParse=*/false));
}

static void readAsFlatBuffer(StringRef bytes) {
  if (!isFlatBuffer(bytes))
    return;
  auto source = std::make_shared<llvm::SourceMgr>();
  source->AddNewSourceBuffer(llvm::MemoryBuffer::getMemBufferCopy(bytes), {});
  MLIRContext context(MLIRContext::Threading::DISABLED);
  context.loadDialect<tosa::TosaDialect, func::FuncDialect>();
  ScopedDiagnosticHandler ignore(&context, [](Diagnostic &) {});
  readFlatBuffer(source, context);
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const StringRef chosen = std::getenv("FUZZ_READER");
  std::string text(reinterpret_cast<const char *>(data), size);
  for (auto [name, read] :
       {std::pair<StringRef, void (*)(StringRef)>("rules", readAsRules),
        {"text", readAsOldOp},
        {"tosa", readAsFlatBuffer},
        {"recipe", readAsRecipe}})
    if (chosen.empty() || chosen == name)
      read(text);
  return 0;
}
