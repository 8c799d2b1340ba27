// `--explore`: reads the starting points, and says what was found of each rule.

#ifndef TOSA_REWRITE_TOOLS_EXPLORING_H
#define TOSA_REWRITE_TOOLS_EXPLORING_H

#include "Verify/Check/Finding.h"
#include "support/Toolkit.h"

namespace tosa_rewrite::check {

struct ExploreRequest {
  std::vector<std::string> models;
  CheckOptions checking;
  std::optional<std::chrono::seconds> timeForProof;
  std::string reportPath, testFolder;
};

/// Gives the exit status.
int exploreRules(Toolkit &toolkit, const ExploreRequest &request);

/// Whether a flag was given that only `--explore` reads.
bool hasExploringFlags();

} // namespace tosa_rewrite::check

#endif
