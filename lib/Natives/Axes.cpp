#include "Natives/Axes.h"

#include "Natives/Families.h"
#include "Natives/Workspace.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InterleavedRange.h"

using namespace mlir;

namespace tosa_rewrite {

/// Gives `name` this size, unless it has another.
static bool agreeOn(const std::string &name, SymInt size, Sizes &sizes) {
  return require(sizes.try_emplace(name, size).first->second == size);
}

static bool solveGroup(const Notation::Group &group, SymInt extent,
                       Sizes &sizes) {
  // A list of amounts may hold zeros.
  if (group.size() == 1)
    return require(extent >= 0) && agreeOn(group[0], extent, sizes);
  SymInt known = 1;
  Notation::Group unknown;
  for (const std::string &name : group)
    if (auto found = sizes.find(name); found == sizes.end())
      unknown.push_back(name);
    else if (require(found->second >= 1))
      known = known * found->second;
    else
      return false;
  if (!require(extent >= 1) ||
      !require(unknown.empty() ? extent == known : extent % known == 0))
    return false;
  if (unknown.size() == 1)
    sizes[unknown.front()] = extent / known;
  return true;
}

bool solveSide(const Notation::Side &side, ArrayRef<SymInt> extents,
               Sizes &sizes) {
  return llvm::equal(side, extents, [&](const auto &group, SymInt extent) {
    return llvm::is_contained(group, Notation::anyAxis) ||
           solveGroup(group, extent, sizes);
  });
}

std::optional<SymList> shapeOfSide(const Notation::Side &side,
                                   const Sizes &sizes) {
  SymList shape(side.size(), 1);
  for (auto [group, extent] : llvm::zip(side, shape))
    for (const std::string &name : group) {
      auto known = sizes.find(name);
      if (known == sizes.end())
        return std::nullopt;
      extent = extent * known->second;
      if (extent.term() == 0 && !extent.known())
        return std::nullopt;
    }
  return shape;
}

Notation::Side takeApart(const Notation::Side &side) {
  Notation::Side apart;
  for (const Notation::Group &group : side)
    for (const std::string &name : group)
      apart.push_back({name});
  return apart;
}

namespace {
/// Axes of a result that are neighbours in its source too.
struct Run {
  /// The place of the first among the axes of the source, and that of the axis
  /// after the last.
  int64_t start, end;
  SymInt extent;
};
} // namespace

/// Joins each run to the one before it, unless a run lies between the two.
static SmallVector<Run> joinNeighbours(ArrayRef<Run> runs) {
  SmallVector<Run> joined;
  for (Run run : runs)
    if (!joined.empty() && joined.back().end <= run.start &&
        llvm::none_of(runs, [&](Run other) {
          return joined.back().end <= other.start && other.start < run.start;
        }))
      joined.back() = {joined.back().start, run.end,
                       joined.back().extent * run.extent};
    else
      joined.push_back(run);
  return joined;
}

Arrangement Arrangement::of(const Notation &notation) {
  Arrangement steps{*shapeOfSide(notation.from, notation.sizes),
                    {},
                    *shapeOfSide(notation.to, notation.sizes)};
  if (llvm::all_of(
          llvm::concat<const Notation::Group>(notation.from, notation.to),
          [](const auto &group) { return group.size() == 1; })) {
    for (const Notation::Group &group : notation.to)
      steps.order.push_back(llvm::find(notation.from, group) -
                            notation.from.begin());
    return steps;
  }
  Notation::Side source = takeApart(notation.from);
  SmallVector<Run> runs;
  for (const Notation::Group &axis : takeApart(notation.to))
    if (SymInt size = notation.sizes.at(axis[0]); size.known() != 1) {
      int64_t place = llvm::find(source, axis) - source.begin();
      runs.push_back({place, place + 1, size});
    }
  // A proof then has two cases for each run, and not for each axis.
  runs = joinNeighbours(runs);
  llvm::erase_if(runs, [&, isAlone = runs.size() == 1](Run run) {
    return isAlone || run.extent == 1;
  });
  runs = joinNeighbours(runs);
  if (runs.size() < 2) {
    llvm::append_range(steps.order, llvm::seq(steps.split.size()));
    return steps;
  }
  steps.split.resize(runs.size());
  for (Run run : runs) {
    steps.order.push_back(llvm::count_if(
        runs, [&](Run other) { return other.start < run.start; }));
    steps.split[steps.order.back()] = run.extent;
  }
  return steps;
}

bool addSizes(Notation &notation, Attribute given) {
  auto fields = dyn_cast<DictionaryAttr>(given);
  return fields && llvm::all_of(fields, [&](NamedAttribute field) {
           std::optional<SymInt> size = asSymInt(field.getValue());
           return size && agreeOn(field.getName().str(), *size, notation.sizes);
         });
}

static std::optional<Notation> read(Attribute text, Role role,
                                    Attribute given) {
  auto notation = isa<StringAttr>(text) ? Notation::parse(asName(text), role)
                                        : std::nullopt;
  return notation && addSizes(*notation, given) ? notation : std::nullopt;
}

std::optional<Notation> readAxes(Attribute text, Role role, Attribute given,
                                 ArrayRef<SymInt> extents) {
  std::optional<Notation> notation = read(text, role, given);
  return notation && notation->fitRank(extents.size()) &&
                 solveSide(notation->from, extents, notation->sizes)
             ? notation
             : std::nullopt;
}

SmallVector<StringRef> unknownIn(const Notation::Side &side,
                                 const Sizes &sizes) {
  SmallVector<StringRef> names;
  for (const Notation::Group &group : side)
    for (const std::string &name : group)
      if (name != Notation::anyAxis && sizes.count(name) == 0)
        names.push_back(name);
  return names;
}

Attribute asDictionary(const Sizes &sizes, MLIRContext *context) {
  NamedAttrList fields;
  for (const auto &[name, size] : sizes) {
    Attribute value = makeInt(context, size);
    if (!value)
      return {};
    if (name.front() != Notation::unnamed)
      fields.append(name, value);
  }
  return fields.getDictionary(context);
}

static Attribute nameAxes(Attribute list, Attribute text, Attribute given) {
  std::optional<SymList> extents = asSymListOrInt(list);
  auto notation = extents ? readAxes(text, Role::AxesToRead, given, *extents)
                          : std::nullopt;
  return notation && unknownIn(notation->from, notation->sizes).empty()
             ? asDictionary(notation->sizes, text.getContext())
             : Attribute();
}

/// A negative entry is no dynamic extent here, and has a name like any other.
static Attribute nameEntries(Attribute list, Attribute text, Attribute given) {
  std::optional<SymList> entries = asSymListOrInt(list);
  std::optional<Notation> notation = read(text, Role::AxesToRead, given);
  if (!entries || !notation || !notation->fitRank(entries->size()))
    return {};
  for (auto [group, entry] : llvm::zip(notation->from, *entries))
    if (group.size() == 1 && group[0] != Notation::anyAxis &&
        !agreeOn(std::exchange(group[0], Notation::anyAxis.str()), entry,
                 notation->sizes))
      return {};
  return solveSide(notation->from, *entries, notation->sizes) &&
                 unknownIn(notation->from, notation->sizes).empty()
             ? asDictionary(notation->sizes, text.getContext())
             : Attribute();
}

static Attribute shapeFrom(Attribute sizes, Attribute text) {
  std::optional<Notation> notation = read(text, Role::AxesToMake, sizes);
  auto shape =
      notation ? shapeOfSide(notation->from, notation->sizes) : std::nullopt;
  return shape ? makeSymList(text.getContext(), *shape) : Attribute();
}

static Attribute makeListFrom(PatternRewriter &, Attribute sizes,
                              Attribute text) {
  return shapeFrom(sizes, text);
}

static Attribute arranged(Attribute elements, Attribute text, Attribute sizes) {
  LazyArray *array = asArray(elements);
  auto notation = array ? readAxes(text, Role::Arrangement, sizes,
                                   SymList(ArrayRef(array->shape)))
                        : std::nullopt;
  if (!notation || !unknownIn(notation->from, notation->sizes).empty())
    return {};
  Arrangement steps = Arrangement::of(*notation);
  IntList split = numbersIn(steps.split), joined = numbersIn(steps.joined);
  ArrayRef<int64_t> order = steps.order;
  array = viewOf(*array, applyPermutation<int64_t>(split, order),
                 applyPermutation<int64_t>(rowMajorStrides(split), order), 0);
  return handleOf(array ? viewOf(*array, joined, rowMajorStrides(joined), 0)
                        : nullptr);
}

/// Whether they are static, and an array could have them.
static bool areCountable(ArrayRef<SymInt> extents) {
  if (!require(allOf(extents, [](SymInt extent) { return extent >= 1; })))
    return false;
  SymInt count = productOf(extents);
  return count.term() != 0 || isArrayShape(count.clamped());
}

static Attribute makeArrangement(PatternRewriter &rewriter, Value value,
                                 Attribute text, Attribute sizes) {
  if (!isa<DictionaryAttr>(sizes))
    return {};
  Workspace &workspace = Workspace::current();
  std::optional<SymList> shape = extentsOf(value.getType());
  auto notation = shape && areCountable(*shape)
                      ? readAxes(text, Role::Arrangement, sizes, *shape)
                      : std::nullopt;
  if (!notation) {
    workspace.reasonToDecline =
        llvm::formatv("{0} does not fit {1} with the sizes {2}",
                      value.getType(), text, sizes);
    return {};
  }
  if (auto unknown = unknownIn(notation->from, notation->sizes);
      !unknown.empty()) {
    workspace.mistake = llvm::formatv(
        "leaves the axes {0} of {1} open; give the sizes of all but one in "
        "each group",
        llvm::interleaved(unknown).str(), text);
    return {};
  }
  Arrangement steps = Arrangement::of(*notation);
  MLIRContext *context = rewriter.getContext();
  return rewriter.getDictionaryAttr(
      {{"split", makeSymList(context, steps.split)},
       {"order", makeList(context, steps.order)},
       {"joined", makeSymList(context, steps.joined)}});
}

void addAxesNatives(NativeTable &table) {
  table.addConstraint("NameAxes", nameAxes, "sizes that fit")
      .takes({Role::Any, Role::AxesToRead, Role::Sizes})
      .with({Trait::TakesUnknowns});
  table.addConstraint("NameEntries", nameEntries, "sizes that fit")
      .takes({Role::Any, Role::AxesToRead, Role::Sizes})
      .with({Trait::TakesUnknowns});
  table.addRewrite("MakeList", makeListFrom)
      .takes({Role::Sizes, Role::AxesToMake})
      .with({Trait::TakesUnknowns});
  table.addConstraint("ShapeFrom", shapeFrom, "shape, as a name has no size")
      .takes({Role::Any, Role::AxesToMake})
      .with({Trait::TakesUnknowns});
  table.addConstraint("Arranged", arranged, "arrangement")
      .takes({Role::Any, Role::Arrangement});
  table.addRewrite("MakeArrangement", makeArrangement)
      .takes({Role::Any, Role::Arrangement})
      .with({Trait::TakesUnknowns, Trait::MayDecline});
}

} // namespace tosa_rewrite
