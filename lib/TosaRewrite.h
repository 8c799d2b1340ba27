// The C++ API: load a rule set, with natives of your own, and make the pass.

#ifndef TOSA_REWRITE_TOSAREWRITE_H
#define TOSA_REWRITE_TOSAREWRITE_H

#include "Choose/Search.h"
#include "Pipeline/RecipePass.h"
#include "Rewrite/Pass.h"

namespace tosa_rewrite {

/// Options that find the shipped rules where `find_package` found them.
inline RuleOptions defaultRuleOptions() {
  RuleOptions options;
  options.dataDir = TOSA_REWRITE_DATA_DIR;
  return options;
}

} // namespace tosa_rewrite

#endif
