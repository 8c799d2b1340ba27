#include "Tosa/Validator.h"

#include "Tosa/Inspection.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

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

static bool checkRow(Inspection &op, TypeRange results) {
  const Operator &kind = op.kind;
  SmallVector<std::pair<char, std::optional<Element>>, 8> found;
  auto note = [&](const Port &port, Type type) {
    if (port.hasColumn())
      found.emplace_back(port.column, elementOf(type));
  };
  for (auto [index, type] : llvm::enumerate(op.op->getOperandTypes()))
    note(kind.operand(index), type);
  for (auto [index, type] : llvm::enumerate(results))
    note(kind.result(index), type);
  if (kind.accumulator != 0)
    note({"", kind.accumulator},
         op.op->getAttrOfType<TypeAttr>("acc_type").getValue());
  auto row = llvm::find_if(kind.rows, [&](const Row &each) {
    return llvm::all_of(found, [&](auto port) {
      return each.columns[port.first - 'A'] == port.second;
    });
  });
  auto spellTypes = [&] {
    llvm::SetVector<StringRef> names;
    for (auto [column, element] : found)
      names.insert(element ? nameOf(*element) : "another type");
    return names.empty() ? "" : " for " + llvm::join(names, " with ");
  };
  if (row == kind.rows.end())
    return !op.report(Fault::Type, true, "is not in TOSA 1.0" + spellTypes());
  if ((row->needs & ~op.features()) != 0)
    op.needs(row->needs, spellTypes());
  return true;
}

/// Whether the operands have the ranks, and the extents in common, that their
/// ports ask for.
static bool checkOperands(Inspection &op) {
  std::array<int64_t, 26> named{};
  for (auto [index, operand] : llvm::enumerate(op.op->getOperands())) {
    const Port &port = op.kind.operand(index);
    if (port.isConstant && !operand.getDefiningOp<tosa::ConstOp>())
      op.needs(ExtDynamic,
               ", as its operand " + Twine(index) + " is no constant");
    auto type = dyn_cast<TensorType>(operand.getType());
    op.isStatic &= !type || type.hasStaticShape();
    if (!type || !type.hasRank() || port.axes == "*")
      continue;
    if (op.errorIf(port.hasFixedRank()
                       ? type.getShape().size() != port.axes.size()
                       : type.getRank() == 0,
                   "cannot take rank " + Twine(type.getRank()) +
                       " for its operand " + Twine(index)))
      return false;
    for (auto [axis, name, extent] : llvm::enumerate(
             port.hasFixedRank() ? port.axes : "",
             port.hasFixedRank() ? type.getShape() : ArrayRef<int64_t>())) {
      if (name == '.' || extent == ShapedType::kDynamic)
        continue;
      int64_t one = 1, &wanted = name == '1' ? one : named[name - 'a'];
      wanted = wanted == 0 ? extent : wanted;
      if (op.errorIf(extent != wanted, "needs an extent of " + Twine(wanted) +
                                           " along axis " + Twine(axis) +
                                           " of its operand " + Twine(index) +
                                           ", and has " + Twine(extent)))
        return false;
    }
  }
  return true;
}

static void inspect(Inspection &op) {
  SmallVector<Type, 2> results = resultTypesOf(op.op);
  const Operator &kind = op.kind;
  if (kind.takesList)
    op.limit(op.op->getNumOperands() + 1 - Wide(kind.operands.size()),
             op.level.maxListSize, "a number of inputs");
  if (kind.givesList)
    op.limit(results.size(), op.level.maxListSize, "a number of outputs");
  if (checkTensors(op, results) && checkRow(op, results) && checkOperands(op) &&
      kind.inspect)
    kind.inspect(op);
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
    auto type = dyn_cast<RankedTensorType>(each);
    const std::optional<WideList> &shape = inspection.resultShape;
    if (type && shape &&
        !llvm::equal(type.getShape(), *shape, [](int64_t given, Wide wanted) {
          return given == ShapedType::kDynamic || given == wanted;
        }))
      inspection.errorIf(true, llvm::formatv("gives the shape {0}, and not {1}",
                                             spell(*shape), type));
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
                   [](Wide each) { return each < 1 || each > INT32_MAX; }))
    return std::nullopt;
  return llvm::to_vector_of<int64_t, 6>(*inspection.resultShape);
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
