#include "Natives/Native.h"

#include "Natives/Families.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace tosa_rewrite {

static StringRef spellKind(NativeKind kind) {
  switch (kind) {
  case NativeKind::Attribute:
    return "Attr";
  case NativeKind::Operation:
    return "Op";
  case NativeKind::Type:
    return "Type";
  case NativeKind::TypeRange:
    return "TypeRange";
  case NativeKind::Value:
    return "Value";
  case NativeKind::ValueRange:
    return "ValueRange";
  }
  llvm_unreachable("unknown kind");
}

static std::string spellKinds(ArrayRef<NativeKind> kinds) {
  return llvm::join(llvm::map_to_vector(kinds, spellKind), ", ");
}

std::string Signature::spell(StringRef name) const {
  std::string text = (isRewrite ? "Rewrite " : "Constraint ") + name.str() +
                     "(" + spellKinds(parameters) + ")";
  return results.empty() ? text : text + " -> " + spellKinds(results);
}

static void addMarkers(NativeTable &table) {
  using Kind = NativeKind;
  table.addMarker("EitherOrder", {false, {Kind::Operation}, {}});
  table.addMarker("Some", {false, {Kind::ValueRange}, {Kind::Value}});
  table.addMarker("Each", {false, {Kind::ValueRange}, {Kind::Value}});
  for (StringRef filter : {"Where", "Except"})
    table.addMarker(
        filter, {false, {Kind::ValueRange, Kind::Value}, {Kind::ValueRange}});
  table.addMarker("MatchValue", {false, {Kind::Operation}, {}});
  table.addMarker("MatchAttr", {false, {Kind::Attribute, Kind::Attribute}, {}});
  table.addMarker("MayChange", {false, {Kind::Attribute}, {}})
      .takes({Role::Change});
  table.addMarker("MayDifferBy", {false, {Kind::Attribute}, {}})
      .takes({Role::ErrorBound});
  for (StringRef option : {"MayHelp", "MayHurt"})
    table.addMarker(option, {false, {Kind::Operation}, {}});
  table.addMarker("All", {true, {Kind::Value}, {Kind::ValueRange}});
  table.addMarker("KeepApart", {true, {Kind::Operation}, {}});
  table.addMarker("InferExtents", {true, {Kind::Operation}, {}});
}

NativeTable NativeTable::standard() {
  NativeTable table;
  for (auto addFamily :
       {addConstantNatives, addArithmeticNatives, addAlgebraNatives,
        addAttributeNatives, addShapeNatives, addListNatives, addOpNatives,
        addValueListNatives, addSubgraphNatives, addDraftNatives,
        addAxesNatives, addReleasedNatives, addMarkers})
    addFamily(table);
  return table;
}

const Native *NativeTable::lookup(StringRef name) const {
  if (name.consume_back(shadowedSuffix)) {
    static const NativeTable shipped = standard();
    return shipped.lookup(name);
  }
  auto found = natives.find(std::string_view(name));
  return found == natives.end() ? nullptr : &found->second;
}

} // namespace tosa_rewrite
