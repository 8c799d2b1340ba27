// Runs `mlir-pdll` on the units that the cache does not hold.

#ifndef TOSA_REWRITE_RULES_PDLL_H
#define TOSA_REWRITE_RULES_PDLL_H

#include "Rules/Cache.h"
#include "Rules/RuleSources.h"

namespace tosa_rewrite {

/// The PDL text of each unit, in order, with its literals still masked.
mlir::FailureOr<std::vector<std::string>> runPdll(const RuleSources &sources,
                                                  const Cache &cache,
                                                  mlir::MLIRContext &context);

} // namespace tosa_rewrite

#endif
