// `BuiltRules` as bytes. Every run reads them, so they are plain fields in
// turn.

#include "Rules/Build.h"
#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/LEB128.h"

using namespace llvm;

namespace tosa_rewrite {

/// Shows `visit` each field of `rules`, so that reading mirrors writing.
template <typename Rules, typename Visitor>
static void visitFields(Rules &rules, Visitor &visit) {
  auto visitAll = [&](auto &...fields) { (visit(fields), ...); };
  visitAll(rules.rules, rules.ops, rules.matcher);
  for (auto &rule : rules.rules)
    visitAll(rule.name, rule.place.file, rule.place.line, rule.place.column,
             rule.root, rule.unit, rule.benefit, rule.priority,
             rule.looksAtUsers, rule.duplicateOf);
  for (auto &op : rules.ops)
    visitAll(op.name, op.place.file, op.place.line, op.place.column,
             op.isCreated);
}

namespace {
struct Writer {
  raw_ostream &os;

  void operator()(uint64_t number) { encodeULEB128(number, os); }
  void operator()(const std::optional<uint64_t> &number) {
    (*this)(number ? *number + 1 : 0);
  }
  void operator()(const std::string &text) {
    (*this)(text.size());
    os << text;
  }
  template <typename T> void operator()(const std::vector<T> &list) {
    (*this)(list.size());
  }
};

struct Reader {
  DataExtractor bytes;
  DataExtractor::Cursor cursor{0};

  uint64_t next() { return bytes.getULEB128(cursor); }
  void operator()(uint64_t &number) { number = next(); }
  void operator()(bool &flag) { flag = next() != 0; }
  void operator()(std::optional<uint64_t> &number) {
    if (uint64_t stored = next())
      number = stored - 1;
  }
  void operator()(std::string &text) { text = bytes.getBytes(cursor, next()); }
  template <typename T> void operator()(std::vector<T> &list) {
    list.resize(std::min<uint64_t>(next(), bytes.size()));
  }
};
} // namespace

std::string BuiltRules::serialize() const {
  std::string bytes;
  raw_string_ostream os(bytes);
  Writer writer{os};
  visitFields(*this, writer);
  return bytes;
}

std::optional<BuiltRules> BuiltRules::deserialize(StringRef bytes) {
  BuiltRules built;
  Reader reader{
      DataExtractor(bytes, /*IsLittleEndian=*/true, /*AddressSize=*/8)};
  visitFields(built, reader);
  if (errorToBool(reader.cursor.takeError()))
    return std::nullopt;
  return built;
}

} // namespace tosa_rewrite
