#include "Pdll/Literals.h"

#include "Pdll/Tokens.h"
#include "Support/Untrusted.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace tosa_rewrite {

static bool isBlock(StringRef token) {
  return token.starts_with("[{") && token.ends_with("}]");
}

static bool startsWithLiteral(ArrayRef<StringRef> tokens) {
  return tokens.size() >= 3 && (tokens[0] == "attr" || tokens[0] == "type") &&
         tokens[1] == "<" && (isQuoted(tokens[2]) || isBlock(tokens[2]));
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
    // Lines keep their numbers.
    if (tokens[2].contains('\n'))
      placeholder = StringRef(placeholder).rtrim().str() +
                    std::string(tokens[2].count('\n'), '\n') +
                    std::string(tokens[2].rsplit('\n').second.size(), ' ');
    masked.append(copied, tokens[2].begin()).append(placeholder);
    copied = tokens[2].end();
  }
  return masked.append(copied, text.end());
}

static bool listsSeveralOperands(ArrayRef<StringRef> tokens) {
  int depth = 0;
  for (StringRef token : tokens) {
    depth += static_cast<int>(token == "(") - static_cast<int>(token == ")");
    if (depth == 0 || (depth == 1 && token == ","))
      return depth != 0;
  }
  return false;
}

static bool needsMask(ArrayRef<StringRef> tokens, bool hasDefinitions,
                      MLIRContext &context) {
  if (tokens[2] == "builtin")
    return true;
  if (!hasDefinitions || !listsSeveralOperands(tokens.drop_front(6)))
    return false;
  context.getOrLoadDialect(tokens[2]);
  auto op = RegisteredOperationName::lookup((tokens[2] + "." + tokens[4]).str(),
                                            &context);
  return op && op->hasTrait<OpTrait::VariadicOperands>() &&
         !op->hasTrait<OpTrait::AttrSizedOperandSegments>();
}

void maskOps(std::string &text, bool hasDefinitions, MLIRContext &context) {
  std::vector<StringRef> all = tokenize(text);
  for (ArrayRef<StringRef> tokens = all; tokens.size() > 6;
       tokens = tokens.drop_front())
    if (tokens[0] == "op" && tokens[1] == "<" && tokens[5] == ">" &&
        needsMask(tokens, hasDefinitions, context))
      text[tokens[2].begin() - text.data()] = llvm::toUpper(tokens[2].front());
}

std::string unmaskOpName(StringRef name, MLIRContext &context) {
  std::string plain = name.take_front().lower() + name.drop_front().str();
  if (plain == name)
    return plain;
  context.getOrLoadDialect(StringRef(plain).split('.').first);
  return context.isOperationRegistered(plain) ? plain : name.str();
}

static Attribute parseQuoted(StringRef quoted, bool isType,
                             MLIRContext *context) {
  UntrustedInput untrusted;
  // PDLL and MLIR escape their strings alike.
  auto text =
      isBlock(quoted)
          ? StringAttr::get(context, quoted.drop_front(2).drop_back(2).trim())
          : dyn_cast_if_present<StringAttr>(parseAttribute(quoted, context));
  if (!text)
    return {};
  if (!isType)
    return parseAttribute(text.strref(), context);
  Type type = parseType(text.strref(), context);
  return type ? TypeAttr::get(type) : Attribute();
}

FailureOr<Attribute> parseLiteral(StringRef rest, Location place) {
  std::vector<StringRef> tokens = tokenize(rest, /*limit=*/3);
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
                          << tokens[2] << ">: " << cause
                          << (tokens[0] == "attr" && isQuoted(tokens[2]) &&
                                      tokens[2].contains(' ') &&
                                      tokens[2].find_first_of("[{:<") ==
                                          StringRef::npos
                                  ? R"(; a text is written as attr<[{"text"}]>)"
                                  : "");
}

} // namespace tosa_rewrite
