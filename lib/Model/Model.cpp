#include "Model/Model.h"

#include "Model/FlatBuffer.h"
#include "Model/Scan.h"
#include "Model/Upgrade.h"
#include "Support/OwnOps.h"
#include "Support/Untrusted.h"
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
  for (const IrdlFile &file : irdlFiles)
    std::ignore = file.loadInto(context);
  if (!buildOfDialects.empty())
    OwnOps::in(context).versions[""] = buildOfDialects;
}

static bool hasBody(Operation &op) {
  return op.getNumRegions() != 0 && !op.getRegion(0).empty();
}

/// Has `fill` make a new model, and verifies the module.
static std::unique_ptr<Model> attempt(const ReadOptions &options, size_t bytes,
                                      function_ref<void(Model &)> fill) {
  auto model = std::make_unique<Model>();
  options.prepare(model->context);
  ScopedDiagnosticHandler hold(&model->context, [&](Diagnostic &diagnostic) {
    model->diagnostics.push_back(std::move(diagnostic));
  });
  fill(*model);
  if (!model->module)
    return model;
  if (bytes >= minBytesForThreads &&
      llvm::count_if(model->module->getOps(), hasBody) > 1)
    model->context.enableMultithreading();
  UntrustedInput untrusted(/*usesThreads=*/true);
  if (failed(verify(*model->module)))
    model->module = nullptr;
  return model;
}

static LogicalResult vetText(llvm::SourceMgr &source, MLIRContext &context,
                             Scan &scan) {
  const llvm::MemoryBuffer &buffer = *source.getMemoryBuffer(1);
  StringRef text = buffer.getBuffer(), name = buffer.getBufferIdentifier();
  if (text.contains('\0'))
    return emitError(UnknownLoc::get(&context))
           << "'" << name
           << "' is binary, and neither MLIR text nor bytecode, nor a .tosa "
              "file";
  scan = scanText(text, context);
  if (!scan.excessNesting)
    return success();
  // With a location, the whole line would be printed, and it is likely huge.
  auto [line, column] =
      source.getLineAndColumn(SMLoc::getFromPointer(scan.excessNesting));
  return emitError(UnknownLoc::get(&context))
         << name << ":" << line << ":" << column
         << ": the nesting is deeper than the limit of " << maxNesting;
}

/// The text with its dense booleans packed as MLIR 22 packs them. Lines and
/// columns stay the same.
static std::shared_ptr<llvm::SourceMgr>
packBooleans(const llvm::MemoryBuffer &buffer, ArrayRef<BooleanHex> booleans) {
  std::string text = buffer.getBuffer().str();
  for (const BooleanHex &hex : booleans) {
    std::string bytes;
    if (!hex.hasBytePerElement() || !llvm::tryGetFromHex(hex.digits, bytes))
      continue;
    std::vector<uint8_t> bits(llvm::divideCeil(bytes.size(), 8));
    for (auto [index, byte] : llvm::enumerate(bytes))
      bits[index / 8] |= (byte != 0 ? 1 : 0) << index % 8;
    std::string packed = llvm::toHex(bits) + '"';
    packed.resize(hex.digits.size() + 1, ' ');
    text.replace(hex.digits.begin() - buffer.getBufferStart(), packed.size(),
                 packed);
  }
  auto source = std::make_shared<llvm::SourceMgr>();
  source->AddNewSourceBuffer(
      llvm::MemoryBuffer::getMemBufferCopy(text, buffer.getBufferIdentifier()),
      {});
  return source;
}

static void parse(const std::shared_ptr<llvm::SourceMgr> &source,
                  Model &model) {
  UntrustedInput untrusted;
  model.module = parseSourceFile<ModuleOp>(
      source, ParserConfig(&model.context, /*verifyAfterParse=*/false,
                           &model.resources));
}

static void hintAtOtherDialect(Diagnostic &error) {
  std::string text = error.str();
  StringRef rest = text;
  if (rest.consume_front("custom op '") && !rest.starts_with("tosa.") &&
      rest.split(' ').second.starts_with("expected '"))
    error << "; if an older MLIR wrote this op, it is out of date in another "
             "dialect than TOSA, and must be updated there first";
  else if (rest.contains("unregistered dialect") ||
           rest.starts_with("dialect '"))
    error << "; for a dialect of your own, pass --irdl-file";
}

static void readBytecode(const std::shared_ptr<llvm::SourceMgr> &source,
                         Model &model) {
  parse(source, model);
  if (model.module)
    return;
  llvm::for_each(model.diagnostics, hintAtOtherDialect);
  StringRef name = source->getMemoryBuffer(1)->getBufferIdentifier();
  emitError(UnknownLoc::get(&model.context))
      << "if a newer LLVM wrote this bytecode, convert it with: tosa-opt "
      << name
      << " --mlir-print-op-generic "
         "--mlir-print-elementsattrs-with-hex-if-larger=-1";
}

static std::pair<unsigned, unsigned> placeOfError(const Model &model) {
  for (const Diagnostic &error : model.diagnostics)
    if (auto place = dyn_cast<FileLineColLoc>(error.getLocation()))
      return {place.getLine(), place.getColumn()};
  return {};
}

/// Reads text that MLIR 22 has failed on. `current` holds that failure.
static std::unique_ptr<Model> readOtherVersion(const llvm::SourceMgr &source,
                                               const ReadOptions &options,
                                               std::unique_ptr<Model> current,
                                               bool wasParsed) {
  // A new context, because the first attempt has taken the resources' names.
  Upgrade upgrade;
  size_t size = source.getMemoryBuffer(1)->getBufferSize();
  auto other = attempt(options, size, [&](Model &model) {
    if (const RuleSet *rules = options.loadUpgradeRules(model.context))
      upgrade =
          upgradeText(source, options.otherDialects, *rules,
                      options.upgradeOptions, model.context, model.resources);
    else
      upgrade.foundOldForm = true;
    model.module = std::move(upgrade.module);
  });
  other->wasUpgraded = other->module && upgrade.foundOldForm;
  other->syntax = upgrade.foundNewForm ? Format::Llvm24 : current->syntax;
  if (other->module || upgrade.foundOldForm || upgrade.foundNewForm ||
      current->diagnostics.empty())
    return other;
  // Neither parser could read it. The one that got further has the more useful
  // error.
  if (!wasParsed &&
      placeOfError(*other).first >=
          placeOfError(*current).first + (upgrade.wasParsed ? 0 : 1))
    current = std::move(other);
  llvm::for_each(current->diagnostics, hintAtOtherDialect);
  return current;
}

std::unique_ptr<Model> readModel(const std::shared_ptr<llvm::SourceMgr> &given,
                                 const ReadOptions &options) {
  std::shared_ptr<llvm::SourceMgr> source = given;
  const llvm::MemoryBuffer &buffer = *given->getMemoryBuffer(1);
  bool isText = false, wasParsed = false;
  auto model = attempt(options, buffer.getBufferSize(), [&](Model &model) {
    Scan scan;
    if (isBytecode(buffer))
      return readBytecode(source, model);
    if (isFlatBuffer(buffer.getBuffer()))
      model.module = readFlatBuffer(source, model.context);
    else
      isText = succeeded(vetText(*source, model.context, scan));
    if (llvm::any_of(scan.booleans,
                     std::mem_fn(&BooleanHex::hasBytePerElement))) {
      source = packBooleans(buffer, scan.booleans);
      model.syntax = Format::Generic;
    }
    if (isText && !scan.hasUnknownProperty)
      parse(source, model);
    wasParsed = static_cast<bool>(model.module);
  });
  if (model->module || !isText)
    return model;
  return readOtherVersion(*source, options, std::move(model), wasParsed);
}

} // namespace tosa_rewrite
