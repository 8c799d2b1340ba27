#include "Model/Schema.h"

#include "mlir/IR/Builders.h"

using namespace mlir;

namespace tosa_rewrite::schema {

const reflection::Schema &get() {
  alignas(8) static const uint8_t compiled[] = {
#include "Model/Schema.inc"
  };
  return *reflection::GetSchema(compiled);
}

template <typename T> static const T &required(const T *found, StringRef name) {
  if (!found)
    llvm::report_fatal_error("the .tosa schema lacks '" + name + "'");
  return *found;
}

const reflection::Object &object(StringRef name) {
  return required(get().objects()->LookupByKey(("tosa." + name).str().c_str()),
                  name);
}

const reflection::Enum &enumeration(StringRef name) {
  return required(get().enums()->LookupByKey(("tosa." + name).str().c_str()),
                  name);
}

const reflection::Field &field(const reflection::Object &owner,
                               StringRef name) {
  return required(owner.fields()->LookupByKey(SmallString<32>(name).c_str()),
                  name);
}

const reflection::Enum *enumOf(const reflection::Field &field) {
  int index = field.type()->index();
  return index >= 0 && flatbuffers::IsInteger(field.type()->base_type())
             ? get().enums()->Get(index)
             : nullptr;
}

StringRef caseName(const reflection::Enum &cases, int64_t value) {
  const reflection::EnumVal *found = cases.values()->LookupByKey(value);
  return found ? textOf(found->name()) : "";
}

const reflection::EnumVal *findCase(const reflection::Enum &cases,
                                    StringRef name) {
  auto plain = [](StringRef text) {
    std::string letters = text.lower();
    llvm::erase(letters, '_');
    return letters;
  };
  std::string wanted = plain(name);
  for (const reflection::EnumVal *each : *cases.values())
    if (plain(textOf(each->name())) == wanted)
      return each;
  return nullptr;
}

static auto elementTypes(MLIRContext *context) {
  Builder b(context);
  using Row = std::pair<StringRef, Type>;
  return std::array{Row{"BOOL", b.getI1Type()},
                    Row{"INT4", b.getI4Type()},
                    Row{"INT8", b.getI8Type()},
                    Row{"INT16", b.getI16Type()},
                    Row{"INT32", b.getI32Type()},
                    Row{"INT48", b.getIntegerType(48)},
                    Row{"INT64", b.getI64Type()},
                    Row{"FP16", b.getF16Type()},
                    Row{"BF16", b.getBF16Type()},
                    Row{"FP32", b.getF32Type()},
                    Row{"FP8E4M3", b.getType<Float8E4M3FNType>()},
                    Row{"FP8E5M2", b.getType<Float8E5M2Type>()}};
}

Type elementTypeOf(int64_t dataType, MLIRContext *context) {
  static const reflection::Enum &cases = enumeration("DType");
  StringRef wanted = caseName(cases, dataType);
  for (auto [name, type] : elementTypes(context))
    if (name == wanted)
      return type;
  return {};
}

std::optional<int64_t> dataTypeOf(Type element) {
  if (element.isInteger())
    element =
        IntegerType::get(element.getContext(), element.getIntOrFloatBitWidth());
  for (auto [name, type] : elementTypes(element.getContext()))
    if (type == element)
      return required(findCase(enumeration("DType"), name), name).value();
  return std::nullopt;
}

int64_t Table::number(StringRef name) const {
  const reflection::Field &own = field(*type, name);
  return data ? flatbuffers::GetAnyFieldI(*data, own) : own.default_integer();
}

StringRef Table::text(StringRef name) const {
  return textOf(pointer<flatbuffers::String>(name));
}

ArrayRef<char> Table::bytes(StringRef name) const {
  const auto *vector = pointer<flatbuffers::Vector<char>>(name);
  return vector ? ArrayRef(vector->data(), vector->size()) : ArrayRef<char>();
}

SmallVector<int64_t> Table::numbers(StringRef name) const {
  const auto *vector = pointer<flatbuffers::Vector<int32_t>>(name);
  return vector ? SmallVector<int64_t>(vector->data(),
                                       vector->data() + vector->size())
                : SmallVector<int64_t>();
}

template <typename T>
using Offsets = flatbuffers::Vector<flatbuffers::Offset<T>>;

SmallVector<StringRef> Table::texts(StringRef name) const {
  SmallVector<StringRef> all;
  if (const auto *vector = pointer<Offsets<flatbuffers::String>>(name))
    for (const flatbuffers::String *each : *vector)
      all.push_back(textOf(each));
  return all;
}

static const reflection::Object &objectAt(const reflection::Type *type) {
  return *get().objects()->Get(type->index());
}

Table Table::table(StringRef name) const {
  return {objectAt(field(*type, name).type()),
          pointer<flatbuffers::Table>(name)};
}

std::vector<Table> Table::tables(StringRef name) const {
  std::vector<Table> all;
  if (const auto *vector = pointer<Offsets<flatbuffers::Table>>(name))
    for (const flatbuffers::Table *each : *vector)
      all.emplace_back(objectAt(field(*type, name).type()), each);
  return all;
}

Table Table::member(StringRef name, const reflection::EnumVal &member) const {
  bool isHeld = number((name + "_type").str()) == member.value();
  return {objectAt(member.union_type()),
          isHeld ? pointer<flatbuffers::Table>(name) : nullptr};
}

} // namespace tosa_rewrite::schema
