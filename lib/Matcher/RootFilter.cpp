#include "Matcher/RootFilter.h"

#include "Matcher/Runtime.h"

using namespace mlir;

namespace tosa_rewrite {

using Kind = Term::Kind;

bool RootFilter::sharesRootWith(const RootFilter &other) const {
  return roots.empty() || other.roots.empty() ||
         llvm::any_of(roots, [&](const std::string &name) {
           return llvm::is_contained(other.roots, name);
         });
}

/// The names that a literal lists, or a union of such; or none.
static std::vector<std::string> namesIn(const Term *term) {
  std::vector<std::string> names;
  if (term->native() && term->native()->resultRole == Role::Union &&
      llvm::none_of(term->arguments,
                    [](auto *each) { return namesIn(each).empty(); }))
    for (const Term *each : term->arguments)
      for (const std::string &name : namesIn(each))
        if (!llvm::is_contained(names, name))
          names.push_back(name);
  if (Attribute literal = term->detail; term->kind == Kind::Constant)
    literal.walk([&](StringAttr name) { names.push_back(name.str()); });
  return names;
}

static bool isRoot(const Term *term) {
  return term->kind == Kind::Root ||
         (term->kind == Kind::Result && isRoot(term->arguments[0]));
}

static bool areRootOperands(const Term *term) {
  if (term->isCallOf(Trait::GivesSublist))
    return areRootOperands(term->arguments[0]);
  return (term->kind == Kind::Operands ||
          term->isCallOf(Trait::GivesOperands)) &&
         isRoot(term->arguments[0]);
}

/// Which operand of the root `term` is, or is the producer or a result of.
static std::optional<uint64_t> positionOf(const Term *term) {
  if (term->arguments.empty())
    return std::nullopt;
  const Term *of = term->arguments[0];
  if (term->kind == Kind::DefiningOp ||
      (term->kind == Kind::Result && of->kind == Kind::DefiningOp))
    return positionOf(of);
  if (term->kind == Kind::Operand && isRoot(of))
    return term->number();
  bool isEither = term->kind == Kind::Either || term->isCallOf(runtime::other);
  if (isEither ? isRoot(of) : term->kind == Kind::Some && areRootOperands(of))
    return RootFilter::anyOperand;
  return std::nullopt;
}

/// If `taking` takes a value from the operands that a `Where` has kept, then
/// some operand of the root must come from an op of a certain name. This gives
/// that name.
static std::optional<std::string> nameKeptFor(const Term &taking,
                                              const MatchPlan &plan) {
  if (!taking.isCallOf(Trait::GivesEntry) ||
      taking.arguments[0]->kind != Kind::Kept)
    return std::nullopt;
  const Term *element = taking.arguments[0]->arguments[0];
  for (const Step &step : plan.steps)
    if (const Term &loop = *step.test; loop.kind == Kind::Filter &&
                                       loop.arguments[0] == element &&
                                       cast<BoolAttr>(loop.detail).getValue() &&
                                       areRootOperands(element->arguments[0]))
      for (const Step &inner : loop.body)
        if (const Term &test = *inner.test;
            test.kind == Kind::HasName &&
            test.arguments[0]->kind == Kind::DefiningOp &&
            test.arguments[0]->arguments[0] == element)
          return test.name().str();
  return std::nullopt;
}

RootFilter rootFilterOf(const MatchPlan &plan) {
  RootFilter rootFilter;
  for (const Step &step : plan.steps) {
    const Term &test = *step.test;
    if (std::optional<std::string> name = nameKeptFor(test, plan))
      rootFilter.feeders.push_back({RootFilter::anyOperand, {*name}});
    std::vector<std::string> names;
    if (test.kind == Kind::HasName)
      names = {test.name().str()};
    else if (test.isCallOf(Trait::NeedsOpName))
      names = namesIn(test.arguments[1]);
    if (names.empty() && !test.isCallOf(Trait::NeedsConstant))
      continue;
    if (isRoot(test.arguments[0]) && rootFilter.roots.empty())
      rootFilter.roots = names;
    else if (auto position = positionOf(test.arguments[0]))
      rootFilter.feeders.push_back({*position, names});
  }
  return rootFilter;
}

} // namespace tosa_rewrite
