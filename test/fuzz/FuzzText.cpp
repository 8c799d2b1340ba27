// Feeds libFuzzer's bytes to the code of ours that reads text.

#include "Model/Scan.h"
#include "Model/StandIn.h"
#include "Rules/Build.h"
#include "Pdll/Literals.h"
#include "Pdll/Declarations.h"
#include "Pdll/Tokens.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"

using namespace mlir;
using namespace tosa_rewrite;

static void readAsRules(StringRef text) {
  maskLiterals(text);
  Outline outline(text);
  outline.findInlineCpp();
  for (StringRef token : tokenize(text))
    outline.findCalls(text.end(), token.begin(), token.size());
  BuiltRules::deserialize(text);
}

static void readAsOldOp(StringRef text) {
  // MLIR's own attributes and types are not ours to fuzz.
  if (findExcessNesting(text) || text.find_first_of("<#!") != StringRef::npos)
    return;
  MLIRContext context(MLIRContext::Threading::DISABLED);
  loadStandInDialect(context);
  ScopedDiagnosticHandler ignore(&context, [](Diagnostic &) {});
  parseSourceString<ModuleOp>(
      ("func @f(%a: i1, %b: i8) { %0 = tosa.op " + text).str(),
      ParserConfig(&context, /*verifyAfterParse=*/false));
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  StringRef text(reinterpret_cast<const char *>(data), size);
  readAsRules(text);
  readAsOldOp(text);
  return 0;
}
