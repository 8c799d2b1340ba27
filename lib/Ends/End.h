// An end is an input or an output of a model. `listEnds` finds them before any
// rule runs, and each then records how `--io` has changed it, which the
// application needs to know.

#ifndef TOSA_REWRITE_ENDS_END_H
#define TOSA_REWRITE_ENDS_END_H

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"

namespace tosa_rewrite {

/// former = scale * (present - zeroPoint) + formerZeroPoint
struct Scaling {
  double scale = 1, zeroPoint = 0, formerZeroPoint = 0;
  /// Whether a number past the present type wraps, and does not saturate.
  bool wraps = false;

  double former(double present) const {
    return (scale * (present - zeroPoint)) + formerZeroPoint;
  }
  double present(double former) const {
    return ((former - formerZeroPoint) / scale) + zeroPoint;
  }
};

struct End {
  mlir::func::FuncOp function;
  bool isOutput = false;
  unsigned position = 0;
  /// Empty if the front end gave none.
  std::string name = {};
  mlir::Type formerType = {};
  std::optional<Scaling> scaling = {};
  /// Which former axis each axis is. Empty if none has moved.
  llvm::SmallVector<int64_t> axisOrder = {};
  /// The rules that have moved it, as `--io` names them.
  llvm::SmallVector<std::string, 1> movedBy = {};

  mlir::Type type() const;
  /// Such as `input 0 'image' of @main`.
  std::string title() const;
};

/// The inputs of `function`, and then its outputs.
std::vector<End> listEnds(mlir::func::FuncOp function);
/// Those of each function that an application calls: it is public, has a body,
/// and nothing in the module names it.
std::vector<End> listEnds(mlir::ModuleOp module);

/// The functions of `ends`, each once.
llvm::SmallVector<mlir::func::FuncOp> functionsOf(llvm::ArrayRef<End> ends);

} // namespace tosa_rewrite

#endif
