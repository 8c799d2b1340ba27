// The claims that make a rewrite right: the new ops are valid and defined, and
// their result has the type, the shape and each element of the old one.

#ifndef TOSA_REWRITE_VERIFY_PROVE_COMPARISON_H
#define TOSA_REWRITE_VERIFY_PROVE_COMPARISON_H

#include "Verify/Prove/Graph.h"

namespace tosa_rewrite::proof {

void compare(Graph &graph, Node &root, Node &replacement);

} // namespace tosa_rewrite::proof

#endif
