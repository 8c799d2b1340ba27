// One case of a rule: its ops, types and ranks are settled, and its extents and
// elements are unknown. A path collects what is assumed of those, and what is
// claimed. The prover goes through the cases by running the rule again and
// again, each time with other answers at its forks:
//
//     Forks forks;
//     do {
//       Path path(context, forks, store);
//       rule.run(path);
//       ...
//     } while (forks.advance());
//
// Here a `SymInt` may also hold the term of a float.

#ifndef TOSA_REWRITE_VERIFY_PROVE_PATH_H
#define TOSA_REWRITE_VERIFY_PROVE_PATH_H

#include "Support/SymInt.h"
#include "Verify/Execute/Tensor.h"
#include "Verify/Prove/Reasoner.h"

namespace tosa_rewrite::proof {

/// The answers at the forks so far, and how many each fork had to offer.
class Forks {
public:
  /// Nothing if the last run met another fork here.
  std::optional<size_t> take(size_t count);
  /// The same case, to be taken again.
  Forks rewound() const;
  /// Moves on to the next case. False after the last.
  bool advance();

private:
  std::vector<std::pair<size_t, size_t>> taken;
  size_t next = 0;
};

/// What a term reads.
enum class Domain { None = 0, Extents = 1, Elements = 2, Both = 3 };

class Path : public Unknowns {
public:
  struct Claim {
    TermId left, right;
    /// What is to be said if they may differ.
    std::string otherwise;
  };

  /// What becomes of a condition that a native requires.
  struct Need {
    enum Kind {
      /// Both outcomes matter, as they do under a `not`.
      Decided,
      /// The native is a guard, and the rule fires only if the condition holds.
      Assumed,
      /// The native is part of the rewrite, which fails unless it holds.
      Claimed,
    } kind = Decided;
    llvm::StringRef native = {};
  };

  Path(mlir::MLIRContext &context, Forks &forks, FactStore &store)
      : context(context), forks(&forks), known{{terms, store}} {}

  /// An extent, a position or the like. Arithmetic on these never wraps.
  SymInt unknownIndex(int64_t least, int64_t most = INT64_MAX);
  SymList unknownIndices(size_t count, int64_t least, int64_t most = INT64_MAX);
  /// Any index into a box of these extents.
  SymList anyIndexInto(llvm::ArrayRef<SymInt> box);
  SymInt unknownElement(mlir::Type element);

  TermId idOf(SymInt value);
  SymInt read(TermId term) override;
  check::FloatFormat formatOf(SymInt value) const {
    return terms[value.term()].format;
  }
  Domain domainOf(TermId term);
  Domain domainOf(const Claim &claim);

  SymInt apply(SymInt::Op op, SymInt a, SymInt b, SymInt c) override;
  /// `format` is that of the result.
  SymInt compute(Primitive op, llvm::ArrayRef<SymInt> operands,
                 check::FloatFormat format = nullptr);
  SymInt isNumber(SymInt real) {
    return compute(Primitive::RealEqual, {real, real});
  }
  SymInt areSameFloats(mlir::Attribute a, mlir::Attribute b) override;

  size_t fork(size_t count);
  Forks forksTaken() const { return forks->rewound(); }
  bool decide(SymInt condition) override;
  /// The same, with a case for each part of `condition` that is the first to
  /// fail. More is then known in each.
  bool decideInTurn(SymInt condition);
  /// The same number, once each choice within it has been decided.
  SymInt settled(SymInt number);
  /// Decides each factor of a product that has only two cases.
  void decideFactors();
  /// Runs `body` in each case that it forks into, until it gives false. What it
  /// has assumed and claimed is forgotten after each.
  void inEachCase(llvm::function_ref<bool()> body);
  /// Forks for each order that `list` may be, if it is known to be a
  /// permutation.
  void decideOrder(llvm::ArrayRef<SymInt> list);

  /// Whether it follows from what is assumed, as far as that shows without the
  /// solver.
  bool isSure(SymInt condition);
  /// Nothing unless it is plain that `divisor` divides `dividend`.
  std::optional<SymInt> exactQuotient(SymInt dividend, SymInt divisor);
  /// It knows all that is assumed of extents.
  Reasoner &reasoner();

  bool require(SymInt condition) override;
  void assume(SymInt condition);
  void claim(SymInt condition, const llvm::Twine &otherwise);
  void claimSame(SymInt left, SymInt right, const llvm::Twine &otherwise);
  /// No valid graph that the rule matches takes this path.
  void drop() { assume(false); }
  /// The proof fails, if any graph does.
  void giveUp(const llvm::Twine &reason);
  bool isOver() const { return isDropped || !obstacle.empty(); }

  mlir::MLIRContext &context;
  check::Terms terms;
  Need need;
  std::vector<TermId> assumptions;
  std::vector<Claim> claims;
  bool isDropped = false;
  std::string obstacle;
  /// Whether to ask the reasoner. Until extents are multiplied or divided, the
  /// solver alone is quicker.
  bool reasons = false;

private:
  bool isCondition(SymInt value);
  std::optional<SymInt> simplify(SymInt::Op op, SymInt a, SymInt b);
  /// The conditions that `condition` is the conjunction of.
  SymList partsOf(SymInt condition);

  /// Spares later terms the work of finding that `condition` holds.
  void remember(SymInt condition);
  void rememberPower(TermId power, TermId shifted);
  std::optional<SymInt> compareChoice(SymInt::Op op, SymInt a, SymInt b);
  bool asksReasoner(SymInt value);

  /// What follows from the assumptions.
  struct Knowledge {
    Reasoner reasoner;
    size_t assumptionsRead = 0;
    /// The simpler term that each of these equals: mostly a constant.
    llvm::DenseMap<TermId, TermId> equals = llvm::DenseMap<TermId, TermId>();
  };

  Forks *forks;
  llvm::DenseMap<TermId, Domain> domains;
  Knowledge known;
};

} // namespace tosa_rewrite::proof

#endif
