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
  if (!array || !array->source ||
      (call.graph.isFrozen && !resolve(array->source)->splat))
    return call.unknown();
  return call.graph.splatOf(*resolve(array->source)).asAttribute();
}

/// A position that is an element picks from a table. Any other is followed.
static SymInt pickAt(Graph &graph, const SymbolicArray &array,
                     SymInt position) {
  Path &path = graph.path;
  if (!graph.isComputed)
    path.claim((0 <= position) & (position < productOf(array.shape)),
               "`Pick` may decline while the rule rewrites");
  if (path.domainOf(path.idOf(position)) <= Domain::Extents)
    return array.at(
        {{position}, {productOf(array.shape)}, /*isReshaped=*/true});
  std::optional<check::Tensor> row =
      array.source ? graph.rowOf(*resolve(array.source)) : std::nullopt;
  if (!row) {
    path.giveUp("it rests on `Pick`");
    return path.unknownElement(array.element);
  }
  TermId entries = path.terms.addRow(
      std::vector<TermId>(row->scalars().begin(), row->scalars().end()));
  return path.read(path.terms.lookup(check::formatOf(array.element),
                                     path.idOf(position), entries));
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
  std::optional<SymbolicArray> array = call[0].array(path),
                               positions = call[1].array(path);
  auto isArray = [](const Symbol &each) {
    return each.as<SymbolicArray>() && !each.as<SymbolicArray>()->isContents;
  };
  if (!array || !positions || llvm::none_of(call.arguments, isArray) ||
      isa<FloatType>(positions->element))
    return call.unknown();
  return SymbolicArray{array->element, positions->shape,
                       [&graph = call.graph, source = *array,
                        at = positions->at](const Position &position) {
                         return pickAt(graph, source, at(position));
                       }};
}

static std::optional<Symbol> positionsIn(const Call &call) {
  auto extents =
      call[0].attribute() ? asSymList(call[0].attribute()) : std::nullopt;
  if (!extents)
    return call.unknown();
  call.path.assume(allOf(*extents, [](SymInt each) { return each >= 1; }));
  SymbolicArray array{IntegerType::get(&call.path.context, 64), *extents,
                      std::mem_fn(&Position::offset)};
  array.isListed = true;
  return array;
}

/// Each of these takes of an array only its shape.
static std::optional<Symbol> lengthOf(const Call &call) {
  const auto *array = call[0].as<SymbolicArray>();
  if (!array)
    return std::nullopt;
  return makeInt(&call.path.context, productOf(array->shape));
}

static std::optional<Symbol> makeShapedType(const Call &call) {
  const auto *array = call[1].as<SymbolicArray>();
  if (!array || array->isContents)
    return std::nullopt;
  return call.runOriginal(
      {call[0], makeSymList(&call.path.context, array->shape)});
}

static std::optional<Symbol> withField(const Call &call) {
  auto given = dyn_cast_if_present<DictionaryAttr>(call[0].attribute());
  if (given && call[2].attribute())
    return std::nullopt;
  if ((!given && !call[0].as<Record>()) || !call[1].attribute())
    return call.unknown();
  std::map<std::string, Symbol> fields;
  if (!given)
    fields = **call[0].as<Record>();
  for (NamedAttribute field :
       given ? given.getValue() : ArrayRef<NamedAttribute>())
    fields[field.getName().str()] = field.getValue();
  fields[asName(call[1].attribute()).str()] = call[2];
  return Symbol(std::make_shared<const decltype(fields)>(std::move(fields)));
}

static std::optional<Symbol> fieldOf(const Call &call) {
  const auto *record = call[0].as<Record>();
  if (!record || !call[1].attribute())
    return std::nullopt;
  auto field = (*record)->find(asName(call[1].attribute()).str());
  return field == (*record)->end() ? call.unknown() : field->second;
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
  SymInt isWhole =
      (*start == 0) & (productOf(*extents) == productOf(source->shape));
  for (auto [axis, stride] : llvm::enumerate(*strides))
    isWhole = isWhole &
              (stride == productOf(ArrayRef(*extents).drop_front(axis + 1)));
  return SymbolicArray{
      source->element, *extents, [=, &path](const Position &position) {
        // The same elements in another shape keep the digits of a position.
        if (path.isSure(isWhole))
          return source->at(position.reshaped());
        SymInt offset = *start;
        for (auto [index, stride] :
             llvm::zip(position.indexIn(*extents, path), *strides))
          offset = offset + index * stride;
        return source->at(
            {{offset}, {productOf(source->shape)}, /*isReshaped=*/true});
      }};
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
    return at(position.reshaped());
  };
  return SymbolicArray{element, *shape, at, nullptr, /*isContents=*/true};
}

void restateArrays(Restatements &table) {
  table["ArrayOf"] = arrayOf;
  table["ScalarOf"] = scalarOf;
  table["Pick"] = pick;
  table["PositionsIn"] = positionsIn;
  table["LengthOf"] = lengthOf;
  table["MakeShapedType"] = makeShapedType;
  table["WithField"] = withField;
  table["FieldOf"] = table["MakeField"] = fieldOf;
  table["Join"] = join;
  table["View"] = view;
  table["Reduce"] = reduce;
  table["MakeContents"] = makeContents;
}

} // namespace tosa_rewrite::proof
