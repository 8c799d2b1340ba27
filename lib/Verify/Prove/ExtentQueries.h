// Questions about extents and positions, which Z3 answers over the integers.
// The prover writes one for each path, and sends many to one run of the solver.

#ifndef TOSA_REWRITE_VERIFY_PROVE_EXTENTQUERIES_H
#define TOSA_REWRITE_VERIFY_PROVE_EXTENTQUERIES_H

#include "Verify/Prove/Path.h"

namespace tosa_rewrite::proof {

/// SMT-LIB that can be satisfied if `claim` can fail under what the path
/// assumes of extents. Equal questions have one text. Empty if it cannot be put
/// so. No unknown is larger than `most`.
std::string askAboutExtents(Path &path, SymInt claim, int64_t most = INT64_MAX);

/// `sat`, `unsat` or what went wrong, for each question up to the first whose
/// answer is not `unsat`.
std::vector<std::string> answerAll(llvm::ArrayRef<std::string> questions);

using Assignment = llvm::DenseMap<TermId, check::Scalar>;

/// Values of unknowns under which `wanted` holds, and all that the path assumes
/// of extents. Nothing unless the solver soon finds some.
std::optional<Assignment> solveForExtents(Path &path, SymInt wanted);

} // namespace tosa_rewrite::proof

#endif
