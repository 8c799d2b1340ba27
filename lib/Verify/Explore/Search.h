// One thread's share of the search on one rule. It climbs toward graphs that
// the rule matches, varies those, and shrinks any on which the rule is wrong.

#ifndef TOSA_REWRITE_VERIFY_EXPLORE_SEARCH_H
#define TOSA_REWRITE_VERIFY_EXPLORE_SEARCH_H

#include "Verify/Explore/Bench.h"

namespace tosa_rewrite::explore {

struct Share {
  size_t number;
  /// It ends when it has judged so many, or made so many and judged none.
  size_t firings, graphs;
  llvm::function_ref<bool()> isNeedless;
};

Exploration search(Workshop &workshop, const Subject &subject,
                   const Share &share);

} // namespace tosa_rewrite::explore

#endif
