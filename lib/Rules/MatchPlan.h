// A pattern's match as a list of steps: first its ops, then their details, then
// its guards in the order in which they are written.

#ifndef TOSA_REWRITE_RULES_MATCHPLAN_H
#define TOSA_REWRITE_RULES_MATCHPLAN_H

#include "mlir/Dialect/PDL/IR/PDLOps.h"

#include <map>
#include <vector>

namespace tosa_rewrite {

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
    EachUser, // of a value; the step is the user too
  };

  Kind kind;
  /// The PDL type, or null for a step that is no value.
  mlir::Type type;
  mlir::Attribute detail;
  std::vector<const Term *> arguments;

  unsigned number() const;
  llvm::StringRef name() const;
};

class TermTable {
public:
  const Term *get(const Term &term);

private:
  using Key = std::tuple<Term::Kind, const void *, const void *,
                         std::vector<const Term *>>;
  std::map<Key, Term> terms;
};

struct Step {
  const Term *test;
  mlir::Location location;
};

struct MatchPlan {
  std::vector<Step> steps;
  /// The matched values that the rewrite uses, and how to reach each.
  std::vector<mlir::Value> captures;
  std::vector<const Term *> captureTerms;
};

mlir::FailureOr<MatchPlan> planMatch(mlir::pdl::PatternOp pattern,
                                     TermTable &terms);

/// The literal that `value` stands for, or null. Types come as attributes.
mlir::Attribute literalOf(mlir::Value value);

} // namespace tosa_rewrite

#endif
