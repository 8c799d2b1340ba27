#include "Tosa/Inference.h"

#include "Support/Untrusted.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Traits.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace tosa_rewrite::spec {

static bool takes(const Operator &kind, const Row &row, TypeRange operands) {
  return llvm::all_of(llvm::seq(operands.size()), [&](size_t index) {
    const Port &port = kind.operand(index);
    return !port.hasColumn() ||
           row.columns[port.column - 'A'] == elementOf(operands[index]);
  });
}

Type inferElement(const Operator &kind, TypeRange operands) {
  if (operands.empty() || kind.operands.empty() || kind.results.empty() ||
      !kind.results[0].hasColumn())
    return {};
  char column = kind.results[0].column;
  for (auto [index, type] : llvm::enumerate(operands))
    if (kind.operand(index).column == column)
      return getElementTypeOrSelf(type);
  llvm::SmallSetVector<Element, 4> fitting, all;
  bool mayKeep = false;
  for (const Row &row : kind.rows) {
    Element result = row.columns[column - 'A'];
    all.insert(result);
    mayKeep |= result == row.columns[0];
    if (takes(kind, row, operands))
      fitting.insert(result);
  }
  if (const auto &open = fitting.empty() ? all : fitting; open.size() == 1)
    return typeOf(open.front(), operands[0].getContext());
  // For a type that TOSA lacks, such as f64, the result has the type of the
  // operand, as it does for the widest types that TOSA has.
  return fitting.empty() && mayKeep ? getElementTypeOrSelf(operands[0])
                                    : Type();
}

/// The dialect divides by these, and reads past their end, even in a verifier.
static bool hasUsableShapes(Operation *op) {
  for (Value operand : op->getOperands()) {
    auto shape = operand.getDefiningOp<tosa::ConstShapeOp>();
    if (!shape || !shape.getValuesAttr() ||
        !shape.getValuesAttr().getElementType().isIndex())
      continue;
    auto entries = llvm::to_vector(shape.getValuesAttr().getValues<int64_t>());
    auto input = dyn_cast<RankedTensorType>(op->getOperand(0).getType());
    if (!llvm::all_of(entries, llvm::isInt<32>) ||
        (isa<tosa::ReshapeOp>(op) && llvm::is_contained(entries, 0)) ||
        (isa<tosa::PadOp>(op) && input &&
         entries.size() != 2 * input.getShape().size())) {
      op->emitOpError("cannot take the shape [") << entries << "]";
      return false;
    }
  }
  return true;
}

bool isFitForInference(Operation *op) {
  return (llvm::is_contained(op->getOperands(), Value()) ||
          hasUsableShapes(op)) &&
         succeeded(verifyUntrusted(op));
}

/// The dialect gives up on a dynamic extent that meets a static one.
static ShapedTypeComponents broadcastOf(Operation *op, const Operator &kind) {
  SmallVector<int64_t> whole;
  for (auto [port, type] : llvm::zip(kind.operands, op->getOperandTypes())) {
    auto tensor = dyn_cast<RankedTensorType>(type);
    if (!port.isConstant &&
        (!tensor || !OpTrait::util::getBroadcastedShape(
                        SmallVector<int64_t>(whole), tensor.getShape(), whole)))
      return {};
  }
  return {whole};
}

/// The dialect counts channels by the bias where the weights do not tell, but a
/// bias of one element serves any number.
static void doubtChannels(Operation *op, const Operator &kind,
                          ShapedTypeComponents &shape) {
  std::optional<size_t> weight = kind.findOperand("weight");
  if (!weight || !shape.hasRank() || shape.getDims().back() != 1 ||
      cast<ShapedType>(op->getOperand(*weight).getType()).hasStaticShape())
    return;
  SmallVector<int64_t> extents(shape.getDims());
  extents.back() = ShapedType::kDynamic;
  shape = {extents};
}

std::optional<SmallVector<ShapedTypeComponents>> inferShapes(Operation *op) {
  auto inferring = dyn_cast<InferShapedTypeOpInterface>(op);
  SmallVector<ShapedTypeComponents> shapes;
  UntrustedInput untrusted;
  if (!inferring ||
      failed(inferring.inferReturnTypeComponents(
          op->getContext(), op->getLoc(), op->getOperands(),
          op->getDiscardableAttrDictionary(), op->getPropertiesStorage(),
          op->getRegions(), shapes)) ||
      shapes.size() != op->getNumResults())
    return std::nullopt;
  const Operator *kind = findOperator(op->getName().getStringRef());
  if (kind && op->hasTrait<OpTrait::tosa::TosaElementwiseOperator>() &&
      !shapes[0].hasRank())
    shapes[0] = broadcastOf(op, *kind);
  else if (kind && !shapes.empty())
    doubtChannels(op, *kind, shapes[0]);
  return shapes;
}

} // namespace tosa_rewrite::spec
