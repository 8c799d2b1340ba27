// The terms in which a match is planned. A term is a way to reach a value from
// the root op, or a test of such values. The lowering, `--why-not`, the
// explorer and the prover all read a rule in this form.

#ifndef TOSA_REWRITE_MATCHER_TERM_H
#define TOSA_REWRITE_MATCHER_TERM_H

#include "Natives/Native.h"
#include "mlir/IR/Location.h"
#include "mlir/IR/Types.h"

#include <map>
#include <vector>

namespace tosa_rewrite {

struct Term;

struct Step {
  const Term *test;
  mlir::Location location;
};

/// A way to reach a value from the root op, or a test of such values. Equal
/// terms are one object, which is how rules share their first steps.
struct Term {
  enum class Kind {
    Root,
    Constant,   // `detail`
    Operand,    // number `detail` of an op
    Operands,   // group `detail` of an op, or all of them
    Result,     // as `Operand`
    Results,    // as `Operands`
    DefiningOp, // of a value
    Attribute,  // named `detail`, of an op
    TypeOf,     // a value, a range or an attribute
    Element,    // of a range, within the body of a loop
    Kept,       // the range that the filter over an element keeps

    // The rest are steps.
    Exists,
    HasName,
    OperandCount,
    MinOperandCount,
    ResultCount,
    MinResultCount,
    Same,
    Call, // the native named `detail`; the step may be a value too
    NegatedCall,
    // Each of these three tries its values in turn, and is the value too.
    EachUser, // of a value
    Some,     // of a range
    Either,   // of the first two operands of an op
    // These run `body` for an element.
    Every,
    Filter, // keeps those for which it is `detail`
  };

  Kind kind;
  /// The PDL type, or null for a step that is no value.
  mlir::Type type;
  mlir::Attribute detail;
  std::vector<const Term *> arguments;
  std::vector<Step> body = {};

  unsigned number() const;
  llvm::StringRef name() const;
  /// For the calls of `Runtime.h`.
  bool isCallOf(llvm::StringRef callee) const {
    return kind == Kind::Call && name() == callee;
  }
  bool isCallOf(Trait trait) const;
  /// The standard native that it calls, shadowed or not. Null for any other
  /// term.
  const Native *native() const;
  /// Whether it reads `other`, apart from the elements of its own loops.
  bool dependsOn(const Term *other) const;
};

/// The registered ops that a literal, or a union of literals, names.
std::vector<std::string> opNamesOf(const Term *term);

class TermTable {
public:
  const Term *get(const Term &term);

private:
  using Key = std::tuple<Term::Kind, const void *, const void *,
                         std::vector<const Term *>>;
  std::map<Key, Term> terms;
};

} // namespace tosa_rewrite

#endif
