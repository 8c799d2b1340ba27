#include "Pipeline/Pipeline.h"

#include "Pipeline/Meanings.h"
#include "Rules/Irdl.h"
#include "Rules/Parameters.h"
#include "Support/Nearest.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/Path.h"

using namespace mlir;

namespace tosa_rewrite {

static InFlightDiagnostic emitUnplaced(MLIRContext &context) {
  return emitError(UnknownLoc::get(&context));
}

FailureOr<DenseSet<const Rule *>> findRules(ArrayRef<std::string> globs,
                                            ArrayRef<const RuleSet *> sets,
                                            const Twine &origin,
                                            MLIRContext &context) {
  DenseSet<const Rule *> matches;
  for (const std::string &text : globs) {
    auto glob = llvm::GlobPattern::create(text, /*MaxSubPatterns=*/1024);
    if (!glob)
      return emitUnplaced(context)
             << origin << text << ": " << toString(glob.takeError());
    bool matchesAny = false;
    SmallVector<StringRef> known;
    for (const RuleSet *set : sets)
      for (const Rule &rule : set->rules()) {
        known.push_back(rule.name);
        // `FILE:NAME` tells apart the rules of one name in two packs.
        if (!glob->match(rule.name) &&
            !(StringRef(text).contains(':') &&
              glob->match(rule.file + ":" + rule.name)))
          continue;
        matches.insert(&rule);
        matchesAny = true;
      }
    if (!matchesAny)
      return emitUnplaced(context)
             << origin << text << " matches no rule" << suggest(text, known);
  }
  return matches;
}

void Selection::setRecipes(ArrayRef<std::string> names) {
  recipe = names.empty() ? "" : names.front();
  laterRecipes = names.drop_front(names.empty() ? 0 : 1);
}

std::vector<const Pipeline *> Pipeline::chain() const {
  std::vector<const Pipeline *> all;
  for (const Pipeline *each = this; each; each = each->next.get())
    all.push_back(each);
  return all;
}

std::vector<const RuleSet *> Pipeline::ruleSets() const {
  llvm::SetVector<const RuleSet *> sets;
  for (const Pipeline *each : chain()) {
    for (const Stage &stage : each->stages)
      sets.insert(stage.rules.get());
    if (each->gateRules)
      sets.insert(each->gateRules->rules.get());
  }
  for (const Stage &stage : endStages)
    sets.insert(stage.rules.get());
  if (meanings)
    sets.insert(meanings->rules.get());
  return {sets.begin(), sets.end()};
}

static std::shared_ptr<const RuleSet>
loadPath(RuleOptions options, StringRef path, MLIRContext &context) {
  options.paths = {path.str()};
  return RuleSet::load(std::move(options), context);
}

/// A user's rules run first, on the ends as the front end wrote them.
static LogicalResult loadEnds(Pipeline &pipeline, MLIRContext &context) {
  if (std::string mistake = pipeline.ends.findMistake(); !mistake.empty())
    return emitUnplaced(context) << mistake;
  std::vector<std::string> names = pipeline.ends.io;
  for (const std::string &shipped : shippedEndRules)
    if (auto found = llvm::find(names, shipped); found != names.end())
      std::rotate(found, found + 1, names.end());
  pipeline.endStages.clear();
  for (const std::string &name : names) {
    std::string path = pathOfEndRules(name);
    if (!StringRef(path).starts_with(builtinPrefix) &&
        !llvm::sys::fs::exists(path))
      return emitUnplaced(context)
             << "--io takes " << llvm::join(shippedEndRules, ", ")
             << " or a path to rules, and not '" << name << "'"
             << suggest(llvm::sys::path::filename(name),
                        llvm::to_vector_of<StringRef>(shippedEndRules));
    auto rules = loadPath(pipeline.options, path, context);
    if (!rules)
      return failure();
    pipeline.endStages.push_back(
        {name, rules, {}, Merging::None, pipeline.definitions});
  }
  if (!names.empty() && !pipeline.endFolds)
    pipeline.endFolds = loadPath(pipeline.options, "builtin:exact", context);
  return success(names.empty() || pipeline.endFolds);
}

std::shared_ptr<const Pipeline> Pipeline::withEnds(const EndRequest &request,
                                                   MLIRContext &context) const {
  auto copy = std::make_shared<Pipeline>(*this);
  copy->ends = request;
  return succeeded(loadEnds(*copy, context)) ? copy : nullptr;
}

Pipeline Pipeline::withParameter(const std::string &name,
                                 const std::string &text) const {
  Pipeline copy = *this;
  copy.definitions[name] = text;
  for (Stage &stage : llvm::concat<Stage>(copy.stages, copy.endStages))
    stage.parameters[name] = text;
  return copy;
}

namespace {
class Loader {
public:
  Loader(const RuleOptions &options, MLIRContext &context)
      : options(options), context(context) {}

  LogicalResult run(const Selection &selection, const RuleSet *upgrade) {
    onlyFlags = selection.only;
    if (failed(readDefinitions(selection)) ||
        failed(addRecipe(selection.recipe, selection.warnOnly, pipeline)))
      return failure();
    Pipeline *last = &pipeline;
    for (const std::string &name : selection.laterRecipes) {
      last = (last->next = std::make_shared<Pipeline>()).get();
      if (failed(addRecipe(name, selection.warnOnly, *last)))
        return failure();
    }
    return failure(
        failed(addEnds(selection)) || failed(addMeanings()) ||
        failed(checkAreRead(definitions, "-D", pipeline.ruleSets())) ||
        failed(select(selection, upgrade)));
  }

  Pipeline pipeline;

private:
  LogicalResult readDefinitions(const Selection &selection) {
    for (StringRef definition : selection.definitions) {
      auto [name, value] = definition.split('=');
      if (name.empty() || !definition.contains('='))
        return emitUnplaced(context)
               << "-D takes NAME=VALUE, and not '" << definition << "'";
      definitions[name.str()] = value;
    }
    return success();
  }

  LogicalResult addEnds(const Selection &selection) {
    EndRequest flags{selection.batch, {}, selection.io};
    for (const std::string &text : selection.inputShapes)
      if (llvm::Error error = flags.addInputShape(text))
        return emitUnplaced(context) << toString(std::move(error));
    pipeline.ends.add(flags);
    pipeline.definitions = definitions;
    return loadEnds(pipeline, context);
  }

  /// They take the parameters of the stages that they stand in.
  LogicalResult addMeanings() {
    RuleOptions own = options;
    own.paths.clear();
    ParameterTexts parameters;
    for (const Pipeline *recipe : pipeline.chain())
      for (const Pipeline::Stage &stage : recipe->stages)
        if (stage.rules->standsBesideMeanings()) {
          llvm::append_range(own.paths, stage.rules->options().paths);
          parameters.insert(stage.parameters.begin(), stage.parameters.end());
        }
    if (own.paths.empty())
      return success();
    auto rules = RuleSet::load(std::move(own), context, Phase::Meaning);
    if (!rules || failed(checkMeanings(*rules, context)))
      return failure();
    pipeline.meanings = {"meaning", rules, {}, Merging::None, parameters};
    return success();
  }

  FailureOr<Recipe> read(StringRef name) {
    if (name.empty())
      return Recipe{"", "", {}, {{"", options.paths, {}, {}, {}, {}}}, {}};
    if (!options.paths.empty())
      return emitUnplaced(context)
             << "a recipe names its own rules; give either rules or a recipe";
    return readRecipe(name, options.dataDir, context);
  }

  LogicalResult addRecipe(StringRef name, bool warnOnly, Pipeline &part) {
    FailureOr<Recipe> recipe = read(name);
    if (failed(recipe))
      return failure();
    for (const std::string &path : recipe->irdlFiles)
      if (FailureOr<IrdlFile> file = IrdlFile::read(path, context);
          failed(file) || failed(file->loadInto(context)))
        return failure();
    for (const Recipe::Stage &stage : recipe->stages)
      if (failed(addStage(*recipe, stage, part.stages.emplace_back())))
        return failure();
    part.recipePath = recipe->path;
    part.options = options;
    part.warnsOnGrowth = recipe->warnsOnGrowth.value_or(false);
    pipeline.ends.add(recipe->ends);
    part.gate = recipe->gate;
    if (part.gate)
      part.gate->warnOnly |= warnOnly;
    if (part.gate && !part.gate->rules.empty() &&
        failed(addStage(*recipe, {"gate", part.gate->rules, {}, {}, {}, {}},
                        part.gateRules.emplace())))
      return failure();
    for (const Recipe::Stage &stage : recipe->stages)
      if (failed(checkAreRead(stage.parameters, recipe->path, part.ruleSets())))
        return failure();
    return checkAreRead(recipe->parameters, recipe->path, part.ruleSets());
  }

  LogicalResult addStage(const Recipe &recipe, const Recipe::Stage &text,
                         Pipeline::Stage &stage) {
    std::shared_ptr<const RuleSet> &rules = loaded[text.rules];
    RuleOptions own = options;
    own.paths = text.rules;
    if (!rules)
      rules = RuleSet::load(std::move(own), context);
    if (!rules)
      return failure();
    stage = {text.name, rules, {}, text.merge, definitions};
    stage.parameters.insert(text.parameters.begin(), text.parameters.end());
    stage.parameters.insert(recipe.parameters.begin(), recipe.parameters.end());
    std::string origin = recipe.path + ": in stage '" + text.name + "', ";
    auto only = findRules(text.only, rules.get(), origin, context);
    auto disabled = findRules(text.disable, rules.get(), origin, context);
    if (failed(only) || failed(disabled))
      return failure();
    restrict(stage, *only, *disabled);
    dropUnallowed(recipe, text.only, stage);
    return bindParameters(*rules, stage.parameters, context,
                          [&](const std::string &name) {
                            return definitions.count(name) ? "-D" : recipe.path;
                          });
  }

  /// Drops the rules whose claims the recipe does not allow. That is silent for
  /// the shipped folders, which hold rules for every recipe, but not for a
  /// user's rule, which is meant to run.
  void dropUnallowed(const Recipe &recipe, ArrayRef<std::string> named,
                     Pipeline::Stage &stage) {
    for (const Rule &rule : stage.rules->rules()) {
      ValueChanges excess =
          rule.mayChange() & ~recipe.allowed.value_or(anyChange);
      if (excess == 0)
        continue;
      stage.unchosen.erase(&rule);
      if (stage.disabled.insert(&rule).second &&
          (!stage.rules->sources().units[rule.unit].origin.isShipped ||
           llvm::is_contained(named, rule.name) ||
           llvm::is_contained(onlyFlags, rule.name)))
        emitWarning(rule.locate(&context))
            << "rule '" << rule.name << "' does not run in stage '"
            << stage.name << "': it may change "
            << llvm::join(namesOf(excess), ", ") << ", which " << recipe.path
            << " does not allow"
            << (rule.claimed == 0 ? "; say with MayChange what it changes"
                                  : "");
    }
  }

  /// Applies `--only-rule` and `--disable-rule`. The first does not turn off
  /// the rules that only keep ops apart.
  static void restrict(Pipeline::Stage &stage,
                       const DenseSet<const Rule *> &only,
                       const DenseSet<const Rule *> &disabled) {
    for (const Rule &rule : stage.rules->rules()) {
      if (disabled.contains(&rule)) {
        stage.disabled.insert(&rule);
        stage.unchosen.erase(&rule);
      } else if (!only.empty() && !only.contains(&rule) && !rule.keepsApart &&
                 stage.disabled.insert(&rule).second) {
        stage.unchosen.insert(&rule);
      }
    }
  }

  LogicalResult select(const Selection &selection, const RuleSet *upgrade) {
    std::vector<const RuleSet *> sets = pipeline.ruleSets();
    if (upgrade)
      sets.push_back(upgrade);
    auto only = findRules(selection.only, sets, "--only-rule=", context);
    auto disabled =
        findRules(selection.disable, sets, "--disable-rule=", context);
    if (failed(only) || failed(disabled))
      return failure();
    for (Pipeline *part = &pipeline; part; part = part->next.get()) {
      for (Pipeline::Stage &stage : part->stages)
        restrict(stage, *only, *disabled);
      if (part->gateRules)
        restrict(*part->gateRules, {}, *disabled);
    }
    for (Pipeline::Stage &stage : pipeline.endStages)
      restrict(stage, {}, *disabled);
    // Old input cannot be read with only some of the upgrade rules.
    pipeline.disabledUpgrades = *disabled;
    return success();
  }

  LogicalResult checkAreRead(const ParameterTexts &texts, StringRef origin,
                             ArrayRef<const RuleSet *> sets) {
    SmallVector<StringRef> known;
    for (const RuleSet *set : sets)
      for (const RuleSet::Name &name : set->names())
        if (name.kind == Mention::Kind::Parameter)
          known.push_back(name.name);
    for (const std::string &name : llvm::make_first_range(texts))
      if (!llvm::is_contained(known, name))
        return emitUnplaced(context)
               << origin << ": no rule reads a parameter named '" << name << "'"
               << suggest(name, known);
    return success();
  }

  const RuleOptions &options;
  MLIRContext &context;
  ParameterTexts definitions;
  std::vector<std::string> onlyFlags;
  std::map<std::vector<std::string>, std::shared_ptr<const RuleSet>> loaded;
};
} // namespace

std::shared_ptr<const Pipeline> Pipeline::load(const RuleOptions &options,
                                               const Selection &selection,
                                               MLIRContext &context,
                                               const RuleSet *upgrade) {
  Loader loader(options, context);
  if (failed(loader.run(selection, upgrade)))
    return nullptr;
  return std::make_shared<Pipeline>(std::move(loader.pipeline));
}

} // namespace tosa_rewrite
