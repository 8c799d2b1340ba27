// `BuiltRules` as bytes. Every run reads them, so they are plain fields in
// turn.

#include "Rules/Build.h"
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
        record.claimed, record.bound.absolute, record.bound.relative,
        record.mayHelp, record.mayHurt, record.shows);
  else if constexpr (std::is_same_v<Type, BuiltRules::Name>)
    all(record.kind, record.name, record.detail, record.place);
  else if constexpr (std::is_same_v<Type, BuiltRules::Part>)
    all(record.rootFilter.roots, record.rootFilter.feeders, record.rules,
        record.matcher, record.packedPrechecks);
  else if constexpr (std::is_same_v<Type, Precheck>)
    all(record.entries);
  else if constexpr (std::is_same_v<Type, Precheck::Entry>)
    all(record.kind, record.arguments, record.number, record.text);
  else if constexpr (std::is_same_v<Type, RootFilter::Feeder>)
    all(record.position, record.names);
  else
    all(record.file, record.line, record.column);
}

template <typename T> using BeginOf = decltype(std::declval<T>().begin());
template <typename T> constexpr bool isList = is_detected<BeginOf, T>::value;

namespace {
struct Writer {
  raw_ostream &os;

  void operator()(const std::string &text) {
    (*this)(text.size());
    os << text;
  }
  void operator()(double number) { (*this)(bit_cast<uint64_t>(number)); }
  template <typename T> void operator()(const T &field) {
    if constexpr (isList<T>) {
      (*this)(field.size());
      for_each(field, std::ref(*this));
    } else if constexpr (std::is_class_v<T>) {
      visitFields(field, *this);
    } else {
      encodeULEB128(static_cast<uint64_t>(field), os);
    }
  }
};

struct Reader {
  StringRef rest;
  const char *error = nullptr;

  uint64_t next() {
    unsigned size = 0;
    uint64_t number =
        decodeULEB128(rest.bytes_begin(), &size, rest.bytes_end(), &error);
    rest = rest.substr(size);
    return number;
  }
  size_t nextSize() {
    uint64_t size = next();
    return std::min<uint64_t>(size, rest.size());
  }
  void operator()(double &number) { number = bit_cast<double>(next()); }
  void operator()(std::string &text) {
    size_t size = nextSize();
    text = rest.take_front(size);
    rest = rest.substr(size);
  }
  template <typename T> void operator()(T &field) {
    if constexpr (isList<T>) {
      field.resize(nextSize());
      for_each(field, std::ref(*this));
    } else if constexpr (std::is_class_v<T>) {
      visitFields(field, *this);
    } else {
      field = static_cast<T>(next());
    }
  }
};
} // namespace

void BuiltRules::Part::packPrechecks(const std::vector<Precheck> &prechecks) {
  raw_string_ostream os(packedPrechecks);
  Writer{os}(prechecks);
}

std::vector<Precheck> BuiltRules::Part::unpackPrechecks() const {
  std::vector<Precheck> prechecks;
  Reader{packedPrechecks}(prechecks);
  return prechecks;
}

std::string BuiltRules::serialize() const {
  std::string bytes;
  raw_string_ostream os(bytes);
  Writer{os}(*this);
  return bytes;
}

std::optional<BuiltRules> BuiltRules::deserialize(StringRef bytes) {
  BuiltRules built;
  Reader reader{bytes};
  reader(built);
  if (reader.error)
    return std::nullopt;
  return built;
}

} // namespace tosa_rewrite
