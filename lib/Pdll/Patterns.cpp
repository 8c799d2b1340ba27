#include "Pdll/Patterns.h"

#include "Pdll/Declarations.h"
#include "Pdll/Literals.h"
#include "Pdll/Locals.h"
#include "Pdll/Pdll.h"
#include "Pdll/Repeats.h"
#include "Support/Untrusted.h"
#include "mlir/Dialect/PDL/IR/PDL.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;

namespace tosa_rewrite {

Attribute literalOf(Value value) {
  return TypeSwitch<Operation *, Attribute>(value.getDefiningOp())
      .Case([](pdl::AttributeOp op) { return op.getValueAttr(); })
      .Case([](pdl::TypeOp op) { return op.getConstantTypeAttr(); })
      .Case([](pdl::TypesOp op) { return op.getConstantTypesAttr(); })
      .Default(Attribute());
}

StringRef calleeOf(Operation *op) {
  StringRef name =
      TypeSwitch<Operation *, StringRef>(op)
          .Case<pdl::ApplyNativeConstraintOp, pdl::ApplyNativeRewriteOp>(
              [](auto call) { return call.getName(); })
          .Default(StringRef());
  name.consume_back(shadowedSuffix);
  return name;
}

bool calls(Operation *op, Trait trait) {
  const Native *native = findStandardNative(calleeOf(op));
  return native && native->has(trait);
}

namespace {
/// Gives the PDL of one unit its real literals and locations.
class Restorer {
public:
  Restorer(const Expansion &unit, MLIRContext &context)
      : unit(unit), context(context), declarations(unit.text),
        locals(unit.text) {
    lines.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(unit.text), {});
  }

  LogicalResult refuseInlineCpp() {
    for (StringRef name : declarations.findInlineCpp())
      return emitError(locate(name.begin()))
             << "'" << name
             << "' has an inline C++ body, which would be ignored: rules are "
                "loaded without a C++ compiler; write it in PDLL, or register "
                "it through the C++ API and declare it without a body";
    return success();
  }

  LogicalResult refuseRepeatedTuples() {
    StringRef variable = locals.findUnmarkable();
    if (variable.empty())
      return success();
    return emitError(locate(variable.begin()))
           << "PDLL would match the ops in the tuple '" << variable
           << "' again for the return; pass its elements to another helper";
  }

  LogicalResult restore(pdl::PatternOp pattern) {
    const char *rule = positionOf(pattern, unit.text.data());
    DenseMap<std::pair<const char *, OperationName>, unsigned> timesSeen;
    locals.merge(pattern, [&](Operation *op) { return positionOf(op, rule); });
    dropRepeatedEvaluations(pattern.getRewriter());
    WalkResult result = pattern.walk([&](Operation *op) -> WalkResult {
      if (auto named = dyn_cast<pdl::OperationOp>(op);
          named && named.getOpName())
        named.setOpName(unmaskOpName(*named.getOpName(), context));
      const char *position = positionOf(op, rule);
      Location place = locate(position);
      if (failed(restoreLiteral(op, position, place)))
        return failure();
      unsigned nth = timesSeen[{position, op->getName()}]++;
      auto calls = llvm::map_to_vector(
          llvm::reverse(declarations.findCalls(rule, position, nth)),
          [&](const char *call) { return locate(call); });
      if (!calls.empty())
        place = CallSiteLoc::get(place, calls);
      op->setLoc(place);
      return success();
    });
    return failure(result.wasInterrupted());
  }

private:
  /// What comes from a TableGen file has no position in the unit.
  const char *positionOf(Operation *op, const char *otherwise) {
    auto place = dyn_cast<FileLineColLoc>(op->getLoc());
    if (!place || place.getFilename() != "<stdin>")
      return otherwise;
    SMLoc found =
        lines.FindLocForLineAndColumn(1, place.getLine(), place.getColumn());
    return found.isValid() ? found.getPointer() : otherwise;
  }

  Location locate(const char *position) {
    auto [line, column] =
        lines.getLineAndColumn(SMLoc::getFromPointer(position));
    return unit.locate(line, column, context);
  }

  LogicalResult restoreLiteral(Operation *op, const char *position,
                               Location place) {
    auto attribute = dyn_cast<pdl::AttributeOp>(op);
    auto type = dyn_cast<pdl::TypeOp>(op);
    if (!(attribute && attribute.getValue()) &&
        !(type && type.getConstantType()))
      return success();
    FailureOr<Attribute> literal = parseLiteral(
        StringRef(unit.text).substr(position - unit.text.data()), place);
    Attribute value = literal.value_or(Attribute());
    if (value && attribute)
      attribute.setValueAttr(value);
    else if (auto typeValue = dyn_cast_if_present<TypeAttr>(value))
      type.setConstantTypeAttr(typeValue);
    return literal;
  }

  const Expansion &unit;
  MLIRContext &context;
  Declarations declarations;
  Locals locals;
  llvm::SourceMgr lines;
};
} // namespace

static OwningOpRef<ModuleOp> restore(const Expansion &unit, StringRef pdl,
                                     MLIRContext &context) {
  Restorer restorer(unit, context);
  if (failed(restorer.refuseInlineCpp()) ||
      failed(restorer.refuseRepeatedTuples()))
    return nullptr;
  auto module = parseSourceString<ModuleOp>(
      pdl, ParserConfig(&context, /*verifyAfterParse=*/false));
  if (!module) {
    emitError(FileLineColLoc::get(&context, unit.unit.origin.path, 1, 1))
        << "cannot read what mlir-pdll made of this file";
    return nullptr;
  }
  for (pdl::PatternOp pattern : module->getOps<pdl::PatternOp>())
    if (failed(restorer.restore(pattern)))
      return nullptr;
  return module;
}

/// Reads a file in the `pdl` dialect.
static OwningOpRef<ModuleOp> readPdl(const SourceFile &file,
                                     MLIRContext &context) {
  UntrustedInput untrusted;
  auto module = parseSourceString<ModuleOp>(file.text, &context, file.path);
  if (!module)
    return nullptr;
  unsigned unplaced = 0;
  module->walk([&](Operation *op) {
    auto place = dyn_cast<FileLineColLoc>(op->getLoc());
    if (!place || place.getFilename() != file.path)
      op->setLoc(FileLineColLoc::get(&context, file.path, 1, ++unplaced));
  });
  SmallVector<pdl::PatternOp> nested;
  module->walk([&](pdl::PatternOp pattern) { nested.push_back(pattern); });
  for (pdl::PatternOp pattern : nested)
    pattern->moveBefore(module->getBody(), module->getBody()->end());
  return module;
}

FailureOr<std::vector<OwningOpRef<ModuleOp>>>
compileUnits(const RuleSources &sources, ArrayRef<const Unit *> units,
             const RuleOptions &options, MLIRContext &context) {
  context.loadDialect<pdl::PDLDialect>();
  std::vector<Expansion> expansions;
  for (const Unit *unit : units)
    if (!unit->isPdl())
      expansions.emplace_back(sources, *unit);
  auto texts = runPdll(sources, expansions, options.dataDir, context);
  if (failed(texts))
    return failure();
  std::vector<OwningOpRef<ModuleOp>> modules;
  size_t next = 0;
  for (const Unit *unit : units) {
    if (unit->isPdl()) {
      modules.push_back(readPdl(sources.files[unit->files.front()], context));
    } else {
      modules.push_back(restore(expansions[next], (*texts)[next], context));
      ++next;
    }
    if (!modules.back())
      return failure();
  }
  return modules;
}

} // namespace tosa_rewrite
