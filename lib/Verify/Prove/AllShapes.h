// Proves a rule for every valid graph that it matches: all types, all ranks up
// to 6, all extents, static or dynamic, and all constants.

#ifndef TOSA_REWRITE_VERIFY_PROVE_ALLSHAPES_H
#define TOSA_REWRITE_VERIFY_PROVE_ALLSHAPES_H

#include "Matcher/MatchPlan.h"
#include "Natives/Native.h"
#include "Verify/Execute/Machine.h"

namespace tosa_rewrite::proof {

/// Gives the reason why there is no proof, or nothing if there is one.
std::optional<std::string> proveForAllShapes(const MatchPlan &plan,
                                             const NativeTable &natives,
                                             mlir::MLIRContext &context,
                                             check::Deadline deadline);

} // namespace tosa_rewrite::proof

#endif
