// One op, as the conditions of its operator see it.

#ifndef TOSA_REWRITE_TOSA_INSPECTION_H
#define TOSA_REWRITE_TOSA_INSPECTION_H

#include "Tosa/Validator.h"

namespace tosa_rewrite::spec {

/// No arithmetic on extents and attributes overflows it.
using Wide = __int128;
using WideList = llvm::SmallVector<Wide, 6>;

/// Its operands have the types and the ranks that the operator asks for.
class Inspection {
public:
  Inspection(mlir::Operation *op, const Operator &kind, Validator &validator)
      : op(op), kind(kind), level(*validator.target.level),
        validator(validator) {}

  Element element(size_t operand) const;
  Element resultElement() const;
  /// Only if `isStatic`.
  llvm::ArrayRef<int64_t> shape(size_t operand) const;
  /// Null if the operand is no constant, or its contents cannot be read.
  const Constant *constant(size_t operand) const;
  /// The entries of a shape operand. Nothing, after an error, unless there are
  /// `length` of them; and nothing if they are not known.
  std::optional<WideList> entries(size_t operand, size_t length);
  /// An attribute that is a list. Its entries must fit 32 bits.
  WideList list(llvm::StringRef attribute);
  bool flag(llvm::StringRef attribute) const;
  Features features() const { return validator.target.features; }

  /// Whether something is wrong with it for any target, and at any shape.
  bool isFaulty() const {
    return llvm::any_of(violations, [](const Violation &each) {
      return each.fault <= Fault::Require;
    });
  }

  /// Each gives `condition` back.
  bool report(Fault fault, bool condition, const llvm::Twine &cause);
  bool errorIf(bool condition, const llvm::Twine &cause) {
    return report(Fault::Error, condition, cause);
  }
  void require(bool condition, const llvm::Twine &otherwise) {
    report(Fault::Require, !condition, otherwise);
  }
  void limit(Wide value, int64_t most, llvm::StringRef what);
  void needs(Features features, const llvm::Twine &what);
  void gives(llvm::ArrayRef<Wide> extents) { resultShape.emplace(extents); }
  void givesShapeOf(size_t operand) { resultShape.emplace(shape(operand)); }

  /// Whether all `count` operands are constants, and `holds` fails of the
  /// elements that meet somewhere in the result.
  bool failsOnConstants(size_t count,
                        llvm::function_ref<bool(llvm::ArrayRef<double>)> holds);

  mlir::Operation *const op;
  const Operator &kind;
  const Level &level;
  /// Whether the shapes of all operands are known.
  bool isStatic = true;
  Violations violations;
  std::optional<WideList> resultShape;

private:
  Validator &validator;
};

std::string spell(llvm::ArrayRef<Wide> list);

} // namespace tosa_rewrite::spec

#endif
