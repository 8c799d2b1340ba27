// `BuiltRules` as bytes. Every run reads them, so they are plain fields in
// turn.

#include "Rules/Build.h"
#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/LEB128.h"

using namespace llvm;

namespace tosa_rewrite {

/// Shows `visit` each field of `record`, so that reading mirrors writing.
template <typename Record, typename Visitor>
static void visitFields(Record &record, Visitor &visit) {
  using Type = std::remove_const_t<Record>;
  auto all = [&](auto &...fields) { (visit(fields), ...); };
  if constexpr (std::is_same_v<Type, BuiltRules>)
    all(record.rules, record.names, record.parts, record.largestField);
  else if constexpr (std::is_same_v<Type, BuiltRules::Entry>)
    all(record.name, record.place, record.root, record.benefit,
        record.fingerprint, record.looksAtUsers, record.keepsApart,
        record.infers, record.makesFunctions, record.namedAttributes,
        record.claimed, record.mayHelp, record.mayHurt);
  else if constexpr (std::is_same_v<Type, BuiltRules::Name>)
    all(record.kind, record.name, record.detail, record.place);
  else if constexpr (std::is_same_v<Type, BuiltRules::Part>)
    all(record.screen.roots, record.screen.feeders, record.rules,
        record.matcher);
  else if constexpr (std::is_same_v<Type, Screen::Feeder>)
    all(record.position, record.names);
  else
    all(record.file, record.line, record.column);
}

namespace {
struct Writer {
  raw_ostream &os;

  void operator()(const std::string &text) {
    (*this)(text.size());
    os << text;
  }
  template <typename T> void operator()(const std::vector<T> &list) {
    (*this)(list.size());
    for_each(list, std::ref(*this));
  }
  template <typename T> void operator()(const T &field) {
    if constexpr (std::is_class_v<T>)
      visitFields(field, *this);
    else
      encodeULEB128(static_cast<uint64_t>(field), os);
  }
};

struct Reader {
  DataExtractor bytes;
  DataExtractor::Cursor cursor{0};

  uint64_t next() { return bytes.getULEB128(cursor); }
  void operator()(std::string &text) { text = bytes.getBytes(cursor, next()); }
  template <typename T> void operator()(std::vector<T> &list) {
    list.resize(std::min<uint64_t>(next(), bytes.size()));
    for_each(list, std::ref(*this));
  }
  template <typename T> void operator()(T &field) {
    if constexpr (std::is_class_v<T>)
      visitFields(field, *this);
    else
      field = static_cast<T>(next());
  }
};
} // namespace

std::string BuiltRules::serialize() const {
  std::string bytes;
  raw_string_ostream os(bytes);
  Writer{os}(*this);
  return bytes;
}

std::optional<BuiltRules> BuiltRules::deserialize(StringRef bytes) {
  BuiltRules built;
  Reader reader{
      DataExtractor(bytes, /*IsLittleEndian=*/true, /*AddressSize=*/8)};
  reader(built);
  if (errorToBool(reader.cursor.takeError()))
    return std::nullopt;
  return built;
}

} // namespace tosa_rewrite
