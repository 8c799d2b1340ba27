// Writes `--report-html`: a run as one page, which needs no script and no other
// file.

#ifndef TOSA_REWRITE_OBSERVE_PAGE_H
#define TOSA_REWRITE_OBSERVE_PAGE_H

#include "Observe/Drawings.h"
#include "Observe/Report.h"

namespace tosa_rewrite {

/// `drawings` must be laid out. `setOf` gives the set that holds a rule.
void printPage(llvm::raw_ostream &os, llvm::StringRef title,
               const Report &report, const Drawings &drawings,
               llvm::function_ref<const RuleSet &(const Rule &)> setOf);

} // namespace tosa_rewrite

#endif
