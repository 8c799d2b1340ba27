#include "Pdll/Tokens.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace tosa_rewrite {

static bool isWordCharacter(char c) { return isAlnum(c) || c == '_'; }

/// May pass the end of `text`, where the token is not closed.
static size_t tokenLength(StringRef text) {
  if (text.starts_with("[{"))
    return std::min(text.find("}]"), text.size()) + 2;
  if (text.front() == '#' || isWordCharacter(text.front()))
    return text.find_if_not(isWordCharacter, 1);
  if (text.front() != '"')
    return 1;
  size_t end = 1;
  while (end < text.size() && text[end] != '"' && text[end] != '\n')
    end += text[end] == '\\' ? 2 : 1;
  return end + 1;
}

std::vector<StringRef> tokenize(StringRef text, size_t limit) {
  std::vector<StringRef> tokens;
  while (tokens.size() < limit && !(text = text.drop_while(isSpace)).empty()) {
    if (text.starts_with("//")) {
      text = text.split('\n').second;
      continue;
    }
    tokens.push_back(text.take_front(tokenLength(text)));
    text = text.drop_front(tokens.back().size());
  }
  return tokens;
}

} // namespace tosa_rewrite
