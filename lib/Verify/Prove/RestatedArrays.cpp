// The natives that make arrays or move their elements, restated.

#include "Verify/Prove/Calls.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace tosa_rewrite::proof {

SymbolicArray computedNow(Graph &graph, SymbolicArray array) {
  array.at = [&graph, at = array.at](const Position &position) {
    llvm::SaveAndRestore computed(graph.isComputed, true);
    return at(position);
  };
  return array;
}

static std::optional<Symbol> arrayOf(const Call &call) {
  std::optional<SymbolicArray> array = call[0].array(call.path);
  if (!array)
    return call.unknown();
  array->isContents = false;
  return *array;
}

static std::optional<Symbol> scalarOf(const Call &call) {
  const auto *array = call[0].as<SymbolicArray>();
  if (!array || !array->source)
    return call.unknown();
  return call.graph.splatOf(*resolve(array->source)).asAttribute();
}

static std::optional<Symbol> pick(const Call &call) {
  Path &path = call.path;
  if (call[0].attribute() && call[1].attribute()) {
    // The solver is lost among products of which it does not know the factors.
    auto list = asSymList(call[0].attribute()),
         order = asSymList(call[1].attribute());
    if (list && order && llvm::any_of(*list, [&](SymInt each) {
          return path.terms[each.term()].op == Primitive::Mul;
        }))
      path.decideOrder(*order);
    return std::nullopt;
  }
  const auto *array = call[0].as<SymbolicArray>(),
             *positions = call[1].as<SymbolicArray>();
  std::optional<check::Tensor> row =
      array && array->source && !array->isContents
          ? call.graph.rowOf(*resolve(array->source))
          : std::nullopt;
  if (!row || !positions || positions->isContents ||
      isa<FloatType>(positions->element))
    return call.unknown();
  TermId entries = path.terms.addRow(
      std::vector<TermId>(row->scalars().begin(), row->scalars().end()));
  return SymbolicArray{
      array->element, positions->shape,
      [&graph = call.graph, &path, entries, length = row->size(),
       format = check::formatOf(array->element),
       at = positions->at](const Position &position) {
        SymInt index = at(position);
        if (!graph.isComputed)
          path.claim(isIndexInto(index, length),
                     "`Pick` may decline while the rule rewrites");
        return path.read(path.terms.lookup(format, path.idOf(index), entries));
      }};
}

/// The original reads an array as the list of its elements.
static std::optional<Symbol> join(const Call &call) {
  SmallVector<Symbol, 2> lists(call.arguments);
  for (Symbol &each : lists)
    if (const auto *array = each.as<SymbolicArray>())
      if (std::optional<SymList> entries =
              computedNow(call.graph, *array).entries())
        each = makeSymList(&call.path.context, *entries);
  return call.runOriginal(lists);
}

static std::optional<Symbol> view(const Call &call) {
  Path &path = call.path;
  std::optional<SymbolicArray> source = call[0].array(path);
  if (!source || source->isContents || !call[1].attribute() ||
      !call[2].attribute())
    return call.unknown();
  auto extents = asSymList(call[1].attribute()),
       strides = asSymList(call[2].attribute());
  std::optional<SymInt> start = asSymInt(call[3].attribute());
  if (!extents || !strides || strides->size() != extents->size() || !start)
    return call.unknown();
  return SymbolicArray{
      source->element, *extents, [=, &path](const Position &position) {
        SymInt offset = *start;
        for (auto [index, stride] :
             llvm::zip(position.indexIn(*extents, path), *strides))
          offset = offset + index * stride;
        return source->at(
            {{offset}, {productOf(source->shape)}, /*isReshaped=*/true});
      }};
}

/// Only the sum of a list.
static std::optional<Symbol> reduce(const Call &call) {
  std::optional<SymbolicArray> array = call[1].array(call.path);
  std::optional<SymInt> axis = asSymInt(call[2].attribute());
  if (!array || !array->isListed || array->shape.size() != 1 ||
      !call[0].attribute() || asName(call[0].attribute()) != "add" || !axis ||
      axis->known() != 0 || isa<FloatType>(array->element))
    return call.unknown();
  SymbolicArray sum{IntegerType::get(&call.path.context, 64),
                    {1},
                    [=, &graph = call.graph](const Position &) {
                      std::optional<SymList> entries = array->entries();
                      if (!entries || !graph.isComputed)
                        graph.path.giveUp("it rests on `Reduce`");
                      SymInt total = 0;
                      for (SymInt entry : entries.value_or(SymList()))
                        total = total + entry;
                      return total;
                    }};
  sum.isListed = true;
  return sum;
}

static std::optional<Symbol> makeContents(const Call &call) {
  Path &path = call.path;
  std::optional<SymbolicArray> given = call[0].array(path);
  std::optional<SymList> shape = extentsOf(call[1].type());
  if (!given || !shape)
    return call.unknown();
  // Contents keep their own elements.
  Type element = cast<RankedTensorType>(call[1].type()).getElementType();
  if (given->element != element &&
      (given->isContents ||
       isa_and_present<ElementsAttr>(formOf(call[0].attribute()))))
    return call.unknown();
  std::optional<SymbolicArray> contents =
      convert(call, call[0], element, /*isExact=*/true).array(path);
  if (!contents)
    return call.unknown();
  for (SymInt &extent : *shape) {
    path.claim(extent != -1, "a new constant may have a dynamic type");
    // In the extents' own terms, a proof need not multiply them out.
    if (const check::Expression term = path.terms[extent.term()];
        term.op == Primitive::Select &&
        path.terms.isInteger(term.operands[1], -1))
      extent = path.read(term.operands[2]);
  }
  if (!call[0].scalar(path))
    path.claim(allEqual(given->shape, *shape) |
                   (productOf(given->shape) == productOf(*shape)),
               "a new constant may have too few or too many elements");
  auto at = [at = contents->at](const Position &position) {
    return at({position.index, position.shape, /*isReshaped=*/true});
  };
  return SymbolicArray{element, *shape, at, nullptr, /*isContents=*/true};
}

void restateArrays(Restatements &table) {
  table["ArrayOf"] = arrayOf;
  table["ScalarOf"] = scalarOf;
  table["Pick"] = pick;
  table["Join"] = join;
  table["View"] = view;
  table["Reduce"] = reduce;
  table["MakeContents"] = makeContents;
}

} // namespace tosa_rewrite::proof
