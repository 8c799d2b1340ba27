// `BuiltRules` as bytes: a line of JSON, then the matcher.

#include "Rules/Build.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace tosa_rewrite {

static json::Value toJSON(const BuiltRules::Place &place) {
  return json::Object{
      {"file", place.file}, {"line", place.line}, {"column", place.column}};
}

static bool fromJSON(const json::Value &value, BuiltRules::Place &place,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("file", place.file) &&
         object.map("line", place.line) && object.map("column", place.column);
}

static json::Value toJSON(const BuiltRules::Entry &rule) {
  return json::Object{{"name", rule.name},
                      {"place", toJSON(rule.place)},
                      {"root", rule.root},
                      {"unit", rule.unit},
                      {"benefit", rule.benefit},
                      {"priority", rule.priority},
                      {"looksAtUsers", rule.looksAtUsers},
                      {"duplicateOf", rule.duplicateOf}};
}

static bool fromJSON(const json::Value &value, BuiltRules::Entry &rule,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("name", rule.name) &&
         object.map("place", rule.place) && object.map("root", rule.root) &&
         object.map("unit", rule.unit) && object.map("benefit", rule.benefit) &&
         object.map("priority", rule.priority) &&
         object.map("looksAtUsers", rule.looksAtUsers) &&
         object.map("duplicateOf", rule.duplicateOf);
}

static json::Value toJSON(const BuiltRules::OpMention &op) {
  return json::Object{{"name", op.name},
                      {"place", toJSON(op.place)},
                      {"isCreated", op.isCreated}};
}

static bool fromJSON(const json::Value &value, BuiltRules::OpMention &op,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("name", op.name) &&
         object.map("place", op.place) && object.map("isCreated", op.isCreated);
}

std::string BuiltRules::serialize() const {
  json::Value header = json::Object{{"rules", rules}, {"ops", ops}};
  return formatv("{0}\n", header).str() + matcher;
}

std::optional<BuiltRules> BuiltRules::deserialize(StringRef bytes) {
  auto [text, bytecode] = bytes.split('\n');
  std::optional<json::Value> header = expectedToOptional(json::parse(text));
  if (!header)
    return std::nullopt;
  BuiltRules built;
  json::Path::Root root;
  json::ObjectMapper object(*header, root);
  if (!object || !object.map("rules", built.rules) ||
      !object.map("ops", built.ops))
    return std::nullopt;
  built.matcher = bytecode.str();
  return built;
}

} // namespace tosa_rewrite
