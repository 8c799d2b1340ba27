// Changes to a genome: blind ones, ones that a failed guard suggests, and
// ones that make it simpler.

#ifndef TOSA_REWRITE_VERIFY_EXPLORE_MUTATE_H
#define TOSA_REWRITE_VERIFY_EXPLORE_MUTATE_H

#include "Verify/Explore/Genes.h"

namespace tosa_rewrite::explore {

/// Takes out the genes of this name, at every locus, so that they are drawn
/// again.
void eraseNamed(Genome &genome, const std::string &name);

void mutate(Genome &genome, Random &random, llvm::ArrayRef<double> literals);

/// Gives one of the genes at `loci` another value. Nothing if there is none.
std::optional<GeneKey> flip(Genome &genome, Random &random,
                            llvm::function_ref<bool(Locus)> loci,
                            llvm::ArrayRef<double> literals);

/// A guard has compared `found` with `wanted`. Puts the one where the other is,
/// as what a guard reads is often a gene. False if it is none.
bool learn(Genome &genome, Random &random, const Numbers &found,
           const Numbers &wanted);

/// Offers ever simpler genomes. `accept` gives the one to go on from, if the
/// offer still shows the fault.
Genome shrink(Genome genome,
              llvm::function_ref<std::optional<Genome>(const Genome &)> accept);

} // namespace tosa_rewrite::explore

#endif
