#include "Rules/Validate.h"

#include "Rules/MatchPlan.h"
#include "mlir/Dialect/PDL/IR/PDLTypes.h"

using namespace mlir;

namespace tosa_rewrite {

InFlightDiagnostic emitRuleError(Location part) {
  InFlightDiagnostic error = emitError(placeInRule(part));
  if (isa<CallSiteLoc>(part))
    error.attachNote(definitionOf(part)) << "in this helper";
  return error;
}

std::string suggest(StringRef name, ArrayRef<StringRef> known) {
  // Two swapped letters cost two edits, so equal letters break the tie.
  auto distance = [&](StringRef other) {
    return std::pair(name.edit_distance_insensitive(other),
                     !std::is_permutation(name.begin(), name.end(),
                                          other.begin(), other.end()));
  };
  const auto *nearest = llvm::min_element(known, [&](StringRef a, StringRef b) {
    return distance(a) < distance(b);
  });
  if (nearest == known.end() ||
      distance(*nearest).first > std::max<size_t>(2, name.size() / 3))
    return "";
  return "; did you mean '" + nearest->str() + "'?";
}

static NativeKind kindOf(Type type) {
  bool isRange = isa<pdl::RangeType>(type);
  Type element = pdl::getRangeElementTypeOrSelf(type);
  if (isa<pdl::ValueType>(element))
    return isRange ? NativeKind::ValueRange : NativeKind::Value;
  if (isa<pdl::TypeType>(element))
    return isRange ? NativeKind::TypeRange : NativeKind::Type;
  return isa<pdl::AttributeType>(element) ? NativeKind::Attribute
                                          : NativeKind::Operation;
}

static LogicalResult validateCall(Operation *call, StringRef name,
                                  const NativeTable &natives) {
  const Native *native = natives.lookup(name);
  if (!native) {
    SmallVector<StringRef> known(llvm::make_first_range(natives));
    return emitRuleError(call->getLoc())
           << "'" << name << "' is not a registered native"
           << suggest(name, known);
  }
  Signature declared{isa<pdl::ApplyNativeRewriteOp>(call),
                     llvm::map_to_vector(call->getOperandTypes(), kindOf),
                     llvm::map_to_vector<1>(call->getResultTypes(), kindOf)};
  if (declared.spell(name) != native->signature.spell(name))
    return emitRuleError(call->getLoc())
           << "wrong signature: the native is declared as `"
           << declared.spell(name) << "`, but it is `"
           << native->signature.spell(name) << "`";
  auto constraint = dyn_cast<pdl::ApplyNativeConstraintOp>(call);
  if (constraint && constraint.getIsNegated() && call->getNumResults() != 0)
    return emitRuleError(call->getLoc())
           << "'" << name << "' gives a value, so it cannot be negated";
  return success();
}

static LogicalResult validatePattern(pdl::PatternOp pattern,
                                     const NativeTable &natives) {
  WalkResult result = pattern.walk([&](Operation *op) -> WalkResult {
    if (auto call = dyn_cast<pdl::ApplyNativeConstraintOp>(op))
      return validateCall(op, call.getName(), natives);
    if (auto call = dyn_cast<pdl::ApplyNativeRewriteOp>(op))
      return validateCall(op, call.getName(), natives);
    return success();
  });
  return failure(result.wasInterrupted());
}

LogicalResult validatePatterns(ArrayRef<CompiledPattern> patterns,
                               const NativeTable &natives) {
  llvm::StringMap<pdl::PatternOp> named;
  bool allValid = true;
  for (const CompiledPattern &pattern : patterns) {
    auto [first, isNew] = named.try_emplace(pattern.name, pattern.op);
    if (!isNew) {
      (emitError(pattern.op->getLoc())
       << "the rule name '" << pattern.name << "' is used twice")
              .attachNote(first->second.getLoc())
          << "it is first used here";
    }
    allValid &= succeeded(validatePattern(pattern.op, natives)) && isNew;
  }
  return success(allValid);
}

LogicalResult validateAttributeKinds(pdl::PatternOp pattern) {
  WalkResult result = pattern.walk([](pdl::OperationOp op) -> WalkResult {
    auto name = RegisteredOperationName::lookup(op.getOpName().value_or(""),
                                                op.getContext());
    NamedAttrList literals;
    for (auto [key, value] :
         llvm::zip(op.getAttributeValueNames(), op.getAttributeValues()))
      if (Attribute literal = literalOf(value))
        literals.set(cast<StringAttr>(key), literal);
    if (!name)
      return success();
    return name->verifyInherentAttrs(literals, [&] {
      return emitRuleError(op.getLoc())
             << "on " << name->getStringRef() << ", ";
    });
  });
  return failure(result.wasInterrupted());
}

LogicalResult validateOpName(StringRef name, Location place) {
  MLIRContext *context = place.getContext();
  StringRef dialectName = name.split('.').first;
  Dialect *dialect = context->getOrLoadDialect(dialectName);
  if (dialect ? context->isOperationRegistered(name) ||
                    dialect->allowsUnknownOperations()
              : context->allowsUnregisteredDialects())
    return success();
  auto known = llvm::map_to_vector(
      context->getRegisteredOperations(),
      [](RegisteredOperationName op) { return op.getStringRef(); });
  std::string hint = suggest(name, known);
  if (hint.empty() && !dialect)
    hint = "; for an op of another dialect, pass --allow-unregistered-dialect";
  return emitError(place) << "there is no op named '" << name << "'" << hint;
}

} // namespace tosa_rewrite
