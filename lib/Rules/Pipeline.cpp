#include "Rules/Pipeline.h"

#include "Pdll/Mistakes.h"
#include "Rules/Parameters.h"
#include "llvm/Support/GlobPattern.h"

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
        if (llvm::none_of(set->namesOf(rule),
                          [&](StringRef name) { return glob->match(name); }))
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

std::vector<const RuleSet *> Pipeline::ruleSets() const {
  llvm::SetVector<const RuleSet *> sets;
  for (const Stage &stage : stages)
    sets.insert(stage.rules.get());
  if (gateRules)
    sets.insert(gateRules->rules.get());
  return {sets.begin(), sets.end()};
}

namespace {
class Loader {
public:
  Loader(const RuleOptions &options, MLIRContext &context)
      : options(options), context(context) {}

  LogicalResult run(const Selection &selection, const RuleSet *upgrade) {
    if (failed(read(selection)))
      return failure();
    for (const Recipe::Stage &stage : recipe.stages)
      if (failed(addStage(stage, pipeline.stages.emplace_back())))
        return failure();
    pipeline.recipePath = recipe.path;
    pipeline.gate = recipe.gate;
    if (pipeline.gate)
      pipeline.gate->warnOnly |= selection.warnOnly;
    if (recipe.gate && !recipe.gate->rules.empty() &&
        failed(addStage({"gate", recipe.gate->rules, {}, {}, {}, {}},
                        pipeline.gateRules.emplace())))
      return failure();
    return failure(failed(checkParametersAreRead()) ||
                   failed(select(selection, upgrade)));
  }

  Pipeline pipeline;

private:
  LogicalResult read(const Selection &selection) {
    for (StringRef definition : selection.definitions) {
      auto [name, value] = definition.split('=');
      if (name.empty() || !definition.contains('='))
        return emitUnplaced(context)
               << "-D takes NAME=VALUE, and not '" << definition << "'";
      definitions[name.str()] = value;
    }
    if (selection.recipe.empty()) {
      recipe.stages.push_back({"", options.paths, {}, {}, {}, {}});
      return success();
    }
    if (!options.paths.empty())
      return emitUnplaced(context)
             << "a recipe names its own rules; give either rules or a recipe";
    auto found = readRecipe(selection.recipe, options.dataDir, context);
    recipe = std::move(found).value_or(Recipe());
    return failure(recipe.path.empty());
  }

  LogicalResult addStage(const Recipe::Stage &text, Pipeline::Stage &stage) {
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
    return bindParameters(*rules, stage.parameters, context);
  }

  /// Choosing the rules that rewrite says nothing of those that keep apart.
  static void restrict(Pipeline::Stage &stage,
                       const DenseSet<const Rule *> &only,
                       const DenseSet<const Rule *> &disabled) {
    for (const Rule &rule : stage.rules->rules())
      if (disabled.contains(&rule) ||
          (!only.empty() && !only.contains(&rule) && !rule.keepsApart))
        stage.disabled.insert(&rule);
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
    for (Pipeline::Stage &stage : pipeline.stages)
      restrict(stage, *only, *disabled);
    // Old input cannot be read with only some of the upgrade rules.
    if (pipeline.gateRules)
      restrict(*pipeline.gateRules, {}, *disabled);
    pipeline.disabledUpgrades = *disabled;
    return success();
  }

  LogicalResult checkParametersAreRead() {
    SmallVector<StringRef> known;
    for (const RuleSet *set : pipeline.ruleSets())
      for (const RuleSet::Name &name : set->names())
        if (name.kind == Mention::Kind::Parameter)
          known.push_back(name.name);
    SmallVector<const ParameterTexts *> all{&definitions, &recipe.parameters};
    for (const Recipe::Stage &stage : recipe.stages)
      all.push_back(&stage.parameters);
    for (const ParameterTexts *texts : all)
      for (const std::string &name : llvm::make_first_range(*texts))
        if (!llvm::is_contained(known, name))
          return emitUnplaced(context)
                 << (texts == &definitions ? "-D" : recipe.path)
                 << ": no rule reads a parameter named '" << name << "'"
                 << suggest(name, known);
    return success();
  }

  const RuleOptions &options;
  MLIRContext &context;
  Recipe recipe;
  ParameterTexts definitions;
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
