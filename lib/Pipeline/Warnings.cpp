#include "Pipeline/Warnings.h"

#include "Natives/Numbers.h"

using namespace mlir;

namespace tosa_rewrite {

uint64_t bytesOfConstant(Operation *op) {
  if (!op->hasTrait<OpTrait::ConstantLike>())
    return 0;
  auto type = dyn_cast<ShapedType>(op->getResult(0).getType());
  if (!type || !type.hasStaticShape() || !storageTypeOf(type).isIntOrFloat())
    return 0;
  return llvm::divideCeil(static_cast<uint64_t>(type.getNumElements()) *
                              storageTypeOf(type).getIntOrFloatBitWidth(),
                          8);
}

uint64_t countConstantBytes(Operation *scope) {
  uint64_t bytes = 0;
  scope->walk([&](Operation *op) { bytes += bytesOfConstant(op); });
  return bytes;
}

void warnIfGrown(Operation *scope, uint64_t constantBytesBefore) {
  // Many a rule needs a scalar or two, which are not worth a warning.
  constexpr uint64_t unnoticed = 64;
  if (uint64_t after = countConstantBytes(scope);
      after > constantBytesBefore + unnoticed)
    emitWarning(scope->getLoc())
        << "the constants have grown from " << constantBytesBefore << " to "
        << after << " bytes; -Dmax_growth limits what one fold may add";
}

SmallVector<BlockArgument> listUsedInputs(Operation *scope) {
  SmallVector<BlockArgument> inputs;
  scope->walk<WalkOrder::PreOrder>([&](func::FuncOp function) {
    if (function.isPublic())
      llvm::copy_if(function.getArguments(), std::back_inserter(inputs),
                    [](Value each) { return !each.use_empty(); });
    return WalkResult::skip();
  });
  return inputs;
}

void warnIfUnused(ArrayRef<BlockArgument> inputs) {
  std::vector<End> ends;
  for (BlockArgument input : inputs) {
    if (!input.use_empty())
      continue;
    auto function = cast<func::FuncOp>(input.getOwner()->getParentOp());
    if (ends.empty() || ends.front().function != function)
      ends = listEnds(function);
    emitWarning(input.getLoc())
        << ends[input.getArgNumber()].title()
        << " is no longer used; a back end may drop it, which moves those "
           "after it";
  }
}

void warnIfIdle(const EndRequest &request, ArrayRef<End> ends, Location place) {
  for (const std::string &name : request.io)
    if (llvm::none_of(ends, [&](const End &end) {
          return llvm::is_contained(end.movedBy, name);
        }))
      emitWarning(place) << "--io=" << name << " has found no end to move";
  auto hasBatch = [&](const End &end) {
    auto tensor = dyn_cast<RankedTensorType>(end.type());
    return tensor && tensor.getRank() != 0 &&
           (end.isOutput ? end.movedBy.empty() && tensor != end.formerType
                         : tensor.getDimSize(0) == request.batch);
  };
  if (request.batch && llvm::none_of(ends, hasBatch))
    emitWarning(place) << "--batch=" << *request.batch
                       << " has found no input whose first extent is dynamic";
}

} // namespace tosa_rewrite
