#include "Verify/Explore/Genes.h"

#include "Verify/Execute/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/TypeSwitch.h"

#include <cmath>

using namespace mlir;

namespace tosa_rewrite::explore {

static Numbers storedNumbersOf(Attribute attribute, size_t most) {
  auto elements = dyn_cast<DenseElementsAttr>(attribute);
  if (elements && elements.isSplat())
    attribute = elements.getSplatValue<Attribute>();
  else if (auto any = dyn_cast<ElementsAttr>(attribute);
           any && static_cast<size_t>(any.size()) > most)
    return {};
  Numbers numbers;
  if (std::optional<check::Tensor> tensor = check::readConstant(attribute))
    for (int64_t index : llvm::seq(tensor->size()))
      numbers.push_back(tensor->numberAt(index));
  return numbers;
}

Numbers numbersOf(Attribute attribute, size_t most) {
  return TypeSwitch<Attribute, Numbers>(attribute)
      .Case<DenseI32ArrayAttr, DenseI64ArrayAttr>(
          [](auto list) { return Numbers(list.asArrayRef()); })
      .Case<tosa::NanPropagationModeAttr, tosa::RoundingModeAttr,
            tosa::ResizeModeAttr>([](auto mode) {
        return Numbers{static_cast<double>(mode.getValue())};
      })
      .Case([&](ArrayAttr list) {
        Numbers all;
        for (Attribute each : list)
          all.append(numbersOf(each, most));
        return all;
      })
      .Default([&](Attribute other) { return storedNumbersOf(other, most); });
}

Locus locusUnder(Locus locus, uint64_t branch) {
  Locus mixed = (locus * 64 + branch + 1) * 0x9e3779b97f4a7c15;
  return mixed ^ (mixed >> 29);
}

size_t Random::weighted(ArrayRef<unsigned> weights) {
  uint64_t rest = below(llvm::sum_of(weights));
  size_t position = 0;
  while (rest >= weights[position])
    rest -= weights[position++];
  return position;
}

const Gene *Chooser::find(const GeneKey &key) const {
  for (const Genome *genome : {&used, &inherited})
    if (auto found = genome->find(key); found != genome->end())
      return &found->second;
  return nullptr;
}

Numbers Chooser::numbers(const GeneKey &key, size_t count, double plain,
                         Draw draw) {
  const Gene *known = find(key);
  Numbers entries = known ? known->entries : Numbers();
  // Guards often ask that all entries of a list be plain, or equal, which
  // separate choices would seldom give.
  if (!known && random && count > 1 && random->oneIn(3))
    entries.assign(count, random->oneIn(2) ? plain : draw(*random));
  entries.resize(count, unset);
  for (double &entry : entries)
    if (entry == unset)
      entry = random ? draw(*random) : plain;
  used[key] = {entries, plain};
  return entries;
}

double Chooser::drawFrom(const Range &range, Random &source) const {
  if (!source.oneIn(range.rarity))
    return static_cast<double>(
        source.oneIn(4) ? range.plain : source.between(range.low, range.high));
  auto step = static_cast<double>(source.oneIn(2) ? 0 : source.between(-1, 1));
  size_t kind = source.weighted({literals.empty() ? 0U : 2U, 1, 1, 1});
  if (kind == 0)
    return source.among(literals) + step;
  if (kind == 1)
    return static_cast<double>(source.oneIn(2) ? range.least : range.most) +
           step;
  if (kind == 2)
    return static_cast<double>(source.between(range.least, range.most));
  auto bits =
      static_cast<int>(source.below(llvm::bit_width<uint64_t>(range.most) + 1));
  return std::ldexp(range.least < 0 && source.oneIn(2) ? -1 : 1, bits) + step;
}

Integers Chooser::list(const GeneKey &key, size_t count, const Range &range) {
  numbers(key, count, static_cast<double>(range.plain),
          [&](Random &source) { return drawFrom(range, source); });
  Integers chosen;
  for (double &entry : used[key].entries) {
    entry = std::isnan(entry) ? static_cast<double>(range.plain)
                              : std::clamp(std::floor(entry),
                                           static_cast<double>(range.least),
                                           static_cast<double>(range.most));
    chosen.push_back(static_cast<int64_t>(entry));
  }
  return chosen;
}

size_t Chooser::weighted(const GeneKey &key, ArrayRef<unsigned> weights) {
  // The plain choice is the first that is not rare.
  auto plain = static_cast<double>(
      llvm::find_if(weights, [most = *llvm::max_element(weights)](
                                 unsigned each) { return 4 * each >= most; }) -
      weights.begin());
  double entry = numbers(key, 1, plain, [&](Random &source) {
                   return source.weighted(weights);
                 }).front();
  used[key].options = weights.size();
  bool isPossible = entry >= 0 && entry < static_cast<double>(weights.size()) &&
                    weights[static_cast<size_t>(entry)] != 0;
  return static_cast<size_t>(used[key].entries[0] = isPossible ? entry : plain);
}

size_t Chooser::below(const GeneKey &key, size_t bound) {
  return bound == 1 ? 0 : weighted(key, SmallVector<unsigned, 64>(bound, 1));
}

Integers Chooser::permutation(const GeneKey &key, size_t count) {
  Numbers keys = numbers(key, count, 0, [&](Random &source) {
    return static_cast<double>(source.below(count * 16)) / 16;
  });
  std::replace_if(
      keys.begin(), keys.end(), [](double each) { return std::isnan(each); },
      0);
  auto order = llvm::to_vector(llvm::seq(count));
  llvm::sort(order, [&](size_t a, size_t b) {
    return std::pair(keys[a], a) < std::pair(keys[b], b);
  });
  Integers ranks(count);
  for (auto [rank, position] : llvm::enumerate(order))
    ranks[position] = static_cast<int64_t>(rank);
  used[key].entries = Numbers(ArrayRef(ranks));
  return ranks;
}

Integers Chooser::shape(const GeneKey &key, std::optional<size_t> rank,
                        size_t leastRank) {
  const Gene *known = find(key);
  if (!rank && known)
    rank = known->entries.size();
  else if (!rank)
    rank = random ? random->weighted({1, 3, 4, 4, 6, 3, 1}) : 0;
  constexpr Range roomy{1, 1, 8, 1, extentRange.most};
  return list(key, std::clamp(*rank, leastRank, maxRank),
              *rank < 5 && random && random->oneIn(4) ? roomy : extentRange);
}

} // namespace tosa_rewrite::explore
