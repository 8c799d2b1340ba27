// Finds what a module says, and a `.tosa` file has no place for.

#include "Model/FlatBuffer.h"

#include "Model/Schema.h"
#include "Natives/Subgraphs.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "llvm/ADT/MapVector.h"

using namespace mlir;

namespace tosa_rewrite {

/// The schema has some attributes that MLIR 22's ops lack.
static bool hasField(Operation *op, StringAttr name) {
  const reflection::EnumVal *table =
      schema::findCase(schema::enumeration("Attribute"),
                       (op->getName().stripDialect() + "Attribute").str());
  return table && table->union_type()->index() >= 0 &&
         schema::get()
             .objects()
             ->Get(table->union_type()->index())
             ->fields()
             ->LookupByKey(name.str().c_str());
}

void warnOfLosses(ModuleOp module) {
  llvm::MapVector<StringAttr, std::pair<Location, size_t>> lost;
  auto note = [&](Operation *op, StringAttr name) {
    ++lost.try_emplace(name, op->getLoc(), 0).first->second.second;
  };
  module.walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op->hasAttr(outlinedMark))
      return WalkResult::skip();
    for (NamedAttribute each : op->getDiscardableAttrs())
      if (StringAttr name = each.getName();
          lost.contains(name) ||
          (op == module ? name != schema::versionAttribute
                        : !hasField(op, name)))
        note(op, name);
    auto function = dyn_cast<func::FuncOp>(op);
    if (!function)
      return WalkResult::advance();
    SmallVector<DictionaryAttr> ends;
    function.getAllArgAttrs(ends);
    function.getAllResultAttrs(ends);
    for (DictionaryAttr attributes : ends)
      for (NamedAttribute each : attributes)
        if (each.getName() != schema::tensorNameAttribute)
          note(op, each.getName());
    if (function.getFunctionType()
            .walk([](quant::QuantizedType) { return WalkResult::interrupt(); })
            .wasInterrupted())
      emitWarning(op->getLoc()) << "a .tosa file has no place for the scales "
                                   "and zero points of quantized types";
    return WalkResult::advance();
  });
  for (auto [name, uses] : lost) {
    InFlightDiagnostic warning = emitWarning(uses.first);
    warning << "a .tosa file has no place for the attribute " << name;
    if (uses.second > 1)
      warning << ", here and in " << uses.second - 1 << " more places";
  }
}

} // namespace tosa_rewrite
