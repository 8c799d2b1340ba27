// Lets a cost decide at which sites optional rules fire. `searchChoices`
// rewrites copies of a model under different choices, and gives the cheapest.
// Put its `choices()` into `RewriteOptions` to rewrite the model itself.

#ifndef TOSA_REWRITE_CHOOSE_SEARCH_H
#define TOSA_REWRITE_CHOOSE_SEARCH_H

#include "Choose/Trial.h"
#include "Pipeline/Pipeline.h"

namespace tosa_rewrite {

struct SearchOptions {
  Cost cost;
  /// The most trials, of which each calls `cost` at most once.
  unsigned budget = 24;
  /// For the numbers after the first. One that is left out is the first
  /// trial's own.
  std::vector<double> limits = {};
  /// Called after each trial with the count so far, by one thread at a time.
  std::function<void(size_t)> progress = nullptr;
  /// Once each rule has been tried, the search ends when it gains less than
  /// this share of the cost in a round.
  double leastGain = 0;
};

struct SearchResult {
  /// The first has the choices that the search was given.
  std::vector<Trial> trials;
  size_t best = 0;
  std::vector<double> limits;

  /// For `RewriteOptions::choices`.
  std::shared_ptr<const Choices> choices() const {
    return std::make_shared<Choices>(trials[best].log.asChoices());
  }
  /// By what share its numbers pass their limits, in all.
  double excessOf(const Trial &trial) const;
};

/// Leaves `model` as it is. The result is the same on any number of cores.
/// Fails, with an error, if no trial has a cost.
mlir::FailureOr<SearchResult>
searchChoices(mlir::ModuleOp model, std::shared_ptr<const Pipeline> pipeline,
              const RewriteOptions &rewriting, const SearchOptions &options);

} // namespace tosa_rewrite

#endif
