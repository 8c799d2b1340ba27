// Finds every op that the destination of a recipe does not accept.

#ifndef TOSA_REWRITE_REWRITE_GATE_H
#define TOSA_REWRITE_REWRITE_GATE_H

#include "Rewrite/Driver.h"
#include "llvm/ADT/MapVector.h"

namespace tosa_rewrite {

class GateCheck {
public:
  /// Checks the list of ops, and the profiles and the level.
  GateCheck(mlir::ModuleOp module, const Recipe::Gate &gate);

  /// Notes what the rules refuse. They change nothing.
  void applyRules(Bytecode &bytecode, mlir::DictionaryAttr parameters,
                  const llvm::DenseSet<const Rule *> &disabled,
                  llvm::ArrayRef<Observer *> observers);

  /// Reports each cause once, with its count and places.
  mlir::LogicalResult finish();

private:
  void checkOps();
  void checkSpecification();
  void add(const llvm::Twine &cause, mlir::Location place);

  mlir::ModuleOp module;
  const Recipe::Gate &gate;
  llvm::MapVector<std::string, llvm::SmallVector<mlir::Location>,
                  std::map<std::string, unsigned>>
      offenders;
};

} // namespace tosa_rewrite

#endif
