#include "Legacy/Model.h"

#include "Legacy/Nesting.h"
#include "Legacy/Upgrade.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"

using namespace mlir;

namespace tosa_rewrite {

/// Below this, starting threads costs more than they save.
constexpr size_t minBytesForThreads = 64 << 10;

void Model::emitDiagnostics() {
  for (Diagnostic &diagnostic : std::exchange(diagnostics, {}))
    context.getDiagEngine().emit(std::move(diagnostic));
}

void ReadOptions::prepare(MLIRContext &context) const {
  context.appendDialectRegistry(otherDialects);
  context.loadDialect<tosa::TosaDialect>();
  context.allowUnregisteredDialects(allowUnregisteredDialects);
}

static bool hasBody(Operation &op) {
  return op.getNumRegions() != 0 && !op.getRegion(0).empty();
}

/// Has `parse` fill a new model, and verifies the module.
static std::unique_ptr<Model> attempt(const ReadOptions &options, size_t bytes,
                                      function_ref<void(Model &)> parse) {
  auto model = std::make_unique<Model>();
  options.prepare(model->context);
  ScopedDiagnosticHandler hold(&model->context, [&](Diagnostic &diagnostic) {
    model->diagnostics.push_back(std::move(diagnostic));
  });
  parse(*model);
  if (!model->module)
    return model;
  if (bytes >= minBytesForThreads &&
      llvm::count_if(model->module->getOps(), hasBody) > 1)
    model->context.enableMultithreading();
  if (failed(verify(*model->module)))
    model->module = nullptr;
  return model;
}

static LogicalResult screenText(llvm::SourceMgr &source, MLIRContext &context) {
  const llvm::MemoryBuffer &buffer = *source.getMemoryBuffer(1);
  StringRef text = buffer.getBuffer(), name = buffer.getBufferIdentifier();
  if (text.contains('\0'))
    return emitError(UnknownLoc::get(&context))
           << "'" << name << "' is binary, and neither MLIR text nor bytecode";
  const char *bracket = findExcessNesting(text);
  if (!bracket)
    return success();
  // With a location, the whole line would be printed, and it is likely huge.
  auto [line, column] = source.getLineAndColumn(SMLoc::getFromPointer(bracket));
  return emitError(UnknownLoc::get(&context))
         << name << ":" << line << ":" << column
         << ": the nesting is deeper than the limit of " << maxNesting;
}

static std::pair<unsigned, unsigned> placeOfError(const Model &model) {
  for (const Diagnostic &error : model.diagnostics)
    if (auto place = dyn_cast<FileLineColLoc>(error.getLocation()))
      return {place.getLine(), place.getColumn()};
  return {};
}

static void hintAtOtherDialect(Diagnostic &error) {
  std::string text = error.str();
  StringRef rest = text;
  if (rest.consume_front("custom op '") && !rest.starts_with("tosa.") &&
      rest.split(' ').second.starts_with("expected '"))
    error << "; if an older MLIR wrote this op, it is out of date in another "
             "dialect than TOSA, and must be updated there first";
}

std::unique_ptr<Model> readModel(const std::shared_ptr<llvm::SourceMgr> &source,
                                 const ReadOptions &options) {
  const llvm::MemoryBuffer &buffer = *source->getMemoryBuffer(1);
  bool mayBeOld = !isBytecode(buffer), wasParsed = false;
  auto current = attempt(options, buffer.getBufferSize(), [&](Model &model) {
    if (mayBeOld && failed(screenText(*source, model.context))) {
      mayBeOld = false;
      return;
    }
    model.module = parseSourceFile<ModuleOp>(
        source, ParserConfig(&model.context, /*verifyAfterParse=*/false,
                             &model.resources));
    wasParsed = static_cast<bool>(model.module);
  });
  if (current->module || !mayBeOld)
    return current;

  // A new context, because the first attempt has taken the resources' names.
  Upgrade upgrade;
  auto upgraded = attempt(options, buffer.getBufferSize(), [&](Model &model) {
    if (const RuleSet *rules = options.loadUpgradeRules(model.context))
      upgrade =
          upgradeText(*source, options.otherDialects, *rules,
                      options.upgradeOptions, model.context, model.resources);
    else
      upgrade.foundOldForm = true;
    model.module = std::move(upgrade.module);
  });
  upgraded->wasUpgraded = static_cast<bool>(upgraded->module);
  if (upgraded->module || upgrade.foundOldForm)
    return upgraded;
  // Neither could parse it: the one that got further knows best why.
  if (!upgrade.wasParsed && !wasParsed &&
      placeOfError(*upgraded) > placeOfError(*current))
    current = std::move(upgraded);
  llvm::for_each(current->diagnostics, hintAtOtherDialect);
  return current;
}

} // namespace tosa_rewrite
