// Natives that evaluate formulas on named sizes: as a number, as a guard, or
// for each element of an array.

#include "Natives/Axes.h"
#include "Natives/Families.h"
#include "Natives/Formula.h"
#include "Natives/Pointwise.h"

using namespace mlir;

namespace tosa_rewrite {

static std::optional<SymInt> evaluate(Attribute sizes, Attribute text) {
  std::optional<Formula> formula = Formula::parse(asName(text));
  return formula ? formula->evaluate(
                       [&](StringRef name) { return sizeIn(sizes, name); })
                 : std::nullopt;
}

static Attribute sizeFrom(Attribute sizes, Attribute text) {
  std::optional<SymInt> value = evaluate(sizes, text);
  return value ? makeInt(text.getContext(), *value) : Attribute();
}

static SymInt holds(Attribute sizes, Attribute text) {
  return evaluate(sizes, text).value_or(0) != 0;
}

namespace {
/// The axes of a comprehension with their extents, each axis by itself.
class Grid {
public:
  static std::optional<Grid> of(Attribute text, Attribute sizes) {
    std::optional<Comprehension> parsed = Comprehension::parse(asName(text));
    if (!parsed || !addSizes(parsed->axes, sizes))
      return std::nullopt;
    Grid grid(std::move(*parsed), sizes);
    const Notation &axes = grid.comprehension.axes;
    std::optional<SymList> shape = shapeOfSide(axes.from, axes.sizes);
    if (!shape)
      return std::nullopt;
    grid.shape = numbersIn(*shape);
    for (const Notation::Group &group : axes.from)
      for (const std::string &name : group) {
        grid.indices.push_back(Comprehension::indexAlong(name));
        grid.extents.push_back(axes.sizes.at(name).clamped());
      }
    return isArrayShape(grid.extents) ? std::optional(std::move(grid))
                                      : std::nullopt;
  }

  ArrayRef<Formula> formulas() const { return comprehension.formulas; }

  /// The values of `formula`. The array has an extent of 1 along each axis
  /// whose index the formula does not use, so it is mostly small.
  LazyArray *tabulate(const Formula &formula) const {
    IntList own(extents);
    SmallVector<StringRef> used = formula.names();
    for (auto [index, extent] : llvm::zip(indices, own))
      if (!llvm::is_contained(used, index))
        extent = 1;
    LazyArray &table = makeArray(wideType(), own);
    table.stream = [formula, own, strides = rowMajorStrides(own),
                    indices = indices,
                    sizes = sizes](int64_t start, int64_t count, Cell *cells) {
      for (int64_t position : llvm::seq(start, start + count)) {
        std::optional<SymInt> value = formula.evaluate([&](StringRef name) {
          size_t axis = llvm::find(indices, name) - indices.begin();
          return axis == indices.size()
                     ? sizeIn(sizes, name)
                     : SymInt(position / strides[axis] % own[axis]);
        });
        if (!value || !value->known())
          return false;
        cells[position - start].integer = value->clamped();
      }
      return true;
    };
    // A name with no size is found now, while the rule can still decline.
    Cell first;
    return table.read(0, 1, &first) ? &table : nullptr;
  }

  /// `table`, repeated along the axes that it lacks, in the shape on the left.
  LazyArray *spread(LazyArray *table) const {
    if (!table)
      return nullptr;
    IntList strides = rowMajorStrides(table->shape);
    for (auto [stride, extent] : llvm::zip(strides, table->shape))
      stride = extent == 1 ? 0 : stride;
    LazyArray *all = viewOf(*table, extents, strides, 0);
    return all ? viewOf(*all, shape, rowMajorStrides(shape), 0) : nullptr;
  }

  Type wideType() const { return IntegerType::get(sizes.getContext(), 64); }

private:
  Grid(Comprehension comprehension, Attribute sizes)
      : comprehension(std::move(comprehension)), sizes(sizes) {}

  Comprehension comprehension;
  Attribute sizes;
  SmallVector<std::string> indices;
  IntList extents, shape;
};
} // namespace

static Attribute tabulated(Attribute text, Attribute sizes) {
  std::optional<Grid> grid = Grid::of(text, sizes);
  return grid && grid->formulas().size() == 1
             ? handleOf(grid->spread(grid->tabulate(grid->formulas()[0])))
             : Attribute();
}

static Attribute gathered(Attribute elements, Attribute text, Attribute sizes) {
  LazyArray *source = asArray(elements);
  std::optional<Grid> grid = Grid::of(text, sizes);
  if (!source || source->shape.empty() || !grid ||
      grid->formulas().size() != source->shape.size())
    return {};
  auto number = [&](int64_t value) {
    return &makeSplatArray(grid->wideType(), {}, {value});
  };
  // An index that is outside makes the sum of the offsets negative.
  LazyArray *offsets = number(0), *outside = number(-source->size());
  for (auto [formula, extent, stride] : llvm::zip(
           grid->formulas(), source->shape, rowMajorStrides(source->shape))) {
    LazyArray *index = grid->tabulate(formula);
    LazyArray *isInside =
        combine(ArithmeticOp::And, compare(index, Greater, number(-1)),
                compare(index, Less, number(extent)));
    LazyArray *own = select(
        isInside, combine(ArithmeticOp::Mul, index, number(stride)), outside);
    offsets = own && own->store() ? combine(ArithmeticOp::Add, offsets, own)
                                  : nullptr;
  }
  offsets = grid->spread(offsets);
  if (!offsets)
    return {};
  Attribute picked = pickElements(
      elements, handleOf(combine(ArithmeticOp::Max, offsets, number(0))));
  return handleOf(select(compare(offsets, Less, number(0)),
                         &makeSplatArray(source->element, {}, {0}),
                         arrayBehind(picked)));
}

void addSizeNatives(NativeTable &table) {
  table.addConstraint("SizeFrom", sizeFrom)
      .takes({Role::Sizes, Role::Formula})
      .with({Trait::TakesUnknowns});
  table.addConstraint("Holds", holds)
      .takes({Role::Sizes, Role::Condition})
      .with({Trait::TakesUnknowns});
  table.addConstraint("Tabulated", tabulated, "array")
      .takes({Role::Comprehension, Role::Sizes});
  table.addConstraint("Gathered", gathered, "array")
      .takes({Role::Any, Role::Comprehension, Role::Sizes});
}

} // namespace tosa_rewrite
