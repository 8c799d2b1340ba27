#include "Choose/Trial.h"

#include "Pipeline/Stages.h"
#include "Support/HeldErrors.h"
#include "mlir/IR/Verifier.h"

#include <cmath>

using namespace mlir;

namespace tosa_rewrite {

void SiteLog::didChoose(const Firing &firing, const FiringSite &site,
                        bool fires) {
  double weight = 1;
  if (firing.root->getNumResults() != 0)
    if (auto type =
            dyn_cast<RankedTensorType>(firing.root->getResult(0).getType()))
      for (int64_t extent : type.getShape())
        weight *= static_cast<double>(std::max<int64_t>(extent, 1));
  sites.try_emplace(site, Entry{fires, weight});
}

Choices SiteLog::asChoices() const {
  Choices choices;
  for (const auto &[site, entry] : sites)
    choices.decided[site] = entry.fires;
  return choices;
}

void Trial::run(ModuleOp model, Stages &stages, RewriteOptions options,
                const Cost &measure) {
  HeldErrors errors(model.getContext());
  options.choices = std::make_shared<Choices>(choices);
  options.observers = {&log};
  options.warns = options.suggestsFlags = false;
  OwningOpRef<ModuleOp> copy = model.clone();
  if (failed(stages.run(*copy, options)) || failed(verify(*copy))) {
    failure = errors.withPlace();
    return;
  }
  llvm::Expected<std::vector<double>> numbers = measure(*copy);
  if (!numbers)
    failure = toString(numbers.takeError());
  else if (numbers->empty() || !llvm::all_of(*numbers, [](double number) {
             return std::isfinite(number);
           }))
    failure = "a cost must be one or more finite numbers";
  else
    cost = std::move(*numbers);
  if (cost.empty() && !errors.message.empty())
    failure += ": " + errors.message;
}

} // namespace tosa_rewrite
