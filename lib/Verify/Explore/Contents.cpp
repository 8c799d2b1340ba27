// Chooses the numbers in constants and in attributes.

#include "Verify/Explore/Maker.h"

#include "Verify/Execute/Tensor.h"

#include <cmath>

using namespace mlir;

namespace tosa_rewrite::explore {

static double drawModerate(Random &random) {
  return static_cast<double>(random.between(-4000, 4000)) / 1000;
}

static double drawReal(Random &random, const Maker &maker,
                       const llvm::fltSemantics &format) {
  ArrayRef<double> literals = maker.genes.literals;
  unsigned wild = maker.options.isTame ? 0 : 3;
  double sign = random.oneIn(3) ? -1 : 1;
  switch (random.weighted({6, 3, literals.empty() ? 0U : 2U, wild, wild})) {
  case 0:
    return sign * random.among(std::array{0.0, 0.0, 1.0, 1.0, 2.0, 0.5, 3.0});
  case 1:
    return drawModerate(random);
  case 2:
    return random.among(literals);
  case 3:
    return sign * random.among(std::array{HUGE_VAL, HUGE_VAL, std::nan("")});
  default:
    return sign * random.among(
                      std::array{APFloat::getLargest(format).convertToDouble(),
                                 APFloat::getSmallest(format).convertToDouble(),
                                 127.5, 255.0, 32767.5, 1e-3, 0x1p24, 0x1p31});
  }
}

static Range awkwardRangeOf(Type element) {
  auto [least, most] = check::rangeOfElement(element);
  return {
      0, std::max<int64_t>(least, -1), std::min<int64_t>(most, 2), least, most,
      2};
}

Numbers chooseNumbers(Maker &maker, const GeneKey &key, Type element,
                      size_t count) {
  check::FloatFormat format = check::formatOf(element);
  if (!format)
    return Numbers(
        ArrayRef(maker.genes.list(key, count, awkwardRangeOf(element))));
  Numbers numbers = maker.genes.numbers(key, count, 0, [&](Random &random) {
    return drawReal(random, maker, *format);
  });
  constexpr double tamest = 16;
  for (double &number : numbers)
    if (maker.options.isTame &&
        !llvm::is_contained(maker.genes.literals, number) &&
        !(std::abs(number) <= tamest && std::abs(number) >= 1 / tamest))
      number = number == 0 ? 0 : 1;
  return numbers;
}

static Numbers chooseOrdinary(Chooser &genes, const GeneKey &key, Type element,
                              size_t count) {
  if (isa<FloatType>(element))
    return genes.numbers(key, count, 0, drawModerate);
  auto [least, most] = check::rangeOfElement(element);
  constexpr int64_t usual = 128;
  return Numbers(ArrayRef(genes.list(
      key, count,
      {0, std::max(least, -usual), std::min(most, usual), least, most, 256})));
}

/// Consecutive numbers, or nearly so, as in a table or in indices that change
/// nothing.
static Numbers countUp(Chooser &genes, Locus locus, Type element, size_t count,
                       std::optional<Range> range) {
  if (!range)
    range = element.isInteger() && !element.isInteger(32)
                ? awkwardRangeOf(element)
                : Range{0, 0, maxElements};
  Numbers numbers;
  size_t skipped =
      genes.oneIn({locus, "skips"}, 4)
          ? genes.integer({locus, "skipped"}, {0, 0, maxElements}) % count
          : count;
  for (size_t index : llvm::seq(count))
    numbers.push_back(static_cast<double>(
        range->least + static_cast<int64_t>(index + (index == skipped)) %
                           (range->most - range->least + 1)));
  return numbers;
}

DenseElementsAttr toContents(RankedTensorType type, ArrayRef<double> numbers) {
  Type element = type.getElementType();
  check::FloatFormat format = check::formatOf(element);
  check::Scalars scalars;
  for (double number : numbers)
    scalars.push_back(format ? check::roundTo(format, number)
                             : static_cast<check::Scalar>(number));
  auto length = static_cast<int64_t>(scalars.size());
  DenseElementsAttr row = check::toAttribute(
      check::Tensor::of(element, length, std::move(scalars)));
  return row.isSplat() ? row.resizeSplat(type) : row.reshape(type);
}

DenseElementsAttr chooseContents(Maker &maker, Locus locus,
                                 RankedTensorType type, bool isSplat,
                                 std::optional<Range> range) {
  Type element = type.getElementType();
  size_t count = type.getNumElements();
  auto choose = [&](StringRef name, size_t length) {
    GeneKey key{locus, name.str()};
    return range ? Numbers(ArrayRef(maker.genes.list(key, length, *range)))
                 : chooseNumbers(maker, key, element, length);
  };
  switch (isSplat || count == 1 ? Filling::Splat
                                : static_cast<Filling>(maker.genes.weighted(
                                      {locus, "filling"}, {6, 6, 3, 1, 2}))) {
  case Filling::Splat:
    return toContents(type, choose("value", 1));
  case Filling::Any:
    return toContents(type, range
                                ? choose("values", count)
                                : chooseOrdinary(maker.genes, {locus, "values"},
                                                 element, count));
  case Filling::Awkward:
    return toContents(type, choose("odd values", count));
  case Filling::Counting:
    return toContents(type, countUp(maker.genes, locus, element, count, range));
  case Filling::Blemished:
    break;
  }
  Numbers numbers(count, choose("value", 1)[0]);
  numbers[maker.genes.integer({locus, "position"}, {0, 0, maxElements}) %
          count] = choose("blemish", 1)[0];
  return toContents(type, numbers);
}

} // namespace tosa_rewrite::explore
