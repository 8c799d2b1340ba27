#include "Ends/End.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace tosa_rewrite {

Type End::type() const {
  FunctionType signature = func::FuncOp(function).getFunctionType();
  return isOutput ? signature.getResult(position)
                  : signature.getInput(position);
}

std::string End::title() const {
  std::string text;
  llvm::raw_string_ostream os(text);
  os << (isOutput ? "output " : "input ") << position;
  if (!name.empty()) {
    printEscapedString(name, os << " '");
    os << '\'';
  }
  printEscapedString(func::FuncOp(function).getName(), os << " of @");
  return text;
}

/// Each front end puts the prefix of its own dialect before these names.
template <typename Kind>
static Kind findUnderAnyPrefix(ArrayRef<NamedAttribute> attributes,
                               StringRef name) {
  for (NamedAttribute each : attributes)
    if (each.getName().strref().rsplit('.').second == name)
      return dyn_cast<Kind>(each.getValue());
  return {};
}

static StringRef nameIn(DictionaryAttr attributes) {
  if (!attributes)
    return "";
  ArrayRef<NamedAttribute> all = attributes.getValue();
  auto name = findUnderAnyPrefix<StringAttr>(all, "tensor_name");
  if (auto path = findUnderAnyPrefix<ArrayAttr>(all, "index_path");
      !name && path && !path.empty())
    name = dyn_cast<StringAttr>(path.getValue().back());
  return name ? name.getValue() : "";
}

static void addSide(func::FuncOp function, bool isOutput,
                    std::vector<End> &ends) {
  SmallVector<StringRef> tensorNames;
  if (auto entry = findUnderAnyPrefix<DictionaryAttr>(
          function->getRawDictionaryAttrs().getValue(), "entry_function"))
    if (auto list = entry.getAs<StringAttr>(isOutput ? "outputs" : "inputs"))
      list.getValue().split(tensorNames, ',');
  ArrayRef<Type> types =
      isOutput ? function.getResultTypes() : function.getArgumentTypes();
  for (unsigned position : llvm::seq<unsigned>(types.size())) {
    StringRef name = nameIn(isOutput ? function.getResultAttrDict(position)
                                     : function.getArgAttrDict(position));
    if (name.empty() && tensorNames.size() == types.size())
      name = tensorNames[position];
    ends.push_back({function, isOutput, position, name.str(), types[position]});
  }
}

std::vector<End> listEnds(func::FuncOp function) {
  std::vector<End> ends;
  addSide(function, /*isOutput=*/false, ends);
  addSide(function, /*isOutput=*/true, ends);
  return ends;
}

std::vector<End> listEnds(ModuleOp module) {
  DenseSet<StringAttr> named;
  if (auto uses = SymbolTable::getSymbolUses(&module.getBodyRegion()))
    for (SymbolTable::SymbolUse use : *uses)
      named.insert(use.getSymbolRef().getRootReference());
  std::vector<End> ends;
  for (auto function : module.getOps<func::FuncOp>())
    if (function.isPublic() && !function.isDeclaration() &&
        !named.contains(function.getNameAttr()))
      llvm::append_range(ends, listEnds(function));
  return ends;
}

SmallVector<func::FuncOp> functionsOf(ArrayRef<End> ends) {
  SmallVector<func::FuncOp> functions;
  for (const End &end : ends)
    if (functions.empty() || functions.back() != end.function)
      functions.push_back(end.function);
  return functions;
}

} // namespace tosa_rewrite
