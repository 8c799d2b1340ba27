#include "Tosa/Validator.h"

#include "Tosa/Inspection.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InterleavedRange.h"

using namespace mlir;

namespace tosa_rewrite::spec {

/// What holds of any tensor. False if it has no place in TOSA at all.
static bool checkTensor(Type type, const Level &level,
                        function_ref<void(Fault, const Twine &)> report) {
  auto tensor = dyn_cast<TensorType>(type);
  std::optional<Element> element = elementOf(type);
  if (!tensor || !element) {
    report(Fault::Type, llvm::formatv("has the type {0}, which TOSA 1.0 lacks",
                                      tensor ? tensor.getElementType() : type));
    return false;
  }
  if (!tensor.hasStaticShape())
    report(Fault::Dynamic, "has a shape that is not static");
  if (!tensor.hasRank())
    return true;
  if (tensor.getRank() > level.maxRank)
    report(Fault::Level, "has a rank past the " + Twine(level.maxRank) +
                             " of level " + level.name);
  uint64_t bytes = llvm::divideCeil(widthOf(*element), 8);
  for (int64_t extent : tensor.getShape())
    if (extent != ShapedType::kDynamic)
      bytes = llvm::SaturatingMultiply<uint64_t>(bytes, extent);
  if (bytes == 0)
    report(Fault::Error, "has an extent of 0");
  if (!llvm::isUIntN(level.maxLog2Size, bytes))
    report(Fault::Level, "has a tensor of 2^" + Twine(level.maxLog2Size) +
                             " bytes or more, past level " + level.name);
  return bytes != 0 && llvm::isUInt<63>(bytes);
}

static SmallVector<Type, 2> resultTypesOf(Operation *op) {
  if (auto variable = dyn_cast<tosa::VariableOp>(op))
    return {tosa::getVariableType(variable)};
  return llvm::to_vector<2>(op->getResultTypes());
}

static bool checkTensors(Inspection &op, TypeRange results) {
  bool areTosa = true;
  for (TypeRange types : {TypeRange(op.op->getOperandTypes()), results})
    for (Type type : types)
      areTosa &= isa<tosa::shapeType>(type) ||
                 checkTensor(type, op.level, [&](Fault fault, auto &cause) {
                   op.report(fault, true, cause);
                 });
  op.report(Fault::Type, computesOnUnsigned(op.op),
            "computes on an unsigned type, which TOSA 1.0 lacks");
  return areTosa;
}

static void inspect(Inspection &op) {
  SmallVector<Type, 2> results = resultTypesOf(op.op);
  const Operator &kind = op.kind;
  if (kind.takesList)
    op.limit(SymInt(op.op->getNumOperands() + 1) - kind.operands.size(),
             op.level.maxListSize, "a number of inputs");
  if (kind.givesList)
    op.limit(results.size(), op.level.maxListSize, "a number of outputs");
  if (checkTensors(op, results))
    op.run(results);
}

Violations Validator::check(Operation *op) {
  if (isa<tosa::YieldOp>(op))
    return {};
  const Operator *kind = findOperator(op->getName().getStringRef());
  if (!kind)
    return {{Fault::Type, "is not an op of TOSA 1.0"}};
  Inspection inspection(op, *kind, *this);
  inspect(inspection);
  for (Type each : op->getResultTypes()) {
    std::optional<SymList> declared = extentsOf(each);
    const std::optional<SymList> &shape = inspection.resultShape;
    if (declared && shape &&
        !llvm::equal(*declared, *shape, [](SymInt given, SymInt wanted) {
          return given == -1 || given == wanted;
        }))
      inspection.errorIf(
          true, llvm::formatv("gives the shape {0}, and not {1}",
                              llvm::interleaved_array(llvm::map_range(
                                  *shape, std::mem_fn(&SymInt::clamped))),
                              each));
  }
  return std::move(inspection.violations);
}

Violations Validator::checkEnd(Type type, bool isOutput) const {
  Violations found;
  if (!checkTensor(type, *target.level,
                   [&](Fault fault, const Twine &cause) {
                     found.push_back({fault, cause.str()});
                   }) ||
      !isOutput)
    return found;
  for (const Row &row : findOperator("tosa.identity")->rows)
    if (Features missing = row.needs & ~target.features;
        missing != 0 && row.columns[0] == elementOf(type))
      found.push_back({Fault::Feature, ("needs " + spell(missing) + " for " +
                                        nameOf(row.columns[0]))
                                           .str()});
  return found;
}

std::optional<Extents> Validator::infer(Operation *op) {
  Inspection inspection(op, *findOperator(op->getName().getStringRef()), *this);
  inspect(inspection);
  if (!inspection.resultShape ||
      llvm::any_of(
          inspection.violations,
          [](const Violation &each) { return each.fault != Fault::Dynamic; }) ||
      llvm::any_of(*inspection.resultShape,
                   [](SymInt each) { return each < 1 || each > INT32_MAX; }))
    return std::nullopt;
  return llvm::map_to_vector<6>(*inspection.resultShape,
                                std::mem_fn(&SymInt::clamped));
}

const Constant *Validator::constantOf(Value value) {
  auto op = value.getDefiningOp<tosa::ConstOp>();
  if (!op)
    return nullptr;
  auto [entry, isNew] = constants.try_emplace(op.getValues());
  if (isNew)
    entry->second = Constant::read(op.getValues());
  return entry->second.get();
}

static bool isUnsigned(Type type) {
  Type element = getElementTypeOrSelf(type);
  auto quantized = dyn_cast<quant::QuantizedType>(element);
  return quantized ? !quantized.isSigned() : element.isUnsignedInteger();
}

bool computesOnUnsigned(Operation *op) {
  if (auto rescale = dyn_cast<tosa::RescaleOp>(op))
    return (isUnsigned(rescale.getInput().getType()) &&
            !rescale.getInputUnsigned()) ||
           (isUnsigned(rescale.getType()) && !rescale.getOutputUnsigned());
  return (llvm::any_of(op->getOperandTypes(), isUnsigned) ||
          llvm::any_of(op->getResultTypes(), isUnsigned)) &&
         !isa<tosa::ConstOp, tosa::IdentityOp, tosa::ReshapeOp,
              tosa::TransposeOp, tosa::SliceOp, tosa::ConcatOp, tosa::PadOp,
              tosa::TileOp, tosa::ReverseOp>(op);
}

} // namespace tosa_rewrite::spec
