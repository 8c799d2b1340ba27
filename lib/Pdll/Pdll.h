// Runs `mlir-pdll`, in a process of its own, on the rule files that the cache
// does not hold. Its errors are reported at their places in the user's files.

#ifndef TOSA_REWRITE_PDLL_PDLL_H
#define TOSA_REWRITE_PDLL_PDLL_H

#include "Pdll/Cache.h"
#include "Pdll/Expansion.h"

namespace tosa_rewrite {

/// The PDL text of each unit, in order, with its literals still masked.
mlir::FailureOr<std::vector<std::string>>
runPdll(const RuleSources &sources, llvm::ArrayRef<Expansion> units,
        llvm::StringRef dataDir, mlir::MLIRContext &context);

} // namespace tosa_rewrite

#endif
