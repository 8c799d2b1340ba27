#include "Matcher/Term.h"

#include "mlir/IR/BuiltinAttributes.h"

using namespace mlir;

namespace tosa_rewrite {

unsigned Term::number() const { return cast<IntegerAttr>(detail).getInt(); }

StringRef Term::name() const { return cast<StringAttr>(detail).strref(); }

bool Term::dependsOn(const Term *other) const {
  SmallVector<const Term *> pending{this};
  DenseSet<const Term *> seen;
  while (!pending.empty()) {
    const Term *term = pending.pop_back_val();
    if (term == other)
      return true;
    bool closesLoop =
        llvm::is_contained({Kind::Kept, Kind::Every, Kind::Filter},
                           term->kind) &&
        term->arguments[0] == other;
    if (closesLoop || !seen.insert(term).second)
      continue;
    llvm::append_range(pending, term->arguments);
    for (const Step &step : term->body)
      pending.push_back(step.test);
  }
  return false;
}

const Native *Term::native() const {
  return kind == Kind::Call ? findStandardNative(name()) : nullptr;
}

bool Term::isCallOf(Trait trait) const {
  return native() && native()->has(trait);
}

std::vector<std::string> opNamesOf(const Term *term) {
  llvm::SetVector<StringRef> names;
  std::function<bool(const Term *)> collect = [&](const Term *part) {
    if (part->kind != Term::Kind::Constant)
      return part->native() && part->native()->resultRole == Role::Union &&
             llvm::all_of(part->arguments, collect);
    Attribute(part->detail).walk([&](StringAttr name) {
      if (name.getContext()->isOperationRegistered(name))
        names.insert(name);
    });
    return true;
  };
  if (!collect(term))
    return {};
  return {names.begin(), names.end()};
}

const Term *TermTable::get(const Term &term) {
  std::vector<const Term *> parts = term.arguments;
  for (const Step &step : term.body)
    parts.push_back(step.test);
  Key key{term.kind, term.type.getAsOpaquePointer(),
          term.detail.getAsOpaquePointer(), std::move(parts)};
  return &terms.try_emplace(std::move(key), term).first->second;
}

} // namespace tosa_rewrite
