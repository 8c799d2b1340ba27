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

std::optional<std::string> labelOf(StringRef opName, Attribute name,
                                   Attribute domain) {
  if (labelAttributeOf(opName).empty())
    return "";
  if (!asLabel(name))
    return std::nullopt;
  return (asLabel(domain) ? asLabel(domain).str() + '\n' : "") +
         asLabel(name).str();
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
  if (!own || own->meant.empty() || op->getNumResults() == 0)
    return false;
  StringRef name = op->getName().getStringRef();
  auto isMeantIn = [&](Attribute domain) {
    std::optional<std::string> label =
        labelOf(name, op->getAttr(labelAttributeOf(name)), domain);
    return label && own->meant.count({name.str(), *label}) != 0;
  };
  return isMeantIn(nullptr) || isMeantIn(op->getAttr(domainAttribute));
}

bool isFreeOfEffects(Operation *op) {
  return isMemoryEffectFree(op) || hasMeaning(op);
}

} // namespace tosa_rewrite
