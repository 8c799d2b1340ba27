#include "Observe/OpText.h"

#include "Natives/Describe.h"

using namespace mlir;

namespace tosa_rewrite {

std::string opText(Operation *op, function_ref<std::string(Value)> nameOf) {
  std::string text;
  llvm::raw_string_ostream os(text);
  auto print = [&](ValueRange values) {
    llvm::interleaveComma(values, os, [&](Value each) { os << nameOf(each); });
  };
  print(op->getResults());
  os << (op->getNumResults() ? " = " : "") << op->getName() << '(';
  print(op->getOperands());
  os << ')';
  if (DictionaryAttr attributes = op->getAttrDictionary();
      !attributes.empty()) {
    os << " {";
    llvm::interleaveComma(attributes, os, [&](NamedAttribute each) {
      os << each.getName().strref() << " = " << describe(each.getValue());
    });
    os << '}';
  }
  os << (op->getNumResults() ? " : " : "");
  llvm::interleaveComma(op->getResultTypes(), os);
  return text;
}

} // namespace tosa_rewrite
