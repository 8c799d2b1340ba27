// One question about a few elements, with nothing in it of which elements they
// are, so that equal questions are asked once. Build one with `QueryBuilder`,
// and answer it with `enumerate`, or else with `solve`.

#ifndef TOSA_REWRITE_VERIFY_CHECK_QUERY_H
#define TOSA_REWRITE_VERIFY_CHECK_QUERY_H

#include "Support/Process.h"
#include "Verify/Execute/Terms.h"
#include "llvm/ADT/DenseSet.h"

#include <chrono>

namespace tosa_rewrite::check {

/// Are `left` and `right` equal wherever no assumption is zero?
struct Query {
  /// Operands are positions here, and come first. A `Lookup` keeps its row.
  /// The first is no term.
  llvm::SmallVector<Expression, 32> steps{1};
  TermId left = 0, right = 0;
  llvm::SmallVector<TermId> assumptions;
  /// The positions of the variables, and the terms that they stand for.
  llvm::SmallVector<std::pair<TermId, TermId>> variables;

  /// Equal for queries that have one answer.
  std::string key() const;
};

class QueryBuilder {
public:
  /// A term in `hidden` becomes a variable, as any opaque term does.
  explicit QueryBuilder(const Terms &terms,
                        const llvm::SmallDenseSet<TermId, 16> *hidden = nullptr)
      : terms(terms), hidden(hidden) {}

  TermId add(TermId term);
  bool isTooLarge() const;
  auto termsAdded() const { return llvm::make_first_range(positions); }

  Query query;

private:
  const Terms &terms;
  const llvm::SmallDenseSet<TermId, 16> *hidden;
  llvm::SmallDenseMap<TermId, TermId, 32> positions;
  unsigned depth = 0;
  bool isTooDeep = false;
};

struct Answer {
  enum class Kind { Holds, Fails, Unknown } kind;
  /// Where it fails, a value for each variable.
  Scalars values;
  std::string reason;
};

bool hasFewCases(const Query &query);

/// Tries every value of the variables, if they have few enough.
std::optional<Answer> enumerate(const Query &query, const Terms &terms);

/// Runs Z3, in a process of its own. Its output starts with an answer, or else
/// is empty and the errors say why.
ProcessResult runSolver(llvm::StringRef script,
                        std::chrono::milliseconds patience,
                        size_t questions = 1);

/// Asks Z3.
Answer solve(const Query &query, const Terms &terms,
             std::chrono::milliseconds patience);

} // namespace tosa_rewrite::check

#endif
