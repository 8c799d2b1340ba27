#include "Support/Nearest.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace tosa_rewrite {

std::string suggest(StringRef name, ArrayRef<StringRef> known) {
  // Two swapped letters cost two edits, so equal letters break the tie.
  auto distance = [&](StringRef other) {
    return std::pair(name.edit_distance_insensitive(other),
                     !std::is_permutation(name.begin(), name.end(),
                                          other.begin(), other.end()));
  };
  const auto *nearest = llvm::min_element(known, [&](StringRef a, StringRef b) {
    return distance(a) < distance(b);
  });
  if (nearest == known.end() ||
      distance(*nearest).first > std::max<size_t>(2, name.size() / 3))
    return "";
  return "; did you mean '" + nearest->str() + "'?";
}

} // namespace tosa_rewrite
