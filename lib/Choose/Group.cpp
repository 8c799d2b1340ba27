#include "Choose/Group.h"

namespace tosa_rewrite {

double Group::weight() const {
  return llvm::sum_of(llvm::map_range(changes, std::mem_fn(&Change::weight)),
                      0.0);
}

void Group::applyTo(Choices &choices) const {
  for (const Change &change : changes)
    choices.decided[change.site] = change.fires;
}

Group Group::reversed() const {
  Group undoing{changes, gain ? -*gain : gain};
  for (Change &change : undoing.changes)
    change.fires = !change.fires;
  return undoing;
}

std::pair<Group, Group> Group::halves() const {
  double balance = weight();
  std::tuple<bool, double, size_t> cut{true, balance, 1};
  for (size_t at = 1; at < changes.size(); ++at) {
    balance -= 2 * changes[at - 1].weight;
    cut = std::min(cut, {changes[at - 1].site.types == changes[at].site.types,
                         std::abs(balance), at});
  }
  llvm::ArrayRef<Change> all = changes;
  return {{all.take_front(std::get<2>(cut))},
          {all.drop_front(std::get<2>(cut))}};
}

} // namespace tosa_rewrite
