// The choices that make one graph. Any values give a graph, so a search may
// change them freely.

#ifndef TOSA_REWRITE_VERIFY_EXPLORE_GENES_H
#define TOSA_REWRITE_VERIFY_EXPLORE_GENES_H

#include "mlir/IR/Attributes.h"

#include <cfloat>
#include <map>
#include <random>

namespace tosa_rewrite::explore {

/// A double holds any element of TOSA 1.0.
using Numbers = llvm::SmallVector<double, 6>;
using Integers = llvm::SmallVector<int64_t, 6>;

/// The numbers in an attribute, if it has at most `most`; else none.
Numbers numbersOf(mlir::Attribute attribute, size_t most);

/// A place in a graph, which stays the same when the rest changes.
using Locus = uint64_t;
Locus locusUnder(Locus locus, uint64_t branch);

struct Gene {
  Numbers entries;
  /// The least remarkable value of an entry.
  double plain = 0;
  /// If it picks one of several things, their number.
  size_t options = 0;
};
/// An entry that is to be drawn again.
constexpr double unset = -DBL_MAX;

using GeneKey = std::pair<Locus, std::string>;
using Genome = std::map<GeneKey, Gene>;

/// The standard distributions differ between libraries; the engine does not.
class Random {
public:
  explicit Random(uint64_t seed) : engine(seed) {}

  uint64_t below(uint64_t bound) { return engine() % bound; }
  bool oneIn(uint64_t count) { return below(count) == 0; }
  int64_t between(int64_t low, int64_t high) {
    return low + static_cast<int64_t>(below(high - low + 1));
  }
  template <typename List> auto &among(List &&list) {
    return *std::next(std::begin(list), below(std::size(list)));
  }
  /// A position, with a chance in proportion to its weight.
  size_t weighted(llvm::ArrayRef<unsigned> weights);

private:
  std::mt19937_64 engine;
};

/// The integers that a choice may take.
struct Range {
  int64_t plain;
  /// Most are drawn from here.
  int64_t low, high;
  int64_t least = low, most = high;
  /// One draw in so many is a literal of the rule, a limit or a power of two.
  unsigned rarity = 32;
};

/// Answers with the inherited genes, draws what they lack, and notes both.
class Chooser {
public:
  using Draw = llvm::function_ref<double(Random &)>;

  /// Without `random`, what is lacking is plain.
  Chooser(const Genome &inherited, Random *random,
          llvm::ArrayRef<double> literals)
      : literals(literals), inherited(inherited), random(random) {}

  const Gene *find(const GeneKey &key) const;
  Numbers numbers(const GeneKey &key, size_t count, double plain, Draw draw);
  Integers list(const GeneKey &key, size_t count, const Range &range);
  int64_t integer(const GeneKey &key, const Range &range) {
    return list(key, 1, range).front();
  }
  size_t weighted(const GeneKey &key, llvm::ArrayRef<unsigned> weights);
  size_t below(const GeneKey &key, size_t bound);
  bool oneIn(const GeneKey &key, unsigned count) {
    return weighted(key, {count - 1, 1}) == 1;
  }
  Integers permutation(const GeneKey &key, size_t count);
  /// Extents, at `rank` or at any from `leastRank` on.
  Integers shape(const GeneKey &key, std::optional<size_t> rank,
                 size_t leastRank = 0);

  double drawFrom(const Range &range, Random &source) const;

  const llvm::ArrayRef<double> literals;
  Genome used;

private:
  const Genome &inherited;
  Random *random;
};

constexpr size_t maxRank = 6;
constexpr Range extentRange{1, 1, 4, 1, 1 << 12};

} // namespace tosa_rewrite::explore

#endif
