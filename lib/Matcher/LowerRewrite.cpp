#include "Matcher/LowerRewrite.h"

#include "Matcher/Runtime.h"
#include "Natives/Regions.h"
#include "Pdll/Patterns.h"
#include "mlir/Dialect/PDL/IR/PDLTypes.h"
#include "mlir/Dialect/PDLInterp/IR/PDLInterp.h"
#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
namespace interp = mlir::pdl_interp;

namespace tosa_rewrite {

Value createLiteral(ImplicitLocOpBuilder &builder, Type type,
                    Attribute literal) {
  if (isa<pdl::AttributeType>(type))
    return interp::CreateAttributeOp::create(builder, literal);
  if (isa<pdl::TypeType>(type))
    return interp::CreateTypeOp::create(builder, cast<TypeAttr>(literal));
  return interp::CreateTypesOp::create(builder, cast<ArrayAttr>(literal));
}

namespace {
class RewriteLowering {
public:
  RewriteLowering(interp::FuncOp function, const MatchPlan &plan,
                  const Action &action)
      : builder(ImplicitLocOpBuilder::atBlockEnd(function.getLoc(),
                                                 &function.front())),
        plan(plan), action(action) {
    lowered.map(action.captures, function.getArguments());
  }

  void run() {
    for (Operation *op : action.ops)
      TypeSwitch<Operation *>(op)
          .Case<pdl::ApplyNativeRewriteOp, pdl::EraseOp, pdl::OperationOp,
                pdl::RangeOp, pdl::ReplaceOp, pdl::ResultOp, pdl::ResultsOp>(
              [&](auto known) { lower(known); });
    interp::FinalizeOp::create(builder);
  }

private:
  Value get(Value value) {
    if (Attribute literal = literalOf(value))
      return createLiteral(builder, value.getType(), literal);
    return lowered.lookupOrNull(value);
  }

  SmallVector<Value> get(ValueRange values) {
    return llvm::map_to_vector(values, [&](Value each) { return get(each); });
  }

  Value resultsOf(Value op) {
    return interp::GetResultsOp::create(builder, op);
  }

  Value number(int64_t value) {
    return interp::CreateAttributeOp::create(builder,
                                             builder.getI64IntegerAttr(value));
  }

  void lowerAll(Operation *all) {
    Value slot = number(
        llvm::find_if(plan.actions,
                      [&](const Action &each) { return each.all == all; }) -
        plan.actions.begin());
    if (all == action.all)
      interp::ApplyRewriteOp::create(builder, TypeRange(), runtime::collect,
                                     ValueRange{slot, get(all->getOperand(0))});
    else
      lowered.map(all->getResults(),
                  interp::ApplyRewriteOp::create(builder, all->getResultTypes(),
                                                 runtime::collected, slot)
                      .getResults());
  }

  /// A null value would crash the op that takes it.
  void requireResult(Value op, unsigned index) {
    auto made = op.getDefiningOp<pdl::OperationOp>();
    if (made && index < made.getTypeValues().size() &&
        llvm::all_of(made.getTypeValues().getTypes(),
                     llvm::IsaPred<pdl::TypeType>))
      return;
    interp::ApplyRewriteOp::create(builder, TypeRange(), runtime::result,
                                   ValueRange{get(op), number(index)});
  }

  void lower(pdl::ApplyNativeRewriteOp op) {
    if (calls(op, Trait::Collects))
      return lowerAll(op);
    auto call = interp::ApplyRewriteOp::create(builder, op.getResultTypes(),
                                               op.getName(), get(op.getArgs()));
    lowered.map(op.getResults(), call.getResults());
  }

  void lower(pdl::EraseOp op) {
    interp::EraseOp::create(builder, get(op.getOpValue()));
  }

  /// The op that `op` replaces, if it already exists when `op` is made.
  Value replacedBy(pdl::OperationOp op) {
    for (Operation *user : op->getUsers())
      if (auto replace = dyn_cast<pdl::ReplaceOp>(user))
        if (replace.getReplOperation() == op)
          return get(replace.getOpValue());
    return {};
  }

  void lower(pdl::OperationOp op) {
    SmallVector<Value> types = get(op.getTypeValues());
    bool inferTypes = false;
    if (types.empty() || llvm::is_contained(types, Value())) {
      types.clear();
      if (Value replaced = replacedBy(op))
        types.push_back(
            interp::GetValueTypeOp::create(builder, resultsOf(replaced)));
      else
        inferTypes = op.hasTypeInference();
    }
    SmallVector<Value> operands = get(op.getOperandValues());
    Value made = interp::CreateOperationOp::create(
        builder, op.getOpNameAttr().strref(), types, inferTypes, operands,
        get(op.getAttributeValues()), op.getAttributeValueNames());
    if (needsCompleting(OperationName(op.getOpNameAttr(), op.getContext()))) {
      operands.insert(operands.begin(), made);
      made = interp::ApplyRewriteOp::create(builder, made.getType(),
                                            runtime::completed, operands)
                 .getResult(0);
    }
    lowered.map(op.getOp(), made);
  }

  void lower(pdl::RangeOp op) {
    lowered.map(op.getResult(),
                interp::CreateRangeOp::create(builder, op.getType(),
                                              get(op.getArguments()))
                    .getResult());
  }

  void lower(pdl::ReplaceOp op) {
    SmallVector<Value> values = get(op.getReplValues());
    if (Value replacement = op.getReplOperation())
      values.push_back(resultsOf(get(replacement)));
    interp::ReplaceOp::create(builder, get(op.getOpValue()), values);
  }

  void lower(pdl::ResultOp op) {
    requireResult(op.getParent(), op.getIndex());
    lowered.map(op.getResult(),
                interp::GetResultOp::create(builder, op.getType(),
                                            get(op.getParent()), op.getIndex())
                    .getResult());
  }

  void lower(pdl::ResultsOp op) {
    if (op.getIndex() && !isa<pdl::RangeType>(op.getType()))
      requireResult(op.getParent(), *op.getIndex());
    lowered.map(op.getResult(),
                interp::GetResultsOp::create(builder, op.getType(),
                                             get(op.getParent()), op.getIndex())
                    .getResult());
  }

  ImplicitLocOpBuilder builder;
  const MatchPlan &plan;
  const Action &action;
  IRMapping lowered;
};
} // namespace

SymbolRefAttr lowerAction(const MatchPlan &plan, const Action &action,
                          ModuleOp rewriters) {
  auto builder = OpBuilder::atBlockEnd(rewriters.getBody());
  auto function = interp::FuncOp::create(
      builder, builder.getUnknownLoc(),
      "action" + std::to_string(rewriters.getBody()->getOperations().size()),
      builder.getFunctionType(ValueRange(action.captures).getTypes(), {}));
  RewriteLowering(function, plan, action).run();
  return SymbolRefAttr::get(rewriters.getSymNameAttr(),
                            SymbolRefAttr::get(function));
}

} // namespace tosa_rewrite
