// Runs a rule along one path: its match grows a graph and assumes its guards,
// and its rewrite ends in the claim that no element changes.

#ifndef TOSA_REWRITE_VERIFY_PROVE_INTERPRETER_H
#define TOSA_REWRITE_VERIFY_PROVE_INTERPRETER_H

#include "Verify/Prove/AllShapes.h"
#include "Verify/Prove/Calls.h"

namespace tosa_rewrite::proof {

/// Belongs to one context.
class Interpreter {
public:
  Interpreter(const MatchPlan &plan, const MeaningPlans &meanings,
              const NativeTable &natives);

  void run(Path &path);

private:
  class Run;

  /// What the match asks of the op behind a term, at whichever step.
  struct Demand {
    std::vector<std::string> kinds;
    std::optional<size_t> operandCount;
  };

  const MatchPlan &plan;
  const MeaningPlans &meanings;
  const NativeTable &natives;
  llvm::DenseMap<const Term *, Demand> demands;
};

} // namespace tosa_rewrite::proof

#endif
