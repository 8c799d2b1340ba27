#include "Natives/ValueChanges.h"

using namespace llvm;

namespace tosa_rewrite {

constexpr std::pair<Change, StringLiteral> names[] = {
    {Rounding, "rounding"}, {SignOfZero, "sign_of_zero"},
    {Overflow, "overflow"}, {Infinity, "infinity"},
    {NotANumber, "nan"},    {Saturation, "saturation"}};

SmallVector<StringRef> namesOf(ValueChanges changes) {
  SmallVector<StringRef> found;
  for (auto [change, name] : names)
    if (changes & change)
      found.push_back(name);
  return found;
}

ValueChanges findChange(StringRef wanted) {
  for (auto [change, name] : names)
    if (name == wanted)
      return change;
  return 0;
}

} // namespace tosa_rewrite
