#include "Pdll/Marks.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace tosa_rewrite {

constexpr StringLiteral keyword = "rule-file:";
constexpr std::pair<StringLiteral, bool Marks::*> words[] = {
    {"exact", &Marks::isExact},          {"fast-math", &Marks::isFastMath},
    {"upgrade", &Marks::isUpgrade},      {"include", &Marks::isInclude},
    {"on-request", &Marks::isOnRequest}, {"vocabulary", &Marks::isVocabulary},
    {"terms", &Marks::isTerms},          {"meaning", &Marks::isMeaning}};

Expected<Marks> readMarks(StringRef path) {
  Marks marks;
  // A pipe can be read only once.
  if (!sys::fs::is_regular_file(path))
    return marks;
  auto file = MemoryBuffer::getFile(path);
  StringRef text = file ? (*file)->getBuffer() : "";
  text.consume_front("\xEF\xBB\xBF");
  for (size_t at = text.find(keyword); at != StringRef::npos;
       at = text.find(keyword, at + 1)) {
    if (text.slice(text.find_last_of("\r\n", at) + 1, at).trim() != "//")
      continue;
    auto refuse = [&](const Twine &cause) {
      return createStringError(path + ":" +
                               Twine(1 + text.take_front(at).count('\n')) +
                               ": " + cause);
    };
    SmallVector<StringRef> given;
    SplitString(text.slice(at + keyword.size(), text.find_first_of("\r\n", at)),
                given, ", \t");
    for (StringRef word : given) {
      const auto *known =
          find_if(words, [&](const auto &each) { return each.first == word; });
      if (known == std::end(words))
        return refuse("a rule file cannot be '" + word + "'; it can be " +
                      join(make_first_range(words), ", "));
      marks.*known->second = true;
    }
    if (marks.isExact && (marks.isFastMath || marks.isUpgrade))
      return refuse("an exact rule file is neither fast-math nor upgrade");
    if (marks.isMeaning && (marks.isFastMath || marks.isUpgrade))
      return refuse("a file of meanings is neither fast-math nor upgrade");
  }
  marks.isInclude |= marks.isVocabulary || marks.isTerms;
  return marks;
}

} // namespace tosa_rewrite
