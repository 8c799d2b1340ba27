#include "Rules/RuleSet.h"

#include "Natives/Describe.h"
#include "Rules/Cache.h"
#include "Rules/Validate.h"
#include "mlir/Dialect/PDLInterp/IR/PDLInterp.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Parser/Parser.h"

using namespace mlir;

namespace tosa_rewrite {

Location Rule::locate(MLIRContext *context) const {
  return FileLineColLoc::get(context, file, line, column);
}

std::string Rule::place() const { return file + ":" + std::to_string(line); }

static std::string cacheKeyOf(const RuleSources &sources,
                              const RuleOptions &options) {
  std::vector<std::string> inputs{options.droppedGuard};
  for (const auto &[name, native] : options.natives)
    inputs.push_back(native.signature.spell(name));
  for (const Unit &unit : sources.units) {
    inputs.push_back(sources.contentsOf(unit));
    for (const Unit::Segment &segment : unit.segments)
      inputs.push_back(std::to_string(segment.firstLine) + " " +
                       std::to_string(segment.file));
  }
  return Cache::keyOf(inputs);
}

LogicalResult RuleSet::build(MLIRContext &context) {
  Cache cache(loadOptions.dataDir);
  std::string key = cacheKeyOf(ruleSources, loadOptions);
  std::optional<BuiltRules> found =
      BuiltRules::deserialize(cache.load(key).value_or(""));
  if (!found) {
    found = buildRules(ruleSources, loadOptions, context);
    if (!found)
      return failure();
    if (loadOptions.droppedGuard.empty())
      cache.store(key, found->serialize());
    cache.prune();
  }
  built = std::move(*found);
  return success();
}

LogicalResult RuleSet::validateOpNames(MLIRContext &context) const {
  bool allExist = true;
  for (const BuiltRules::OpMention &op : built.ops) {
    // Upgrade rules match the ops that are gone.
    if (loadedPhase == Phase::Upgrade && !op.isCreated)
      continue;
    allExist &= succeeded(validateOpName(
        op.name,
        FileLineColLoc::get(&context, ruleSources.files[op.place.file].path,
                            op.place.line, op.place.column)));
  }
  return success(allExist);
}

void RuleSet::listRules(MLIRContext &context) {
  indexByPriority.resize(built.rules.size());
  for (const BuiltRules::Entry &entry : built.rules) {
    Rule &rule = entries.emplace_back();
    rule.file = ruleSources.files[entry.place.file].path;
    rule.line = entry.place.line;
    rule.column = entry.place.column;
    rule.name = entry.name.empty() ? rule.place() : entry.name;
    rule.root = entry.root;
    rule.benefit = entry.benefit;
    rule.isFastMath = ruleSources.units[entry.unit].origin.isFastMath;
    rule.looksAtUsers = entry.looksAtUsers;
    rule.index = indexByPriority[entry.priority] = entries.size() - 1;
    if (!entry.duplicateOf)
      continue;
    const Rule &original = entries[*entry.duplicateOf];
    (emitWarning(rule.locate(&context))
     << "rule '" << rule.name << "' duplicates rule '" << original.name << "'")
            .attachNote(original.locate(&context))
        << "'" << original.name << "' is here";
  }
  if (entries.empty() && !ruleSources.units.empty())
    emitWarning(
        FileLineColLoc::get(&context, ruleSources.units[0].origin.path, 1, 1))
        << "the rule files define no rule";
}

std::shared_ptr<const RuleSet>
RuleSet::load(RuleOptions options, MLIRContext &context, Phase phase) {
  llvm::Expected<RuleFiles> files = findRuleFiles(options);
  if (!files) {
    emitError(UnknownLoc::get(&context)) << toString(files.takeError());
    return nullptr;
  }
  context.loadDialect<tosa::TosaDialect>();
  auto set = std::make_shared<RuleSet>();
  set->loadedPhase = phase;
  set->loadOptions = std::move(options);
  if (failed(set->ruleSources.read(*files, phase, context)) ||
      failed(set->build(context)) || failed(set->validateOpNames(context)))
    return nullptr;
  set->listRules(context);
  return set;
}

const Rule *RuleSet::find(StringRef name) const {
  auto found = llvm::find_if(
      entries, [&](const Rule &rule) { return rule.name == name; });
  return found == entries.end() ? nullptr : &*found;
}

std::string RuleSet::commentOf(const Rule &rule) const {
  return ruleSources.commentAbove(built.rules[rule.index].place.file,
                                  rule.line);
}

const Rule &RuleSet::ruleOf(const Pattern &pattern) const {
  return entries[indexByPriority[pattern.getBenefit().getBenefit()]];
}

/// Tells the rewriter's listener which call declined.
static PDLRewriteFunction explainingFailure(const std::string &name,
                                            const Native &native) {
  return [name, call = native.call](PatternRewriter &rewriter,
                                    PDLResultList &results,
                                    ArrayRef<PDLValue> arguments) {
    if (succeeded(call(rewriter, results, arguments)))
      return success();
    return rewriter.notifyMatchFailure(rewriter.getUnknownLoc(),
                                       declinedPrefix +
                                           describeCall(name, arguments));
  };
}

PDLPatternModule RuleSet::link(OwningOpRef<ModuleOp> matcher) const {
  PDLPatternModule module(std::move(matcher));
  for (const auto &[name, native] : loadOptions.natives) {
    if (native.signature.isRewrite)
      module.registerRewriteFunction(name, explainingFailure(name, native));
    else
      module.registerConstraintFunction(name,
                                        PDLConstraintFunction(native.call));
  }
  return module;
}

FailureOr<FrozenRewritePatternSet> RuleSet::freeze(MLIRContext &context) const {
  context.loadDialect<pdl_interp::PDLInterpDialect>();
  // The bytecode keeps op names, which must be registered first.
  for (const BuiltRules::OpMention &op : built.ops)
    context.getOrLoadDialect(StringRef(op.name).split('.').first);
  // It was verified before it was cached.
  OwningOpRef<ModuleOp> matcher = parseSourceString<ModuleOp>(
      built.matcher, ParserConfig(&context, /*verifyAfterParse=*/false));
  if (!matcher)
    return failure();
  return FrozenRewritePatternSet(RewritePatternSet(link(std::move(matcher))));
}

} // namespace tosa_rewrite
