#include "Pipeline/Suggestions.h"

#include "Pipeline/Stages.h"
#include "Support/HeldErrors.h"
#include "Tosa/Refine.h"

using namespace mlir;

namespace tosa_rewrite {

namespace {
/// Each flag is tried on what those before it have left.
class Trials {
public:
  Trials(GateCheck &check, ModuleOp module, const Pipeline &recipe,
         const RewriteOptions &options)
      : check(check), recipe(recipe), options(options), model(module.clone()),
        refused(check.counts()) {
    this->recipe.next = nullptr;
    this->options.observers.clear();
  }

  void attempt(const std::string &flag, const EndRequest &request) {
    attempt(flag, request, recipe);
  }

  /// A switch that is off by default is how a user vouches for something.
  void attemptSwitches(ArrayRef<std::string> io) {
    std::shared_ptr<const Pipeline> loaded =
        recipe.withEnds({{}, {}, io}, *model->getContext());
    if (!loaded)
      return;
    std::set<std::string> names;
    for (const Pipeline::Stage &stage :
         llvm::concat<const Pipeline::Stage>(loaded->stages, loaded->endStages))
      for (const RuleSet::Name &name : stage.rules->names())
        if (name.kind == Mention::Kind::Parameter && name.detail == "= false" &&
            llvm::none_of(loaded->stages, [&](const Pipeline::Stage &each) {
              return each.parameters.count(name.name) != 0;
            }))
          names.insert(name.name);
    for (const std::string &name : names)
      attempt("-D" + name + "=true", {{}, {}, io},
              recipe.withParameter(name, "true"));
  }

  void attempt(const std::string &flag, const EndRequest &request,
               const Pipeline &pipeline) {
    if (refused.empty())
      return;
    MLIRContext &context = *model->getContext();
    std::shared_ptr<const Pipeline> asked = pipeline.withEnds(request, context);
    auto stages = asked ? Stages::prepare(asked, context) : nullptr;
    OwningOpRef<ModuleOp> copy = model->clone();
    if (!stages || failed(stages->rewriteWithEnds(*copy, options)))
      return;
    GateCheck::Counts left = stages->inspect(*asked, *copy, {}).counts();
    if (GateCheck::totalOf(left) >= GateCheck::totalOf(refused))
      return;
    for (auto &[cause, count] : refused)
      if (left.count(cause) == 0 || left[cause] < count)
        check.noteHelpfulFlag(cause, flag, /*isWhole=*/left.count(cause) == 0);
    model = std::move(copy);
    refused = std::move(left);
  }

  /// No trial can guess such extents.
  void suggestShapes() {
    std::vector<End> ends = listEnds(*model);
    auto open = llvm::find_if(ends, [](const End &end) {
      return !end.isOutput && isOpen(end.type());
    });
    if (open == ends.end())
      return;
    for (StringRef cause : llvm::make_first_range(refused))
      if (check.isAboutDynamicShape(cause))
        check.noteHelpfulFlag(
            cause, "--input-shape=" + std::to_string(open->position) + ":SHAPE",
            /*isWhole=*/false);
  }

private:
  GateCheck &check;
  Pipeline recipe;
  RewriteOptions options;
  OwningOpRef<ModuleOp> model;
  GateCheck::Counts refused;
};
} // namespace

void suggestFlags(GateCheck &check, ModuleOp module, const Pipeline &recipe,
                  const EndRequest &given, const RewriteOptions &options) {
  HeldErrors ignored(module.getContext());
  Trials trials(check, module, recipe, options);
  if (llvm::any_of(listEnds(module),
                   [](const End &end) { return isOpen(end.type()); }))
    trials.attempt("--batch=1", {/*batch=*/1});
  for (const std::string &name : shippedEndRules)
    if (!llvm::is_contained(given.io, name))
      trials.attempt("--io=" + name, {{}, {}, {name}});
  trials.attemptSwitches(given.io);
  trials.suggestShapes();
}

} // namespace tosa_rewrite
