#include "Rules/Patterns.h"

#include "Rules/Literals.h"
#include "Rules/Outline.h"
#include "Rules/Pdll.h"
#include "Rules/Validate.h"
#include "mlir/Dialect/PDL/IR/PDL.h"
#include "mlir/IR/Iterators.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;

namespace tosa_rewrite {

FileLineColLoc definitionOf(Location location) {
  if (auto call = dyn_cast<CallSiteLoc>(location))
    location = call.getCallee();
  return cast<FileLineColLoc>(location);
}

FileLineColLoc placeInRule(Location location) {
  while (auto call = dyn_cast<CallSiteLoc>(location))
    location = call.getCaller();
  return cast<FileLineColLoc>(location);
}

bool isGuard(Operation *op) {
  if (!isa<pdl::ApplyNativeConstraintOp>(op) || !op->use_empty())
    return false;
  if (op->getNumResults() == 0)
    return true;
  // PDLL makes a call again where a helper returns its value.
  return llvm::none_of(*op->getBlock(), [&](Operation &other) {
    return !other.use_empty() &&
           definitionOf(other.getLoc()) == definitionOf(op->getLoc());
  });
}

std::string guardId(Operation *guard) {
  Location location = guard->getLoc();
  while (isa<CallSiteLoc>(location) &&
         llvm::sys::path::filename(definitionOf(location).getFilename()) ==
             "tosa-rewrite.pdll")
    location = cast<CallSiteLoc>(location).getCaller();
  FileLineColLoc place = definitionOf(location);
  SmallString<128> path;
  std::ignore = llvm::sys::fs::real_path(place.getFilename().strref(), path);
  return llvm::formatv("{0}:{1}:{2}", path, place.getLine(), place.getColumn());
}

namespace {
/// Gives the PDL of one unit its real literals and locations.
class Restorer {
public:
  Restorer(const RuleSources &sources, const Unit &unit, MLIRContext &context)
      : sources(sources), unit(unit), context(context), outline(unit.text) {
    lines.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(unit.text), {});
  }

  LogicalResult refuseInlineCpp() {
    for (StringRef name : outline.findInlineCpp())
      return emitError(locate(name.begin()))
             << "'" << name
             << "' has an inline C++ body, which would be ignored: rules are "
                "loaded without a C++ compiler; write it in PDLL, or register "
                "it through the C++ API and declare it without a body";
    return success();
  }

  LogicalResult restore(pdl::PatternOp pattern) {
    const char *rule = positionOf(pattern, unit.text.data());
    DenseMap<std::pair<const char *, OperationName>, unsigned> timesSeen;
    WalkResult result = pattern.walk([&](Operation *op) -> WalkResult {
      const char *position = positionOf(op, rule);
      Location place = locate(position);
      if (failed(restoreLiteral(op, position, place)))
        return failure();
      unsigned nth = timesSeen[{position, op->getName()}]++;
      auto calls = llvm::map_to_vector(
          llvm::reverse(outline.findCalls(rule, position, nth)),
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
    return sources.locate(unit, line, column, context);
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

  const RuleSources &sources;
  const Unit &unit;
  MLIRContext &context;
  Outline outline;
  llvm::SourceMgr lines;
};
} // namespace

static std::string nameOf(pdl::PatternOp pattern) {
  if (std::optional<StringRef> name = pattern.getSymName())
    return name->str();
  FileLineColLoc place = definitionOf(pattern.getLoc());
  return llvm::formatv("{0}:{1}", place.getFilename().strref(),
                       place.getLine());
}

/// As deleting its line would: the calls that only feed it go too.
static void dropGuard(pdl::PatternOp pattern, StringRef id) {
  DenseSet<Operation *> arguments;
  pattern.walk<WalkOrder::PostOrder, ReverseIterator>(
      [&](pdl::ApplyNativeConstraintOp call) {
        if (arguments.contains(call) ? !call->use_empty()
                                     : !isGuard(call) || guardId(call) != id)
          return;
        for (Value argument : call.getArgs())
          arguments.insert(argument.getDefiningOp());
        call.erase();
      });
}

FailureOr<CompiledPatterns> compilePatterns(const RuleSources &sources,
                                            const RuleOptions &options,
                                            MLIRContext &context) {
  auto texts = runPdll(sources, Cache(options.dataDir), context);
  if (failed(texts))
    return failure();
  context.loadDialect<pdl::PDLDialect>();
  CompiledPatterns compiled;
  DenseSet<Location> seen;
  for (auto [index, unit, text] : llvm::enumerate(sources.units, *texts)) {
    Restorer restorer(sources, unit, context);
    if (failed(restorer.refuseInlineCpp()))
      return failure();
    auto &module = compiled.modules.emplace_back(parseSourceString<ModuleOp>(
        text, ParserConfig(&context, /*verifyAfterParse=*/false)));
    if (!module)
      return emitError(FileLineColLoc::get(&context, unit.origin.path, 1, 1))
             << "cannot read what mlir-pdll made of this file";
    for (pdl::PatternOp pattern : module->getOps<pdl::PatternOp>()) {
      if (failed(restorer.restore(pattern)) ||
          (unit.origin.phase == Phase::Rewrite &&
           failed(validateAttributeKinds(pattern))))
        return failure();
      // A rule in a file that several others include is still one rule.
      if (seen.insert(pattern.getLoc()).second)
        compiled.patterns.push_back(
            {pattern, nameOf(pattern), static_cast<unsigned>(index)});
    }
  }
  if (failed(validatePatterns(compiled.patterns, options.natives)))
    return failure();
  if (!options.droppedGuard.empty())
    for (const CompiledPattern &pattern : compiled.patterns)
      dropGuard(pattern.op, options.droppedGuard);
  return compiled;
}

} // namespace tosa_rewrite
