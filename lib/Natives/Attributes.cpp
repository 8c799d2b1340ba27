// Natives for attributes that are not numbers: tables, enums and structs.

#include "Natives/Families.h"
#include "mlir/AsmParser/AsmParser.h"

using namespace mlir;

namespace tosa_rewrite {

static bool isSame(Attribute a, Attribute b) { return a == b; }

static bool isAmong(Attribute attr, Attribute choices) {
  auto array = dyn_cast<ArrayAttr>(choices);
  return array && llvm::is_contained(array, attr);
}

static Attribute pair(Attribute a, Attribute b) {
  return ArrayAttr::get(a.getContext(), {a, b});
}

static Attribute lookup(Attribute table, Attribute key) {
  if (auto rows = dyn_cast<ArrayAttr>(table))
    for (Attribute row : rows)
      if (auto cells = dyn_cast<ArrayAttr>(row);
          cells && cells.size() == 2 && cells[0] == key)
        return cells[1];
  return {};
}

static Attribute enumCase(Attribute kind, Attribute name) {
  auto kindText = dyn_cast<StringAttr>(kind);
  auto nameText = dyn_cast<StringAttr>(name);
  if (!kindText || !nameText)
    return {};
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

void addAttributeNatives(NativeTable &table) {
  table.addConstraint("IsSame", isSame, "is {0}, not {1}");
  table.addConstraint("IsAmong", isAmong, "is {0}, not one of {1}");
  table.addConstraint("Pair", pair, "pair");
  table.addConstraint("Lookup", lookup, "entry");
  table.addConstraint("Enum", enumCase, "enum case");
  table.addConstraint("FieldOf", fieldOf, "field");
}

} // namespace tosa_rewrite
