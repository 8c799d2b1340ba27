// Runs a rule along one path: its match grows a graph and assumes its guards,
// and its rewrite ends in the claim that no element changes.

#ifndef TOSA_REWRITE_VERIFY_PROVE_INTERPRETER_H
#define TOSA_REWRITE_VERIFY_PROVE_INTERPRETER_H

#include "Matcher/MatchPlan.h"
#include "Natives/Native.h"
#include "Verify/Prove/Models.h"

namespace tosa_rewrite::proof {

/// Belongs to one context.
class Interpreter {
public:
  Interpreter(const MatchPlan &plan, const NativeTable &natives);

  void run(Path &path);

private:
  class Run;

  /// What the match asks of the op behind a term, at whichever step.
  struct Demand {
    std::vector<std::string> kinds;
    std::optional<size_t> operandCount;
  };

  Symbol call(const Call &call, bool hasResult);
  std::optional<Symbol> callForReal(const Call &call, bool hasResult);

  const MatchPlan &plan;
  const NativeTable &natives;
  llvm::DenseMap<const Term *, Demand> demands;
  /// By the name of a native and its arguments. Null where it declines.
  std::map<std::vector<const void *>, mlir::PDLValue> realResults;
};

} // namespace tosa_rewrite::proof

#endif
