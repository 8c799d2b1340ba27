// A rule, compiled to report how far it gets on an op, and to rewrite nothing.
// `--why-not` shows where it stops, and the explorer climbs by it.

#ifndef TOSA_REWRITE_OBSERVE_PROBE_H
#define TOSA_REWRITE_OBSERVE_PROBE_H

#include "Rules/RuleSet.h"
#include "mlir/Rewrite/PatternApplicator.h"
#include "llvm/ADT/BitVector.h"

namespace tosa_rewrite {

/// Belongs to one context, and to one thread.
class Probe {
public:
  /// Where one attempt to match ended. It lives as long as that attempt.
  struct Stop {
    /// How many steps pass in all, and how many pass before the first failure.
    std::pair<size_t, size_t> nearness;
    /// From the step that failed. None if the rule matches.
    llvm::ArrayRef<Step> rest;
    /// What that step was given.
    llvm::ArrayRef<mlir::PDLValue> values;
    /// `name = value`, for each `Show` that was reached.
    llvm::ArrayRef<std::string> shown;
  };

  /// `rules` and `plan` must outlive it.
  Probe(const RuleSet &rules, const MatchPlan &plan,
        mlir::MLIRContext &context);
  Probe(const Probe &) = delete;
  Probe &operator=(const Probe &) = delete;

  /// For `Observer::willMatch`, as natives need the driver. It passes over an
  /// op that cannot be the rule's root.
  void run(mlir::Operation *op, llvm::function_ref<void(const Stop &)> report);

  /// For a stop at a failure.
  static std::string placeOf(const Stop &stop);
  std::string explain(const Stop &stop) const;

private:
  void stopAt(llvm::ArrayRef<mlir::PDLValue> values);

  const RuleSet &rules;
  llvm::ArrayRef<Step> steps;
  std::vector<std::string> roots;
  mlir::FrozenRewritePatternSet patterns;
  std::optional<mlir::PatternApplicator> applicator;
  llvm::BitVector passed;
  std::vector<std::string> shown;
  llvm::function_ref<void(const Stop &)> listener;
};

/// Probes each alternative of a rule, which it compiles when it first runs.
class RuleProbe {
public:
  RuleProbe(const RuleSet &rules, const Rule &rule)
      : rules(rules), rule(rule) {}

  /// It stops at the first alternative that matches.
  void run(mlir::Operation *op,
           llvm::function_ref<void(const Probe &, const Probe::Stop &)> report);

private:
  const RuleSet &rules;
  const Rule &rule;
  std::optional<mlir::FailureOr<PlannedUnit>> planned;
  std::deque<Probe> probes;
};

} // namespace tosa_rewrite

#endif
