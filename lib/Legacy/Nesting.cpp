#include "Legacy/Nesting.h"

namespace tosa_rewrite {

/// The position of the quote that ends the string that opens at `start`.
static size_t endOfString(llvm::StringRef text, size_t start) {
  size_t quote = text.find('"', start + 1);
  for (; quote != llvm::StringRef::npos; quote = text.find('"', quote + 1)) {
    size_t backslashes = quote - 1 - text.find_last_not_of('\\', quote);
    if (backslashes % 2 == 0)
      break;
  }
  return std::min(quote, text.size());
}

const char *findExcessNesting(llvm::StringRef text) {
  unsigned depth = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    auto isNext = [&](char c) {
      return i + 1 < text.size() && text[i + 1] == c;
    };
    switch (text[i]) {
    case '"':
      i = endOfString(text, i);
      break;
    case '/':
      if (isNext('/'))
        i = std::min(text.find_first_of("\n\r", i), text.size());
      break;
    case '-':
      i += isNext('>') ? 1 : 0;
      break;
    case '<':
      if (isNext('='))
        break;
      [[fallthrough]];
    case '(':
    case '[':
    case '{':
      if (++depth > maxNesting)
        return text.data() + i;
      break;
    case '>':
    case ')':
    case ']':
    case '}':
      depth -= depth > 0 ? 1 : 0;
      break;
    default:
      break;
    }
  }
  return nullptr;
}

} // namespace tosa_rewrite
