// Sums, maxima and the like, over any number of terms.
//
// Such an element is an unknown, until one of these shows what it equals:
//
// - One of a new op has the terms of an old one, in the same order.
// - For a sum of integers, it has them in any order, and zeros besides. The
//   terms are paired by an element that each reads, such as its weight. A bound
//   on their number shows that no partial sum overflows.
// - It has only one term, as under one-hot weights.
// - An extreme of integers is one of its terms, and is beyond each of the
//   others. That is assumed of the terms that read what the two sides read.

#ifndef TOSA_REWRITE_VERIFY_PROVE_TOTALS_H
#define TOSA_REWRITE_VERIFY_PROVE_TOTALS_H

#include "Verify/Prove/Graph.h"

namespace tosa_rewrite::proof {

/// The element of an op that has a `combination`.
SymInt totalAt(Graph &graph, Node &node, const SymList &index);

/// Assumes what is known of the totals that have been read, and not paired.
void explainTotals(Graph &graph);

} // namespace tosa_rewrite::proof

#endif
