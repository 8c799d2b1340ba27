#include "Rewrite/Functions.h"

#include "Natives/Subgraphs.h"
#include "Natives/Workspace.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;

namespace tosa_rewrite {

static bool haveEqualBodies(Operation *a, Operation *b) {
  return OperationEquivalence::isRegionEquivalentTo(
      &a->getRegion(0), &b->getRegion(0),
      OperationEquivalence::IgnoreLocations);
}

SmallVector<Operation *> &OutlinedFunctions::namesakesOf(Operation *function) {
  return functions[{function->getDiscardableAttr(outlinedMark),
                    cast<func::FuncOp>(function).getFunctionType()}];
}

OutlinedFunctions::OutlinedFunctions(ModuleOp module) : symbols(module) {
  for (auto function : module.getOps<func::FuncOp>())
    if (function->hasAttr(outlinedMark))
      namesakesOf(function).push_back(function);
}

StringAttr OutlinedFunctions::declare(OwningOpRef<Operation *> function) {
  auto wanted = cast<func::FuncOp>(*function);
  Operation *known = symbols.lookup(wanted.getSymNameAttr());
  if (!known)
    return symbols.insert(function.release());
  auto other = dyn_cast<func::FuncOp>(known);
  if (other && other.getFunctionType() == wanted.getFunctionType())
    return other.getSymNameAttr();
  // A linker knows the function by its name, so it cannot be given another.
  Workspace::current().mistake = llvm::formatv(
      "declares @{0} as {1}, but that name is taken{2}; cast the operands to "
      "one type, or name each type's function apart",
      wanted.getSymName(), wanted.getFunctionType(),
      other ? llvm::formatv(", as {0}", other.getFunctionType()).str() : "");
  return {};
}

StringAttr OutlinedFunctions::adopt(OwningOpRef<Operation *> function,
                                    ConstantStore &constants) {
  if (cast<func::FuncOp>(*function).isDeclaration())
    return declare(std::move(function));
  SmallVector<Operation *> &namesakes = namesakesOf(*function);
  for (Operation *other : namesakes)
    if (haveEqualBodies(other, *function))
      return SymbolTable::getSymbolName(other);
  namesakes.push_back(*function);
  function->walk([&](Operation *op) { constants.noteCreated(op); });
  return symbols.insert(function.release());
}

/// The ops of `body`, and those of their attributes that are not extents.
static SmallVector<Attribute> stepsOf(Operation *body) {
  SmallVector<Attribute> steps;
  body->getRegion(0).walk([&](Operation *op) {
    if (isa<tosa::ConstShapeOp>(op))
      return;
    steps.push_back(op->getName().getIdentifier());
    for (NamedAttribute each : op->getAttrs()) {
      auto splat = dyn_cast<SplatElementsAttr>(each.getValue());
      steps.push_back(splat ? splat.getSplatValue<Attribute>()
                            : each.getValue());
    }
  });
  return steps;
}

/// A back end tells ops apart by their attributes and their types. Bodies for
/// other types may differ in what follows from those, such as the divisor of a
/// mean, so they only get a warning.
static LogicalResult checkAreDistinct(ModuleOp module) {
  SymbolTable symbols(module);
  using Label = std::pair<OperationName, Attribute>;
  DenseMap<std::pair<Label, Type>, Operation *> firstOfType;
  DenseMap<Label, Operation *> firstOfLabel;
  auto bodyOf = [&](Operation *op) {
    auto symbol = op->getAttrOfType<FlatSymbolRefAttr>(bodyAttribute);
    auto body =
        symbol ? symbols.lookup<func::FuncOp>(symbol.getAttr()) : nullptr;
    return body && !body.isDeclaration() ? body : nullptr;
  };
  auto report = [](InFlightDiagnostic diagnostic, Operation *other) {
    diagnostic << "; give them different names, or put what differs among "
                  "their parameters with OutlineAsCustomWith";
    diagnostic.attachNote(other->getLoc()) << "this is the other";
  };
  WalkResult walk = module.walk([&](Operation *op) {
    func::FuncOp body = bodyOf(op);
    if (!body)
      return WalkResult::advance();
    NamedAttrList attributes(op->getAttrDictionary());
    attributes.erase(bodyAttribute);
    Label label{op->getName(), attributes.getDictionary(op->getContext())};
    auto [entry, isNew] =
        firstOfType.try_emplace({label, body.getFunctionType()}, op);
    Operation *twin = entry->second,
              *namesake = firstOfLabel.try_emplace(label, op).first->second;
    if (bodyOf(twin) != body && !haveEqualBodies(bodyOf(twin), body)) {
      report(emitError(op->getLoc(), "without their bodies, two ops that "
                                     "compute different things would be alike"),
             twin);
      return WalkResult::interrupt();
    }
    if (isNew && stepsOf(bodyOf(namesake)) != stepsOf(body))
      report(emitWarning(op->getLoc(),
                         "without their bodies, only the types tell apart two "
                         "ops that compute different things"),
             namesake);
    return WalkResult::advance();
  });
  return failure(walk.wasInterrupted());
}

LogicalResult dropBodies(ModuleOp module) {
  if (failed(checkAreDistinct(module)))
    return failure();
  DenseSet<StringAttr> called;
  module.walk([&](Operation *op) {
    op->removeDiscardableAttr(bodyAttribute);
    if (auto call = dyn_cast<func::CallOp>(op))
      called.insert(call.getCalleeAttr().getAttr());
  });
  for (auto function :
       llvm::make_early_inc_range(module.getOps<func::FuncOp>()))
    if (function->hasAttr(outlinedMark) &&
        !called.contains(function.getSymNameAttr()))
      function.erase();
  return success();
}

} // namespace tosa_rewrite
