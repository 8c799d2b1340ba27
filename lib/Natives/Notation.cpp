#include "Natives/Notation.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace tosa_rewrite {

/// Matching tries the ways to share extents out among the axes.
constexpr size_t maxAxes = 12;

namespace {
class Parser {
public:
  Parser(StringRef text, Role role) : text(text), rest(text), role(role) {}

  bool run() {
    if (!readSide(notation.from, left))
      return false;
    if (role != Role::Arrangement)
      return rest.empty() ||
             fail(rest, "these axes are one shape, with no '->'");
    if (!rest.consume_front("->"))
      return fail(rest, "expected '->', and the axes of the result");
    if (!readSide(notation.to, right))
      return false;
    if (!rest.empty())
      return fail(rest, "there is a second '->'");
    for (auto [name, place] : right)
      if (!left.contains(name))
        return fail(place, "'" + name + "' is not on the left of '->'");
    for (auto [name, place] : left)
      if (!right.contains(name))
        return fail(place, "'" + name + "' is not on the right of '->'");
    return true;
  }

  Notation notation;
  Notation::Mistake mistake;

private:
  /// Each name of a side, and the text from there on.
  using Places = SmallMapVector<StringRef, StringRef, 8>;

  bool fail(StringRef place, const Twine &cause) {
    mistake = {static_cast<size_t>(place.begin() - text.begin()), cause.str()};
    return false;
  }

  bool readSide(Notation::Side &side, Places &places) {
    std::optional<StringRef> open;
    for (rest = rest.ltrim(); !rest.empty() && !rest.starts_with("->");
         rest = rest.ltrim()) {
      StringRef place = rest;
      if (rest.consume_front(")")) {
        if (!std::exchange(open, std::nullopt))
          return fail(place, "this ')' closes nothing");
        continue;
      }
      if (!open)
        side.emplace_back();
      if (!rest.consume_front("(")) {
        if (!readAxis(side.back(), places, open.has_value()))
          return false;
      } else if (std::exchange(open, place)) {
        return fail(place, "a group cannot hold another");
      }
    }
    return !open || fail(*open, "this '(' is not closed");
  }

  bool readSize(const std::string &name) {
    StringRef place = rest;
    int64_t size = 0;
    if (rest.empty() || !isDigit(rest.front()) ||
        rest.consumeInteger(10, size) ||
        (size == 0 && role == Role::Arrangement))
      return fail(place, "expected a positive extent");
    if (!rest.empty() && isAlpha(rest.front()))
      return fail(place, "a name cannot start with a digit");
    return notation.sizes.try_emplace(name, size).first->second.known() ==
               size ||
           fail(place, "'" + name + "' already has another extent");
  }

  bool readNumber(Notation::Group &group) {
    StringRef place = rest;
    std::string name = Notation::unnamed + utostr(rest.size());
    if (!readSize(name))
      return false;
    if (role != Role::Arrangement)
      group.push_back(name);
    return role != Role::Arrangement || notation.sizes[name].known() == 1 ||
           fail(place, "only 1 needs no name; write it as in 'k=2'");
  }

  bool readAxis(Notation::Group &group, Places &places, bool isGrouped) {
    StringRef place = rest;
    if (isDigit(rest.front()))
      return readNumber(group);
    bool isEllipsis = rest.starts_with(Notation::otherAxes);
    StringRef name =
        isEllipsis
            ? rest.take_front(Notation::otherAxes.size())
            : rest.take_while([](char c) { return isAlnum(c) || c == '_'; });
    rest = rest.drop_front(name.size());
    group.push_back(name.str());
    if (name.empty())
      return fail(place, "expected the name of an axis, a number or a bracket");
    if (name == Notation::anyAxis)
      return (role == Role::AxesToRead && !isGrouped) ||
             fail(place, "'_' stands only for a whole extent that is read");
    if (isEllipsis &&
        (role == Role::AxesToMake || (isGrouped && &places == &left)))
      return fail(place, "the axes of '...' cannot be counted here");
    notation.joinsOthers |= isEllipsis && isGrouped;
    if (!places.insert({name, place}).second && role != Role::AxesToMake)
      return fail(place, "'" + name + "' is named twice");
    if (places.size() > maxAxes)
      return fail(place, "at most " + Twine(maxAxes) + " axes can have names");
    return isEllipsis || !rest.consume_front("=") || readSize(name.str());
  }

  StringRef text, rest;
  Role role;
  Places left, right;
};
} // namespace

std::optional<Notation> Notation::parse(StringRef text, Role role,
                                        Mistake *mistake) {
  Parser parser(text, role);
  parser.notation.isOnlyRead = role == Role::AxesToRead;
  if (parser.run())
    return std::move(parser.notation);
  if (mistake)
    *mistake = parser.mistake;
  return std::nullopt;
}

bool Notation::fitRank(size_t rank) {
  const Group ellipsis{otherAxes.str()};
  if (!is_contained(from, ellipsis))
    return from.size() == rank;
  if (rank + 1 < from.size())
    return false;
  Group names;
  Side groups;
  for (size_t axis : seq(rank + 1 - from.size()))
    groups.push_back({names.emplace_back(
        isOnlyRead ? anyAxis.str() : unnamed + ("." + utostr(axis)))});
  for (Side *side : {&from, &to})
    for (auto *group = side->begin(); group != side->end(); ++group)
      if (auto *name = find(*group, otherAxes); name != group->end()) {
        if (group->size() == 1 && (side == &from || !joinsOthers))
          side->insert(side->erase(group), groups.begin(), groups.end());
        else
          group->insert(group->erase(name), names.begin(), names.end());
        break;
      }
  return true;
}

} // namespace tosa_rewrite
