#include "Ends/Markers.h"

#include "Natives/Numbers.h"
#include "mlir/IR/TypeUtilities.h"

MLIR_DEFINE_EXPLICIT_TYPE_ID(tosa_rewrite::ends::InputOp)
MLIR_DEFINE_EXPLICIT_TYPE_ID(tosa_rewrite::ends::OutputOp)
MLIR_DEFINE_EXPLICIT_TYPE_ID(tosa_rewrite::ends::MovedOp)
MLIR_DEFINE_EXPLICIT_TYPE_ID(tosa_rewrite::ends::EndsDialect)

using namespace mlir;

namespace tosa_rewrite::ends {

EndsDialect::EndsDialect(MLIRContext *context)
    : Dialect(getDialectNamespace(), context, TypeID::get<EndsDialect>()) {
  addOperations<InputOp, OutputOp, MovedOp>();
}

ArrayRef<StringRef> MovedOp::getAttributeNames() {
  static const std::array<StringRef, 5> names = {
      "axis_order", "wraps", "scale", "zero_point", "former_zero_point"};
  return names;
}

LogicalResult MovedOp::verify() {
  for (StringRef name : getAttributeNames().drop_front(2))
    if (Attribute number = (*this)->getAttr(name);
        number && !isa<FloatAttr, IntegerAttr>(number))
      return emitOpError("needs a number for ") << name;
  auto present = dyn_cast<TensorType>((*this)->getResult(0).getType());
  auto former = dyn_cast<TensorType>(getOperand().getType());
  if (!present || !former)
    return emitOpError("takes and gives tensors");
  Attribute order = (*this)->getAttr("axis_order");
  if (!order)
    return succeeded(verifyCompatibleShape(present, former))
               ? success()
               : emitOpError("changes the shape, and has no axis_order");
  std::optional<IntList> axes = asList(order);
  if (!axes || !present.hasRank() || !former.hasRank() ||
      present.getRank() != former.getRank() ||
      axes->size() != present.getShape().size() ||
      !isPermutation(SymList(ArrayRef(*axes))))
    return emitOpError("needs each axis once in axis_order");
  return success();
}

} // namespace tosa_rewrite::ends
