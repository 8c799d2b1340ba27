// Has the checker run the text of a graph, as a user would, before it counts as
// a counterexample.

#ifndef TOSA_REWRITE_VERIFY_EXPLORE_CONFIRM_H
#define TOSA_REWRITE_VERIFY_EXPLORE_CONFIRM_H

#include "Verify/Explore/Bench.h"
#include "llvm/Support/SaveAndRestore.h"

namespace tosa_rewrite::explore {

/// With `isAlone`, no other rule runs. No input has more than `maxInput`
/// elements.
std::optional<Counterexample>
confirm(Workshop &workshop, const Subject &subject, const std::string &model,
        bool isAlone, int64_t maxInput,
        check::Deadline deadline = check::Deadline::max());

/// Of a model that is too large to run, it computes only the element that the
/// proof has followed.
std::optional<Counterexample> confirm(Workshop &workshop,
                                      const Subject &subject,
                                      const proof::Witness &witness);

/// Gives some of a rule's parameters other values, for as long as it lives.
class OtherParameters {
public:
  OtherParameters(Workshop &workshop, const Subject &subject,
                  llvm::ArrayRef<mlir::NamedAttribute> integers);

  /// Says in `example`, if there is one, what it needs.
  void noteIn(std::optional<Counterexample> &example) const;

private:
  llvm::SaveAndRestore<mlir::DictionaryAttr> bound;
  std::string flags;
};

} // namespace tosa_rewrite::explore

#endif
