#include "Tosa/Inspection.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace tosa_rewrite::spec {

/// Broadcasting two small constants can make any number of pairs.
constexpr int64_t maxElementsInspected = 1 << 24;

Inspection::Inspection(Operation *op, const Operator &kind,
                       Validator &validator)
    : op(op), kind(kind), level(*validator.target.level), validator(validator) {
  for (Type type : op->getOperandTypes())
    shapes.push_back(extentsOf(type));
}

bool Inspection::checkElements(TypeRange results) {
  SmallVector<std::pair<char, std::optional<Element>>, 8> found;
  auto note = [&](const Port &port, Type type) {
    if (port.hasColumn())
      found.emplace_back(port.column, elementOf(type));
  };
  for (auto [index, type] : llvm::enumerate(op->getOperandTypes()))
    note(kind.operand(index), type);
  for (auto [index, type] : llvm::enumerate(results))
    note(kind.result(index), type);
  if (kind.accumulator != 0)
    note({"", kind.accumulator},
         cast<TypeAttr>(attribute("acc_type")).getValue());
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
    return !report(Fault::Type, true, "is not in TOSA 1.0" + spellTypes());
  if ((row->needs & ~validator.target.features) != 0)
    needs(row->needs, spellTypes());
  return true;
}

/// Whether the operands have the ranks, and the extents in common, that their
/// ports ask for.
bool Inspection::checkShapes() {
  llvm::SmallDenseMap<char, SymInt> named{{'1', 1}};
  auto isDynamic = [](SymInt extent) { return extent.known() == -1; };
  for (auto [index, operand, shape] :
       llvm::enumerate(op->getOperands(), shapes)) {
    const Port &port = kind.operand(index);
    if (port.isConstant && !operand.getDefiningOp<tosa::ConstOp>())
      needs(ExtDynamic, ", as its operand " + Twine(index) + " is no constant");
    isStatic &= shape ? llvm::none_of(*shape, isDynamic)
                      : !isa<TensorType>(operand.getType());
    if (!shape || port.axes == "*")
      continue;
    if (errorIf(port.hasFixedRank() ? shape->size() != port.axes.size()
                                    : shape->empty(),
                "cannot take rank " + Twine(shape->size()) +
                    " for its operand " + Twine(index)))
      return false;
    for (size_t axis : llvm::seq(port.hasFixedRank() ? shape->size() : 0)) {
      SymInt extent = (*shape)[axis];
      if (port.axes[axis] == '.' || isDynamic(extent))
        continue;
      SymInt wanted = named.try_emplace(port.axes[axis], extent).first->second;
      if (errorIf(extent != wanted,
                  "needs an extent of " + Twine(wanted.clamped()) +
                      " along axis " + Twine(axis) + " of its operand " +
                      Twine(index) + ", and has " + Twine(extent.clamped())))
        return false;
    }
  }
  return true;
}

void Inspection::run(TypeRange results) {
  if (checkElements(results) && checkShapes() && kind.inspect)
    kind.inspect(*this);
}

Element Inspection::element(size_t operand) const {
  return *elementOf(op->getOperand(operand).getType());
}

Element Inspection::resultElement() const {
  return *elementOf(op->getResult(0).getType());
}

const Constant *Inspection::constant(size_t operand) const {
  return validator.constantOf(op->getOperand(operand));
}

std::optional<SymList> Inspection::entriesOf(size_t operand) {
  auto constant = op->getOperand(operand).getDefiningOp<tosa::ConstShapeOp>();
  if (!constant)
    return std::nullopt;
  SymList found;
  for (const APInt &each : constant.getValues())
    found.push_back(each.getSExtValue());
  return found;
}

std::optional<SymList> Inspection::entries(size_t operand, size_t length) {
  std::optional<SymList> found = entriesOf(operand);
  report(Fault::Dynamic, !found, "takes a shape that is no constant");
  if (!found)
    return std::nullopt;
  // MLIR stores the shape of rank 0 as one entry, or as none.
  found->resize(
      cast<tosa::shapeType>(op->getOperand(operand).getType()).getRank());
  if (errorIf(found->size() != length, "takes a shape of " +
                                           Twine(found->size()) +
                                           " entries for " + Twine(length)))
    return std::nullopt;
  return found;
}

SymInt Inspection::integer(StringRef name) {
  Attribute value = attribute(name);
  SymInt number = cast<IntegerAttr>(formOf(value)).getValue().getSExtValue();
  fillInTerms(value, number);
  return number;
}

SymList Inspection::list(StringRef name) {
  Attribute value = attribute(name);
  auto narrow = dyn_cast<DenseI32ArrayAttr>(formOf(value));
  SymList found =
      narrow ? SymList(narrow.asArrayRef())
             : SymList(cast<DenseI64ArrayAttr>(formOf(value)).asArrayRef());
  fillInTerms(value, found);
  // To a proof this is a limit like those of a level, and so is left aside.
  errorIf(!allOf(found,
                 [](SymInt each) {
                   return each.term() != 0 || llvm::isInt<32>(each.clamped());
                 }),
          "has a " + name + " that does not fit 32 bits");
  return found;
}

SymInt Inspection::isAtMost(StringRef low, StringRef high) {
  auto numberOf = [&](StringRef name) {
    Attribute bound = attribute(name);
    return isa<FloatAttr>(bound)
               ? cast<FloatAttr>(bound).getValueAsDouble()
               : cast<IntegerAttr>(bound).getValue().signedRoundToDouble();
  };
  return numberOf(low) <= numberOf(high);
}

std::optional<SymInt> Inspection::holds(size_t operand, int64_t number) {
  const Constant *values = constant(operand);
  if (!values)
    return std::nullopt;
  return values->isWithin(static_cast<double>(number),
                          static_cast<double>(number));
}

bool Inspection::report(Fault fault, SymInt condition, const Twine &cause) {
  if (condition && llvm::none_of(violations, [&](const Violation &earlier) {
        return earlier.cause == cause.str();
      }))
    violations.push_back({fault, cause.str()});
  return static_cast<bool>(condition);
}

void Inspection::limit(SymInt value, int64_t most, StringRef what) {
  report(Fault::Level, value > most,
         "has " + what + " past the " + Twine(most) + " of level " +
             level.name);
}

std::optional<SymInt> Inspection::divideExactly(SymInt dividend, SymInt divisor,
                                                const Twine &cause) {
  if (errorIf((dividend < 0) | (dividend % divisor != 0), cause))
    return std::nullopt;
  return dividend / divisor;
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
        extent = std::max(extent, own.clamped());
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
        index += rest % extent % own.clamped() * stride;
        stride *= std::min(own.clamped(), extent);
        rest /= extent;
      }
      elements[operand] = (*constant(operand))[index];
    }
    if (!holds(elements))
      return true;
  }
  return false;
}

} // namespace tosa_rewrite::spec
