// The natives on lists, whose lengths are always known, and those that only
// move the elements of arrays.

#include "Verify/Prove/Models.h"

using namespace mlir;

namespace tosa_rewrite::proof {

static Symbol pickElements(const Call &call) {
  const auto *array = call[0].as<SymbolicArray>(),
             *positions = call[1].as<SymbolicArray>();
  std::optional<check::Tensor> row =
      array && array->source ? call.graph.rowOf(*resolve(array->source))
                             : std::nullopt;
  if (!row || !positions)
    return call.unknown();
  Path &path = call.path;
  TermId entries = path.terms.addRow(
      std::vector<TermId>(row->scalars().begin(), row->scalars().end()));
  return SymbolicArray{
      array->element, positions->shape,
      [&graph = call.graph, &path, entries, length = row->size(),
       format = check::formatOf(array->element),
       at = positions->at](const Position &position) {
        Expr index = at(position);
        if (!graph.isComputed)
          path.claim(isIndexInto(index, length), "`Pick` may decline");
        return Expr{&path.terms, path.terms.lookup(format, index.id, entries)};
      }};
}

static Symbol pickEntries(const Call &call) {
  std::optional<List> list = call[0].list(call.path),
                      positions = call[1].entries(call.path);
  if (!list || !positions)
    return pickElements(call);
  // The solver is lost among products of which it does not know the factors.
  if (llvm::any_of(*list, [&](Expr each) {
        return call.path.terms[each.id].op == Primitive::Mul;
      }))
    positions = call.path.decideOrder(*positions);
  for (Expr &position : *positions) {
    call.path.assume(isIndexInto(position, list->size()));
    position = list->empty() ? position : pick(*list, position);
  }
  return call[1].scalar(call.path) ? call.integer(positions->front())
                                   : *positions;
}

static Symbol put(const Call &call) {
  std::optional<List> list = call[0].list(call.path),
                      positions = call[1].entries(call.path),
                      news = call[2].entries(call.path);
  if (!list || !positions || !news)
    return call.unknown();
  if (call[2].scalar(call.path))
    news->assign(positions->size(), Expr(news->front()));
  if (news->size() != positions->size())
    call.path.drop();
  for (auto [position, value] : llvm::zip(*positions, *news)) {
    call.path.assume(isIndexInto(position, list->size()));
    for (auto [index, entry] : llvm::enumerate(*list))
      entry =
          choose(equal(position, static_cast<int64_t>(index)), value, entry);
  }
  return *list;
}

static Symbol inverseOf(const Call &call, const List &list) {
  List inverse(list.size(), call.path.number(0));
  call.path.assume(call.path.allDistinct(list));
  for (auto [position, entry] : llvm::enumerate(list)) {
    call.path.assume(isIndexInto(entry, list.size()));
    for (auto [index, each] : llvm::enumerate(inverse))
      each = choose(equal(entry, static_cast<int64_t>(index)),
                    call.path.number(static_cast<int64_t>(position)), each);
  }
  return inverse;
}

static Symbol positionsOf(const Call &call, const List &list) {
  std::optional<Scalar> wanted = call[1].scalar(call.path);
  if (!wanted || isa<FloatType>(wanted->type))
    return call.unknown();
  List positions;
  for (auto [position, entry] : llvm::enumerate(list))
    if (call.path.decide(equal(entry, wanted->value)) ==
        (call.name == "PositionsOf"))
      positions.push_back(call.path.number(static_cast<int64_t>(position)));
  return positions;
}

static Symbol view(const Call &call) {
  Path &path = call.path;
  std::optional<SymbolicArray> source = call[0].array(path);
  std::optional<List> extents = call[1].list(path),
                      strides = call[2].list(path),
                      offset = call[3].entries(path);
  if (!source || !extents || !strides || strides->size() != extents->size() ||
      !offset || offset->size() != 1)
    return call.unknown();
  return SymbolicArray{
      source->element, *extents, [=, &path](const Position &position) {
        Expr total = offset->front();
        for (auto [index, stride] :
             llvm::zip(indexIn(position, *extents, path), *strides))
          total = total + index * stride;
        return source->at({{total},
                           {path.product(source->shape)},
                           /*isReshaped=*/true});
      }};
}

/// Only of a list, whose sum is then a list of one.
static Symbol reduce(const Call &call) {
  const auto *array = call[1].as<SymbolicArray>();
  std::optional<int64_t> length =
      array && !array->source && array->shape.size() == 1
          ? array->shape[0].known()
          : std::nullopt;
  auto name = dyn_cast_if_present<StringAttr>(call[0].attribute());
  if (!length || *length > static_cast<int64_t>(2 * maxRank) || !name ||
      name != "add" || call.count(2) != 0 || isa<FloatType>(array->element))
    return call.unknown();
  Expr total = call.path.number(0);
  for (int64_t index : llvm::seq(*length))
    total = total + array->at({{call.path.number(index)}, array->shape});
  return call.path.domainOf(total.id) == Domain::Elements ? call.unknown()
                                                          : List{total};
}

void addListModels(Models &models) {
  auto onList = [&](StringRef name, auto model) {
    models[name] = [model](const Call &call) -> Symbol {
      std::optional<List> list = call[0].list(call.path);
      return list ? model(call, *list) : call.unknown();
    };
  };
  onList("LengthOf", [](const Call &call, const List &list) {
    return call.integer(call.path.number(static_cast<int64_t>(list.size())));
  });
  onList("ProductOf", [](const Call &call, const List &list) {
    return call.integer(call.path.product(list));
  });
  onList("StridesOf", [](const Call &call, const List &list) -> Symbol {
    List strides;
    for (size_t axis : llvm::seq(list.size()))
      strides.push_back(call.path.product(ArrayRef(list).drop_front(axis + 1)));
    return strides;
  });
  onList("IsAscending", [](const Call &call, const List &list) {
    Expr all = call.path.number(1);
    for (size_t index = 1; index < list.size(); ++index)
      all = all && list[index - 1] <= list[index];
    return call.holds(all);
  });
  onList("InverseOf", inverseOf);
  onList("PositionsOf", positionsOf);
  onList("PositionsNotOf", positionsOf);
  for (StringRef name : {"MakeTensor", "MakeArray"})
    models[name] = [](const Call &call) {
      std::optional<List> list = call[0].entries(call.path);
      const auto *type = call[1].as<TypeSymbol>();
      if (!list || !type || type->declared ||
          !(type->element.isIndex() || call.name == "MakeArray"))
        return call.unknown();
      auto [least, most] = check::rangeOfElement(type->element);
      for (Expr entry : *list)
        if (check::widthOf(type->element) < 64)
          call.path.claim(call.path.number(least) <= entry &&
                              entry <= call.path.number(most),
                          "an entry may not fit its type");
      return Symbol(Spelled{*list, type->element, call.name == "MakeArray"});
    };
  models["Join"] = [](const Call &call) {
    std::optional<List> front = call[0].entries(call.path),
                        back = call[1].entries(call.path);
    if (front && back)
      front->append(*back);
    return front && back ? Symbol(*front) : call.unknown();
  };
  models["Repeat"] = [](const Call &call) {
    std::optional<List> entry = call[0].entries(call.path);
    return entry && entry->size() == 1 && call.count(1)
               ? Symbol(List(*call.count(1), entry->front()))
               : call.unknown();
  };
  models["ArrayOf"] = [](const Call &call) {
    std::optional<SymbolicArray> array = call[0].array(call.path);
    return array ? Symbol(SymbolicArray{array->element, array->shape, array->at,
                                        array->source})
                 : call.unknown();
  };
  models["Pick"] = pickEntries;
  models["Put"] = put;
  models["View"] = view;
  models["Reduce"] = reduce;
}

} // namespace tosa_rewrite::proof
