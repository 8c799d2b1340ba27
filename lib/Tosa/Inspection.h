// One op, as the definition of its operator sees it.
//
// A definition reads the op's shapes and attributes from here, reports what is
// wrong, and says what shape the result has and where its elements come from.
// This class does that for an op of a model, and collects the violations. The
// executor overrides it to run on actual tensors, and the prover to run on
// unknown extents. So all three use the one definition.

#ifndef TOSA_REWRITE_TOSA_INSPECTION_H
#define TOSA_REWRITE_TOSA_INSPECTION_H

#include "Support/Symbolic.h"
#include "Tosa/Validator.h"

namespace tosa_rewrite::spec {

/// How one axis of a result runs along an axis of an operand.
struct AxisMap {
  SymInt operandAxis;
  SymInt start = 0, step = 1;
  /// If set, the index starts again at 0 when it reaches this.
  std::optional<SymInt> period = {};

  /// The index into the operand, for one into the result. It may lie outside.
  SymInt at(SymInt index) const {
    SymInt straight = start + step * index;
    return period ? straight % *period : straight;
  }
};

/// How an op makes each element of its result from many. It has one term for
/// each tap, which is an index into a box.
struct Combination {
  enum Kind {
    /// Each term is the product of its factors.
    Sum,
    Greatest,
    Least,
    /// The result is some function of the terms, in the order of their taps.
    Other,
  };

  struct Factor {
    size_t operand;
    /// The index into the operand, for one into the result and a tap.
    std::function<SymList(llvm::ArrayRef<SymInt>, llvm::ArrayRef<SymInt>)> at;
    /// The operand that is taken off each element.
    std::optional<size_t> zeroPoint = {};
    /// For each of the first axes, whether the index may be outside: in the
    /// padding, which is zero in a product and is otherwise left out.
    SymList isPadded = {};
  };

  Kind kind;
  SymList box;
  llvm::SmallVector<Factor, 2> factors;
  /// The operand that is added to each sum, by its last axis.
  std::optional<size_t> bias = {};
  /// Whether some tap reads each element of each operand.
  SymInt readsAll = true;
};

/// Gives the element of an operand at an index.
using ElementReader = llvm::function_ref<SymInt(size_t, const SymList &)>;
/// Gives the index into an op's first operand, for one into its result. The op
/// is undefined if that lies outside.
using Picker = std::function<SymList(llvm::ArrayRef<SymInt>, ElementReader)>;

class Inspection {
public:
  Inspection(mlir::Operation *op, const Operator &kind, Validator &validator);
  virtual ~Inspection() = default;

  /// Checks the element types and the ranks, and then runs the definition.
  void run(mlir::TypeRange results);

  // What a definition may read. The operands then have the types and the ranks
  // that the signature asks for.

  Element element(size_t operand) const;
  Element resultElement() const;
  /// Only if `isStatic`.
  llvm::ArrayRef<SymInt> shape(size_t operand) const {
    return *shapes[operand];
  }
  /// The entries of a shape operand. Nothing, after an error, unless there are
  /// `length` of them; and nothing if they are not known.
  std::optional<SymList> entries(size_t operand, size_t length);
  virtual mlir::Attribute attribute(llvm::StringRef name) {
    return op->getAttr(name);
  }
  /// An attribute that is an integer or a boolean.
  SymInt integer(llvm::StringRef name);
  bool flag(llvm::StringRef name) {
    return static_cast<bool>(integer(name) != 0);
  }
  /// An attribute that is a list. Its entries must fit 32 bits.
  SymList list(llvm::StringRef name);
  /// Of two attributes that are elements. False if one is NaN.
  virtual SymInt isAtMost(llvm::StringRef low, llvm::StringRef high);
  /// Whether an operand of one element holds `number`; nothing if that is open.
  virtual std::optional<SymInt> holds(size_t operand, int64_t number);
  /// Null if the operand is no constant, or its contents cannot be read.
  const Constant *constant(size_t operand) const;
  /// Whether all `count` operands are constants, and `holds` fails of the
  /// elements that meet somewhere in the result.
  bool failsOnConstants(size_t count,
                        llvm::function_ref<bool(llvm::ArrayRef<double>)> holds);
  /// Whether something is wrong with it for any target, and at any shape.
  bool isFaulty() const {
    return llvm::any_of(violations, [](const Violation &each) {
      return each.fault <= Fault::Require;
    });
  }

  // What it may report. Each says whether the fault is known to be there, and
  // the definition must then not rely on its absence.

  virtual bool report(Fault fault, SymInt condition, const llvm::Twine &cause);
  bool errorIf(SymInt condition, const llvm::Twine &cause) {
    return report(Fault::Error, condition, cause);
  }
  void require(SymInt condition, const llvm::Twine &otherwise) {
    report(Fault::Require, !condition, otherwise);
  }
  void limit(SymInt value, int64_t most, llvm::StringRef what);
  void needs(Features features, const llvm::Twine &what);
  /// The quotient of a positive `divisor`. Nothing, after the error `cause`, if
  /// it is negative or not whole.
  virtual std::optional<SymInt> divideExactly(SymInt dividend, SymInt divisor,
                                              const llvm::Twine &cause);

  // What it gives.

  void gives(llvm::ArrayRef<SymInt> extents) { resultShape.emplace(extents); }
  /// For an op that only moves elements: each comes from the first of these
  /// operands that `mapOf`, for each axis of the result, leads into.
  virtual void reads(size_t operand,
                     llvm::function_ref<AxisMap(size_t axis)> mapOf) {}
  /// For an op that moves elements in a way that no `AxisMap` describes.
  virtual void picks(const Picker &picker) {}
  /// For an op that makes each element from many.
  virtual void combines(llvm::function_ref<Combination()> describe) {}
  /// Any other element is the one of this operand.
  void fillsWith(size_t operand) { fill = operand; }

  mlir::Operation *const op;
  const Operator &kind;
  const Level &level;
  /// Whether the shapes of all operands are known.
  bool isStatic = true;
  Violations violations;
  std::optional<SymList> resultShape;
  std::optional<size_t> fill;

protected:
  /// Nothing if they are not known.
  virtual std::optional<SymList> entriesOf(size_t operand);

  /// Of each operand that is a ranked tensor, with -1 for a dynamic extent.
  llvm::SmallVector<std::optional<SymList>, 5> shapes;

private:
  bool checkElements(mlir::TypeRange results);
  bool checkShapes();

  Validator &validator;
};

} // namespace tosa_rewrite::spec

#endif
