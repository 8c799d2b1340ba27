#include "Model/Scan.h"

#include "mlir/IR/OperationSupport.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace tosa_rewrite {

/// The position of the quote that ends the string that opens at `start`.
static size_t endOfString(StringRef text, size_t start) {
  size_t quote = text.find('"', start + 1);
  for (; quote != StringRef::npos; quote = text.find('"', quote + 1)) {
    size_t backslashes = quote - 1 - text.find_last_not_of('\\', quote);
    if (backslashes % 2 == 0)
      break;
  }
  return std::min(quote, text.size());
}

static std::optional<BooleanHex> readBooleanHex(StringRef text, size_t open,
                                                size_t close) {
  StringRef digits = text.slice(open + 1, close), rest = text.substr(close + 1);
  auto skip = [&](StringRef word) {
    rest = rest.ltrim();
    return rest.consume_front(word);
  };
  if (!text.take_front(open).ends_with("dense<") ||
      !digits.consume_front("0x") || !skip(">") || !skip(":") ||
      !skip("tensor<"))
    return std::nullopt;
  uint64_t count = 1, extent = 0;
  while (!rest.consumeInteger(10, extent) && rest.consume_front("x"))
    count = llvm::SaturatingMultiply(count, extent);
  if (!skip("i1>"))
    return std::nullopt;
  size_t start = open - StringRef("dense<").size();
  return BooleanHex{text.slice(start, text.size() - rest.size()), digits,
                    count};
}

static bool startsWithUnknownProperty(StringRef rest,
                                      RegisteredOperationName op) {
  StringRef key = rest.ltrim().ltrim('"').take_while(
      [](char c) { return llvm::isAlnum(c) || c == '_' || c == '.'; });
  return !key.empty() && !llvm::is_contained(op.getAttributeNames(), key);
}

Scan scanText(StringRef text, MLIRContext &context) {
  Scan scan;
  unsigned depth = 0, propertyDepth = 0;
  std::optional<RegisteredOperationName> op;
  for (size_t i = 0; i < text.size(); ++i) {
    auto isNext = [&](char c) {
      return i + 1 < text.size() && text[i + 1] == c;
    };
    switch (text[i]) {
    case '"': {
      size_t open = std::exchange(i, endOfString(text, i));
      if (isNext('(') && propertyDepth == 0)
        op = text.substr(open + 1).starts_with("tosa.")
                 ? RegisteredOperationName::lookup(text.slice(open + 1, i),
                                                   &context)
                 : std::nullopt;
      else if (auto hex = readBooleanHex(text, open, i))
        scan.booleans.push_back(*hex);
      break;
    }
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
      if (op && propertyDepth == 0 && isNext('{') &&
          text.take_front(i).rtrim().ends_with(")")) {
        propertyDepth = depth + 2;
        scan.hasUnknownProperty |=
            startsWithUnknownProperty(text.substr(i + 2), *op);
      }
      [[fallthrough]];
    case '(':
    case '[':
    case '{':
      if (++depth > maxNesting) {
        scan.excessNesting = text.data() + i;
        return scan;
      }
      break;
    case ',':
      if (depth == propertyDepth && depth != 0)
        scan.hasUnknownProperty |=
            startsWithUnknownProperty(text.substr(i + 1), *op);
      break;
    case '>':
    case ')':
    case ']':
    case '}':
      if (depth == propertyDepth)
        propertyDepth = 0;
      depth -= depth > 0 ? 1 : 0;
      break;
    default:
      break;
    }
  }
  return scan;
}

} // namespace tosa_rewrite
