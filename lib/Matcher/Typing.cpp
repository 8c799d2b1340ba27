#include "Matcher/Typing.h"

#include "Matcher/Runtime.h"
#include "Natives/Drafts.h"
#include "Pdll/Patterns.h"
#include "Tosa/Operators.h"
#include "mlir/Dialect/PDL/IR/PDLTypes.h"

using namespace mlir;

namespace tosa_rewrite {

/// The number of results that every op of this name has, or 0 if that varies.
static size_t countResults(StringRef name, MLIRContext *context) {
  context->getOrLoadDialect(name.split('.').first);
  OperationName op(name, context);
  const spec::Operator *kind = spec::findOperator(name);
  if (kind && !kind->givesList && !op.hasTrait<OpTrait::ZeroResults>())
    return kind->results.size();
  return op.hasTrait<OpTrait::OneResult>() ? 1 : 0;
}

static bool makeDraft(pdl::OperationOp op) {
  size_t count = countResults(op.getOpName().value_or(""), op.getContext());
  if (count == 0 || !op.getTypeValues().empty())
    return false;
  OpBuilder builder(op);
  Value type = pdl::TypeOp::create(
      builder, op.getLoc(), builder.getType<pdl::TypeType>(),
      TypeAttr::get(Draft().asType(op.getContext())));
  op.getTypeValuesMutable().assign(SmallVector<Value>(count, type));
  return true;
}

static void settleBefore(OpOperand &use) {
  Operation *user = use.getOwner();
  SmallVector<Value, 2> arguments{use.get()};
  if (isa<pdl::ReplaceOp>(user) && user->getNumOperands() == 2)
    arguments.push_back(user->getOperand(0));
  OpBuilder builder(user);
  use.set(pdl::ApplyNativeRewriteOp::create(builder, user->getLoc(),
                                            use.get().getType(), runtime::typed,
                                            arguments)
              .getResult(0));
}

void typeDrafts(pdl::PatternOp pattern, const NativeTable &natives) {
  DenseSet<Value> drafts;
  for (Operation &op : pattern.getRewriter().getBodyRegion().getOps()) {
    const Native *native = natives.lookup(calleeOf(&op));
    bool passesDraft = false;
    for (OpOperand &use : op.getOpOperands()) {
      if (!drafts.contains(use.get()) ||
          (native && native->roleOf(use.getOperandNumber()) == Role::Draft))
        continue;
      // A native that takes an op may set its attributes, and give it back.
      if (isa<pdl::ResultOp>(op) ||
          (native && isa<pdl::OperationType>(use.get().getType())))
        passesDraft = true;
      else
        settleBefore(use);
    }
    auto made = dyn_cast<pdl::OperationOp>(op);
    if (passesDraft || (made && makeDraft(made)) ||
        (native && native->resultRole == Role::Draft))
      for (Value result : op.getResults())
        if (isa<pdl::ValueType, pdl::OperationType>(result.getType()))
          drafts.insert(result);
  }
}

} // namespace tosa_rewrite
