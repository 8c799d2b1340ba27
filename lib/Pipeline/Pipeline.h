// All the rules of one run, loaded: the stages and gates of its recipes, or
// else a single stage. `Pipeline::load` takes what the flags ask for, and
// `Stages` runs the result.

#ifndef TOSA_REWRITE_PIPELINE_PIPELINE_H
#define TOSA_REWRITE_PIPELINE_PIPELINE_H

#include "Pipeline/Recipe.h"
#include "Rules/RuleSet.h"

namespace tosa_rewrite {

/// What the flags of a tool, or the options of the pass, ask for.
struct Selection {
  std::string recipe;
  /// Globs over the names of rules.
  std::vector<std::string> only, disable;
  /// `NAME=VALUE`
  std::vector<std::string> definitions;
  bool warnOnly = false;
  /// They run after `recipe`, each with its own gate.
  std::vector<std::string> laterRecipes = {};
  /// These add to what the recipes ask of the ends. A shape is `INPUT:SHAPE`.
  std::optional<int64_t> batch = {};
  std::vector<std::string> inputShapes = {}, io = {};

  void setRecipes(llvm::ArrayRef<std::string> names);
};

/// Belongs to no context, and may be shared between threads.
struct Pipeline {
  struct Stage {
    /// Empty without a recipe.
    std::string name;
    std::shared_ptr<const RuleSet> rules;
    llvm::DenseSet<const Rule *> disabled = {};
    std::optional<Merging> merging = {};
    ParameterTexts parameters = {};
    /// Those of `disabled` that only a choice of other rules leaves out.
    llvm::DenseSet<const Rule *> unchosen = {};
  };

  /// Null after an error. Globs may also name the rules of `upgrade`.
  static std::shared_ptr<const Pipeline> load(const RuleOptions &options,
                                              const Selection &selection,
                                              mlir::MLIRContext &context,
                                              const RuleSet *upgrade = nullptr);

  /// The same with another request for the ends. Null after an error.
  std::shared_ptr<const Pipeline> withEnds(const EndRequest &request,
                                           mlir::MLIRContext &context) const;

  /// The same as if `-D` had given one more parameter.
  Pipeline withParameter(const std::string &name,
                         const std::string &text) const;

  /// This one, and those that follow it.
  std::vector<const Pipeline *> chain() const;
  /// Each set of the chain once, with those of the gates, the ends and the
  /// meanings.
  std::vector<const RuleSet *> ruleSets() const;

  std::vector<Stage> stages;
  std::optional<Recipe::Gate> gate;
  /// The rules of the gate, if it has any.
  std::optional<Stage> gateRules;
  llvm::DenseSet<const Rule *> disabledUpgrades;
  std::string recipePath;
  /// That of the next recipe, or null.
  std::shared_ptr<Pipeline> next;
  bool warnsOnGrowth = false;
  RuleOptions options;

  /// The first of a chain holds these for all.
  EndRequest ends;
  /// What `-D` has given.
  ParameterTexts definitions;
  /// One for each of `ends.io`, and named so.
  std::vector<Stage> endStages;
  /// What TOSA's ops mean, for those stages to evaluate.
  std::shared_ptr<const RuleSet> endFolds;
  /// What the user's own ops mean, if any stage's paths lead to such files.
  std::optional<Stage> meanings;
};

/// The rules of `sets` whose names match one of `globs`. A
/// glob that matches none is an error that starts with `origin`.
mlir::FailureOr<llvm::DenseSet<const Rule *>>
findRules(llvm::ArrayRef<std::string> globs,
          llvm::ArrayRef<const RuleSet *> sets, const llvm::Twine &origin,
          mlir::MLIRContext &context);

} // namespace tosa_rewrite

#endif
