// Prints the few lines with which a run ends on a terminal, from its `Report`.

#ifndef TOSA_REWRITE_OBSERVE_SUMMARY_H
#define TOSA_REWRITE_OBSERVE_SUMMARY_H

#include "Observe/Report.h"

namespace tosa_rewrite {

/// Ops and weights before and after, the ends, and each gate's verdict.
void printSummary(const Report &report, llvm::raw_ostream &os);

/// Each end that has changed, and the first few others.
void printEnds(const Report &report, llvm::raw_ostream &os);

} // namespace tosa_rewrite

#endif
