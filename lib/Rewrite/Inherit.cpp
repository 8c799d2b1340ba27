#include "Rewrite/Inherit.h"

#include "Natives/Subgraphs.h"
#include "Rewrite/Merge.h"
#include "Support/KnownOps.h"

using namespace mlir;

namespace tosa_rewrite {

constexpr size_t maxAncestors = 64;

/// The new op that takes over from `old`: the last of the same name, or else
/// the one that replaces the root.
static Operation *heirOf(Operation *old, const Firing &firing) {
  Operation *replacement = firing.replacements.empty()
                               ? nullptr
                               : firing.replacements.front().getDefiningOp();
  if (!llvm::is_contained(firing.created, replacement))
    replacement = nullptr;
  if (replacement && replacement->getName() == old->getName())
    return replacement;
  for (Operation *op : llvm::reverse(firing.created))
    if (op->getName() == old->getName() && !op->use_empty() &&
        isWeight(op) == isWeight(old))
      return op;
  return replacement;
}

/// A weight keeps its own name first, however often it is rewritten.
static void inheritLocation(Operation *old, Operation *heir, Operation *root) {
  if (heir->getName() != old->getName() || heir->getLoc() != root->getLoc() ||
      heir->getName() == root->getName())
    return;
  if (!isWeight(old)) {
    heir->setLoc(old->getLoc());
    return;
  }
  auto fused = dyn_cast<FusedLoc>(old->getLoc());
  Location own = fused && !fused.getMetadata() ? fused.getLocations().front()
                                               : old->getLoc();
  heir->setLoc(FusedLoc::get(old->getContext(), {own, root->getLoc()}));
}

/// The heir's own location stays the first, since that names its place. A chain
/// of fusions would take quadratic time if there were no limit.
static void addLocation(Location old, Operation *heir) {
  constexpr size_t maxLocations = 32;
  Location both = FusedLoc::get(heir->getContext(), {heir->getLoc(), old});
  if (auto fused = dyn_cast<FusedLoc>(both); fused && !fused.getMetadata())
    both = FusedLoc::get(heir->getContext(),
                         fused.getLocations().take_front(maxLocations));
  heir->setLoc(both);
}

void inheritFromDyingOps(const Firing &firing) {
  if (firing.created.empty())
    return;
  SmallVector<std::pair<Location, Operation *>> fused;
  for (Operation *old : firing.dyingOps(maxAncestors)) {
    bool isParameter = old->getNumOperands() == 0 && !isWeight(old);
    Operation *heir = isParameter && old->getRawDictionaryAttrs().empty()
                          ? nullptr
                          : heirOf(old, firing);
    if (!heir)
      continue;
    if (!isParameter)
      inheritLocation(old, heir, firing.root);
    if (old->getNumOperands() != 0 && heir->getNumOperands() != 0)
      fused.emplace_back(old->getLoc(), heir);
    for (NamedAttribute each : old->getDiscardableAttrs())
      if (isUsersOwn(each) && each.getName() != bodyAttribute &&
          !heir->getDiscardableAttr(each.getName()) &&
          !llvm::is_contained(firing.rule->namedAttributes, each.getName()) &&
          llvm::none_of(firing.created, [&](Operation *op) {
            return op->getDiscardableAttr(each.getName()) == each.getValue();
          }))
        heir->setDiscardableAttr(each.getName(), each.getValue());
  }
  for (auto [location, heir] : fused)
    addLocation(location, heir);
}

} // namespace tosa_rewrite
