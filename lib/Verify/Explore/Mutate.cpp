#include "Verify/Explore/Mutate.h"

#include "llvm/ADT/STLExtras.h"

#include <cmath>

using namespace llvm;

namespace tosa_rewrite::explore {

void eraseNamed(Genome &genome, const std::string &name) {
  for (auto each = genome.begin(); each != genome.end();)
    each = each->first.second == name ? genome.erase(each) : std::next(each);
}

static void mutateEntry(Gene &gene, Random &random, ArrayRef<double> literals) {
  double &entry = random.among(gene.entries);
  if (gene.options > 1 && random.oneIn(2)) {
    entry = std::fmod(
        entry + static_cast<double>(1 + random.below(gene.options - 1)),
        gene.options);
    return;
  }
  switch (random.weighted({8, 2, 2, 1, 2, literals.empty() ? 0U : 2U})) {
  case 0:
    entry = unset;
    break;
  case 1:
    entry = gene.plain;
    break;
  case 2:
    entry += random.oneIn(2) ? 1 : -1;
    break;
  case 3:
    entry *= random.among(std::array{2.0, 0.5, -1.0});
    break;
  case 4:
    std::swap(entry, random.among(gene.entries));
    break;
  default:
    entry = random.among(literals);
  }
}

/// Shapes and attributes often must agree, so all change together.
static void replaceEverywhere(Genome &genome, StringRef name, double old,
                              double fresh) {
  for (auto &[other, gene] : genome)
    if (other.second == name)
      llvm::replace(gene.entries, old, fresh);
}

static void changeRank(Genome &genome, Random &random) {
  SmallVector<Numbers *> shapes;
  for (auto &[key, gene] : genome)
    if (key.second == "shape")
      shapes.push_back(&gene.entries);
  if (shapes.empty())
    return;
  Numbers &extents = *random.among(shapes);
  if (extents.empty() || random.oneIn(2))
    extents.insert(extents.begin() + random.below(extents.size() + 1), unset);
  else if (random.oneIn(2))
    extents.erase(&random.among(extents));
  else
    extents.assign(extents.size(), unset);
}

void mutate(Genome &genome, Random &random, ArrayRef<double> literals) {
  if (genome.empty())
    return;
  auto &[key, gene] = random.among(genome);
  switch (gene.entries.empty() ? 0 : random.weighted({6, 9, 1, 1, 1, 1, 2})) {
  case 0:
    genome.erase(GeneKey(key));
    break;
  case 1:
    return mutateEntry(gene, random, literals);
  case 2:
    return gene.entries.assign(gene.entries.size(), gene.plain);
  case 3:
    gene.entries = random.among(genome).second.entries;
    break;
  case 4:
    return eraseNamed(genome, std::string(key.second));
  case 5: {
    double old = random.among(gene.entries);
    return replaceEverywhere(genome, key.second, old,
                             static_cast<double>(random.between(1, 6)));
  }
  default:
    return changeRank(genome, random);
  }
}

std::optional<GeneKey> flip(Genome &genome, Random &random,
                            function_ref<bool(Locus)> loci,
                            ArrayRef<double> literals) {
  SmallVector<Genome::value_type *, 64> open;
  for (auto &each : genome)
    if (loci(each.first.first) && !each.second.entries.empty())
      open.push_back(&each);
  if (open.empty())
    return std::nullopt;
  auto &[key, gene] = *random.among(open);
  if (gene.options == 2)
    gene.entries[0] = 1 - gene.entries[0];
  else
    mutateEntry(gene, random, literals);
  return key;
}

bool learn(Genome &genome, Random &random, const Numbers &found,
           const Numbers &wanted) {
  if (found.empty() || wanted.empty())
    return false;
  SmallVector<Gene *> equal, holding;
  size_t position = random.below(found.size());
  for (Gene &gene : make_second_range(genome)) {
    if (gene.entries == found && found.size() > 1)
      equal.push_back(&gene);
    if (is_contained(gene.entries, found[position]))
      holding.push_back(&gene);
  }
  // A guard may as well ask for less, for more, or for anything else.
  auto step = static_cast<double>(random.oneIn(2) ? 0 : random.between(-1, 1));
  if (!equal.empty() && !random.oneIn(4)) {
    Numbers &entries = random.among(equal)->entries;
    entries = wanted.size() == 1 ? Numbers(found.size(), wanted[0]) : wanted;
    random.among(entries) += step;
    return true;
  }
  if (holding.empty())
    return false;
  if (wanted.size() == 1 && random.oneIn(4)) {
    replaceEverywhere(genome, "shape", found[position], wanted[0] + step);
    return true;
  }
  bool takesAll = random.oneIn(2);
  for (double &entry : random.among(holding)->entries)
    if (entry == found[position] && (takesAll || random.oneIn(2)))
      entry =
          wanted[wanted.size() == found.size() ? position
                                               : random.below(wanted.size())] +
          step;
  return true;
}

/// The values to try in the place of a gene's while shrinking, with those
/// nearest to it last.
static std::vector<Numbers> simplerThan(const Gene &gene, bool isShape) {
  constexpr size_t maxEntriesTried = 12;
  const Numbers &entries = gene.entries;
  std::vector<Numbers> offers{Numbers(entries.size(), gene.plain)};
  for (size_t index = 0; index < std::min(entries.size(), maxEntriesTried);
       ++index) {
    if (isShape) {
      Numbers &shorter = offers.emplace_back(entries);
      shorter.erase(&shorter[index]);
    }
    double distance = entries[index] - gene.plain;
    for (double nearer :
         {0.0, std::copysign(1.0, distance), std::trunc(distance / 2)}) {
      if (std::abs(nearer) >= std::abs(distance) || std::isnan(nearer))
        continue;
      offers.emplace_back(entries)[index] = gene.plain + nearer;
      if (llvm::count(entries, entries[index]) > 1)
        llvm::replace(offers.emplace_back(entries), entries[index],
                      gene.plain + nearer);
    }
  }
  llvm::erase(offers, entries);
  return offers;
}

Genome shrink(Genome genome,
              function_ref<std::optional<Genome>(const Genome &)> accept) {
  constexpr unsigned maxRounds = 6;
  auto simplify = [&](const GeneKey &key) {
    auto found = genome.find(key);
    if (found == genome.end() || key.second == "element")
      return false;
    for (const Numbers &entries :
         simplerThan(found->second, key.second == "shape")) {
      Genome offer = genome;
      offer[key].entries = entries;
      std::optional<Genome> next = accept(offer);
      if (next && (!next->count(key) ||
                   next->at(key).entries != found->second.entries)) {
        genome = std::move(*next);
        return true;
      }
    }
    return false;
  };
  // The shapes that a model gave would hold each other in place.
  Genome unpinned = genome;
  eraseNamed(unpinned, "shape");
  genome = accept(unpinned).value_or(genome);
  auto simplifyAll = [&] {
    bool changed = true;
    for (unsigned round = 0; changed && round < maxRounds; ++round) {
      changed = false;
      for (const GeneKey &key : to_vector_of<GeneKey>(make_first_range(genome)))
        changed |= simplify(key);
    }
  };
  simplifyAll();
  // A dynamic extent is tried at several sizes, so its own may be too small to
  // show the fault in a static graph.
  if (auto hidden = genome.find({0, "hidden"});
      hidden != genome.end() && hidden->second.entries != Numbers{0}) {
    Genome allStatic = genome;
    eraseNamed(allStatic, "hidden");
    replaceEverywhere(allStatic, "shape", 1, 2);
    genome = accept(allStatic).value_or(genome);
    simplifyAll();
  }
  return genome;
}

} // namespace tosa_rewrite::explore
