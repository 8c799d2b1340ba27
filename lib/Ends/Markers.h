// The ops by which rules see a function's boundary, and move it. They exist
// only while the rules of `--io` run.

#ifndef TOSA_REWRITE_ENDS_MARKERS_H
#define TOSA_REWRITE_ENDS_MARKERS_H

#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpDefinition.h"

namespace tosa_rewrite::ends {

template <typename Concrete>
// NOLINTNEXTLINE(bugprone-crtp-constructor-accessibility): ops inherit them.
class Marker
    : public mlir::Op<Concrete, mlir::OpTrait::ZeroRegions,
                      mlir::OpTrait::OneResult, mlir::OpTrait::OneOperand> {
public:
  using Marker::Op::Op;

  static llvm::ArrayRef<llvm::StringRef> getAttributeNames() { return {}; }
};

/// Stands between an argument and its users.
struct InputOp : Marker<InputOp> {
  using Marker::Marker;
  static llvm::StringRef getOperationName() { return "ends.input"; }
};

/// Stands between a value and the return.
struct OutputOp : Marker<OutputOp> {
  using Marker::Marker;
  static llvm::StringRef getOperationName() { return "ends.output"; }
};

/// What the application does from now on: from an argument to the new input, or
/// from the new output to the old one.
struct MovedOp : Marker<MovedOp> {
  using Marker::Marker;
  static llvm::StringRef getOperationName() { return "ends.moved"; }
  static llvm::ArrayRef<llvm::StringRef> getAttributeNames();

  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): by design.
  mlir::LogicalResult verify();
};

struct EndsDialect : mlir::Dialect {
  explicit EndsDialect(mlir::MLIRContext *context);
  static llvm::StringRef getDialectNamespace() { return "ends"; }
};

} // namespace tosa_rewrite::ends

MLIR_DECLARE_EXPLICIT_TYPE_ID(tosa_rewrite::ends::InputOp)
MLIR_DECLARE_EXPLICIT_TYPE_ID(tosa_rewrite::ends::OutputOp)
MLIR_DECLARE_EXPLICIT_TYPE_ID(tosa_rewrite::ends::MovedOp)
MLIR_DECLARE_EXPLICIT_TYPE_ID(tosa_rewrite::ends::EndsDialect)

#endif
