#include "Tosa/Inspection.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace tosa_rewrite::spec {

/// Broadcasting two small constants can make any number of pairs.
constexpr int64_t maxElementsInspected = 1 << 24;

Element Inspection::element(size_t operand) const {
  return *elementOf(op->getOperand(operand).getType());
}

Element Inspection::resultElement() const {
  return *elementOf(op->getResult(0).getType());
}

ArrayRef<int64_t> Inspection::shape(size_t operand) const {
  return cast<RankedTensorType>(op->getOperand(operand).getType()).getShape();
}

const Constant *Inspection::constant(size_t operand) const {
  return validator.constantOf(op->getOperand(operand));
}

std::optional<WideList> Inspection::entries(size_t operand, size_t length) {
  auto constant = op->getOperand(operand).getDefiningOp<tosa::ConstShapeOp>();
  if (report(Fault::Dynamic, !constant, "takes a shape that is no constant"))
    return std::nullopt;
  WideList found;
  for (const APInt &each : constant.getValues())
    found.push_back(each.getSExtValue());
  // MLIR stores the shape of rank 0 as one entry, or as none.
  found.resize(cast<tosa::shapeType>(constant.getType()).getRank());
  if (errorIf(found.size() != length, "takes a shape of " +
                                          Twine(found.size()) +
                                          " entries for " + Twine(length)))
    return std::nullopt;
  return found;
}

WideList Inspection::list(StringRef attribute) {
  Attribute value = op->getAttr(attribute);
  if (auto narrow = dyn_cast<DenseI32ArrayAttr>(value))
    return WideList(narrow.asArrayRef());
  ArrayRef<int64_t> wide = cast<DenseI64ArrayAttr>(value);
  errorIf(!llvm::all_of(wide, llvm::isInt<32>),
          "has a " + attribute + " that does not fit 32 bits");
  return llvm::map_to_vector<6>(wide, [](int64_t each) -> Wide {
    return std::clamp<int64_t>(each, INT32_MIN, INT32_MAX);
  });
}

bool Inspection::flag(StringRef attribute) const {
  return op->getAttrOfType<BoolAttr>(attribute).getValue();
}

bool Inspection::report(Fault fault, bool condition, const Twine &cause) {
  if (condition && llvm::none_of(violations, [&](const Violation &earlier) {
        return earlier.cause == cause.str();
      }))
    violations.push_back({fault, cause.str()});
  return condition;
}

void Inspection::limit(Wide value, int64_t most, StringRef what) {
  report(Fault::Level, value > most,
         "has " + what + " past the " + Twine(most) + " of level " +
             level.name);
}

void Inspection::needs(Features features, const Twine &what) {
  if (Features missing = features & ~validator.target.features)
    report(Fault::Feature, true, "needs " + spell(missing) + what);
}

bool Inspection::failsOnConstants(size_t count,
                                  function_ref<bool(ArrayRef<double>)> holds) {
  if (!resultShape || !llvm::all_of(llvm::seq(count), [&](size_t operand) {
        return op->getOperand(operand).getDefiningOp<tosa::ConstOp>();
      }))
    return false;
  // A splat is the same along each axis.
  Extents varying(resultShape->size(), 1);
  for (size_t operand : llvm::seq(count)) {
    if (!constant(operand))
      return false;
    if (constant(operand)->numbers.size() > 1)
      for (auto [extent, own] : llvm::zip(varying, shape(operand)))
        extent = std::max(extent, own);
  }
  int64_t total = 1;
  for (int64_t extent : varying)
    total = std::min(total * extent, maxElementsInspected);
  SmallVector<double, 2> elements(count);
  for (int64_t position : llvm::seq(total)) {
    for (size_t operand : llvm::seq(count)) {
      int64_t rest = position, index = 0, stride = 1;
      for (auto [extent, own] :
           llvm::zip(llvm::reverse(varying), llvm::reverse(shape(operand)))) {
        index += rest % extent % own * stride;
        stride *= std::min(own, extent);
        rest /= extent;
      }
      elements[operand] = (*constant(operand))[index];
    }
    if (!holds(elements))
      return true;
  }
  return false;
}

std::string spell(ArrayRef<Wide> list) {
  auto numbers = llvm::map_to_vector(list, [](Wide each) {
    return std::to_string(
        static_cast<int64_t>(std::clamp<Wide>(each, INT64_MIN, INT64_MAX)));
  });
  return "[" + llvm::join(numbers, ", ") + "]";
}

} // namespace tosa_rewrite::spec
