// Some sites of optional rules that a search turns on or off together. A search
// starts with one group for each rule, and halves those that may gain.

#ifndef TOSA_REWRITE_CHOOSE_GROUP_H
#define TOSA_REWRITE_CHOOSE_GROUP_H

#include "Rewrite/Choices.h"

namespace tosa_rewrite {

struct Group {
  struct Change {
    FiringSite site;
    double weight;
    bool fires;
  };

  /// The sites with the largest results come first.
  std::vector<Change> changes;
  /// What they would gain, if that is known.
  std::optional<double> gain = {};
  /// Whether it is to be tried before any group is halved.
  bool isUrgent = false;

  double weight() const;
  void applyTo(Choices &choices) const;
  /// The changes that undo these.
  Group reversed() const;
  /// Two groups of about equal weight. Sites of equal types are likely to gain
  /// alike, and so are parted last.
  std::pair<Group, Group> halves() const;
};

} // namespace tosa_rewrite

#endif
