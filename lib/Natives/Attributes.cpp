// Natives for attributes that are not numbers: tables, enums, structs and
// parameters.

#include "Natives/ConstantStore.h"
#include "Natives/Families.h"
#include "Natives/Workspace.h"
#include "Support/OwnOps.h"
#include "mlir/AsmParser/AsmParser.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace mlir;

namespace tosa_rewrite {

static SymInt isSame(Attribute a, Attribute b) {
  return areSame(a, b) & !isElided(a);
}

static SymInt isAmong(Attribute attr, Attribute choices) {
  SymInt any = false;
  if (auto array = dyn_cast<ArrayAttr>(choices))
    for (Attribute choice : array)
      any = any | areSame(attr, choice);
  return any;
}

static Attribute among(Attribute attr, Attribute choices) {
  return makeCondition(attr.getContext(), isAmong(attr, choices));
}

Attribute unionOf(Attribute a, Attribute b) {
  SmallVector<Attribute> all;
  for (Attribute part : {a, b})
    if (auto array = dyn_cast<ArrayAttr>(part))
      llvm::append_range(all, array);
    else
      all.push_back(part);
  return ArrayAttr::get(a.getContext(), all);
}

/// The loader has made sure that one with no default is given.
static Attribute parameterOr(Attribute name, Attribute otherwise) {
  DictionaryAttr given = Workspace::current().parameters;
  Attribute value = given ? given.get(asName(name)) : Attribute();
  return value ? value : otherwise;
}

static Attribute parameter(Attribute name, Type) {
  return parameterOr(name, {});
}

static Attribute pair(Attribute a, Attribute b) {
  return ArrayAttr::get(a.getContext(), {a, b});
}

Attribute lookUp(Attribute table, Attribute key) {
  if (auto rows = dyn_cast<ArrayAttr>(table))
    for (Attribute row : rows)
      if (auto cells = dyn_cast<ArrayAttr>(row);
          cells && cells.size() == 2 && areSame(cells[0], key))
        return cells[1];
  return {};
}

static Attribute makeField(PatternRewriter &, Attribute record,
                           Attribute name) {
  auto fields = dyn_cast<DictionaryAttr>(record);
  return fields ? fields.get(asName(name)) : Attribute();
}

static Attribute enumCase(Attribute kind, Attribute name) {
  auto kindText = dyn_cast<StringAttr>(kind);
  auto nameText = dyn_cast<StringAttr>(name);
  if (!kindText || !nameText)
    return {};
  ScopedDiagnosticHandler ignore(kind.getContext(), [](Diagnostic &) {});
  return parseAttribute(
      ("#" + kindText.strref() + "<" + nameText.strref() + ">").str(),
      kind.getContext());
}

static Attribute fieldOf(Attribute attr, Attribute name) {
  // An attribute that no loaded dialect defines is kept as its text.
  if (auto opaque = dyn_cast<OpaqueAttr>(attr)) {
    StringRef fields = opaque.getAttrData().split('<').second.rsplit('>').first;
    attr = parseAttribute(("{" + fields + "}").str(), attr.getContext());
  }
  auto dictionary = dyn_cast_if_present<DictionaryAttr>(attr);
  auto key = dyn_cast<StringAttr>(name);
  return dictionary && key ? dictionary.get(key) : Attribute();
}

static Attribute withField(Attribute record, Attribute name, Attribute value) {
  auto given = dyn_cast<DictionaryAttr>(record);
  if (!given || asName(name).empty())
    return {};
  NamedAttrList fields(given);
  fields.set(asName(name), value);
  return fields.getDictionary(record.getContext());
}

static Attribute makeEnum(PatternRewriter &, Attribute kind, Attribute name) {
  return enumCase(kind, name);
}

/// Nothing for what JSON cannot hold.
/// Says whether JSON has a form for `attr`.
static bool writeJson(llvm::json::OStream &json, Attribute attr) {
  bool isWritten = true;
  if (auto flag = dyn_cast<BoolAttr>(attr)) {
    json.value(flag.getValue());
  } else if (std::optional<int64_t> whole = asInt(attr)) {
    json.value(*whole);
  } else if (auto real = dyn_cast<FloatAttr>(attr);
             real && real.getValue().isFinite()) {
    // As "-0" it would be read back as an integer, which has no sign.
    if (real.getValue().isNegZero())
      json.rawValue("-0.0");
    else
      json.value(real.getValueAsDouble());
  } else if (std::optional<IntList> list = asList(attr)) {
    json.value(llvm::json::Array(*list));
  } else if (StringAttr text = asLabel(attr)) {
    json.value(llvm::json::fixUTF8(text.getValue()));
  } else if (auto entries = dyn_cast<ArrayAttr>(attr)) {
    json.array([&] {
      for (Attribute entry : entries)
        isWritten &= writeJson(json, entry);
    });
  } else if (auto fields = dyn_cast<DictionaryAttr>(attr)) {
    json.object([&] {
      for (NamedAttribute field : fields) {
        json.attributeBegin(llvm::json::fixUTF8(field.getName()));
        isWritten &= writeJson(json, field.getValue());
        json.attributeEnd();
      }
    });
  } else {
    json.value(nullptr);
    isWritten = false;
  }
  return isWritten;
}

static Attribute makeJson(PatternRewriter &, Attribute record) {
  std::string text;
  llvm::raw_string_ostream os(text);
  llvm::json::OStream json(os);
  return writeJson(json, record) ? StringAttr::get(record.getContext(), text)
                                 : Attribute();
}

static Attribute toAttribute(const llvm::json::Value &value, Builder &builder) {
  if (std::optional<bool> flag = value.getAsBoolean())
    return builder.getBoolAttr(*flag);
  if (std::optional<int64_t> whole = value.getAsInteger();
      whole && (*whole != 0 || !std::signbit(*value.getAsNumber())))
    return builder.getI64IntegerAttr(*whole);
  if (std::optional<double> real = value.getAsNumber())
    return builder.getF64FloatAttr(*real);
  if (std::optional<StringRef> text = value.getAsString())
    return builder.getStringAttr(*text);
  if (const llvm::json::Array *array = value.getAsArray())
    return builder.getArrayAttr(llvm::map_to_vector(
        *array, [&](auto &entry) { return toAttribute(entry, builder); }));
  const llvm::json::Object *object = value.getAsObject();
  if (!object)
    return builder.getUnitAttr();
  NamedAttrList fields;
  for (const auto &[name, field] : *object)
    if (!StringRef(name).empty())
      fields.set(name, toAttribute(field, builder));
  return fields.getDictionary(builder.getContext());
}

static Attribute fromJson(Attribute text) {
  // The parser recurses, and the text comes from a model.
  constexpr size_t maxBrackets = 1000;
  StringRef json = asName(text);
  if (json.count('[') + json.count('{') > maxBrackets)
    return {};
  auto value = llvm::expectedToOptional(llvm::json::parse(json));
  Builder builder(text.getContext());
  return value ? toAttribute(*value, builder) : Attribute();
}

void addAttributeNatives(NativeTable &table) {
  table.addConstraint("IsSame", isSame, "{2} is {0}, not {1}")
      .takes({Role::Any, Role::Peer})
      .with({Trait::NeedsEqual, Trait::TakesUnknowns});
  table.addConstraint("IsAmong", isAmong, "{2} is {0}, not one of {1}")
      .takes({Role::Any, Role::Choices})
      .with({Trait::TakesUnknowns});
  table.addConstraint("Among", among, "membership")
      .takes({Role::Any, Role::Choices})
      .with({Trait::TakesUnknowns});
  table.addConstraint("Union", unionOf, "union")
      .gives(Role::Union)
      .with({Trait::TakesUnknowns});
  table.addConstraint("Parameter", parameter, "parameter")
      .takes({Role::Word, Role::ParameterType})
      .with({Trait::ReadsParameters});
  table.addConstraint("ParameterOr", parameterOr, "parameter")
      .takes({Role::Word, Role::ParameterDefault})
      .with({Trait::ReadsParameters});
  table.addConstraint("Pair", pair, "pair")
      .gives(Role::Pair)
      .with({Trait::TakesUnknowns});
  table.addConstraint("Lookup", lookUp, "entry")
      .takes({Role::Any, Role::Key})
      .with({Trait::TakesUnknowns});
  table.addConstraint("Enum", enumCase, "enum case")
      .takes({Role::Word, Role::Case});
  table.addRewrite("MakeEnum", makeEnum).takes({Role::Word, Role::Case});
  table.addRewrite("MakeJson", makeJson);
  table.addConstraint("FromJson", fromJson, "value in JSON");
  table.addRewrite("MakeField", makeField)
      .takes({Role::Any, Role::Key})
      .with({Trait::TakesUnknowns});
  table.addConstraint("FieldOf", fieldOf, "field")
      .takes({Role::Any, Role::Key})
      .with({Trait::TakesUnknowns});
  table.addConstraint("WithField", withField, "dictionary")
      .takes({Role::Sizes, Role::Word})
      .with({Trait::AddsField, Trait::TakesUnknowns});
}

} // namespace tosa_rewrite
