#include "Check/Undefined.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"

using namespace mlir;

namespace tosa_rewrite {

void markOrigins(ModuleOp module) {
  module.walk([](Operation *op) {
    if (isa_and_present<tosa::TosaDialect>(op->getDialect()))
      op->setLoc(NameLoc::get(op->getName().getIdentifier(), op->getLoc()));
  });
}

static bool comesFrom(Operation *op, ArrayRef<StringRef> names) {
  auto mark = dyn_cast<NameLoc>(op->getLoc());
  return mark && llvm::is_contained(names, mark.getName().strref());
}

namespace {
/// Builds, for one op, the condition under which it is undefined.
class Condition : ImplicitLocOpBuilder {
public:
  explicit Condition(Operation *op)
      : ImplicitLocOpBuilder(op->getLoc(), op), op(op) {}

  /// Null for an op that is always defined.
  Value build() {
    if (op->getNumOperands() == 0 || op->getNumResults() != 1)
      return {};
    Value a = op->getOperand(0), b = op->getOperands().back();
    if (isa<arith::FPToSIOp>(op) && isa<FloatType>(a.getType()))
      return arith::CmpFOp::create(*this, arith::CmpFPredicate::UNO, a, a);
    if (auto extract = dyn_cast<tensor::ExtractOp>(op))
      return isOutOfBounds(a, getAsOpFoldResult(extract.getIndices()));
    if (auto insert = dyn_cast<tensor::InsertSliceOp>(op))
      return isOutOfBounds(insert.getDest(), insert.getMixedOffsets());
    if (!a.getType().isSignlessInteger())
      return {};
    if (isa<arith::DivSIOp, arith::RemSIOp>(op))
      return either(equals(b, 0), both(isLowest(a), equals(b, -1)));
    if (isa<arith::ShLIOp, arith::ShRSIOp, arith::ShRUIOp>(op) &&
        isa<BlockArgument>(b))
      return compare(Predicate::uge, b, number(b, widthOf(b)));
    if (widthOf(a) != 32)
      return {};
    if (isa<arith::ExtSIOp>(op) && comesFrom(op, {"tosa.negate"}))
      return isLowest(a);
    if (isa<arith::AddIOp, arith::SubIOp>(op) &&
        comesFrom(op, {"tosa.add", "tosa.sub", "tosa.abs", "tosa.reduce_sum"}))
      return overflows(a, b);
    return {};
  }

private:
  using Predicate = arith::CmpIPredicate;

  static unsigned widthOf(Value value) {
    return value.getType().getIntOrFloatBitWidth();
  }
  Value number(Value like, int64_t value) {
    return arith::ConstantOp::create(*this,
                                     getIntegerAttr(like.getType(), value));
  }
  Value compare(Predicate predicate, Value a, Value b) {
    return arith::CmpIOp::create(*this, predicate, a, b);
  }
  Value equals(Value a, int64_t b) {
    return compare(Predicate::eq, a, number(a, b));
  }
  Value isLowest(Value a) { return equals(a, llvm::minIntN(widthOf(a))); }
  Value either(Value a, Value b) { return arith::OrIOp::create(*this, a, b); }
  Value both(Value a, Value b) { return arith::AndIOp::create(*this, a, b); }
  Value widen(Value a) {
    return arith::ExtSIOp::create(*this, getI64Type(), a);
  }

  Value overflows(Value a, Value b) {
    Value exact = OpBuilder::create(getLoc(), op->getName().getIdentifier(),
                                    {widen(a), widen(b)}, getI64Type())
                      ->getResult(0);
    return compare(Predicate::ne, exact, widen(clone(*op)->getResult(0)));
  }

  Value isOutOfBounds(Value tensor, ArrayRef<OpFoldResult> indices) {
    Value any;
    for (auto [axis, index] : llvm::enumerate(indices)) {
      if (!isa<Value>(index))
        continue;
      Value outside = compare(
          Predicate::uge, cast<Value>(index),
          tensor::DimOp::create(*this, tensor, static_cast<int64_t>(axis)));
      any = any ? either(any, outside) : outside;
    }
    return any;
  }

  Operation *op;
};
} // namespace

void reportUndefinedSteps(ModuleOp module) {
  SmallVector<Operation *> ops;
  module.walk([&](Operation *op) { ops.push_back(op); });
  auto builder = OpBuilder::atBlockEnd(module.getBody());
  auto hook =
      func::FuncOp::create(builder, module.getLoc(), undefinedHook,
                           builder.getFunctionType(builder.getI1Type(), {}));
  hook.setPrivate();
  hook.setArgAttr(0, "llvm.zeroext", builder.getUnitAttr());
  for (Operation *op : ops)
    if (Value undefined = Condition(op).build()) {
      builder.setInsertionPoint(op);
      func::CallOp::create(builder, op->getLoc(), hook, undefined);
    }
}

} // namespace tosa_rewrite
