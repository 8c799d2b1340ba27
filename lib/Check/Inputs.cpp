#include "Check/Inputs.h"

#include "llvm/ADT/APFloat.h"

#include <cmath>
#include <limits>
#include <random>

using namespace mlir;

namespace tosa_rewrite {

static uint64_t bitsOf(const APFloat &value) {
  return value.bitcastToAPInt().getZExtValue();
}

static uint64_t bitsOf(double number, Type type) {
  auto real = dyn_cast<FloatType>(type);
  if (!real)
    return static_cast<int64_t>(number) &
           llvm::maskTrailingOnes<uint64_t>(type.getIntOrFloatBitWidth());
  APFloat value(number);
  bool ignored = false;
  value.convert(real.getFloatSemantics(), APFloat::rmNearestTiesToEven,
                &ignored);
  return bitsOf(value);
}

static SmallVector<uint64_t> specialValuesOf(Type type, bool finiteOnly) {
  auto real = dyn_cast<FloatType>(type);
  if (!real) {
    unsigned width = type.getIntOrFloatBitWidth();
    return {APInt::getSignedMinValue(width).getZExtValue(),
            APInt::getSignedMaxValue(width).getZExtValue(), 0, 1,
            bitsOf(-1, type)};
  }
  if (finiteOnly)
    return {0, bitsOf(1, type), bitsOf(-1, type)};
  constexpr double infinity = std::numeric_limits<double>::infinity();
  constexpr double overflowsExp = 1000, overflowsExpOfF32 = 200;
  double large = type.isF64() ? overflowsExp : overflowsExpOfF32;
  SmallVector<uint64_t> values;
  for (double number :
       {std::nan(""), infinity, -0.0, large, -infinity, 0.0, -large, 1.0, -1.0})
    values.push_back(bitsOf(number, type));
  for (bool negative : {false, true})
    values.push_back(
        bitsOf(APFloat::getLargest(real.getFloatSemantics(), negative)));
  values.push_back(bitsOf(APFloat::getSmallest(real.getFloatSemantics())));
  return values;
}

namespace {
/// The standard distributions differ between libraries; the engine does not.
class Random {
public:
  Random(uint64_t seed, unsigned trial) : engine(seed * 1000003 + trial) {}

  uint64_t below(uint64_t bound) { return engine() % bound; }
  double between(double low, double high) {
    return low + (high - low) * std::ldexp(static_cast<double>(engine()), -64);
  }

  /// Wide integers stay small, so that most sums are defined.
  uint64_t ordinary(Type type) {
    if (isa<FloatType>(type))
      return bitsOf(between(-4, 4), type);
    if (unsigned width = type.getIntOrFloatBitWidth(); width <= 16)
      return below(uint64_t{1} << width);
    return bitsOf(between(-1000, 1000), type);
  }

private:
  std::mt19937_64 engine;
};
} // namespace

/// Trials take turns: all special values; ordinary ones; one special value
/// among ordinary ones; and small ones that serve as divisors, then as indices.
static void fill(Tensor &tensor, size_t argument, unsigned trial,
                 bool finiteOnly, Random &random) {
  Type type = tensor.type.getElementType();
  SmallVector<uint64_t> specials = specialValuesOf(type, finiteOnly);
  // Arguments drift apart, so that special values meet each other.
  size_t first = trial / 2 + argument * (trial / 4) * 2;
  for (auto [index, bits] : llvm::enumerate(tensor.bits)) {
    if (trial % 4 == 0)
      bits = specials[(first + index) % specials.size()];
    else if (trial % 4 == 2 && (index == 0 || random.below(8) == 0))
      bits = specials[trial / 2 % specials.size()];
    else if (trial % 4 != 3 || type.isInteger(1))
      bits = random.ordinary(type);
    else if (trial % 8 == 3)
      bits = bitsOf(random.between(1, 8), type);
    else
      bits = bitsOf(random.between(0, trial % 16 == 7 ? 1 : 2), type);
  }
}

std::vector<Tensor> makeInputs(ArrayRef<RankedTensorType> types, uint64_t seed,
                               unsigned trial, bool finiteOnly) {
  Random random(seed, trial);
  std::vector<Tensor> inputs;
  for (auto [argument, type] : llvm::enumerate(types)) {
    inputs.push_back({type, std::vector<uint64_t>(type.getNumElements())});
    fill(inputs.back(), argument, trial, finiteOnly, random);
  }
  return inputs;
}

} // namespace tosa_rewrite
