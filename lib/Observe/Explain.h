// Puts the step at which a match has failed into words, for `--why-not` and for
// the explorer. A `Probe` gives it the step and its values.

#ifndef TOSA_REWRITE_OBSERVE_EXPLAIN_H
#define TOSA_REWRITE_OBSERVE_EXPLAIN_H

#include "Matcher/Term.h"
#include "Natives/Native.h"

namespace tosa_rewrite {

/// `steps` start at the one that failed, for which the probe reported `values`.
std::string explainFailure(llvm::ArrayRef<Step> steps,
                           llvm::ArrayRef<mlir::PDLValue> values,
                           const NativeTable &natives);

} // namespace tosa_rewrite

#endif
