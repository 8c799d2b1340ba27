// Prints what a search by cost has tried, and what each trial has gained, for
// the reports.

#ifndef TOSA_REWRITE_OBSERVE_TRIALS_H
#define TOSA_REWRITE_OBSERVE_TRIALS_H

#include "Choose/Search.h"

namespace tosa_rewrite {

void printTrials(const SearchResult &search, llvm::raw_ostream &os);
/// One line, of the best trial against the first.
void printOutcome(const SearchResult &search, llvm::raw_ostream &os);
llvm::json::Value trialsAsJson(const SearchResult &search);

} // namespace tosa_rewrite

#endif
