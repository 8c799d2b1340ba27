#include "Observe/EndFacts.h"

#include "Natives/Numbers.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InterleavedRange.h"

using namespace mlir;
using llvm::formatv;
namespace json = llvm::json;

namespace tosa_rewrite {

EndFacts::EndFacts(const End &end)
    : function(func::FuncOp(end.function).getName()), title(end.title()),
      name(end.name), isOutput(end.isOutput),
      hasChanged(!end.movedBy.empty() || end.type() != end.formerType),
      position(end.position),
      type(formatv("{0}", getElementTypeOrSelf(end.type()))),
      wholeType(formatv("{0}", end.type())),
      formerType(formatv("{0}", end.formerType)), scaling(end.scaling),
      axisOrder(end.axisOrder) {
  if (auto tensor = dyn_cast<RankedTensorType>(end.type()))
    shape.emplace(tensor.getShape());
  if (auto quantized = dyn_cast<quant::UniformQuantizedType>(
          getElementTypeOrSelf(end.formerType))) {
    Scaling move = scaling.value_or(Scaling());
    scaling = {quantized.getScale() * move.scale,
               move.present(static_cast<double>(quantized.getZeroPoint()))};
  }
}

static json::Value toNumber(double value) {
  return std::isfinite(value) ? json::Value(value) : nullptr;
}

json::Value EndFacts::toJson() const {
  json::Value extents = nullptr, order = nullptr;
  if (shape) {
    extents = json::Array(llvm::map_range(*shape, [](int64_t extent) {
      return ShapedType::isDynamic(extent) ? nullptr : json::Value(extent);
    }));
    order = axisOrder.empty() ? json::Array(llvm::seq(shape->size()))
                              : json::Array(axisOrder);
  }
  Scaling numbers = scaling.value_or(Scaling{NAN, NAN, NAN});
  return json::Object{
      {"function", json::fixUTF8(function)},
      {"kind", isOutput ? "output" : "input"},
      {"position", position},
      {"name", name.empty() ? nullptr : json::Value(json::fixUTF8(name))},
      {"type", type},
      {"shape", std::move(extents)},
      {"scale", toNumber(numbers.scale)},
      {"zero_point", toNumber(numbers.zeroPoint)},
      {"former_zero_point", toNumber(numbers.formerZeroPoint)},
      {"wraps", numbers.wraps},
      {"axis_order", std::move(order)},
      {"former_type", formerType},
      {"changed", hasChanged}};
}

void EndFacts::print(raw_ostream &os) const {
  os << title << ": " << wholeType;
  if (scaling)
    os << llvm::format(", scale %.9g, zero point %.9g", scaling->scale,
                       scaling->zeroPoint);
  if (scaling && scaling->wraps)
    os << ", wraps out of range";
  if (!axisOrder.empty())
    os << ", axis order " << llvm::interleaved_array(axisOrder);
  if (!hasChanged)
    return;
  os << "; was " << formerType;
  if (scaling && scaling->formerZeroPoint != 0)
    os << llvm::format(", zero point %.9g", scaling->formerZeroPoint);
}

} // namespace tosa_rewrite
