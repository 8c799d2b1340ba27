#include "Verify/Explore/Cases.h"

#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace tosa_rewrite::explore {

constexpr size_t enoughExtents = 2;
constexpr int64_t maxElementsRead = 32;

static bool isUsual(Type element) {
  return element.isF32() || element.isSignlessInteger();
}

Quality Quality::of(ModuleOp graph) {
  Quality quality;
  DenseSet<int64_t> extents;
  graph.walk([&](Operation *op) {
    DenseElementsAttr contents;
    if (matchPattern(op, m_Constant(&contents)) &&
        !contents.getElementType().isIndex()) {
      quality.isPlain &=
          contents.isSplat() || contents.size() <= maxElementsRead;
      quality.constants += !matchPattern(op, m_Zero()) &&
                           !matchPattern(op, m_One()) &&
                           !matchPattern(op, m_AnyZeroFloat()) &&
                           !matchPattern(op, m_OneFloat());
    }
    quality.ops += op->getNumOperands() != 0;
    quality.hasInput |=
        llvm::any_of(op->getOperands(), llvm::IsaPred<BlockArgument>);
    for (Type type : op->getOperandTypes()) {
      auto tensor = dyn_cast<TensorType>(type);
      if (!tensor)
        continue;
      quality.isPlain &=
          tensor.hasStaticShape() && isUsual(tensor.getElementType());
      if (!tensor.hasStaticShape())
        continue;
      extents.insert_range(tensor.getShape());
      quality.elements += tensor.getNumElements();
    }
  });
  extents.erase(1);
  quality.extents = std::min<size_t>(extents.size(), enoughExtents);
  return quality;
}

} // namespace tosa_rewrite::explore
