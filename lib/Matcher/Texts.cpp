#include "Matcher/Texts.h"

#include "Natives/Formula.h"
#include "Pdll/Mistakes.h"
#include "Pdll/Patterns.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace tosa_rewrite {

Location placeAfter(Location start, StringRef source, size_t offset) {
  FileLineColLoc own = definitionOf(start);
  StringRef before = source.take_front(offset);
  unsigned lines = before.count('\n');
  Location place =
      FileLineColLoc::get(own.getFilename(), own.getLine() + lines,
                          lines == 0 ? own.getColumn() + before.size()
                                     : before.size() - before.rfind('\n'));
  auto call = dyn_cast<CallSiteLoc>(start);
  return call ? CallSiteLoc::get(place, call.getCaller()) : place;
}

static Value argumentOf(Operation *call, Role role) {
  const Native *native = findStandardNative(calleeOf(call));
  const Role *found = native ? llvm::find(native->roles, role) : nullptr;
  return native && found != native->roles.end()
             ? call->getOperand(found - native->roles.begin())
             : Value();
}

/// The names that the text of named axes in `text` gives sizes to.
static std::optional<llvm::StringSet<>> axesIn(Value text, Role role) {
  Attribute literal = literalOf(text);
  auto notation =
      literal ? Notation::parse(asName(literal), role) : std::nullopt;
  if (!notation)
    return std::nullopt;
  llvm::StringSet<> names;
  for (const Notation::Group &group : notation->from)
    for (const std::string &name : group)
      if (llvm::isAlpha(name.front()) || (name.size() > 1 && name[0] == '_'))
        names.insert(name);
  return names;
}

/// The names that `call` adds to the sizes that it takes.
static std::optional<llvm::StringSet<>> namesAddedBy(Operation *call) {
  if (Value text = argumentOf(call, Role::AxesToRead))
    return axesIn(text, Role::AxesToRead);
  if (!calls(call, Trait::AddsField))
    return std::nullopt;
  Attribute name = literalOf(call->getOperand(1));
  if (auto symbol = dyn_cast_if_present<FlatSymbolRefAttr>(name))
    name = symbol.getAttr();
  return name ? std::optional(llvm::StringSet<>{asName(name)}) : std::nullopt;
}

std::optional<llvm::StringSet<>> namesIn(Value sizes) {
  llvm::StringSet<> names;
  DenseSet<Value> seen;
  while (seen.insert(sizes).second) {
    Operation *call = sizes.getDefiningOp();
    if (auto fields = dyn_cast_if_present<DictionaryAttr>(literalOf(sizes))) {
      for (NamedAttribute field : fields)
        names.insert(field.getName());
      return names;
    }
    bool isArrangement = calls(call, Trait::NeedsArrangement);
    if (auto added = isArrangement
                         ? axesIn(call->getOperands().back(), Role::Arrangement)
                         : namesAddedBy(call)) {
      names.insert_range(added->keys());
      if (isArrangement)
        return names;
      sizes = argumentOf(call, Role::Sizes);
      continue;
    }
    // A variable has the value that one `MatchAttr` gives it.
    auto binders = llvm::filter_to_vector(sizes.getUsers(), [&](auto *user) {
      return calls(user, Trait::BindsAttribute) && user->getOperand(1) == sizes;
    });
    if (binders.size() == 1)
      sizes = binders.front()->getOperand(0);
  }
  return std::nullopt;
}

namespace {
class TextChecker {
public:
  TextChecker(Operation *call, StringRef text) : text(text) {
    if (Value sizes = argumentOf(call, Role::Sizes))
      known = namesIn(sizes);
  }

  bool check(Role role) {
    if (role == Role::Comprehension)
      return checkComprehension();
    if (role != Role::Formula && role != Role::Condition) {
      std::optional<Notation> axes = Notation::parse(text, role, &mistake);
      return axes && (role != Role::AxesToMake || checkAxes(*axes));
    }
    std::optional<Formula> formula = Formula::parse(text, &mistake);
    if (formula && role == Role::Condition && !formula->isCondition()) {
      mistake = {0, "expected a condition, such as 'a < b'"};
      return false;
    }
    return formula && checkNames(*formula);
  }

  Notation::Mistake mistake{0, R"(expected a text, such as attr<[{"h w"}]>)"};

private:
  bool checkName(StringRef name, size_t offset) {
    if (!known || known->contains(name))
      return true;
    SmallVector<StringRef> all(known->keys());
    llvm::sort(all);
    mistake = {offset, ("'" + name + "' has no size; there " +
                        (all.empty() ? "is none so far"
                                     : "are " + llvm::join(all, ", ")))
                           .str()};
    return false;
  }

  bool checkNames(const Formula &formula) {
    return llvm::all_of(formula.names(), [&](StringRef name) {
      return checkName(name, name.begin() - text.begin());
    });
  }

  size_t findWord(StringRef word) const {
    auto isWithinName = [&](size_t index) {
      return index < text.size() &&
             (llvm::isAlnum(text[index]) || text[index] == '_');
    };
    size_t start = text.find(word);
    while (isWithinName(start - 1) || isWithinName(start + word.size()))
      start = text.find(word, start + 1);
    return start;
  }

  bool checkAxes(const Notation &axes) {
    for (const Notation::Group &group : axes.from)
      for (const std::string &name : group)
        if (axes.sizes.count(name) == 0 && !checkName(name, findWord(name)))
          return false;
    return true;
  }

  bool checkComprehension() {
    std::optional<Comprehension> all = Comprehension::parse(text, &mistake);
    if (!all || !checkAxes(all->axes))
      return false;
    for (const Notation::Group &group : all->axes.from)
      for (const std::string &name : group)
        if (known && name.front() != Notation::unnamed)
          known->insert(Comprehension::indexAlong(name));
    return llvm::all_of(all->formulas,
                        [&](const Formula &each) { return checkNames(each); });
  }

  StringRef text;
  std::optional<llvm::StringSet<>> known;
};
} // namespace

LogicalResult checkText(Operation *call, size_t index, Role role,
                        SourceFrom sourceFrom) {
  Value argument = call->getOperand(index);
  Attribute literal = literalOf(argument);
  if (!literal)
    return success();
  StringRef text = asName(literal);
  TextChecker checker(call, text);
  if (isa<StringAttr>(literal) && checker.check(role))
    return success();
  Location place = definitionOf(argument.getLoc());
  StringRef source = sourceFrom(cast<FileLineColLoc>(place));
  // In `attr<...>`, the text starts after the first quote, or an escaped one.
  size_t start =
      source.find(text, source.starts_with("attr<") ? source.find('"') : 0);
  if (!text.empty() && start != StringRef::npos)
    place = placeAfter(place, source, start + checker.mistake.offset);
  return emitRuleError(place)
         << (role <= Role::Arrangement ? "in these axes, "
                                       : "in this formula, ")
         << checker.mistake.cause;
}

} // namespace tosa_rewrite
