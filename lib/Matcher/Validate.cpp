#include "Matcher/Validate.h"

#include "Natives/Numbers.h"
#include "Natives/Regions.h"
#include "Pdll/Mistakes.h"
#include "Pdll/Patterns.h"
#include "Support/HeldErrors.h"
#include "Support/Nearest.h"
#include "mlir/Dialect/PDL/IR/PDLTypes.h"
#include "mlir/Dialect/PDLInterp/IR/PDLInterp.h"

using namespace mlir;

namespace tosa_rewrite {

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
  if (constraint && constraint.getIsNegated() && !native->call)
    return emitRuleError(call->getLoc())
           << "'" << name << "' cannot be negated";
  return success();
}

LogicalResult validateCalls(pdl::PatternOp pattern,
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

static bool takes(RegisteredOperationName op, StringAttr name,
                  Attribute value) {
  HeldErrors ignored(name.getContext());
  NamedAttrList candidate;
  candidate.set(name, value);
  return succeeded(op.verifyInherentAttrs(candidate, [&] {
    return emitError(UnknownLoc::get(name.getContext()));
  }));
}

/// A list of integers has any spelling in a rule, and only one in an op.
static Attribute spellFor(RegisteredOperationName op, StringAttr name,
                          Attribute literal) {
  std::optional<IntList> list = asList(literal);
  if (!list || takes(op, name, literal))
    return literal;
  SmallVector<Attribute, 2> spellings{
      DenseI64ArrayAttr::get(name.getContext(), *list)};
  if (llvm::all_of(*list, llvm::isInt<32>))
    spellings.push_back(DenseI32ArrayAttr::get(
        name.getContext(), llvm::to_vector_of<int32_t>(*list)));
  for (Attribute spelling : spellings)
    if (takes(op, name, spelling))
      return spelling;
  return literal;
}

LogicalResult validateAttributeKinds(pdl::PatternOp pattern) {
  WalkResult result = pattern.walk([](pdl::OperationOp op) -> WalkResult {
    auto name = RegisteredOperationName::lookup(op.getOpName().value_or(""),
                                                op.getContext());
    if (!name)
      return success();
    NamedAttrList literals;
    for (auto [key, value] :
         llvm::zip(op.getAttributeValueNames().getAsRange<StringAttr>(),
                   op.getAttributeValuesMutable())) {
      Attribute literal = literalOf(value.get());
      if (!literal)
        continue;
      Attribute spelled = spellFor(*name, key, literal);
      literals.set(key, spelled);
      OpBuilder builder(op);
      if (spelled != literal)
        value.set(
            pdl::AttributeOp::create(builder, value.get().getLoc(), spelled));
    }
    return name->verifyInherentAttrs(literals, [&] {
      return emitRuleError(op.getLoc())
             << "on " << name->getStringRef() << ", ";
    });
  });
  return failure(result.wasInterrupted());
}

/// Whether `op`, or a copy that natives make of it, is given a region.
static bool getsRegion(Value op) {
  return llvm::any_of(op.getUses(), [](OpOperand &use) {
    Operation *call = use.getOwner();
    const Native *native = findStandardNative(calleeOf(call));
    return native && use.getOperandNumber() == 0 &&
           (native->has(Trait::AddsRegion) ||
            (native->resultRole == Role::Subject &&
             getsRegion(call->getResult(0))));
  });
}

LogicalResult validateNewOps(pdl::PatternOp pattern) {
  for (auto op :
       pattern.getRewriter().getBodyRegion().getOps<pdl::OperationOp>()) {
    StringRef text = op.getOpName().value_or("");
    pattern.getContext()->getOrLoadDialect(text.split('.').first);
    OperationName name(text, pattern.getContext());
    if (name.hasTrait<OpTrait::IsTerminator>())
      return emitRuleError(op.getLoc())
             << "a rule cannot make " << text << ", which ends a block";
    if (needsGivenRegions(name) && !getsRegion(op))
      return emitRuleError(op.getLoc())
             << text
             << " has a region, and a rule cannot write one; give it that of "
                "a matched op with WithRegion, or copy such an op with With";
  }
  return success();
}

size_t largestFieldOf(Operation *matcher) {
  // Literals and values share one range of indices. The values of a function
  // of the rewrite each have their own, and those of the match only while they
  // are live, which is at most along the deepest path.
  DenseSet<Attribute> literals;
  DenseMap<Block *, size_t> liveAt;
  size_t values = 0, longestList = 0, matches = 0;
  matcher->walk<WalkOrder::PreOrder>([&](Operation *op) {
    for (NamedAttribute each : op->getAttrs()) {
      if (!isa<pdl_interp::FuncOp, pdl_interp::RecordMatchOp>(op))
        literals.insert(each.getValue());
      if (auto list = dyn_cast<ArrayAttr>(each.getValue());
          list && isa<pdl_interp::CreateOperationOp>(op))
        literals.insert_range(list);
    }
    size_t live = liveAt[op->getBlock()] += op->getNumResults();
    for (Block *next : op->getSuccessors())
      liveAt.try_emplace(next, live);
    for (Region &region : op->getRegions())
      if (!region.empty())
        liveAt[&region.front()] = live + region.getNumArguments();
    values = std::max(values, live);
    longestList = std::max<size_t>(
        {longestList, op->getNumOperands(), op->getNumSuccessors()});
    matches += isa<pdl_interp::RecordMatchOp>(op) ? 1 : 0;
  });
  return std::max({literals.size() + values, longestList, matches});
}

} // namespace tosa_rewrite
