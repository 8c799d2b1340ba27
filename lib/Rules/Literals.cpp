#include "Rules/Literals.h"

#include "Rules/Tokens.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/Diagnostics.h"

using namespace mlir;

namespace tosa_rewrite {

static bool startsWithLiteral(ArrayRef<StringRef> tokens) {
  return tokens.size() >= 3 && (tokens[0] == "attr" || tokens[0] == "type") &&
         tokens[1] == "<" && isQuoted(tokens[2]);
}

std::string maskLiterals(StringRef text) {
  std::string masked;
  const char *copied = text.begin();
  std::vector<StringRef> all = tokenize(text);
  for (ArrayRef<StringRef> tokens = all; !tokens.empty();
       tokens = tokens.drop_front()) {
    if (!startsWithLiteral(tokens))
      continue;
    std::string placeholder = tokens[0] == "attr" ? "\"0\"" : "\"i1\"";
    placeholder.resize(std::max(placeholder.size(), tokens[2].size()), ' ');
    masked.append(copied, tokens[2].begin()).append(placeholder);
    copied = tokens[2].end();
  }
  return masked.append(copied, text.end());
}

static Attribute parseQuoted(StringRef quoted, bool isType,
                             MLIRContext *context) {
  // PDLL and MLIR escape their strings alike.
  auto text = dyn_cast_if_present<StringAttr>(parseAttribute(quoted, context));
  if (!text)
    return {};
  if (!isType)
    return parseAttribute(text.strref(), context);
  Type type = parseType(text.strref(), context);
  return type ? TypeAttr::get(type) : Attribute();
}

FailureOr<Attribute> parseLiteral(StringRef rest, Location place) {
  size_t endOfLiteral = rest.find('\n', rest.find('"'));
  std::vector<StringRef> tokens = tokenize(rest.take_front(endOfLiteral));
  if (!startsWithLiteral(tokens))
    return Attribute();
  std::string cause;
  Attribute value;
  {
    ScopedDiagnosticHandler capture(place.getContext(), [&](Diagnostic &error) {
      if (cause.empty())
        cause = error.str();
    });
    value = parseQuoted(tokens[2], tokens[0] == "type", place.getContext());
  }
  if (value && cause.empty())
    return value;
  return emitError(place) << "cannot parse the literal " << tokens[0] << "<"
                          << tokens[2] << ">: " << cause;
}

} // namespace tosa_rewrite
