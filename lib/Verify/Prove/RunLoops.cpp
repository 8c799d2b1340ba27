// Follows the steps of a match that go through a list of values.

#include "Verify/Prove/Run.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace tosa_rewrite::proof {

using Kind = Term::Kind;

static Symbol unknownSearch() {
  return Unknown{"a search through a list of values"};
}

/// Nothing unless each of the values is known, and stands for itself alone.
std::optional<Nodes> Run::listOf(const Term &loop) {
  std::optional<Nodes> list = evaluate(loop.arguments[0]->arguments[0]).nodes();
  if (list && llvm::none_of(*list, [](Node *each) { return each->runOf; }))
    return list;
  hasSkippedGuard = true;
  return std::nullopt;
}

/// Takes `value` to pass the body of `loop`, and gives what its terms were.
Run::Values Run::followBody(const Term &loop, Node *value) {
  llvm::SaveAndRestore outer(values);
  llvm::SaveAndRestore filters(sifted, {});
  values[loop.arguments[0]] = value;
  opened(loop.arguments[0], value);
  follow(loop.body);
  return values;
}

void Run::followEach(const Term &loop) {
  std::optional<Nodes> list = listOf(loop);
  if (!list)
    return;
  std::vector<Values> all;
  for (Node *value : *list)
    all.push_back(followBody(loop, value));
  turns[&loop] = std::move(all);
}

/// Whether `value` matches the filter, if what is known of it already says.
std::optional<bool> Run::probe(const Term &filter, Node *value) {
  llvm::SaveAndRestore frozen(graph.isFrozen, true);
  llvm::SaveAndRestore skipping(hasSkippedGuard);
  bool mayMatch = false, mayMiss = false;
  graph.inEachCase([&] {
    size_t assumed = path.assumptions.size();
    hasSkippedGuard = false;
    followBody(filter, value);
    mayMatch |= !path.isDropped;
    mayMiss |=
        path.isOver() || hasSkippedGuard || path.assumptions.size() != assumed;
    return !mayMatch || !mayMiss;
  });
  return mayMatch == mayMiss ? std::nullopt : std::optional(mayMatch);
}

void Run::sift(const Term &filter) {
  std::optional<Nodes> list = listOf(filter);
  if (!list)
    return;
  bool keepsMatches = cast<BoolAttr>(filter.detail).getValue();
  // This marks the filter as one that was followed, even on no value.
  sifted.push_back({&filter, nullptr, false, /*isFollowed=*/true});
  for (Node *value : *list) {
    std::optional<bool> matches = probe(filter, value);
    sifted.push_back(
        {&filter, value,
         matches ? *matches == keepsMatches : path.unknownIndex(0, 1),
         /*isFollowed=*/matches.has_value()});
  }
}

/// A later guard may say that a value has matched, and so what it is like.
void Run::learnFromFilters() {
  for (size_t place = 0; place < sifted.size() && !graph.isFrozen; ++place) {
    auto [filter, value, isKept, isFollowed] = sifted[place];
    if (isFollowed ||
        (isKept == cast<BoolAttr>(filter->detail).getValue()).known() != 1)
      continue;
    sifted[place].isFollowed = true;
    followBody(*filter, value);
  }
}

/// Empty if the filter was not followed.
SmallVector<Run::Sifted> Run::siftedFor(const Term &kept) const {
  return llvm::filter_to_vector(sifted, [&](const Sifted &each) {
    return each.filter->arguments[0] == kept.arguments[0];
  });
}

Symbol Run::keptBy(const Term &kept) {
  Nodes list;
  for (const Sifted &each : siftedFor(kept)) {
    std::optional<int64_t> isKept = (each.isKept != 0).known();
    if (!isKept)
      return unknownSearch();
    if (*isKept != 0)
      list.push_back(each.value);
  }
  return siftedFor(kept).empty() ? unknownSearch() : list;
}

Symbol Run::countKept(const Term &kept) {
  SymInt count = siftedFor(kept).empty() ? path.unknownIndex(0) : 0;
  for (const Sifted &each : siftedFor(kept))
    count = count + each.isKept;
  return makeInt(&path.context, count);
}

Symbol Run::pickSome(const Term &term) {
  const Term &list = *term.arguments[0];
  if (graph.isFrozen)
    return unknownSearch();
  if (list.kind == Kind::Kept && !siftedFor(list).empty()) {
    SmallVector<Sifted> all = siftedFor(list);
    const Sifted &picked = all[path.fork(all.size())];
    path.assume(picked.isKept != 0);
    return picked.value ? Symbol(picked.value) : unknownSearch();
  }
  std::optional<Nodes> values = evaluate(&list).nodes();
  size_t place = values ? path.fork(values->size()) : 0;
  if (!values || path.isOver())
    return unknownSearch();
  Node *picked = (*values)[place];
  return picked->runOf ? graph.pickFrom(*picked) : picked;
}

/// The native takes each op between its two values to reshape or to transpose.
/// That is so if the source was found above the result, through only such ops.
Symbol Run::matchArrangement(const Term &term) {
  const Term *some = term.arguments[2];
  const Term *above = some->kind == Kind::Some ? some->arguments[0] : some;
  Node *result = resolve(evaluate(term.arguments[0]).node());
  Attribute name = evaluate(term.arguments[1]).attribute(),
            text = evaluate(term.arguments[3]).attribute();
  if (!result || !name || !text || asName(name) != "perms" || graph.isFrozen ||
      !above->isCallOf(Trait::GivesValuesAbove) ||
      baseOf(above->arguments[0]) != baseOf(term.arguments[0]) ||
      !evaluate(some).as<Unknown>())
    return unknownSearch();
  Attribute steps = evaluate(above->arguments[1]).attribute();
  auto kinds = kindsNamedIn(steps);
  if (!isa_and_present<ArrayAttr>(steps) ||
      kinds.size() != cast<ArrayAttr>(steps).size() ||
      !llvm::all_of(kinds, [](const spec::Operator *kind) {
        return kind->inspect == spec::reshape ||
               kind->inspect == spec::transpose;
      }))
    return unknownSearch();
  auto [source, sizes] = assumeArranged(graph, *result, asName(text));
  if (!source)
    return unknownSearch();
  values[some] = source;
  opened(some, source);
  return sizes;
}

} // namespace tosa_rewrite::proof
