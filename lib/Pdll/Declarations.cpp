#include "Pdll/Declarations.h"

#include "Pdll/Tokens.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace tosa_rewrite {

static bool declaresHelper(StringRef token) {
  return token == "Constraint" || token == "Rewrite";
}

Declarations::Declarations(StringRef text) : tokens(tokenize(text)) {
  std::vector<size_t> starts;
  int depth = 0;
  for (auto [index, token] : enumerate(tokens)) {
    depth += static_cast<int>(token == "{") - static_cast<int>(token == "}");
    if (depth == 0 && (declaresHelper(token) || token == "Pattern"))
      starts.push_back(index);
  }
  starts.push_back(tokens.size());
  for (auto [begin, end] : zip(starts, drop_begin(starts))) {
    Declaration declaration = ArrayRef(tokens).slice(begin, end - begin);
    all.push_back(declaration);
    if (declaration.size() > 1 && declaresHelper(declaration[0]))
      helpers[declaration[1]] = declaration.drop_front(2);
  }
}

Declarations::Declaration
Declarations::declarationAt(const char *position) const {
  auto after = partition_point(all, [&](Declaration declaration) {
    return declaration.front().begin() <= position;
  });
  return after == all.begin() ? Declaration() : *std::prev(after);
}

unsigned Declarations::countPaths(StringRef from, StringRef to,
                                  StringMap<unsigned> &known) const {
  if (from == to)
    return 1;
  if (!helpers.contains(from))
    return 0;
  if (!known.try_emplace(from, 0).second)
    return known[from];
  unsigned paths = 0;
  for (StringRef token : helpers.lookup(from))
    paths += countPaths(token, to, known);
  return known[from] = paths;
}

/// A call is made after those in its arguments.
static std::vector<StringRef> inOrderOfCalls(ArrayRef<StringRef> tokens) {
  std::vector<StringRef> ordered, open;
  for (StringRef token : tokens) {
    if (token == "(" && !ordered.empty()) {
      open.push_back(ordered.back());
      ordered.back() = token;
    } else if (token == ")" && !open.empty()) {
      ordered.push_back(open.back());
      open.pop_back();
    } else {
      ordered.push_back(token);
    }
  }
  return ordered;
}

std::vector<const char *> Declarations::findCalls(const char *rule,
                                                  const char *target,
                                                  unsigned nth) const {
  Declaration helper = declarationAt(target);
  if (helper.size() < 2 || !declaresHelper(helper[0]))
    return {};
  StringMap<unsigned> known;
  std::vector<const char *> calls;
  Declaration caller = declarationAt(rule);
  while (calls.size() < helpers.size()) {
    StringRef callee;
    for (StringRef token : inOrderOfCalls(caller)) {
      unsigned paths = countPaths(token, helper[1], known);
      if (paths != 0)
        callee = token;
      if (nth < paths)
        break;
      nth -= paths;
    }
    if (!callee.empty())
      calls.push_back(callee.begin());
    if (callee.empty() || callee == helper[1])
      break;
    caller = helpers.lookup(callee);
  }
  return calls;
}

std::vector<StringRef> Declarations::findInlineCpp() const {
  std::vector<StringRef> names;
  StringRef declared;
  for (size_t i = 1; i < tokens.size(); ++i) {
    StringRef previous = tokens[i - 1], token = tokens[i];
    if (declaresHelper(previous))
      declared = token == "(" ? previous : token;
    bool isBody = (token.starts_with("[{") || isQuoted(token)) &&
                  !is_contained({"<", "{", ",", "#include"}, previous);
    if (isBody && !declared.empty())
      names.push_back(declared);
  }
  return names;
}

} // namespace tosa_rewrite
