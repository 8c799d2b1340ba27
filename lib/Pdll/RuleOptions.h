// Says which rules to load, where to look for what they need, and which natives
// they may call. Fill one in, and pass it to `RuleSet::load`.

#ifndef TOSA_REWRITE_PDLL_RULEOPTIONS_H
#define TOSA_REWRITE_PDLL_RULEOPTIONS_H

#include "Natives/Native.h"

#include <string>
#include <vector>

namespace tosa_rewrite {

/// The rules of each phase are loaded and run apart from the rest.
enum class Phase { Upgrade, Rewrite, Meaning };

struct RuleOptions {
  /// The installed `share/tosa-rewrite`, which holds the shipped rules.
  std::string dataDir;
  /// Rule files and folders. With none, the shipped exact rules are loaded.
  std::vector<std::string> paths;
  std::vector<std::string> includeDirs;
  NativeTable natives = NativeTable::standard();
  /// The `file:line:column` of a guard to leave out, for testing the tests.
  std::string droppedGuard;
};

} // namespace tosa_rewrite

#endif
