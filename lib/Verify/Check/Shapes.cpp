#include "Verify/Check/Shapes.h"

#include "Verify/Execute/Tensor.h"
#include "llvm/ADT/SetVector.h"

#include <map>
#include <random>

using namespace mlir;

namespace tosa_rewrite::check {

constexpr size_t maxExtentsTried = 12, maxGuesses = 128, maxExtentsVaried = 12;
constexpr int64_t maxRankTried = 4;

/// Small extents first, then those that the function mentions.
static llvm::SetVector<int64_t> extentsWorthTrying(TypeRange inputs,
                                                   Operation *function) {
  llvm::SetVector<int64_t> extents;
  extents.insert_range(ArrayRef<int64_t>{3, 2, 4, 6});
  auto addExtents = [&](TypeRange types) {
    for (Type type : types)
      if (auto tensor = dyn_cast<RankedTensorType>(type))
        for (int64_t extent : tensor.getShape())
          if (extent > 1 && extents.size() < maxExtentsTried)
            extents.insert(extent);
  };
  addExtents(inputs);
  function->walk([&](Operation *op) { addExtents(op->getResultTypes()); });
  extents.insert_range(ArrayRef<int64_t>{5, 8, 16, 32});
  return extents;
}

namespace {
class ShapeSearch {
public:
  ShapeSearch(TypeRange types, Operation *function,
              function_ref<bool(const InputTypes &)> tryOn)
      : types(types), extents(extentsWorthTrying(types, function)),
        tryOn(tryOn) {
    function->walk([&](Operation *op) {
      for (Type type : op->getResultTypes())
        if (auto tensor = dyn_cast<RankedTensorType>(type);
            tensor && !tensor.hasStaticShape())
          for (auto [axis, extent] : llvm::enumerate(tensor.getShape()))
            if (extent > 0)
              pinned[axis].insert(extent);
    });
  }

  size_t run() {
    // All alike; all ones; larger by axis; and each argument alone at one.
    tryUntilFit([](int64_t extent, Axis) { return extent; });
    tryUntilFit([](int64_t, Axis) { return 1; });
    tryUntilFit([](int64_t extent, Axis at) {
      return extent + 2 + static_cast<int64_t>(at.axis);
    });
    for (size_t narrow : llvm::seq(std::min(types.size(), maxExtentsTried)))
      tryUntilFit([&](int64_t extent, Axis at) {
        return at.argument == narrow ? 1 : extent;
      });
    if (!mostVaried)
      guess();
    if (mostVaried)
      setExtentsApart();
    return answers.size();
  }

private:
  struct Axis {
    size_t argument, axis;
  };

  InputTypes choose(int64_t unknownRank,
                    function_ref<int64_t(Axis)> extentOf) const {
    InputTypes chosen;
    for (auto [argument, type] : llvm::enumerate(types)) {
      SmallVector<int64_t> shape;
      if (auto ranked = dyn_cast<RankedTensorType>(type))
        shape.assign(ranked.getShape());
      else if (isa<TensorType>(type))
        shape.assign(unknownRank, ShapedType::kDynamic);
      for (auto [axis, extent] : llvm::enumerate(shape))
        if (ShapedType::isDynamic(extent))
          extent = extentOf({argument, axis});
      chosen.push_back(RankedTensorType::get(shape, executedElementOf(type)));
    }
    return chosen;
  }

  SmallVector<Axis> dynamicAxesOf(const InputTypes &chosen) const {
    SmallVector<Axis> axes;
    for (auto [argument, type] : llvm::enumerate(types))
      for (size_t axis : llvm::seq(chosen[argument].getShape().size()))
        if (auto ranked = dyn_cast<RankedTensorType>(type);
            !ranked || ranked.isDynamicDim(axis))
          axes.push_back({argument, axis});
    return axes;
  }

  /// How many different extents other than 1 the dynamic axes have.
  size_t varietyOf(const InputTypes &chosen) const {
    DenseSet<int64_t> seen{1};
    for (Axis at : dynamicAxesOf(chosen))
      seen.insert(chosen[at.argument].getDimSize(at.axis));
    return seen.size() - 1;
  }

  bool fits(const InputTypes &chosen) {
    auto key = llvm::map_range(chosen, std::mem_fn(&Type::getAsOpaquePointer));
    auto [entry, isNew] = answers.try_emplace({key.begin(), key.end()});
    if (isNew)
      entry->second = tryOn(chosen);
    if (entry->second &&
        (!mostVaried || varietyOf(chosen) > varietyOf(*mostVaried)))
      mostVaried = chosen;
    return entry->second;
  }

  void tryUntilFit(function_ref<int64_t(int64_t, Axis)> extentOf) {
    for (int64_t extent : extents)
      for (int64_t rank = 1; rank <= maxRankTried; ++rank)
        if (fits(choose(rank, [&](Axis at) { return extentOf(extent, at); })))
          return;
  }

  /// A result that is more static than its operands pins some of their extents
  /// to numbers that the function mentions, or to 1.
  void guess() {
    // NOLINTNEXTLINE(bugprone-random-generator-seed): runs must repeat.
    std::mt19937_64 random;
    for (size_t count = 0; count < maxGuesses && !mostVaried; ++count) {
      std::map<size_t, int64_t> byAxis;
      fits(choose(maxRankTried, [&](Axis at) {
        size_t drawn = random() % (extents.size() * 3 / 2);
        int64_t extent = drawn < extents.size() ? extents[drawn] : 1;
        if (const auto &own = pinned[at.axis]; !own.empty() && random() % 2)
          extent = own[random() % own.size()];
        return byAxis.try_emplace(at.axis, extent).first->second;
      }));
    }
  }

  /// Extents of 1, or equal ones, hide a rule that takes one axis for another.
  /// So each gets a number of its own, if the function allows that: first an
  /// axis of all inputs together, and then that of one input.
  void setExtentsApart() {
    SmallVector<Axis> axes = dynamicAxesOf(*mostVaried);
    for (bool isAlone : {false, true})
      for (Axis varied : ArrayRef(axes).take_front(maxExtentsVaried)) {
        InputTypes chosen = *mostVaried;
        DenseSet<int64_t> taken;
        for (Axis at : axes)
          taken.insert(chosen[at.argument].getDimSize(at.axis));
        int64_t fresh = 2;
        while (taken.contains(fresh))
          ++fresh;
        for (Axis at : axes) {
          SmallVector<int64_t> shape(chosen[at.argument].getShape());
          if (at.axis == varied.axis &&
              (!isAlone || at.argument == varied.argument))
            shape[at.axis] = fresh;
          chosen[at.argument] = chosen[at.argument].clone(shape);
        }
        if (varietyOf(chosen) > varietyOf(*mostVaried))
          fits(chosen);
      }
  }

  TypeRange types;
  llvm::SetVector<int64_t> extents;
  function_ref<bool(const InputTypes &)> tryOn;
  /// By axis, the static extents of results that are partly dynamic.
  std::map<size_t, llvm::SetVector<int64_t>> pinned;
  std::map<std::vector<const void *>, bool> answers;
  /// Of the choices that fit.
  std::optional<InputTypes> mostVaried;
};
} // namespace

size_t tryInputShapes(TypeRange types, Operation *function,
                      function_ref<bool(const InputTypes &)> tryOn) {
  return ShapeSearch(types, function, tryOn).run();
}

} // namespace tosa_rewrite::check
