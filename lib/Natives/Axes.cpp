#include "Natives/Axes.h"

#include "Natives/Families.h"
#include "Natives/Workspace.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InterleavedRange.h"

#include <set>

using namespace mlir;

namespace tosa_rewrite {

bool solveSide(const Notation::Side &side, ArrayRef<int64_t> extents,
               Sizes &sizes) {
  if (side.size() != extents.size())
    return false;
  for (auto [group, extent] : llvm::zip(side, extents)) {
    if (llvm::is_contained(group, Notation::anyAxis))
      continue;
    // A list of amounts may hold zeros.
    if (extent == 0 && group.size() == 1 &&
        sizes.try_emplace(group[0], 0).first->second == 0)
      continue;
    int64_t left = extent;
    Notation::Group unknown;
    for (const std::string &name : group) {
      auto known = sizes.find(name);
      if (known == sizes.end())
        unknown.push_back(name);
      else if (known->second < 1 || left % known->second != 0)
        return false;
      else
        left /= known->second;
    }
    if (left < 1 || (unknown.empty() && left != 1))
      return false;
    if (unknown.size() == 1)
      sizes[unknown.front()] = left;
  }
  return true;
}

std::optional<IntList> shapeOfSide(const Notation::Side &side,
                                   const Sizes &sizes) {
  IntList shape(side.size(), 1);
  for (auto [group, extent] : llvm::zip(side, shape))
    for (const std::string &name : group)
      if (auto known = sizes.find(name);
          known == sizes.end() ||
          llvm::MulOverflow(extent, known->second, extent))
        return std::nullopt;
  return shape;
}

namespace {
/// An axis of a result, with its stride in the source.
struct Run {
  int64_t extent, stride;

  bool operator==(const Run &other) const {
    return extent == other.extent && stride == other.stride;
  }
};
using Walk = SmallVector<Run>;
} // namespace

/// Merges neighbouring runs and drops those of one element, so that two walks
/// over the same positions compare equal.
static Walk simplify(const Walk &walk) {
  Walk runs;
  for (Run run : walk)
    if (!runs.empty() && runs.back().stride == run.extent * run.stride)
      runs.back() = {runs.back().extent * run.extent, run.stride};
    else if (run.extent != 1)
      runs.push_back(run);
  return runs;
}

static Walk walkOf(const Notation &notation, const Sizes &sizes) {
  Sizes strides;
  int64_t stride = 1;
  for (const Notation::Group &group : llvm::reverse(notation.from))
    for (const std::string &name : llvm::reverse(group))
      strides[name] = std::exchange(stride, stride * sizes.at(name));
  Walk walk;
  for (const Notation::Group &group : notation.to)
    for (const std::string &name : group)
      walk.push_back({sizes.at(name), strides[name]});
  return simplify(walk);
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
  Walk walk = walkOf(notation, notation.sizes);
  if (walk.size() < 2) {
    llvm::append_range(steps.order, llvm::seq(steps.split.size()));
    return steps;
  }
  steps.split.resize(walk.size());
  for (Run run : walk) {
    steps.order.push_back(llvm::count_if(
        walk, [&](Run other) { return other.stride > run.stride; }));
    steps.split[steps.order.back()] = run.extent;
  }
  return steps;
}

bool addSizes(Notation &notation, Attribute given) {
  auto fields = dyn_cast<DictionaryAttr>(given);
  return fields && llvm::all_of(fields, [&](NamedAttribute field) {
           std::optional<int64_t> size = asInt(field.getValue());
           return size &&
                  notation.sizes.try_emplace(field.getName().str(), *size)
                          .first->second == *size;
         });
}

static std::optional<Notation> read(Attribute text, Role role,
                                    Attribute given) {
  auto notation = isa<StringAttr>(text) ? Notation::parse(asName(text), role)
                                        : std::nullopt;
  return notation && addSizes(*notation, given) ? notation : std::nullopt;
}

static bool fit(Notation &notation, ArrayRef<int64_t> extents) {
  return notation.fitRank(extents.size()) &&
         solveSide(notation.from, extents, notation.sizes);
}

static SmallVector<StringRef> unknownIn(const Notation &notation,
                                        const Sizes &sizes) {
  SmallVector<StringRef> names;
  for (const Notation::Group &group : notation.from)
    for (const std::string &name : group)
      if (name != Notation::anyAxis && sizes.count(name) == 0)
        names.push_back(name);
  return names;
}

static Attribute asDictionary(const Sizes &sizes, MLIRContext *context) {
  NamedAttrList fields;
  for (const auto &[name, size] : sizes)
    if (name.front() != Notation::unnamed)
      fields.append(name, makeInt(context, size));
  return fields.getDictionary(context);
}

static Attribute nameAxes(Attribute list, Attribute text, Attribute given) {
  std::optional<IntList> extents = asListOrInt(list);
  std::optional<Notation> notation = read(text, Role::AxesToRead, given);
  return extents && notation && fit(*notation, *extents) &&
                 unknownIn(*notation, notation->sizes).empty()
             ? asDictionary(notation->sizes, text.getContext())
             : Attribute();
}

/// A negative entry is no dynamic extent here, and has a name like any other.
static Attribute nameEntries(Attribute list, Attribute text, Attribute given) {
  std::optional<IntList> entries = asListOrInt(list);
  std::optional<Notation> notation = read(text, Role::AxesToRead, given);
  if (!entries || !notation || !notation->fitRank(entries->size()))
    return {};
  for (auto [group, entry] : llvm::zip(notation->from, *entries))
    if (entry < 0 && group.size() == 1 && group[0] != Notation::anyAxis &&
        notation->sizes.try_emplace(group[0], entry).first->second == entry)
      group[0] = Notation::anyAxis.str();
  return solveSide(notation->from, *entries, notation->sizes) &&
                 unknownIn(*notation, notation->sizes).empty()
             ? asDictionary(notation->sizes, text.getContext())
             : Attribute();
}

static Attribute shapeFrom(Attribute sizes, Attribute text) {
  std::optional<Notation> notation = read(text, Role::AxesToMake, sizes);
  auto shape =
      notation ? shapeOfSide(notation->from, notation->sizes) : std::nullopt;
  return shape ? makeList(text.getContext(), *shape) : Attribute();
}

static Attribute makeListFrom(PatternRewriter &, Attribute sizes,
                              Attribute text) {
  return shapeFrom(sizes, text);
}

static Attribute arranged(Attribute elements, Attribute text, Attribute sizes) {
  LazyArray *array = asArray(elements);
  std::optional<Notation> notation = read(text, Role::Arrangement, sizes);
  if (!array || !notation || !fit(*notation, array->shape) ||
      !unknownIn(*notation, notation->sizes).empty())
    return {};
  Arrangement steps = Arrangement::of(*notation);
  ArrayRef<int64_t> order = steps.order;
  array =
      viewOf(*array, applyPermutation<int64_t>(steps.split, order),
             applyPermutation<int64_t>(rowMajorStrides(steps.split), order), 0);
  return handleOf(
      array ? viewOf(*array, steps.joined, rowMajorStrides(steps.joined), 0)
            : nullptr);
}

static std::optional<ArrayRef<int64_t>> staticShapeOf(Value value) {
  auto type = dyn_cast<RankedTensorType>(value.getType());
  return type && isArrayShape(type.getShape()) ? std::optional(type.getShape())
                                               : std::nullopt;
}

static Attribute makeArrangement(PatternRewriter &rewriter, Value value,
                                 Attribute text, Attribute sizes) {
  if (!isa<DictionaryAttr>(sizes))
    return {};
  Workspace &workspace = Workspace::current();
  std::optional<Notation> notation = read(text, Role::Arrangement, sizes);
  auto shape = staticShapeOf(value);
  if (!shape || !notation || !fit(*notation, *shape)) {
    workspace.reasonToDecline =
        llvm::formatv("{0} does not fit {1} with the sizes {2}",
                      value.getType(), text, sizes);
    return {};
  }
  if (auto unknown = unknownIn(*notation, notation->sizes); !unknown.empty()) {
    workspace.mistake = llvm::formatv(
        "leaves the axes {0} of {1} open; give the sizes of all but one in "
        "each group",
        llvm::interleaved(unknown).str(), text);
    return {};
  }
  Arrangement steps = Arrangement::of(*notation);
  return rewriter.getDictionaryAttr(
      {{"split", rewriter.getDenseI64ArrayAttr(steps.split)},
       {"order", rewriter.getDenseI64ArrayAttr(steps.order)},
       {"joined", rewriter.getDenseI64ArrayAttr(steps.joined)}});
}

/// Nothing if an axis of `shape` would end within a run that it does not
/// divide.
static std::optional<Walk> permute(Walk walk, ArrayRef<int64_t> shape,
                                   ArrayRef<int64_t> order) {
  SmallVector<Walk> axes(shape.size());
  Run *run = walk.begin();
  for (auto [extent, axis] : llvm::zip(shape, axes))
    for (int64_t left = extent; left != 1;) {
      int64_t taken = run == walk.end() ? 0 : std::min(left, run->extent);
      if (taken == 0 || left % taken != 0 || run->extent % taken != 0)
        return std::nullopt;
      left /= taken;
      run->extent /= taken;
      axis.push_back({taken, run->stride * run->extent});
      run += run->extent == 1 ? 1 : 0;
    }
  Walk permuted;
  for (int64_t axis : order)
    permuted.append(axes[axis]);
  return simplify(permuted);
}

/// An op permutes by its attribute `name`, or without one keeps the order.
static std::optional<Walk> walkBetween(Value source, Value result,
                                       StringRef name, unsigned budget) {
  auto shape = staticShapeOf(result);
  if (shape && source == result)
    return simplify({{ShapedType::getNumElements(*shape), 1}});
  Operation *op = result.getDefiningOp();
  if (!op || op->getNumOperands() == 0 || budget == 0)
    return std::nullopt;
  Value input = op->getOperand(0);
  std::optional<Walk> walk = walkBetween(source, input, name, budget - 1);
  if (!walk || !shape || !op->hasAttr(name))
    return shape ? walk : std::nullopt;
  std::optional<IntList> order = asList(op->getAttr(name));
  ArrayRef<int64_t> before = *staticShapeOf(input);
  return order && isPermutation(SymList(order->begin(), order->end())) &&
                 order->size() == before.size()
             ? permute(*walk, before, *order)
             : std::nullopt;
}

namespace {
/// Finds the sizes under which a text moves elements as `walk` does.
struct Unifier {
  const Notation &notation;
  ArrayRef<int64_t> source, result;
  Walk walk;
  /// Far more than any model's axes need.
  size_t guessesLeft = 1024;

  std::optional<Sizes> run(Sizes sizes) {
    for (size_t known = SIZE_MAX;
         std::exchange(known, sizes.size()) != sizes.size();)
      if (!solveSide(notation.from, source, sizes) ||
          !solveSide(notation.to, result, sizes))
        return std::nullopt;
    int64_t stride = 1;
    for (const Notation::Group &group : llvm::reverse(notation.from))
      for (const std::string &name : llvm::reverse(group)) {
        if (sizes.count(name) == 0)
          return guess(sizes, name, stride);
        stride *= sizes[name];
      }
    return walkOf(notation, sizes) == walk ? std::optional(sizes)
                                           : std::nullopt;
  }

  /// Where the shapes leave the extent of an axis open, this tries the extents
  /// at which a run of the walk ends.
  std::optional<Sizes> guess(Sizes &sizes, const std::string &name,
                             int64_t stride) {
    std::set<int64_t> ends{stride};
    for (Run each : walk)
      ends.insert(each.extent * each.stride);
    for (int64_t end : ends) {
      if (guessesLeft == 0)
        break;
      --guessesLeft;
      sizes[name] = end / stride;
      if (auto found = end % stride == 0 ? run(sizes) : std::nullopt)
        return found;
    }
    return std::nullopt;
  }
};
} // namespace

static Attribute matchAxes(Value result, Attribute name, Value source,
                           Attribute text) {
  constexpr unsigned maxChain = 8;
  std::optional<Walk> walk =
      walkBetween(source, result, asName(name), maxChain);
  auto notation =
      walk ? Notation::parse(asName(text), Role::Arrangement) : std::nullopt;
  if (!notation || !notation->fitRank(staticShapeOf(source)->size()))
    return {};
  std::optional<Sizes> sizes =
      Unifier{*notation, *staticShapeOf(source), *staticShapeOf(result), *walk}
          .run(notation->sizes);
  return sizes ? asDictionary(*sizes, text.getContext()) : Attribute();
}

void addAxesNatives(NativeTable &table) {
  table.addConstraint("NameAxes", nameAxes, "sizes that fit")
      .takes({Role::Any, Role::AxesToRead, Role::Sizes});
  table.addConstraint("NameEntries", nameEntries, "sizes that fit")
      .takes({Role::Any, Role::AxesToRead, Role::Sizes});
  table.addRewrite("MakeList", makeListFrom)
      .takes({Role::Sizes, Role::AxesToMake});
  table.addConstraint("ShapeFrom", shapeFrom, "shape, as a name has no size")
      .takes({Role::Any, Role::AxesToMake});
  table.addConstraint("Arranged", arranged, "arrangement")
      .takes({Role::Any, Role::Arrangement});
  table
      .addConstraint("MatchAxes", matchAxes,
                     "sizes under which the ops arrange the axes so")
      .takes({Role::Any, Role::Word, Role::Any, Role::Arrangement})
      .with({Trait::NeedsArrangement});
  table.addRewrite("MakeArrangement", makeArrangement)
      .takes({Role::Any, Role::Arrangement});
}

} // namespace tosa_rewrite
