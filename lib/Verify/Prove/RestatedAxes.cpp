// The natives that make arrays from named axes, restated. They share the
// notation and the formulas with their originals.

#include "Verify/Prove/Calls.h"

#include "Natives/Axes.h"
#include "Natives/Formula.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace tosa_rewrite::proof {

/// All sizes of `notation` are known.
static SymbolicArray arrange(Path &path, const SymbolicArray &source,
                             const Notation &notation) {
  Notation::Side from = takeApart(notation.from), to = takeApart(notation.to);
  SymList before = *shapeOfSide(from, notation.sizes),
          after = *shapeOfSide(to, notation.sizes);
  auto at = [=, &path](const Position &position) {
    SymList index = position.reshaped().indexIn(after, path), digits;
    for (const Notation::Group &axis : from)
      digits.push_back(index[llvm::find(to, axis) - to.begin()]);
    return source.at({digits, before, /*isReshaped=*/true});
  };
  return {source.element, *shapeOfSide(notation.to, notation.sizes), at};
}

static std::optional<Symbol> arranged(const Call &call) {
  std::optional<SymbolicArray> source = call[0].array(call.path);
  auto notation = source && call[1].attribute() && call[2].attribute()
                      ? readAxes(call[1].attribute(), Role::Arrangement,
                                 call[2].attribute(), source->shape)
                      : std::nullopt;
  if (!notation || !unknownIn(notation->from, notation->sizes).empty())
    return call.unknown();
  return arrange(call.path, *source, *notation);
}

std::pair<Node *, Attribute> assumeArranged(Graph &graph, Node &result,
                                            StringRef text) {
  Path &path = graph.path;
  auto notation = Notation::parse(text, Role::Arrangement);
  if (!notation || notation->joinsOthers || result.kind || result.contents ||
      result.isConstant)
    return {};
  size_t rank = result.extents.size() + notation->from.size();
  if (rank < notation->to.size() ||
      !notation->fitRank(rank - notation->to.size()) ||
      notation->to.size() != result.extents.size()) {
    path.drop();
    return {};
  }
  for (const Notation::Group &axis : takeApart(notation->from))
    notation->sizes.try_emplace(axis[0], path.unknownIndex(1));
  SymList extents = *shapeOfSide(notation->from, notation->sizes);
  Node *source =
      graph.add({makeTensorType(extents, result.element()), extents});
  result.contents = arrange(path,
                            {result.element(), extents,
                             [&graph, source](const Position &at) {
                               return graph.elementAt(*source, at);
                             }},
                            *notation);
  result.arranged = source;
  path.assume(allEqual(*extentsOf(result.type), result.contents->shape));
  return {source, asDictionary(notation->sizes, &path.context)};
}

namespace {
/// The axes of a comprehension, with their extents.
struct Grid {
  static std::optional<Grid> of(const Call &call, size_t first) {
    Attribute text = call[first].attribute(),
              sizes = call[first + 1].attribute();
    auto parsed =
        text && sizes ? Comprehension::parse(asName(text)) : std::nullopt;
    if (!parsed || !addSizes(parsed->axes, sizes))
      return std::nullopt;
    Notation::Side axes = takeApart(parsed->axes.from);
    auto shape = shapeOfSide(parsed->axes.from, parsed->axes.sizes);
    if (!shape)
      return std::nullopt;
    SymList extents = *shapeOfSide(axes, parsed->axes.sizes);
    call.path.assume(allOf(extents, [](SymInt each) { return each >= 1; }));
    return Grid{&call.graph, call.name, sizes, parsed->formulas,
                axes,        extents,   *shape};
  }

  /// The value of each formula.
  SymList valuesAt(const Position &position) const {
    Path &path = graph->path;
    SymList index = position.reshaped().indexIn(extents, path);
    llvm::SaveAndRestore needing(
        path.need,
        {graph->isComputed ? Path::Need::Assumed : Path::Need::Claimed,
         native});
    return llvm::map_to_vector<6>(formulas, [&](const Formula &formula) {
      std::optional<SymInt> value =
          formula.evaluate([&](StringRef name) -> std::optional<SymInt> {
            for (auto [axis, each] : llvm::zip(axes, index))
              if (Comprehension::indexAlong(axis[0]) == name)
                return each;
            return sizeIn(sizes, name);
          });
      if (!value)
        path.giveUp("it rests on `" + native + "`");
      return path.settled(value.value_or(0));
    });
  }

  Graph *graph;
  StringRef native;
  Attribute sizes;
  SmallVector<Formula, 0> formulas;
  Notation::Side axes;
  SymList extents, shape;
};
} // namespace

static std::optional<Symbol> tabulated(const Call &call) {
  std::optional<Grid> grid = Grid::of(call, 0);
  if (!grid || grid->formulas.size() != 1)
    return call.unknown();
  return SymbolicArray{
      IntegerType::get(&call.path.context, 64), grid->shape,
      [grid = *grid](const Position &at) { return grid.valuesAt(at)[0]; }};
}

static std::optional<Symbol> gathered(const Call &call) {
  Path &path = call.path;
  std::optional<SymbolicArray> source = call[0].array(path);
  std::optional<Grid> grid = Grid::of(call, 1);
  if (!source || !grid || grid->formulas.size() != source->shape.size())
    return call.unknown();
  return SymbolicArray{
      source->element, grid->shape,
      [&path, grid = *grid, source = *source](const Position &position) {
        SymList index = grid.valuesAt(position);
        for (auto [each, extent] : llvm::zip(index, source.shape))
          if (!path.decideInTurn((0 <= each) & (each < extent)))
            return path.read(
                path.terms.constant(check::formatOf(source.element), 0));
        return source.at({index, source.shape});
      }};
}

void restateAxes(Restatements &table) {
  table["Arranged"] = arranged;
  table["Tabulated"] = tabulated;
  table["Gathered"] = gathered;
}

} // namespace tosa_rewrite::proof
