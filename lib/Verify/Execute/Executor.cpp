#include "Verify/Execute/Executor.h"

#include "Support/OwnOps.h"
#include "Support/Places.h"
#include "Verify/Execute/RoundingErrors.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace tosa_rewrite::check {

/// A loop or a recursion that goes on past these is taken for endless.
constexpr uint64_t maxBlocksRun = 1 << 17;
constexpr unsigned maxDepth = 200;

Type Invocation::element() const {
  Type own = executedElementOf(op->getResult(0).getType());
  return on.computesInDouble && formatOf(own)
             ? Float64Type::get(own.getContext())
             : own;
}

int64_t Invocation::integer(StringRef attribute) const {
  auto value = op->getAttrOfType<IntegerAttr>(attribute);
  return value ? value.getValue().getSExtValue() : 0;
}

Extents Invocation::integers(StringRef attribute) const {
  if (auto narrow = op->getAttrOfType<DenseI32ArrayAttr>(attribute))
    return Extents(narrow.asArrayRef());
  return Extents(op->getAttrOfType<DenseI64ArrayAttr>(attribute).asArrayRef());
}

Extents Invocation::numbers(size_t operand) const {
  return on.numbersOf(operands[operand]);
}

bool Invocation::ignoresNaN() const {
  auto mode = op->getAttrOfType<tosa::NanPropagationModeAttr>("nan_mode");
  return mode && mode.getValue() == tosa::NanPropagationMode::IGNORE;
}

void Meanings::add(StringRef name,
                   std::function<Tensor(const Invocation &)> meaning) {
  table[name] = [meaning = std::move(meaning)](const Invocation &op) {
    return Tensors{meaning(op)};
  };
}

const Meanings::Meaning *Meanings::of(Operation *op) {
  static const Meanings all = [] {
    Meanings meanings;
    for (auto add :
         {addElementwiseOps, addMovementOps, addShapeOps, addWindowOps,
          addReductionOps, addControlOps, addScalarOps, addTensorOps})
      add(meanings);
    return meanings;
  }();
  auto found = all.table.find(op->getName().getStringRef());
  return found == all.table.end() ? nullptr : &found->second;
}

Tensor Executor::constant(Attribute contents) {
  std::optional<Tensor> tensor = readConstant(contents);
  if (!tensor)
    halt(Stop::Unsupported, "has contents that are elided, or too large");
  return tensor && reserve(tensor->shape) ? *tensor : empty();
}

bool Executor::isTrue(const Tensor &condition) {
  Extents numbers = numbersOf(condition);
  return expect(numbers.size() == 1, "has a condition that is no scalar") &&
         numbers[0] != 0;
}

void Executor::bind(ValueRange variables, ArrayRef<Tensor> tensors) {
  if (!expect(variables.size() == tensors.size(),
              "has too few or too many values"))
    return;
  for (auto [variable, tensor] : llvm::zip(variables, tensors)) {
    auto type = dyn_cast<RankedTensorType>(variable.getType());
    if (type && failed(verifyCompatibleShape(type.getShape(), tensor.shape)))
      return halt(Stop::Misfit,
                  llvm::formatv("gives {0} for {1}", tensor.type(), type));
    Type element = executedElementOf(variable.getType());
    if (formatOf(element) != formatOf(tensor.element))
      return halt(Stop::Unsupported, "is not defined for these types");
    (values[variable] = tensor).element = element;
  }
}

/// The operands, of which it forgets those that nothing else needs.
Tensors Executor::take(Operation &op) {
  Tensors operands;
  for (Value operand : op.getOperands()) {
    auto found = values.find(operand);
    if (found == values.end()) {
      halt(Stop::Unsupported, "uses a value that is not yet defined");
      break;
    }
    operands.push_back(found->second);
    if (depth == 1 && operand.hasOneUse() &&
        operand.getParentBlock() == op.getBlock())
      values.erase(found);
  }
  return operands;
}

void Executor::haltAtUnknown(Operation &op) {
  halt(Stop::Unsupported,
       hasMeaning(&op) ? "cannot be executed, as none of its meanings fits it"
                       : "cannot be executed, as it has no meaning");
}

void Executor::execute(Operation &op) {
  const Meanings::Meaning *meaning = Meanings::of(&op);
  if (!meaning)
    haltAtUnknown(op);
  else if (!llvm::all_of(op.getResultTypes(), executedElementOf))
    halt(Stop::Unsupported, "cannot be executed");
  Invocation invocation{*this, &op, take(op)};
  if (meaning && stop == Stop::None) {
    Tensors results = (*meaning)(invocation);
    if (boundsErrors && stop == Stop::None)
      boundRoundingErrors(invocation, results);
    bind(op.getResults(), results);
    if (incidents && stop == Stop::None)
      incidents->noteOp(op.getName().getStringRef(), invocation.operands,
                        results);
  }
  if (stop != Stop::None && !StringRef(reason).contains("' op "))
    reason = llvm::formatv("{0}: '{1}' op {2}", placeOf(op.getLoc()),
                           op.getName(), reason);
}

Tensors Executor::run(Region &region, ArrayRef<Tensor> arguments) {
  llvm::SaveAndRestore nested(depth, depth + 1);
  Tensors passed(arguments);
  for (Block *block = &region.front(); stop == Stop::None;) {
    if (++blocksRun > maxBlocksRun || depth > maxDepth)
      halt(Stop::Endless, "does not end");
    if (!llvm::all_of(block->getArgumentTypes(), executedElementOf))
      halt(Stop::Unsupported, "has arguments that cannot be executed");
    bind(block->getArguments(), passed);
    for (Operation &op : block->without_terminator())
      if (stop == Stop::None)
        execute(op);
    Operation &last = block->back();
    passed = take(last);
    if (last.getNumSuccessors() == 0 || stop != Stop::None)
      break;
    StringRef name = last.getName().getStringRef();
    if (name != "cf.br" && name != "cf.cond_br")
      halt(Stop::Unsupported, name + " cannot be executed");
    bool isSecond = name == "cf.cond_br" && !isTrue(passed[0]);
    block = last.getSuccessor(isSecond ? 1 : 0);
    size_t count = block->getNumArguments(), skipped = name == "cf.br" ? 0 : 1;
    passed = Tensors(
        isSecond ? ArrayRef(passed).take_back(count)
                 : ArrayRef(passed).drop_front(skipped).take_front(count));
  }
  return stop == Stop::None ? passed : Tensors();
}

Tensors Executor::call(StringRef function, ArrayRef<Tensor> arguments) {
  auto callee = dyn_cast_if_present<CallableOpInterface>(
      SymbolTable::lookupNearestSymbolFrom(
          scope, StringAttr::get(scope->getContext(), function)));
  if (!callee || !callee.getCallableRegion()) {
    halt(Stop::Unsupported, "calls @" + function + ", which has no body");
    return {};
  }
  DenseMap<Value, Tensor> callers;
  values.swap(callers);
  Tensors results = run(*callee.getCallableRegion(), arguments);
  values.swap(callers);
  return results;
}

} // namespace tosa_rewrite::check
