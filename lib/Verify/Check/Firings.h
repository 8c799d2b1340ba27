// The observer that judges each firing alone, as it happens. Add a
// `FiringJudge` to the options of a run, and read its `firings` afterwards.

#ifndef TOSA_REWRITE_VERIFY_CHECK_FIRINGS_H
#define TOSA_REWRITE_VERIFY_CHECK_FIRINGS_H

#include "Pipeline/Stages.h"
#include "Verify/Check/Finding.h"
#include "llvm/ADT/StringMap.h"

namespace tosa_rewrite::check {

struct JudgedFiring {
  const Rule *rule;
  /// The name and the place of the op that it rewrote.
  std::string op, place;
  Finding finding;
  /// If it differs: the ops that went, as a function.
  std::string excerpt;

  std::string describe() const;
};

class FiringJudge : public Observer {
public:
  /// The findings on equal firings, which live no longer than their context.
  using Memory = llvm::StringMap<JudgedFiring>;

  FiringJudge(mlir::Operation *module, Stages &stages,
              const CheckOptions &options, Memory &memory,
              const Rule *only = nullptr)
      : module(module), stages(stages), options(options), memory(memory),
        only(only) {}

  void didFire(const Firing &firing) override;
  void didFail(const Firing &firing) override;

  std::vector<JudgedFiring> firings;
  /// The one at which a rule ended the run with an error.
  std::optional<JudgedFiring> failure;

private:
  mlir::Operation *module;
  Stages &stages;
  const CheckOptions &options;
  Memory &memory;
  const Rule *only;
};

/// As text that stands alone, with no resources.
std::string printAsTest(mlir::Operation *function);

} // namespace tosa_rewrite::check

#endif
