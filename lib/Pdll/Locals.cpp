#include "Pdll/Locals.h"

#include "Pdll/Tokens.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace tosa_rewrite {

using Tokens = ArrayRef<StringRef>;

/// A marked call is wrapped in a tuple between these two literals. `mlir-pdll`
/// emits them before and after the ops of the call, which shows where those
/// start and end.
constexpr StringLiteral enterMarker = R"(attr<"@__enter">;)",
                        openMarker = R"((attr<"@__open">,)",
                        closeMarker = R"(,attr<"@__close">).1)";
constexpr unsigned maxCallDepth = 8;

/// Up to the first of `ends` that no bracket encloses.
static Tokens takeUntil(Tokens tokens, ArrayRef<StringRef> ends) {
  int depth = 0;
  return tokens.take_until([&](StringRef token) {
    if (depth == 0 && llvm::is_contained(ends, token))
      return true;
    depth += static_cast<int>(token == "(" || token == "{") -
             static_cast<int>(token == ")" || token == "}");
    return depth < 0;
  });
}

static SmallVector<Tokens> statementsOf(Tokens body) {
  SmallVector<Tokens> statements;
  for (body = body.drop_front(); !body.empty();) {
    Tokens statement = takeUntil(body, {";"});
    body = body.drop_front(std::min(statement.size() + 1, body.size()));
    if (statement.size() > 1)
      statements.push_back(statement);
  }
  return statements;
}

Locals::Locals(StringRef text) : tokens(tokenize(text)) {
  for (auto [index, token] : llvm::enumerate(tokens))
    if (token == "Constraint")
      addHelper(Tokens(tokens).drop_front(index + 1));
}

void Locals::addHelper(Tokens declaration) {
  Tokens head = takeUntil(declaration, {"{", "=", ";"});
  Tokens rest = declaration.drop_front(head.size());
  if (head.empty() || rest.size() < 3 || (rest[0] != "{" && rest[0] != "="))
    return;
  byName[head.front()] = helpers.size();
  Helper &helper = helpers.emplace_back();
  helper.name = head.front();
  bool isBlock = rest[0] == "{";
  helper.body = rest.take_front(
      1 + takeUntil(rest.drop_front(), {isBlock ? "}" : ";"}).size());
  SmallVector<Tokens> statements = statementsOf(helper.body);
  bool returns = !statements.empty() &&
                 (!isBlock || statements.back().front() == "return");
  Tokens result = head.drop_front(takeUntil(head, {"-"}).size());
  helper.givesTuple = result.size() > 2
                          ? result[2] == "("
                          : returns && statements.back()[1] == "(";
  if (!isBlock || !returns)
    return;
  helper.returned.insert_range(statements.pop_back_val());
  for (Tokens statement : llvm::reverse(statements)) {
    if (statement[0] == "let" && helper.returned.contains(statement[1]))
      helper.returned.insert_range(statement);
    for (auto [first, second] : llvm::zip(statement, statement.drop_front()))
      helper.returnsLocal |=
          (first == "let" && helper.returned.contains(second)) ||
          (second == ":" && first != "_" && helper.returned.contains(first));
  }
}

void Locals::forEachRepeatedCall(
    function_ref<void(StringRef, const Helper &, Tokens)> visit) const {
  for (const Helper &helper : helpers)
    for (Tokens statement : helper.returnsLocal ? statementsOf(helper.body)
                                                : SmallVector<Tokens>()) {
      if (statement[0] != "let" || !helper.returned.contains(statement[1]))
        continue;
      for (Tokens rest = statement; rest.size() > 2; rest = rest.drop_front())
        if (auto callee = byName.find(rest[0]);
            callee != byName.end() && rest[0] != "(" && rest[1] == "(")
          visit(
              statement[1], helpers[callee->second],
              rest.take_front(3 + takeUntil(rest.drop_front(2), {")"}).size()));
    }
}

std::multimap<const char *, StringRef> Locals::markers() const {
  std::multimap<const char *, StringRef> found;
  for (const Helper &helper : helpers)
    if (helper.returnsLocal)
      found.emplace(helper.body.front().end(), enterMarker);
  forEachRepeatedCall([&](StringRef, const Helper &callee, Tokens call) {
    if (callee.givesTuple)
      return;
    found.emplace(call.front().begin(), openMarker);
    found.emplace(call.back().end(), closeMarker);
  });
  return found;
}

bool Locals::matchesOp(const Helper &helper, unsigned depth) const {
  return llvm::any_of(helper.body, [&](StringRef token) {
    auto callee = byName.find(token);
    return token == "op" || (callee != byName.end() && token != "(" &&
                             (depth == maxCallDepth ||
                              matchesOp(helpers[callee->second], depth + 1)));
  });
}

StringRef Locals::findUnmarkable() const {
  StringRef found;
  // A tuple cannot hold a tuple.
  forEachRepeatedCall([&](StringRef variable, const Helper &callee, Tokens) {
    if (callee.givesTuple && matchesOp(callee))
      found = variable;
  });
  return found;
}

const Locals::Helper *Locals::helperAt(const char *position) const {
  auto after = llvm::partition_point(helpers, [&](const Helper &helper) {
    return helper.body.front().begin() <= position;
  });
  for (const Helper &helper :
       llvm::reverse(llvm::make_range(helpers.begin(), after)))
    if (position < helper.body.back().end())
      return &helper;
  return nullptr;
}

void Locals::merge(pdl::PatternOp pattern,
                   function_ref<const char *(Operation *)> positionOf) const {
  // Two ops are copies of each other if they have the same marked call, the
  // same place in the source, and the same count among the ops from that place.
  using Key = std::tuple<const char *, const char *, const void *>;
  struct Call {
    const char *position;
    std::map<Key, unsigned> turns;
  };
  SmallVector<Call> calls;
  DenseMap<const Helper *, std::map<std::pair<Key, unsigned>, Operation *>>
      firsts;
  for (Operation &op :
       llvm::make_early_inc_range(pattern.getBody()->without_terminator())) {
    const char *position = positionOf(&op);
    const Helper *helper = helperAt(position);
    auto isMarker = [&](StringRef marker) {
      return isa<pdl::AttributeOp>(op) && helper &&
             StringRef(position, helper->body.back().end() - position)
                 .starts_with(marker.ltrim("(,"));
    };
    if (isMarker(enterMarker)) {
      firsts[helper].clear();
    } else if (isMarker(openMarker)) {
      calls.push_back({position, {}});
    } else if (isMarker(closeMarker)) {
      calls.pop_back();
    } else {
      auto findFirst = [&](const Helper *owner, const char *call,
                           unsigned turn) {
        Key key{call, position, op.getName().getAsOpaquePointer()};
        Operation *first =
            firsts[owner].try_emplace({key, turn}, &op).first->second;
        return first != &op &&
                       first->getAttrDictionary() == op.getAttrDictionary() &&
                       llvm::equal(first->getOperands(), op.getOperands())
                   ? first
                   : nullptr;
      };
      Operation *first = helper && helper->returnsLocal
                             ? findFirst(helper, nullptr, 0)
                             : nullptr;
      // The op counts for the innermost call, and for each call around that.
      for (Call &call : llvm::reverse(calls)) {
        if (first || helperAt(call.position) == helper)
          break;
        first = findFirst(helperAt(call.position), call.position,
                          call.turns[{nullptr, position,
                                      op.getName().getAsOpaquePointer()}]++);
      }
      if (!first)
        continue;
      for (auto &ops : llvm::make_second_range(firsts))
        for (Operation *&each : llvm::make_second_range(ops))
          each = each == &op ? first : each;
      op.replaceAllUsesWith(first);
    }
    op.erase();
  }
}

} // namespace tosa_rewrite
