#include "Natives/Describe.h"

#include "Natives/Drafts.h"
#include "Natives/LazyArray.h"
#include "llvm/Support/InterleavedRange.h"

using namespace mlir;

namespace tosa_rewrite {

constexpr size_t maxDescriptionLength = 120;
constexpr int64_t maxElementsShown = 16;

static void print(raw_ostream &os, Attribute attr) {
  if (LazyArray *array = arrayBehind(attr)) {
    os << "an array of " << RankedTensorType::get(array->shape, array->element);
    return;
  }
  auto contents = dyn_cast<ElementsAttr>(attr);
  if (contents && !contents.isSplat() &&
      contents.getNumElements() > maxElementsShown &&
      !isa<DenseResourceElementsAttr>(attr)) {
    os << "dense<...> : " << contents.getType();
    return;
  }
  if (std::optional<IntList> list = asList(attr);
      list && list->size() <= maxElementsShown) {
    os << llvm::interleaved_array(*list);
    return;
  }
  if (auto fields = dyn_cast<DictionaryAttr>(attr)) {
    os << '{';
    llvm::interleaveComma(fields, os, [&](NamedAttribute field) {
      print(os << field.getName().strref() << " = ", field.getValue());
    });
    os << '}';
    return;
  }
  attr.print(os, /*elideType=*/isa<IntegerAttr, FloatAttr>(attr));
}

static void print(raw_ostream &os, Value value) {
  if (Operation *producer = value.getDefiningOp())
    os << "the result of " << producer->getName();
  else
    os << "argument " << cast<BlockArgument>(value).getArgNumber();
  if (!Draft::of(value.getType()))
    os << " (" << value.getType() << ")";
}

std::string describeInFull(const PDLValue &value) {
  std::string text;
  llvm::raw_string_ostream os(text);
  if (!value)
    os << "nothing";
  else if (value.isa<Attribute>())
    print(os, value.cast<Attribute>());
  else if (value.isa<Value>())
    print(os, value.cast<Value>());
  else if (value.isa<Operation *>())
    os << value.cast<Operation *>()->getName();
  else if (value.isa<ValueRange>())
    os << value.cast<ValueRange>().size() << " value(s)";
  else
    os << value;
  return text;
}

std::string describe(const PDLValue &value) {
  std::string text = describeInFull(value);
  if (text.size() > maxDescriptionLength)
    return text.substr(0, maxDescriptionLength) + "...";
  return text;
}

std::string describeCall(StringRef name, ArrayRef<PDLValue> arguments) {
  return name.str() + "(" +
         llvm::interleaved(llvm::map_to_vector(arguments, describe)).str() +
         ")";
}

} // namespace tosa_rewrite
