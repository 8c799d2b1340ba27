// One step of a search: a run of the rules under some choices, and what its
// result costs.

#ifndef TOSA_REWRITE_CHOOSE_TRIAL_H
#define TOSA_REWRITE_CHOOSE_TRIAL_H

#include "Rewrite/Driver.h"

namespace tosa_rewrite {

class Stages;

/// The first number is to be least, and the others have limits. Several
/// threads call it at once, if the context has multithreading.
using Cost = std::function<llvm::Expected<std::vector<double>>(mlir::ModuleOp)>;

/// Collects the sites of a run.
struct SiteLog : Observer {
  struct Entry {
    bool fires;
    /// The elements of the root's result, which stand for what is at stake.
    double weight;
  };

  void didChoose(const Firing &firing, const FiringSite &site,
                 bool fires) override;
  Choices asChoices() const;

  std::map<FiringSite, Entry> sites;
};

struct Trial {
  Choices choices;
  /// The index of the trial that it is compared with, and where it differs.
  size_t base = 0;
  std::vector<FiringSite> changed = {};

  SiteLog log = {};
  /// Empty if it has failed.
  std::vector<double> cost = {};
  std::string failure = {};

  /// Leaves `model` as it is, and shows no diagnostic.
  void run(mlir::ModuleOp model, Stages &stages, RewriteOptions options,
           const Cost &measure);
};

} // namespace tosa_rewrite

#endif
