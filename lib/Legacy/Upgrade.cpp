#include "Legacy/Upgrade.h"

#include "Legacy/StandIn.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace tosa_rewrite {

namespace {
struct FiringFlag : Observer {
  void didFire(const Firing &) override { isSet = true; }
  bool isSet = false;
};
} // namespace

static Location copyTo(MLIRContext &context, Location location) {
  if (auto place = location->findInstanceOf<FileLineColLoc>())
    return FileLineColLoc::get(&context, place.getFilename(), place.getLine(),
                               place.getColumn());
  return NameLoc::get(
      StringAttr::get(&context, llvm::formatv("{0}", location).str()));
}

static void forward(Diagnostic &original, MLIRContext &context) {
  Diagnostic copy(copyTo(context, original.getLocation()),
                  original.getSeverity());
  copy << original.str();
  for (Diagnostic &note : original.getNotes())
    copy.attachNote(copyTo(context, note.getLocation())) << note.str();
  context.getDiagEngine().emit(std::move(copy));
}

/// Rules then see one kind of attribute, however the file wrote it.
static void mergeProperties(Operation *op) {
  if (op->getName().getDialectNamespace() != "tosa")
    return;
  auto properties =
      dyn_cast_if_present<DictionaryAttr>(op->getPropertiesAsAttribute());
  if (!properties)
    return;
  *op->getPropertiesStorage().as<Attribute *>() = {};
  for (NamedAttribute property : properties)
    op->setDiscardableAttr(property.getName(), property.getValue());
}

/// The stand-in took any `#tosa` attribute; the real dialect must know them.
static LogicalResult checkAttributesExist(ModuleOp module,
                                          MLIRContext &context) {
  WalkResult result = module.walk([&](Operation *op) {
    return op->getRawDictionaryAttrs().walk(
        [&](OpaqueAttr opaque) -> WalkResult {
          {
            ScopedDiagnosticHandler ignore(&context, [](Diagnostic &) {});
            if (parseAttribute(llvm::formatv("{0}", Attribute(opaque)).str(),
                               &context))
              return success();
          }
          return emitError(op->getLoc())
                 << "TOSA 1.0 has no attribute " << opaque;
        });
  });
  return failure(result.wasInterrupted());
}

/// A real op discards an attribute of a kind that it does not expect.
static LogicalResult checkNothingWasLost(ModuleOp before, ModuleOp after) {
  SmallVector<Operation *> originals;
  before.walk([&](Operation *op) { originals.push_back(op); });
  Operation **original = originals.begin();
  WalkResult result = after.walk([&](Operation *op) -> WalkResult {
    for (NamedAttribute each : (*original++)->getDiscardableAttrs()) {
      Attribute kept = op->getAttr(each.getName().strref());
      if (!kept || (kept.getTypeID() != each.getValue().getTypeID() &&
                    !isa<OpaqueAttr>(each.getValue())))
        return op->emitOpError() << "attribute '" << each.getName().strref()
                                 << "' has a value of the wrong kind";
    }
    return success();
  });
  return failure(result.wasInterrupted());
}

static OwningOpRef<ModuleOp> copyTo(MLIRContext &context, ModuleOp module) {
  std::string bytes;
  llvm::raw_string_ostream os(bytes);
  if (failed(writeBytecodeToFile(module, os)))
    return {};
  // A buffer of its own is aligned as resources need.
  auto sources = std::make_shared<llvm::SourceMgr>();
  auto buffer = llvm::WritableMemoryBuffer::getNewUninitMemBuffer(
      bytes.size(), "the upgraded module", llvm::Align(4096));
  llvm::copy(bytes, buffer->getBufferStart());
  sources->AddNewSourceBuffer(std::move(buffer), {});
  auto copy = parseSourceFile<ModuleOp>(
      sources, ParserConfig(&context, /*verifyAfterParse=*/false));
  if (!copy || failed(checkNothingWasLost(module, *copy)))
    return {};
  return copy;
}

Upgrade upgradeText(const llvm::SourceMgr &text,
                    const DialectRegistry &otherDialects, const RuleSet &rules,
                    RewriteOptions options, MLIRContext &context,
                    FallbackAsmResourceMap &resources) {
  MLIRContext scratch(otherDialects, MLIRContext::Threading::DISABLED);
  scratch.allowUnregisteredDialects(context.allowsUnregisteredDialects());
  loadStandInDialect(scratch);
  Upgrade upgrade;
  ScopedDiagnosticHandler forwarder(
      &scratch, [&](Diagnostic &diagnostic) { forward(diagnostic, context); });
  auto old = parseSourceFile<ModuleOp>(
      text, ParserConfig(&scratch, /*verifyAfterParse=*/false, &resources));
  if (!old)
    return upgrade;
  upgrade.wasParsed = true;
  old->walk(mergeProperties);

  FiringFlag fired;
  options.observers.push_back(&fired);
  FailureOr<FrozenRewritePatternSet> patterns = rules.freeze(scratch);
  bool applied = succeeded(patterns) &&
                 succeeded(applyRules(*old, rules, *patterns, options));
  for (Observer *observer : options.observers)
    observer->willLeave();
  if (applied && failed(checkAttributesExist(*old, context)))
    return {};
  upgrade.foundOldForm = fired.isSet || !applied;
  if (applied)
    upgrade.module = copyTo(context, *old);
  return upgrade;
}

} // namespace tosa_rewrite
