// The names that an op and the producers of its operands must have, for a rule
// to be worth trying on it. It is read from the rule's plan when the rule is
// compiled. Rules are indexed by it, and one whose filter no op passes costs a
// run nothing.

#ifndef TOSA_REWRITE_MATCHER_ROOTFILTER_H
#define TOSA_REWRITE_MATCHER_ROOTFILTER_H

#include "Matcher/MatchPlan.h"

namespace tosa_rewrite {

struct RootFilter {
  /// Operand `position`, or any if that is `anyOperand`, comes from one of
  /// these ops; with none, from a constant.
  struct Feeder {
    uint64_t position = 0;
    std::vector<std::string> names;

    bool operator==(const Feeder &other) const {
      return position == other.position && names == other.names;
    }
  };

  static constexpr uint64_t anyOperand = UINT32_MAX;

  /// Empty for any op.
  std::vector<std::string> roots;
  std::vector<Feeder> feeders;

  bool operator==(const RootFilter &other) const {
    return roots == other.roots && feeders == other.feeders;
  }
  bool sharesRootWith(const RootFilter &other) const;
};

RootFilter rootFilterOf(const MatchPlan &plan);

} // namespace tosa_rewrite

#endif
