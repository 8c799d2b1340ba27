#include "Rewrite/Observer.h"

#include "Support/OwnOps.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

namespace tosa_rewrite {

llvm::SmallSetVector<Operation *, 8> Firing::dyingOps(size_t limit) const {
  llvm::SmallSetVector<Operation *, 8> dying(llvm::from_range, removed);
  for (size_t i = 0; i < dying.size(); ++i)
    for (Value operand : dying[i]->getOperands())
      if (Operation *producer = operand.getDefiningOp();
          producer && dying.size() < limit &&
          llvm::all_of(producer->getUsers(),
                       [&](Operation *user) { return dying.contains(user); }) &&
          (wouldOpBeTriviallyDead(producer) || hasMeaning(producer)))
        dying.insert(producer);
  return dying;
}

} // namespace tosa_rewrite
