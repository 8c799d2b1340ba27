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

NativeTable NativeTable::standard() {
  NativeTable table;
  addSplatNatives(table);
  addArithmeticNatives(table);
  addAttributeNatives(table);
  addShapeNatives(table);
  addListNatives(table);
  addLayoutNatives(table);
  addChainNatives(table);
  addOpNatives(table);
  return table;
}

const Native *NativeTable::lookup(StringRef name) const {
  auto found = natives.find(std::string_view(name));
  return found == natives.end() ? nullptr : &found->second;
}

} // namespace tosa_rewrite
