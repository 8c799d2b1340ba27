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
  const Signature ofOp{false, {Kind::Operation}, {}},
      ofAttribute{false, {Kind::Attribute}, {}},
      ofList{false, {Kind::ValueRange}, {Kind::Value}},
      filter{false, {Kind::ValueRange, Kind::Value}, {Kind::ValueRange}},
      ofTwoAttributes{
          false, {Kind::Attribute, Kind::Attribute}, {Kind::Attribute}},
      wholeRewrite{true, {Kind::Operation}, {}};
  table.addMarker("EitherOrder", ofOp).with({Trait::IsNote, Trait::Commutes});
  table.addMarker("Some", ofList).with({Trait::TakesSome});
  table.addMarker("Each", ofList).with({Trait::TakesEach});
  table.addMarker("Where", filter).with({Trait::KeepsMatches});
  table.addMarker("Except", filter).with({Trait::DropsMatches});
  table.addMarker("MatchValue", ofOp).with({Trait::BindsValue});
  table.addMarker("MatchAttr", {false, {Kind::Attribute, Kind::Attribute}, {}})
      .with({Trait::BindsAttribute});
  table.addMarker("MayChange", ofAttribute)
      .takes({Role::Change})
      .with({Trait::IsNote});
  table.addMarker("MayDifferBy", ofAttribute)
      .takes({Role::ErrorBound})
      .with({Trait::IsNote});
  table.addMarker("MayHelp", ofOp).with({Trait::IsNote, Trait::MayHelp});
  table.addMarker("MayHurt", ofOp).with({Trait::IsNote, Trait::MayHurt});
  table
      .addMarker("MoreSizes", {false,
                               {Kind::Value, Kind::Attribute, Kind::Attribute},
                               {Kind::Attribute}})
      .with({Trait::HasLines});
  table.addMarker("SizesWhere", ofTwoAttributes).with({Trait::HasLines});
  table
      .addMarker("WithAttrs", {true,
                               {Kind::Value, Kind::Attribute, Kind::Attribute},
                               {Kind::Value}})
      .with({Trait::HasLines});
  table.addMarker("IfMatched", ofTwoAttributes).with({Trait::FallsBack});
  table.addMarker("MatchedValues", {false, {Kind::Value}, {Kind::ValueRange}})
      .with({Trait::FallsBack});
  table.addMarker("Show", ofAttribute).with({Trait::IsNote, Trait::Shows});
  table.addMarker("ShowType", {false, {Kind::Type}, {}})
      .with({Trait::IsNote, Trait::Shows});
  table.addMarker("ShowValue", {false, {Kind::Value}, {}})
      .with({Trait::IsNote, Trait::Shows});
  table.addMarker("All", {true, {Kind::Value}, {Kind::ValueRange}})
      .with({Trait::Collects});
  table.addMarker("KeepApart", wholeRewrite).with({Trait::KeepsApart});
  table.addMarker("InferExtents", wholeRewrite).with({Trait::Infers});
}

NativeTable NativeTable::standard() {
  NativeTable table;
  for (auto addFamily :
       {addConstantNatives, addArithmeticNatives, addAlgebraNatives,
        addAttributeNatives, addShapeNatives, addListNatives, addOpNatives,
        addValueListNatives, addSubgraphNatives, addRegionNatives,
        addDraftNatives, addAxesNatives, addAxesMatcher, addSizeNatives,
        addMarkers})
    addFamily(table);
  return table;
}

const Native *findStandardNative(StringRef name) {
  static const NativeTable standard = NativeTable::standard();
  name.consume_back(shadowedSuffix);
  return standard.lookup(name);
}

const Native *NativeTable::lookup(StringRef name) const {
  if (name.ends_with(shadowedSuffix))
    return findStandardNative(name);
  auto found = natives.find(std::string_view(name));
  return found == natives.end() ? nullptr : &found->second;
}

} // namespace tosa_rewrite
