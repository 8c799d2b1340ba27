#include "Rules/FormerNames.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace tosa_rewrite {

ArrayRef<StringRef> formerNamesOf(StringRef rule, StringRef dataDir) {
  static const auto file = MemoryBuffer::getFile(
      dataDir + "/patterns/include/released/rule-names.txt");
  static const auto names = [] {
    StringMap<SmallVector<StringRef>> table;
    for (auto line = file ? line_iterator(**file, /*SkipBlanks=*/true, '#')
                          : line_iterator();
         !line.is_at_end(); ++line) {
      auto [current, former] = line->split(':');
      SplitString(former, table[current]);
    }
    return table;
  }();
  auto found = names.find(rule);
  return found == names.end() ? ArrayRef<StringRef>() : found->second;
}

} // namespace tosa_rewrite
