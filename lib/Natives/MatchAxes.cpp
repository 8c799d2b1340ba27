// The native that finds named axes in a chain of reshapes and transposes.

#include "Natives/Axes.h"
#include "Natives/Families.h"
#include "Natives/LazyArray.h"

#include <set>

using namespace mlir;

namespace tosa_rewrite {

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
  std::map<std::string, int64_t> strides;
  int64_t stride = 1;
  for (const Notation::Group &group : llvm::reverse(notation.from))
    for (const std::string &name : llvm::reverse(group))
      strides[name] = std::exchange(stride, stride * sizes.at(name).clamped());
  Walk walk;
  for (const Notation::Group &group : notation.to)
    for (const std::string &name : group)
      walk.push_back({sizes.at(name).clamped(), strides[name]});
  return simplify(walk);
}

static std::optional<ArrayRef<int64_t>> staticShapeOf(Value value) {
  auto type = dyn_cast<RankedTensorType>(value.getType());
  return type && isArrayShape(type.getShape()) ? std::optional(type.getShape())
                                               : std::nullopt;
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
  SymList source, result;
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
        stride *= sizes[name].clamped();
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
      Unifier{*notation, SymList(*staticShapeOf(source)),
              SymList(*staticShapeOf(result)), *walk}
          .run(notation->sizes);
  return sizes ? asDictionary(*sizes, text.getContext()) : Attribute();
}

void addAxesMatcher(NativeTable &table) {
  table
      .addConstraint("MatchAxes", matchAxes,
                     "sizes under which the ops arrange the axes so")
      .takes({Role::Any, Role::Word, Role::Any, Role::Arrangement})
      .with({Trait::NeedsArrangement});
}

} // namespace tosa_rewrite
