// Turns a path on which a proof fails into models that may show the rule wrong.
// The prover may only have lost its way, so each is to be run before it counts.

#ifndef TOSA_REWRITE_VERIFY_PROVE_WITNESS_H
#define TOSA_REWRITE_VERIFY_PROVE_WITNESS_H

#include "Verify/Prove/AllShapes.h"
#include "Verify/Prove/Graph.h"

namespace tosa_rewrite::proof {

/// The matched graph, with the least extents at which `failing` fails. They
/// differ in the constants that the claim leaves open.
std::vector<Witness> makeWitnesses(Graph &graph, const Path::Claim &failing);

} // namespace tosa_rewrite::proof

#endif
