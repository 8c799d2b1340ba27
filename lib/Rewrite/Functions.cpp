#include "Rewrite/Functions.h"

#include "Natives/Subgraphs.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;

namespace tosa_rewrite {

SmallVector<Operation *> &OutlinedFunctions::namesakesOf(Operation *function) {
  return functions[{function->getDiscardableAttr(outlinedMark),
                    cast<func::FuncOp>(function).getFunctionType()}];
}

OutlinedFunctions::OutlinedFunctions(ModuleOp module) : symbols(module) {
  for (auto function : module.getOps<func::FuncOp>())
    if (function->hasAttr(outlinedMark))
      namesakesOf(function).push_back(function);
}

StringAttr OutlinedFunctions::adopt(OwningOpRef<Operation *> function,
                                    ConstantStore &constants) {
  SmallVector<Operation *> &namesakes = namesakesOf(*function);
  for (Operation *other : namesakes)
    if (OperationEquivalence::isRegionEquivalentTo(
            &other->getRegion(0), &function->getRegion(0),
            OperationEquivalence::IgnoreLocations))
      return SymbolTable::getSymbolName(other);
  namesakes.push_back(*function);
  function->walk([&](Operation *op) { constants.noteCreated(op); });
  return symbols.insert(function.release());
}

void dropBodies(ModuleOp module) {
  DenseSet<StringAttr> called;
  module.walk([&](Operation *op) {
    op->removeDiscardableAttr(bodyAttribute);
    if (auto call = dyn_cast<func::CallOp>(op))
      called.insert(call.getCalleeAttr().getAttr());
  });
  for (auto function :
       llvm::make_early_inc_range(module.getOps<func::FuncOp>()))
    if (function->hasAttr(outlinedMark) &&
        !called.contains(function.getSymNameAttr()))
      function.erase();
}

} // namespace tosa_rewrite
