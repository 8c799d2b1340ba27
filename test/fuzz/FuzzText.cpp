// Feeds libFuzzer's bytes to the code of ours that reads text and `.tosa`.

#include "Model/FlatBuffer.h"
#include "Model/Scan.h"
#include "Model/StandIn.h"
#include "Pdll/Declarations.h"
#include "Pdll/Literals.h"
#include "Pdll/Tokens.h"
#include "Rules/Build.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"

using namespace mlir;
using namespace tosa_rewrite;

static void readAsRules(StringRef text) {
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
  auto source = std::make_shared<llvm::SourceMgr>();
  source->AddNewSourceBuffer(llvm::MemoryBuffer::getMemBufferCopy(bytes), {});
  MLIRContext context(MLIRContext::Threading::DISABLED);
  context.loadDialect<tosa::TosaDialect, func::FuncDialect>();
  ScopedDiagnosticHandler ignore(&context, [](Diagnostic &) {});
  readFlatBuffer(source, context);
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  StringRef text(reinterpret_cast<const char *>(data), size);
  if (isFlatBuffer(text)) {
    readAsFlatBuffer(text);
    return 0;
  }
  readAsRules(text);
  readAsOldOp(text);
  return 0;
}
