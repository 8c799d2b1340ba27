// One case of a rule: its ops, types and ranks are settled, and its extents and
// elements are unknown. The cases are gone through by running the rule again
// and again, each time with other answers at its forks.

#ifndef TOSA_REWRITE_VERIFY_PROVE_PATH_H
#define TOSA_REWRITE_VERIFY_PROVE_PATH_H

#include "Verify/Execute/Tensor.h"
#include "llvm/ADT/DenseSet.h"

namespace tosa_rewrite::proof {

using check::Primitive;
using check::TermId;

/// A term. A condition is 0 or 1.
struct Expr {
  check::Terms *terms;
  TermId id;

  std::optional<int64_t> known() const;
  Expr number(int64_t value) const {
    return {terms, terms->constant(nullptr, value)};
  }
  Expr apply(Primitive op, Expr second = {}, Expr third = {}) const;
  /// The same for a primitive that gives a float like this one.
  Expr applyReal(Primitive op, Expr second = {}) const;
  bool operator==(Expr other) const { return id == other.id; }
};
using List = llvm::SmallVector<Expr, 6>;

inline Expr operator+(Expr a, Expr b) { return a.apply(Primitive::Add, b); }
inline Expr operator-(Expr a, Expr b) { return a.apply(Primitive::Sub, b); }
inline Expr operator*(Expr a, Expr b) { return a.apply(Primitive::Mul, b); }
inline Expr operator/(Expr a, Expr b) { return a.apply(Primitive::Div, b); }
inline Expr operator%(Expr a, Expr b) { return a - a / b * b; }
inline Expr operator<(Expr a, Expr b) { return a.apply(Primitive::Less, b); }
inline Expr operator!(Expr a) { return a.apply(Primitive::Xor, a.number(1)); }
inline Expr operator<=(Expr a, Expr b) { return !(b < a); }
Expr operator&&(Expr a, Expr b);
Expr operator||(Expr a, Expr b);
/// Of floats, whether they have the same bits.
Expr equal(Expr a, Expr b);
inline Expr equal(Expr a, int64_t b) { return equal(a, a.number(b)); }
Expr choose(Expr condition, Expr a, Expr b);
Expr isIndexInto(Expr position, size_t length);
/// The entry at a position that may be unknown. The list is not empty.
Expr pick(llvm::ArrayRef<Expr> list, Expr position);

/// The answers at the forks so far, and how many each fork had to offer.
class Forks {
public:
  size_t take(size_t count);
  /// Moves on to the next case. False after the last.
  bool advance();

private:
  std::vector<std::pair<size_t, size_t>> taken;
  size_t next = 0;
};

/// What a term reads.
enum class Domain { None = 0, Extents = 1, Elements = 2, Both = 3 };

class Path {
public:
  struct Claim {
    Expr left, right;
    /// What is to be said if they may differ.
    std::string otherwise;
  };

  Path(mlir::MLIRContext &context, Forks &forks)
      : context(context), forks(forks) {}

  Expr number(int64_t value) {
    return {&terms, terms.constant(nullptr, value)};
  }
  List numbers(llvm::ArrayRef<int64_t> values);
  /// An extent, a position or the like. Arithmetic on these never wraps.
  Expr unknownIndex(int64_t least, int64_t most = INT32_MAX);
  List unknownIndices(size_t count, int64_t least, int64_t most = INT32_MAX);
  Expr unknownElement(mlir::Type element);
  Expr allEqual(llvm::ArrayRef<Expr> a, llvm::ArrayRef<Expr> b);
  Expr allDistinct(llvm::ArrayRef<Expr> list);
  Expr product(llvm::ArrayRef<Expr> list);
  Domain domainOf(TermId term);

  size_t fork(size_t count);
  /// Forks, unless the answer is known.
  bool decide(Expr condition);

  /// Forks for each permutation that `list` may be, if it is assumed to be one.
  List decideOrder(List list);

  /// Each takes a conjunction apart.
  void assume(Expr condition);
  void claim(Expr condition, const llvm::Twine &otherwise);
  void claimSame(Expr left, Expr right, const llvm::Twine &otherwise);
  /// No valid graph that the rule matches takes this path.
  void drop() { assume(number(0)); }
  /// The proof fails, if any graph does.
  void giveUp(const llvm::Twine &reason);
  bool isOver() const { return isDropped || !obstacle.empty(); }

  mlir::MLIRContext &context;
  check::Terms terms;
  std::vector<Expr> assumptions;
  std::vector<Claim> claims;
  bool isDropped = false;
  std::string obstacle;

private:
  List partsOf(Expr condition);
  bool isAssumed(Expr condition);

  Forks &forks;
  llvm::DenseMap<TermId, Domain> domains;
};

} // namespace tosa_rewrite::proof

#endif
