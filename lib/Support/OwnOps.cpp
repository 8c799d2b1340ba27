#include "Support/OwnOps.h"

#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

namespace tosa_rewrite {

OwnOps::OwnOps(MLIRContext *context)
    : Dialect(getDialectNamespace(), context, TypeID::get<OwnOps>()) {}

StringRef labelAttributeOf(StringRef opName) {
  if (opName == "tosa.custom")
    return "operator_name";
  return opName == "func.call" ? "callee" : "";
}

StringAttr asLabel(Attribute attribute) {
  auto symbol = dyn_cast_if_present<FlatSymbolRefAttr>(attribute);
  return symbol ? symbol.getAttr() : dyn_cast_if_present<StringAttr>(attribute);
}

ArrayRef<StringAttr> attributeNamesOf(OperationName name) {
  if (!name.getAttributeNames().empty())
    return name.getAttributeNames();
  auto *own = name.getContext()->getLoadedDialect<OwnOps>();
  if (!own)
    return {};
  auto found = own->attributes.find(name);
  return found == own->attributes.end() ? ArrayRef<StringAttr>()
                                        : found->second;
}

bool hasMeaning(Operation *op) {
  auto *own = op->getContext()->getLoadedDialect<OwnOps>();
  if (!own)
    return false;
  StringRef key = labelAttributeOf(op->getName().getStringRef());
  return own->meant.contains({op->getName().getIdentifier(),
                              key.empty() ? StringAttr::get(op->getContext())
                                          : asLabel(op->getAttr(key))});
}

bool isFreeOfEffects(Operation *op) {
  return isMemoryEffectFree(op) || hasMeaning(op);
}

} // namespace tosa_rewrite
