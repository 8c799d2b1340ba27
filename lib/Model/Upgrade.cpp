#include "Model/Upgrade.h"

#include "Model/StandIn.h"
#include "Natives/Numbers.h"
#include "Support/Nearest.h"
#include "Support/Untrusted.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringSet.h"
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
static void mergeProperties(Operation *op, llvm::StringSet<> &names) {
  if (op->getName().getDialectNamespace() != "tosa")
    return;
  auto properties =
      dyn_cast_if_present<DictionaryAttr>(op->getPropertiesAsAttribute());
  if (!properties)
    return;
  *op->getPropertiesStorage().as<Attribute *>() = {};
  for (NamedAttribute property : properties) {
    // Newer casts spell out what all casts of 22 are.
    if (op->getName().getStringRef() == "tosa.cast" &&
        property.getName() == "input_unsigned" &&
        asInt(property.getValue()) == 0)
      continue;
    if (property.getName() != SymbolTable::getVisibilityAttrName())
      names.insert(property.getName());
    op->setDiscardableAttr(property.getName(), property.getValue());
  }
}

/// A variable was once declared within the function that used it.
static void hoistVariables(ModuleOp module) {
  module.walk([&](Operation *op) {
    if (op->getName().getStringRef() == "tosa.variable" &&
        !isa<ModuleOp>(op->getParentOp()))
      op->moveBefore(module.getBody()->findAncestorOpInBlock(*op));
  });
}

/// The stand-in took any op. An attribute that is `meaningful` must be one of
/// the real op's own, or its meaning would be lost.
static LogicalResult checkOpsExist(ModuleOp module, MLIRContext &context,
                                   const llvm::StringSet<> &meaningful) {
  WalkResult result =
      module.walk<WalkOrder::PreOrder>([&](Operation *op) -> WalkResult {
        StringRef name = op->getName().getStringRef();
        if (op->getName().getDialectNamespace() != "tosa")
          return success();
        auto real = RegisteredOperationName::lookup(name, &context);
        if (!real)
          return emitError(op->getLoc())
                 << "'" << name << "' is misspelt, or newer than MLIR 22"
                 << suggest(
                        name,
                        llvm::map_to_vector(
                            context.getRegisteredOperationsByDialect("tosa"),
                            std::mem_fn(&OperationName::getStringRef)));
        // Its attributes are its author's.
        if (name == "tosa.custom")
          return success();
        for (NamedAttribute each : op->getAttrs())
          if (StringRef key = each.getName();
              meaningful.contains(key) &&
              !llvm::is_contained(real->getAttributeNames(), key))
            return emitError(op->getLoc())
                   << "the attribute '" << key << "' of " << name
                   << " is newer than MLIR 22, or has no form in TOSA 1.0";
        return success();
      });
  return failure(result.wasInterrupted());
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

Upgrade upgradeText(const llvm::SourceMgr &text,
                    const DialectRegistry &otherDialects, const RuleSet &rules,
                    RewriteOptions options, MLIRContext &context,
                    FallbackAsmResourceMap &resources) {
  StandInContext scratch(otherDialects, context);
  Upgrade upgrade;
  ScopedDiagnosticHandler forwarder(
      &scratch, [&](Diagnostic &diagnostic) { forward(diagnostic, context); });
  OwningOpRef<ModuleOp> old;
  {
    UntrustedInput untrusted;
    old = parseSourceFile<ModuleOp>(
        text, ParserConfig(&scratch, /*verifyAfterParse=*/false, &resources));
  }
  upgrade.foundNewForm = scratch.hasReadClauses();
  if (!old)
    return upgrade;
  upgrade.wasParsed = true;
  llvm::StringSet<> meaningful;
  old->walk([&](Operation *op) { mergeProperties(op, meaningful); });
  hoistVariables(*old);

  FiringFlag fired;
  options.observers.push_back(&fired);
  options.merging.reset();
  Bytecode bytecode(rules, scratch);
  bool applied = succeeded(applyRules(*old, bytecode, options));
  for (Observer *observer : options.observers)
    observer->willLeave();
  upgrade.foundOldForm = fired.isSet || !applied;
  for (const Rule &rule : rules.rules())
    if (fired.isSet)
      meaningful.insert_range(rule.namedAttributes);
  if (!applied || failed(checkOpsExist(*old, context, meaningful)) ||
      failed(checkAttributesExist(*old, context)))
    return upgrade;
  upgrade.module = copyTo(context, *old);
  if (upgrade.module && failed(checkNothingWasLost(*old, *upgrade.module)))
    upgrade.module = nullptr;
  return upgrade;
}

} // namespace tosa_rewrite
