// Settles the claims of paths, in two halves that share no unknown: those about
// elements, and those about extents. Most paths repeat the questions of an
// earlier one, so it keeps its answers.

#ifndef TOSA_REWRITE_VERIFY_PROVE_REFEREE_H
#define TOSA_REWRITE_VERIFY_PROVE_REFEREE_H

#include "Verify/Check/Query.h"
#include "Verify/Execute/Machine.h"
#include "Verify/Prove/Path.h"

namespace tosa_rewrite::proof {

/// Whether a question about extents may go to the solver.
enum class Effort { Quick, Full };

class Referee {
public:
  explicit Referee(check::Deadline deadline) : deadline(deadline) {}

  /// Why the proof fails on this path; empty if it does not.
  std::string judge(Path &path, Effort effort);
  /// The same, but the solver gets the question later, together with others.
  void judgeLater(Path &path);
  /// Has the claims about extents judged later, and assumes them from now on.
  void establish(Path &path);
  /// Asks what has been put off.
  void flush();

  /// Whether the solver shows `condition`, which is about extents.
  bool proves(Path &path, SymInt condition);
  /// Whether it finds extents for which some graph takes this path.
  bool canHappen(Path &path);
  bool isOverworked() const;
  bool isLate() const;

  struct Failure {
    std::string cause;
    /// They lead to the path on which it fails.
    Forks forks;
  };
  /// It is set once a question that was put off has a wrong answer.
  std::optional<Failure> failure;
  /// If set, nothing is put off, and this is told of each claim that fails.
  std::function<void(const Path::Claim &)> didDoubt;

private:
  struct Doubt {
    SymInt claim;
    std::string otherwise;
    /// If `claim` is that no graph takes the path, the one that fails on it.
    std::optional<Path::Claim> aboutElements = {};
  };
  struct Pending {
    std::string question;
    /// A question for each of its claims, and what to say if that fails.
    std::vector<std::pair<std::string, std::string>> parts;
    Forks forks;
  };
  using Doubts = std::vector<Doubt>;

  static SymInt allOf(const Doubts &doubts);
  static Doubts doubtsAboutExtents(Path &path);
  Doubts doubtsOf(Path &path, Effort effort);
  std::string settleElements(Path &path, const Path::Claim &claim);
  bool differsOnlyWithin(Path &path, TermId left, TermId right);
  std::string ask(Path &path, const Path::Claim &claim);
  const std::string &answer(const std::string &question);
  bool clears(Path &path, const Doubt &doubt);
  void putOff(Path &path, const Doubts &doubts);

  check::Deadline deadline;
  llvm::StringMap<check::Answer> aboutElements;
  /// Empty for a question that has been put off.
  llvm::StringMap<std::string> aboutExtents;
  std::vector<Pending> pending;
  /// How many questions about elements have gone to the solver.
  size_t solved = 0;
};

} // namespace tosa_rewrite::proof

#endif
