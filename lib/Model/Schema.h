// Arm's schema for `.tosa` files, by reflection. Its names are MLIR's, but for
// case, so no op needs code of its own.

#ifndef TOSA_REWRITE_MODEL_SCHEMA_H
#define TOSA_REWRITE_MODEL_SCHEMA_H

#include "flatbuffers/reflection.h"
#include "mlir/IR/BuiltinTypes.h"

#include <optional>

namespace tosa_rewrite::schema {

/// As `tosa-translate` names them.
constexpr llvm::StringLiteral tensorNameAttribute = "tosa.tensor_name",
                              versionAttribute = "tosa.fbs_version";

const reflection::Schema &get();
const reflection::Object &object(llvm::StringRef name);
const reflection::Enum &enumeration(llvm::StringRef name);
const reflection::Field &field(const reflection::Object &owner,
                               llvm::StringRef name);

/// Of a field that holds an enum, or null.
const reflection::Enum *enumOf(const reflection::Field &field);
/// Empty if there is no such case.
llvm::StringRef caseName(const reflection::Enum &cases, int64_t value);
/// Case and underscores do not count.
const reflection::EnumVal *findCase(const reflection::Enum &cases,
                                    llvm::StringRef name);

/// Null if MLIR 22 has none.
mlir::Type elementTypeOf(int64_t dataType, mlir::MLIRContext *context);
std::optional<int64_t> dataTypeOf(mlir::Type element);

inline llvm::StringRef textOf(const flatbuffers::String *text) {
  return text ? llvm::StringRef(text->c_str(), text->size()) : "";
}

/// A table of a verified buffer. One that is absent has every default.
class Table {
public:
  Table(const reflection::Object &type, const flatbuffers::Table *data)
      : type(&type), data(data) {}

  int64_t number(llvm::StringRef name) const;
  llvm::StringRef text(llvm::StringRef name) const;
  llvm::ArrayRef<char> bytes(llvm::StringRef name) const;
  llvm::SmallVector<int64_t> numbers(llvm::StringRef name) const;
  llvm::SmallVector<llvm::StringRef> texts(llvm::StringRef name) const;
  Table table(llvm::StringRef name) const;
  std::vector<Table> tables(llvm::StringRef name) const;
  /// The member of the union `name`, if it is a `member`.
  Table member(llvm::StringRef name, const reflection::EnumVal &member) const;

  const reflection::Object *type;
  const flatbuffers::Table *data;

private:
  template <typename T> const T *pointer(llvm::StringRef name) const {
    return data ? data->GetPointer<const T *>(field(*type, name).offset())
                : nullptr;
  }
};

} // namespace tosa_rewrite::schema

#endif
