// Calls, branches, loops and state.

#include "Natives/Subgraphs.h"
#include "Verify/Execute/Executor.h"
#include "mlir/IR/SymbolTable.h"

using namespace mlir;

namespace tosa_rewrite::check {

static Tensors runBranch(const Invocation &op) {
  Region &region = op.op->getRegion(op.on.isTrue(op[0]) ? 0 : 1);
  if (region.empty())
    return {};
  return op.on.run(
      region,
      ArrayRef(op.operands).drop_front().take_front(region.getNumArguments()));
}

/// The first region gives the condition, and for `scf` the values to go on
/// with.
static Tensors runWhile(const Invocation &op) {
  Tensors carried = op.operands;
  while (true) {
    Tensors test = op.on.run(op.op->getRegion(0), carried);
    if (test.size() > 1)
      carried.assign(std::next(test.begin()), test.end());
    if (test.empty() || !op.on.isTrue(test[0]))
      return carried;
    carried = op.on.run(op.op->getRegion(1), carried);
  }
}

static Tensors runFor(const Invocation &op) {
  Tensors carried(ArrayRef(op.operands).drop_front(3));
  for (Tensor index = op[0]; op.on.isTrue(op.on.isLess(index, op[1]));
       index = op.on.add(index.element, index, op[2])) {
    carried.insert(carried.begin(), index);
    carried = op.on.run(op.op->getRegion(0), carried);
  }
  return carried;
}

static Tensors runCallee(const Invocation &op, StringRef attribute) {
  Attribute callee = op.op->getAttr(attribute);
  if (auto symbol = dyn_cast_if_present<FlatSymbolRefAttr>(callee))
    return op.on.call(symbol.getValue(), op.operands);
  op.on.haltAtUnknown(*op.op);
  return {};
}

static StringAttr variableOf(const Invocation &op) {
  if (auto global = op.op->getAttrOfType<SymbolRefAttr>("global"))
    return global.getLeafReference();
  return op.op->getAttrOfType<StringAttr>("name");
}

static Tensor readVariable(const Invocation &op) {
  if (auto found = op.on.state.find(variableOf(op).str());
      found != op.on.state.end())
    return found->second;
  Operation *global =
      SymbolTable::lookupNearestSymbolFrom(op.on.scope, variableOf(op));
  if (!global)
    return op.on.constant({});
  return op.on.constant(global->getAttr(
      global->hasAttr("initial_value") ? "initial_value" : "value"));
}

static Tensors writeVariable(const Invocation &op) {
  op.on.state[variableOf(op).str()] = op[0];
  return {};
}

void addControlOps(Meanings &meanings) {
  meanings.addGeneral("tosa.cond_if", runBranch);
  meanings.addGeneral("scf.if", runBranch);
  meanings.addGeneral("tosa.while_loop", runWhile);
  meanings.addGeneral("scf.while", runWhile);
  meanings.addGeneral("scf.for", runFor);
  meanings.addGeneral("func.call", [](const Invocation &op) {
    return runCallee(op, "callee");
  });
  meanings.addGeneral("tosa.custom", [](const Invocation &op) {
    return runCallee(op, bodyAttribute);
  });
  for (StringRef name : {"tosa.variable_read", "ml_program.global_load",
                         "ml_program.global_load_const"})
    meanings.add(name, readVariable);
  for (StringRef name : {"tosa.variable_write", "ml_program.global_store"})
    meanings.addGeneral(name, writeVariable);
  meanings.addGeneral("cf.assert", [](const Invocation &op) {
    op.on.require(op[0]);
    return Tensors();
  });
}

} // namespace tosa_rewrite::check
