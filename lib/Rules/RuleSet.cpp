#include "Rules/RuleSet.h"

#include "Ends/Markers.h"
#include "Matcher/Runtime.h"
#include "Matcher/Validate.h"
#include "Natives/Describe.h"
#include "Natives/Workspace.h"
#include "Pdll/Cache.h"
#include "Pdll/Tokens.h"
#include "Support/OwnOps.h"
#include "mlir/Dialect/PDLInterp/IR/PDLInterp.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace mlir;

namespace tosa_rewrite {

/// A priority is a `PatternBenefit`, which `pdl_interp` keeps in a signed i16.
constexpr size_t maxRules = INT16_MAX;

Location Rule::locate(MLIRContext *context) const {
  return FileLineColLoc::get(context, file, line, column);
}

std::string Rule::place() const { return file + ":" + std::to_string(line); }

Location RuleSet::Name::locate(MLIRContext &context) const {
  return FileLineColLoc::get(&context, file->path, place.line, place.column);
}

static bool holdsGuard(const RuleSources &sources, const Unit &unit,
                       StringRef guard) {
  StringRef path = guard.rsplit(':').first.rsplit(':').first;
  return !guard.empty() && llvm::any_of(unit.files, [&](unsigned file) {
    return llvm::sys::fs::equivalent(sources.files[file].path, path);
  });
}

LogicalResult RuleSet::build(MLIRContext &context) {
  Cache cache(loadOptions.dataDir);
  std::string natives = loadedPhase == Phase::Upgrade ? "upgrade" : "";
  for (const auto &[name, native] : loadOptions.natives)
    natives += native.signature.spell(name);
  natives = Cache::keyOf({natives});

  // What a rule is compiled into depends on what is known of its ops.
  std::string dialects;
  if (auto *own = context.getLoadedDialect<OwnOps>())
    dialects = llvm::join(llvm::make_second_range(own->versions), " ");

  std::vector<const Unit *> missing;
  std::vector<std::string> keys;
  for (const Unit &unit : ruleSources.units) {
    std::string key =
        Cache::keyOf({natives, ruleSources.digestOf(unit) +
                                   (unit.origin.isShipped ? "" : dialects)});
    if (holdsGuard(ruleSources, unit, loadOptions.droppedGuard))
      key.clear();
    auto found = BuiltRules::deserialize(cache.load(key).value_or(""));
    if (!found) {
      missing.push_back(&unit);
      keys.push_back(key);
    }
    built.push_back(std::move(found).value_or(BuiltRules()));
  }
  if (missing.empty())
    return success();
  auto planned = planUnits(ruleSources, missing, loadOptions, context);
  if (failed(planned))
    return failure();
  for (auto [unit, key, plans] : llvm::zip(missing, keys, *planned)) {
    FailureOr<BuiltRules> fresh = buildRules(ruleSources, *unit, plans);
    if (failed(fresh))
      return failure();
    if (!key.empty())
      cache.store(key, fresh->serialize());
    built[unit - ruleSources.units.data()] = std::move(*fresh);
  }
  cache.prune();
  return success();
}

LogicalResult RuleSet::checkLimits(MLIRContext &context) const {
  size_t rules = 0;
  for (auto [unit, each] : llvm::zip(ruleSources.units, built)) {
    auto place = [&, &unit = unit] {
      return FileLineColLoc::get(&context, unit.origin.path, 1, 1);
    };
    rules += each.rules.size();
    if (rules > maxRules)
      return emitError(place())
             << "a rule set holds at most " << maxRules << " rules";
    if (each.largestField > maxBytecodeField)
      return emitError(place())
             << "this file passes the limit of PDL's "
                "bytecode: at most "
             << maxBytecodeField << " literals, values and matches";
  }
  return success();
}

LogicalResult RuleSet::checkNames(MLIRContext &context) {
  using Kind = Mention::Kind;
  bool allExist = true;
  for (auto [unit, each] : llvm::zip(ruleSources.units, built))
    for (const BuiltRules::Name &spelled : each.names) {
      // The shipped rules are known to be right, and asking loads a dialect.
      if (spelled.kind == Kind::ListedOp && unit.origin.isShipped)
        continue;
      const Name &name = spelledNames.emplace_back(
          Name{spelled, &ruleSources.files[unit.files[spelled.place.file]]});
      // Upgrade rules match the ops that are gone.
      bool mustExist =
          name.kind == Kind::CreatedOp ||
          (name.kind < Kind::CreatedOp && loadedPhase != Phase::Upgrade);
      if (name.kind == Kind::Warning)
        emitWarning(name.locate(context)) << name.detail;
      else if (mustExist && !context.isOperationRegistered(name.name))
        allExist &= succeeded(validateOpName(name.name, name.locate(context)));
    }
  return success(allExist);
}

LogicalResult RuleSet::listRules(MLIRContext &context) {
  // A name need only be unique within its pack: the files of one folder that
  // one path has led to.
  std::map<std::tuple<unsigned, StringRef, std::string>, unsigned> byName;
  DenseMap<std::pair<uint64_t, unsigned>, unsigned> byFingerprint;
  DenseSet<std::tuple<unsigned, uint64_t, uint64_t>> places;
  bool allNamed = true;
  for (auto [number, unit, each] : llvm::enumerate(ruleSources.units, built))
    for (auto [position, entry] : llvm::enumerate(each.rules)) {
      unsigned file = unit.files[entry.place.file];
      // A rule in a file that several others include is still one rule.
      if (!places.insert({file, entry.place.line, entry.place.column}).second)
        continue;
      Rule &rule = entries.emplace_back();
      rule.file = ruleSources.files[file].path;
      rule.line = entry.place.line;
      rule.column = entry.place.column;
      rule.name = entry.name.empty() ? rule.place() : entry.name;
      rule.root = entry.root;
      rule.benefit = entry.benefit;
      rule.claimed = entry.claimed;
      rule.bound = entry.bound;
      rule.isFastMath = unit.origin.isFastMath || entry.claimed != 0;
      if (unit.origin.isMarkedExact && entry.claimed != 0)
        return emitError(rule.locate(&context))
               << "rule '" << rule.name
               << "' may change values, but its file says `rule-file: exact`";
      rule.looksAtUsers = entry.looksAtUsers;
      rule.keepsApart = entry.keepsApart;
      rule.infers = entry.infers;
      rule.mayHelp = entry.mayHelp;
      rule.mayHurt = entry.mayHurt;
      if (rule.isOptional() &&
          (rule.mayHelp == rule.mayHurt || !rule.rewrites()))
        return emitError(rule.locate(&context), "rule '")
               << rule.name
               << "' can have only one of MayHelp, MayHurt, KeepApart and "
                  "InferExtents";
      rule.shows = entry.shows;
      rule.makesFunctions = entry.makesFunctions;
      rule.namedAttributes = entry.namedAttributes;
      rule.fingerprint = entry.fingerprint;
      rule.index = entries.size() - 1;
      rule.unit = number;
      rule.indexInUnit = position;

      const Rule &namesake =
          entries[byName
                      .try_emplace(
                          {unit.origin.pathIndex,
                           llvm::sys::path::parent_path(unit.origin.path),
                           rule.name},
                          rule.index)
                      .first->second];
      const Rule &original =
          entries[byFingerprint.try_emplace({entry.fingerprint, 0}, rule.index)
                      .first->second];
      allNamed &= &namesake == &rule;
      if (&namesake != &rule)
        (emitError(rule.locate(&context))
         << "the rule name '" << rule.name << "' is used twice")
                .attachNote(namesake.locate(&context))
            << "it is first used here";
      else if (&original != &rule)
        (emitWarning(rule.locate(&context))
         << "rule '" << rule.name << "' duplicates rule '" << original.name
         << "'")
                .attachNote(original.locate(&context))
            << "'" << original.name << "' is here";
    }
  if (entries.empty() && !ruleSources.units.empty())
    emitWarning(
        FileLineColLoc::get(&context, ruleSources.units[0].origin.path, 1, 1))
        << "the rule files define no rule";
  return success(allNamed);
}

/// The higher benefit wins, and then the rule that was loaded first.
void RuleSet::listParts() {
  DenseMap<std::pair<unsigned, unsigned>, const Rule *> listed;
  for (const Rule &rule : entries)
    listed[{rule.unit, rule.indexInUnit}] = &rule;
  std::map<uint64_t, std::vector<Part>, std::greater<>> byBenefit;
  for (auto [unit, each] : llvm::enumerate(built))
    for (const BuiltRules::Part &part : each.parts) {
      Part ordered{&part, {}};
      for (uint64_t index : llvm::reverse(part.rules))
        ordered.rules.push_back(listed.lookup({unit, index}));
      byBenefit[each.rules[part.rules[0]].benefit].push_back(ordered);
    }
  for (auto &level : byBenefit)
    llvm::append_range(orderedParts, level.second);
}

std::shared_ptr<const RuleSet>
RuleSet::load(RuleOptions options, MLIRContext &context, Phase phase) {
  llvm::Expected<RuleFiles> files = findRuleFiles(options, phase);
  if (!files) {
    emitError(UnknownLoc::get(&context)) << toString(files.takeError());
    return nullptr;
  }
  context.loadDialect<tosa::TosaDialect, ends::EndsDialect>();
  auto set = std::make_shared<RuleSet>();
  set->loadedPhase = phase;
  set->hasFoundMeanings = llvm::any_of(files->files, [](const RuleFile &file) {
    return file.phase == Phase::Meaning;
  });
  set->loadOptions = std::move(options);
  if (failed(set->ruleSources.read(*files, phase, context)) ||
      failed(set->build(context)) || failed(set->checkLimits(context)) ||
      failed(set->checkNames(context)) || failed(set->listRules(context)))
    return nullptr;
  set->listParts();
  return set;
}

unsigned RuleSet::fileOf(const Rule &rule) const {
  return ruleSources.units[rule.unit]
      .files[built[rule.unit].rules[rule.indexInUnit].place.file];
}

std::string RuleSet::commentOf(const Rule &rule) const {
  return ruleSources.commentAbove(fileOf(rule), rule.line);
}

StringRef RuleSet::textOf(const Rule &rule) const {
  StringRef text = ruleSources.files[fileOf(rule)].text;
  for (unsigned line = 1; line < rule.line; ++line)
    text = text.split('\n').second;
  int depth = 0;
  for (StringRef token : tokenize(text)) {
    depth += static_cast<int>(token == "{") - static_cast<int>(token == "}");
    if (depth == 0 && (token == "}" || token == ";"))
      return text.take_front(token.end() - text.begin());
  }
  return text;
}

FailureOr<PlannedUnit> RuleSet::plan(const Rule &rule, MLIRContext &context,
                                     bool hasAllGuards) const {
  RuleOptions options = loadOptions;
  if (hasAllGuards)
    options.droppedGuard.clear();
  auto planned =
      planUnits(ruleSources, &ruleSources.units[rule.unit], options, context);
  if (failed(planned))
    return failure();
  return std::move(planned->front());
}

static PDLRewriteFunction explainingFailure(StringRef name,
                                            const Native &native) {
  return [name, call = native.call](PatternRewriter &rewriter,
                                    PDLResultList &results,
                                    ArrayRef<PDLValue> arguments) {
    // A marker does nothing when it is run.
    if (!call || succeeded(call(rewriter, results, arguments)))
      return success();
    if (Workspace &workspace = Workspace::current();
        workspace.mistake.empty() && workspace.reasonToDecline.empty())
      workspace.mistake = "matched, but there is no result for " +
                          describeCall(name, arguments) +
                          "; add a guard that rules this case out";
    return failure();
  };
}

PDLConstraintFunction RuleSet::constraintNamed(StringRef name) const {
  const Native *native = loadOptions.natives.lookup(name);
  return native ? native->call : runtime::lookup(name);
}

PDLPatternModule RuleSet::link(OwningOpRef<ModuleOp> matcher,
                               ArrayRef<StringRef> leftOut) const {
  llvm::SetVector<StringAttr> constraints, rewrites;
  matcher->walk([&](Operation *op) {
    if (auto call = dyn_cast<pdl_interp::ApplyConstraintOp>(op))
      constraints.insert(call.getNameAttr());
    else if (auto call = dyn_cast<pdl_interp::ApplyRewriteOp>(op))
      rewrites.insert(call.getNameAttr());
  });
  PDLPatternModule module(std::move(matcher));
  for (StringAttr name : constraints)
    if (PDLConstraintFunction call = constraintNamed(name);
        call && !llvm::is_contained(leftOut, name.strref()))
      module.registerConstraintFunction(name, std::move(call));
  for (StringAttr name : rewrites) {
    const Native *native = loadOptions.natives.lookup(name);
    module.registerRewriteFunction(name, native
                                             ? explainingFailure(name, *native)
                                             : runtime::lookup(name));
  }
  return module;
}

} // namespace tosa_rewrite
