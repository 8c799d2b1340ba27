#include "Verify/Check/Inputs.h"

#include "llvm/ADT/SetVector.h"

#include <cmath>
#include <random>

using namespace mlir;

namespace tosa_rewrite::check {

constexpr size_t maxConstantsNoted = 24;
constexpr int64_t largestConstantRead = 4096;
/// With `--finite-inputs`, a float lies within this.
constexpr double moderate = 4;

Landmarks::Landmarks(ArrayRef<Operation *> functions, bool finiteOnly)
    : finiteOnly(finiteOnly) {
  auto note = [&](Attribute attribute) {
    auto elements = dyn_cast<ElementsAttr>(attribute);
    if (constants.size() >= maxConstantsNoted ||
        (elements && elements.size() > largestConstantRead))
      return;
    std::optional<Tensor> tensor = readConstant(attribute);
    for (int64_t index :
         llvm::seq(tensor ? std::min<int64_t>(tensor->size(), 4) : 0))
      if (double number = tensor->numberAt(index); std::isfinite(number))
        constants.insert(number);
  };
  for (Operation *function : functions)
    function->walk([&](Operation *op) {
      for (NamedAttribute attribute : op->getAttrs())
        note(attribute.getValue());
    });
}

static void
addReals(FloatFormat format, double number,
         llvm::SetVector<Scalar, Scalars, std::set<Scalar>> &values) {
  APFloat value(number);
  bool isInexact = false;
  value.convert(*format, APFloat::rmNearestTiesToEven, &isInexact);
  values.insert(roundTo(format, number));
  for (bool down : {false, true}) {
    APFloat neighbour = value;
    neighbour.next(down);
    values.insert(roundTo(format, neighbour.convertToDouble()));
  }
}

const Scalars &Landmarks::of(Type element) {
  auto [entry, isNew] = known.try_emplace(element);
  if (!isNew)
    return entry->second;
  llvm::SetVector<Scalar, Scalars, std::set<Scalar>> values;
  FloatFormat format = formatOf(element);
  auto [low, high] = rangeOfElement(element);
  SmallVector<double> numbers{0, 1};
  llvm::append_range(numbers, constants);
  if (format && !finiteOnly) {
    for (double number : {std::nan(""), HUGE_VAL, -0.0, -HUGE_VAL})
      values.insert(roundTo(format, number));
    // Ties, what overflows `exp`, and the ends of the narrower types.
    numbers.append({HUGE_VAL, 0.5, 1.5, 2.5, 200, 1000, 127.5, 32767.5, 65504,
                    0x1p31,
                    APFloat::getSmallestNormalized(*format).convertToDouble()});
  } else if (!format) {
    values.insert_range(Scalars{low, high, low + 1, high - 1});
    // The limits of the narrower integers, and the numbers past which floats
    // skip integers.
    numbers.append({0x1p7, 0x1p8, 0x1p11, 0x1p15, 0x1p16, 0x1p24});
  }
  for (double magnitude : numbers)
    for (double number : {magnitude, -magnitude})
      if (format && !finiteOnly)
        addReals(format, number, values);
      else if (format && std::abs(number) <= moderate)
        values.insert(roundTo(format, number + 0.0));
      else if (!format && std::abs(number) < 0x1p62)
        for (Scalar step : {0, 1, -1})
          values.insert(
              std::clamp(static_cast<Scalar>(number) + step, low, high));
  return entry->second = values.takeVector();
}

namespace {
/// The standard distributions differ between libraries; the engine does not.
class Random {
public:
  Random(uint64_t seed, unsigned trial) : engine(seed * 1000003 + trial) {}

  uint64_t below(uint64_t bound) { return engine() % bound; }

  Scalar between(Type element, double low, double high) {
    double number =
        low + (high - low) * static_cast<double>(engine() >> 11) * 0x1p-53;
    if (FloatFormat format = formatOf(element))
      return roundTo(format, number);
    return decode(element, static_cast<Scalar>(std::floor(number)));
  }

  /// Wide integers have at most `bits` bits, so that most sums are defined.
  Scalar ordinary(Type element, int bits) {
    if (formatOf(element))
      return between(element, -moderate, moderate);
    if (widthOf(element) <= 16)
      return decode(element, engine());
    double bound = std::ldexp(1, 1 + static_cast<int>(below(bits)));
    return between(element, isUnsigned(element) ? 0 : -bound, bound);
  }

private:
  std::mt19937_64 engine;
};

/// Trials take turns at these.
enum class Mix { Ordinary, Landmarks, Sprinkled, Small, Count };
} // namespace

std::vector<Tensor> makeInputs(ArrayRef<RankedTensorType> types,
                               Landmarks &landmarks, uint64_t seed,
                               unsigned trial) {
  Random random(seed, trial);
  auto mix = static_cast<Mix>(trial % static_cast<unsigned>(Mix::Count));
  unsigned round = trial / static_cast<unsigned>(Mix::Count);
  int bits = std::array{16, 10, 24, 30}[round % 4];
  // Divisors and shifts, then indices, and then zeros.
  auto [low, high] = std::array<std::pair<double, double>, 4>{
      {{1, 8}, {0, 2}, {0, 5}, {0, 1}}}[round % 4];
  std::vector<Tensor> inputs;
  for (RankedTensorType type : types) {
    Type element = type.getElementType();
    const Scalars &marks = landmarks.of(element);
    Scalars scalars(type.getNumElements());
    for (auto [index, scalar] : llvm::enumerate(scalars))
      if (mix == Mix::Landmarks && inputs.empty())
        scalar = marks[(round * scalars.size() + index) % marks.size()];
      else if (mix == Mix::Landmarks)
        scalar = marks[random.below(
            round % 2 == 0 ? std::min<size_t>(marks.size(), 6) : marks.size())];
      else if (mix == Mix::Sprinkled &&
               random.below(round % 2 == 0 ? 2 : scalars.size()) == 0)
        scalar = marks[(round + inputs.size() * (round / 2)) % marks.size()];
      else if (mix == Mix::Small && !element.isInteger(1))
        scalar = random.between(element, low, high);
      else
        scalar = random.ordinary(element, bits);
    inputs.push_back(Tensor::of(element, type.getShape(), std::move(scalars)));
  }
  return inputs;
}

} // namespace tosa_rewrite::check
