#include "Rewrite/Choices.h"

#include "mlir/IR/SymbolTable.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
namespace json = llvm::json;

namespace tosa_rewrite {

/// A saved name must equal the one that it was made of.
static std::string asText(StringRef name) {
  return json::isUTF8(name) ? name.str() : json::fixUTF8(name);
}

static std::string nameOf(Location location) {
  if (auto named = location->findInstanceOf<NameLoc>())
    return asText(named.getName());
  if (auto place = location->findInstanceOf<FileLineColLoc>())
    return llvm::formatv("{0}:{1}", place.getLine(), place.getColumn());
  return "";
}

FiringSite FiringSite::of(const Rule &rule, Operation *root) {
  FiringSite site{rule.name, "", nameOf(root->getLoc()), ""};
  if (auto function = root->getParentOfType<SymbolOpInterface>())
    if (auto name = function->getAttrOfType<StringAttr>(
            SymbolTable::getSymbolAttrName()))
      site.function = asText(name);
  llvm::raw_string_ostream os(site.types);
  if (root->getNumOperands() != 0)
    os << root->getOperand(0).getType() << " -> ";
  llvm::interleaveComma(root->getResultTypes(), os);
  return site;
}

bool Choices::allows(const Rule &rule, const FiringSite &site) const {
  auto found = decided.find(site);
  return found != decided.end() ? found->second : firesAll || !rule.mayHelp;
}

json::Value toJSON(const FiringSite &site) {
  return json::Object{{"rule", site.rule},
                      {"function", site.function},
                      {"place", site.place},
                      {"types", site.types}};
}

json::Array Choices::listAsJson() const {
  json::Array entries;
  for (const auto &[site, fires] : decided) {
    entries.push_back(site);
    (*entries.back().getAsObject())["fires"] = fires;
  }
  return entries;
}

json::Value Choices::toJson() const {
  return json::Object{{"format_version", formatVersion},
                      {"choices", listAsJson()}};
}

using Choice = std::pair<FiringSite, bool>;

static bool fromJSON(const json::Value &value, Choice &choice,
                     json::Path path) {
  auto &[site, fires] = choice;
  json::ObjectMapper fields(value, path);
  return fields && fields.map("rule", site.rule) &&
         fields.map("function", site.function) &&
         fields.map("place", site.place) && fields.map("types", site.types) &&
         fields.map("fires", fires);
}

/// LLVM's parser recurses, and the format has no use for deep nesting.
static bool nestsDeeply(StringRef text) {
  constexpr int maxDepth = 16;
  int depth = 0;
  bool isQuoted = false;
  for (size_t at = 0; at < text.size() && depth <= maxDepth; ++at)
    if (text[at] == '"')
      isQuoted = !isQuoted;
    else if (isQuoted)
      at += text[at] == '\\';
    else if (text[at] == '[' || text[at] == '{')
      ++depth;
    else if (text[at] == ']' || text[at] == '}')
      --depth;
  return depth > maxDepth;
}

llvm::Expected<Choices> Choices::parse(StringRef text) {
  text.consume_front("\xEF\xBB\xBF");
  if (nestsDeeply(text))
    return llvm::createStringError("it nests too deeply");
  llvm::Expected<json::Value> value = json::parse(text);
  if (!value)
    return value.takeError();
  json::Path::Root root("the file");
  json::ObjectMapper fields(*value, root);
  int64_t version = 0;
  if (!fields || !fields.map("format_version", version))
    return root.getError();
  if (version != formatVersion)
    return llvm::createStringError(
        llvm::formatv("its format_version is {0}, and this release reads {1}",
                      version, formatVersion));
  std::vector<Choice> entries;
  if (!fields.map("choices", entries))
    return root.getError();
  Choices choices;
  for (const auto &[site, fires] : entries)
    choices.decided[site] = fires;
  return choices;
}

} // namespace tosa_rewrite
