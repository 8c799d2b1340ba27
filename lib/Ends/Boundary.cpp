#include "Ends/Boundary.h"

#include "Ends/Markers.h"
#include "Natives/Numbers.h"

using namespace mlir;

namespace tosa_rewrite {

/// Null if the function can end in several places.
static Operation *returnOf(func::FuncOp function) {
  return function.getBody().hasOneBlock()
             ? dyn_cast<func::ReturnOp>(function.front().back())
             : nullptr;
}

static bool isOpenTo(const End &end, StringRef rules) {
  return returnOf(end.function) && !llvm::is_contained(end.movedBy, rules);
}

void openBoundary(ArrayRef<End> ends, StringRef rules) {
  for (const End &end : ends) {
    func::FuncOp function = end.function;
    if (!isOpenTo(end, rules))
      continue;
    Operation *last = returnOf(function);
    OpBuilder builder(last);
    Value value = end.isOutput ? last->getOperand(end.position)
                               : function.getArgument(end.position);
    OperationState state(value.getLoc(),
                         end.isOutput ? ends::OutputOp::getOperationName()
                                      : ends::InputOp::getOperationName(),
                         value, value.getType());
    if (!end.isOutput)
      builder.setInsertionPointAfterValue(value);
    Operation *marker = builder.create(state);
    if (end.isOutput)
      last->setOperand(end.position, marker->getResult(0));
    else
      value.replaceAllUsesExcept(marker->getResult(0), marker);
  }
}

static std::optional<double> numberOf(Operation *moved, StringRef name) {
  if (auto real = moved->getAttrOfType<FloatAttr>(name))
    return real.getValueAsDouble();
  if (auto whole = moved->getAttrOfType<IntegerAttr>(name))
    return whole.getValue().roundToDouble(!whole.getType().isUnsignedInteger());
  return std::nullopt;
}

static void noteMove(End &end, Operation *moved, StringRef rules) {
  end.movedBy.emplace_back(rules);
  if (std::optional<double> scale = numberOf(moved, "scale")) {
    Scaling outer = end.scaling.value_or(Scaling());
    end.scaling = {
        outer.scale * *scale, numberOf(moved, "zero_point").value_or(0),
        outer.former(numberOf(moved, "former_zero_point").value_or(0)),
        moved->getAttr("wraps") == BoolAttr::get(moved->getContext(), true)};
  }
  if (Attribute order = moved->getAttr("axis_order"))
    end.axisOrder = llvm::map_to_vector(
        asList(order).value_or(IntList()), [&](int64_t axis) {
          return end.axisOrder.empty() ? axis : end.axisOrder[axis];
        });
}

namespace {
class Closer {
public:
  Closer(StringRef rules, function_ref<void(Operation *)> willRemove)
      : rules(rules), willRemove(willRemove) {}

  LogicalResult closeInput(End &end) {
    BlockArgument argument = end.function.getArgument(end.position);
    SmallVector<Operation *> moves, others;
    for (Operation *user : llvm::to_vector(argument.getUsers()))
      if (isa<ends::InputOp>(user) && user->use_empty())
        dissolve(user);
      else
        (isa<ends::MovedOp>(user) ? moves : others).push_back(user);
    if (moves.empty())
      return success();
    Operation *first = moves.front();
    if (!others.empty() || !llvm::all_of(moves, [&](Operation *move) {
          return move->getAttrDictionary() == first->getAttrDictionary() &&
                 move->getResultTypes() == first->getResultTypes();
        }))
      return emitError(first->getLoc())
             << "--io=" << rules << " cannot move " << end.title()
             << ": not all of its users take it as this one does";
    note(end, first);
    argument.setType(first->getResult(0).getType());
    llvm::for_each(moves, [&](Operation *move) { dissolve(move); });
    return success();
  }

  void closeOutput(End &end) {
    Operation *last = returnOf(end.function);
    auto moved = last->getOperand(end.position).getDefiningOp<ends::MovedOp>();
    if (!moved)
      return;
    note(end, moved);
    last->setOperand(end.position, moved.getOperand());
    if (moved->use_empty())
      dissolve(moved);
  }

  LogicalResult finish(func::FuncOp function) {
    auto visit = [&](Operation *op) -> WalkResult {
      if (isa<ends::MovedOp>(op))
        return emitError(op->getLoc())
               << "a rule of --io=" << rules
               << " has put ends.moved where there is no end: it must take an "
                  "argument, or replace an ends.output";
      if (isa<ends::InputOp, ends::OutputOp>(op))
        dissolve(op);
      return WalkResult::advance();
    };
    if (function.walk(visit).wasInterrupted())
      return failure();
    if (Operation *last = returnOf(function))
      function.setType(FunctionType::get(function.getContext(),
                                         function.front().getArgumentTypes(),
                                         last->getOperandTypes()));
    return success();
  }

  bool hasMoved = false;

private:
  void note(End &end, Operation *moved) {
    noteMove(end, moved, rules);
    hasMoved = true;
  }

  void dissolve(Operation *marker) {
    willRemove(marker);
    marker->replaceAllUsesWith(marker->getOperands());
    marker->erase();
  }

  StringRef rules;
  function_ref<void(Operation *)> willRemove;
};
} // namespace

FailureOr<bool> closeBoundary(MutableArrayRef<End> ends, StringRef rules,
                              function_ref<void(Operation *)> willRemove) {
  Closer closer(rules, willRemove);
  // Outputs first, as one may be an input that nothing else uses.
  for (End &end : ends)
    if (end.isOutput && isOpenTo(end, rules))
      closer.closeOutput(end);
  for (End &end : ends)
    if (!end.isOutput && failed(closer.closeInput(end)))
      return failure();
  for (func::FuncOp function : functionsOf(ends))
    if (failed(closer.finish(function)))
      return failure();
  return closer.hasMoved;
}

} // namespace tosa_rewrite
