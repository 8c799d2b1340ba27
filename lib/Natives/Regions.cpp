// Natives that read a region, inline it, or move it into a new op.

#include "Natives/Regions.h"

#include "Natives/Families.h"
#include "Natives/Numbers.h"
#include "Natives/Subgraphs.h"
#include "Natives/Workspace.h"
#include "Support/OwnOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/ScopeExit.h"

using namespace mlir;

namespace tosa_rewrite {

/// This keeps the cost of a match constant.
constexpr size_t maxOpsFolded = 64;

/// Null unless that region is one block with a terminator.
static Block *bodyOf(Operation *op, std::optional<int64_t> region) {
  if (!op || !region || *region < 0 || *region >= op->getNumRegions() ||
      !op->getRegion(*region).hasOneBlock())
    return nullptr;
  Block &body = op->getRegion(*region).front();
  return body.mightHaveTerminator() ? &body : nullptr;
}

static MaybeValues bodyResultsOf(Value value) {
  Block *body = bodyOf(value.getDefiningOp(), 0);
  return body ? MaybeValues(body->getTerminator()->getOperands())
              : std::nullopt;
}

static MaybeValues bodyArgumentsOf(Value value) {
  Block *body = bodyOf(value.getDefiningOp(), 0);
  return body ? MaybeValues(llvm::to_vector_of<Value>(body->getArguments()))
              : std::nullopt;
}

static Attribute constantYieldOf(Operation *op, Attribute region,
                                 ValueRange arguments) {
  Block *body = bodyOf(op, asInt(region));
  if (!body || body->getTerminator()->getNumOperands() == 0 ||
      !llvm::equal(body->getArgumentTypes(), arguments.getTypes()) ||
      !llvm::hasNItemsOrLess(*body, maxOpsFolded) ||
      !llvm::all_of(llvm::make_pointer_range(body->without_terminator()),
                    isFreeOfEffects))
    return {};
  Block scratch;
  llvm::scope_exit release([&] { scratch.dropAllReferences(); });
  OpBuilder builder(op->getContext());
  builder.setInsertionPointToEnd(&scratch);
  IRMapping constants;
  auto bindConstant = [&](Value variable, Value value) {
    if (contentsOf(value) && !constants.contains(variable))
      constants.map(variable,
                    builder.clone(*value.getDefiningOp())->getResult(0));
    return constants.contains(variable);
  };
  for (auto [variable, value] : llvm::zip(body->getArguments(), arguments))
    bindConstant(variable, value);
  Value yielded = body->getTerminator()->getOperand(0);
  Workspace &workspace = Workspace::current();
  for (Operation *step : opsBetween(body->getArguments(), yielded, maxOpsFolded)
                             .value_or(SmallVector<Operation *>())) {
    if (step->getNumResults() != 1 || step->getNumRegions() != 0 ||
        !llvm::all_of(step->getOperands(),
                      [&](Value each) { return bindConstant(each, each); }))
      return {};
    Value folded =
        workspace.fold(builder.clone(*step, constants), workspace.parameters);
    if (!folded || !contentsOf(folded))
      return {};
    constants.map(step->getResult(0), folded);
  }
  return contentsOf(constants.lookupOrDefault(yielded));
}

/// Maps the first arguments of `body`. Where a type differs, the ops that take
/// that argument might no longer be valid, and the rule declines.
static bool bind(Block &body, ValueRange values, IRMapping &mapping) {
  for (auto [variable, value] : llvm::zip(body.getArguments(), values)) {
    mapping.map(variable, value);
    if (variable.getType() == value.getType())
      continue;
    Workspace::current().reasonToDecline =
        llvm::formatv("the region takes {0}, and is given {1}",
                      variable.getType(), value.getType());
    return false;
  }
  return values.size() <= body.getNumArguments();
}

static ValueList yieldsOf(Block &body, const IRMapping &copies) {
  return llvm::map_to_vector(
      body.getTerminator()->getOperands(),
      [&](Value each) { return copies.lookupOrDefault(each); });
}

static MaybeValues inlined(PatternRewriter &rewriter, Operation *op,
                           Attribute region, ValueRange arguments) {
  Block *body = bodyOf(op, asInt(region));
  IRMapping copies;
  if (!body || body->getNumArguments() != arguments.size() ||
      !bind(*body, arguments, copies))
    return std::nullopt;
  for (Operation &each : body->without_terminator())
    rewriter.insert(each.clone(copies));
  return yieldsOf(*body, copies);
}

/// Takes the place of `op`, with an empty region after those that that has.
static Operation *withOneMoreRegion(PatternRewriter &rewriter, Operation *op) {
  Workspace::current().supersede(op);
  return copyOp(rewriter, op, op->getOperands(), op->getResultTypes(),
                op->getNumRegions() + 1);
}

static Operation *withRegion(PatternRewriter &rewriter, Operation *to,
                             Operation *from, Attribute region,
                             ValueRange arguments, Attribute terminator) {
  Block *body = bodyOf(from, asInt(region));
  IRMapping copies;
  if (!body || asName(terminator).empty() || !bind(*body, arguments, copies))
    return nullptr;
  Operation *whole = withOneMoreRegion(rewriter, to);
  if (!whole)
    return nullptr;
  Block &block = whole->getRegions().back().emplaceBlock();
  for (BlockArgument open : body->getArguments().drop_front(arguments.size()))
    copies.map(open, block.addArgument(open.getType(), open.getLoc()));
  for (Operation &each : body->without_terminator())
    block.push_back(each.clone(copies));
  OperationState end(body->getTerminator()->getLoc(), asName(terminator));
  end.addOperands(yieldsOf(*body, copies));
  block.push_back(Operation::create(end));
  return whole;
}

static Operation *withResultsLike(PatternRewriter &rewriter, Operation *op,
                                  ValueRange values) {
  Workspace::current().supersede(op);
  return copyOp(rewriter, op, op->getOperands(), values.getTypes());
}

template <typename Op> using CountsOperands = decltype(Op::getNumRegionArgs());

template <typename... Ops> static llvm::StringMap<unsigned> countOperands() {
  llvm::StringMap<unsigned> counts{{"linalg.broadcast", 2},
                                   {"linalg.transpose", 2}};
  (
      [&] {
        if constexpr (llvm::is_detected<CountsOperands, Ops>::value)
          counts[Ops::getOperationName()] = Ops::getNumRegionArgs();
      }(),
      ...);
  return counts;
}

/// How many operands an op has whose name implies its body; and else 0.
static unsigned impliedOperandsOf(OperationName name) {
  static const llvm::StringMap<unsigned> counts = countOperands<
#define GET_OP_LIST
#include "mlir/Dialect/Linalg/IR/LinalgStructuredOps.cpp.inc"
      >();
  return counts.lookup(name.getStringRef());
}

static linalg::LinalgDialect::RegionBuilderFunType
impliedBodyOf(OperationName name) {
  auto *dialect = dyn_cast_if_present<linalg::LinalgDialect>(name.getDialect());
  return dialect && impliedOperandsOf(name) != 0
             ? dialect->getRegionBuilder(name.getStringRef())
             : nullptr;
}

bool needsGivenRegions(OperationName name) {
  return (name.hasTrait<OpTrait::OneRegion>() ||
          name.hasTrait<OpTrait::NRegions<2>::Impl>() ||
          name.hasTrait<OpTrait::NRegions<3>::Impl>() ||
          name.hasTrait<OpTrait::AtLeastNRegions<1>::Impl>()) &&
         !impliedBodyOf(name);
}

bool needsCompleting(OperationName name) {
  return name.hasTrait<OpTrait::AttrSizedOperandSegments>() ||
         impliedBodyOf(name);
}

static bool fillInSegments(Operation *op, SmallVector<int32_t> groups) {
  constexpr StringLiteral key = "operandSegmentSizes";
  auto given = op->getAttrOfType<DenseI32ArrayAttr>(key);
  auto count = static_cast<int32_t>(op->getNumOperands());
  if (!given || llvm::sum_of(given.asArrayRef(), 0) == count)
    return true;
  // An op on tensors has one destination for each result, after its inputs.
  if (auto results = static_cast<int32_t>(op->getNumResults());
      given.size() == 2 && results != 0 && results <= count &&
      isa<DestinationStyleOpInterface>(op))
    groups = {count - results, results};
  if (static_cast<int64_t>(groups.size()) > given.size()) {
    Workspace::current().mistake = llvm::formatv(
        "lists {0} operands of {1}, which has {2} groups of them; put each "
        "group in brackets",
        groups.size(), op->getName(), given.size());
    return false;
  }
  groups.resize(given.size());
  op->setAttr(key, DenseI32ArrayAttr::get(op->getContext(), groups));
  return true;
}

Operation *complete(PatternRewriter &rewriter, Operation *op,
                    SmallVector<int32_t> groups) {
  if (!fillInSegments(op, std::move(groups)))
    return nullptr;
  auto buildBody = impliedBodyOf(op->getName());
  if (!buildBody)
    return op;
  // The builder of the body trusts this count, and no verifier checks it.
  if (unsigned count = impliedOperandsOf(op->getName());
      count != op->getNumOperands()) {
    Workspace::current().mistake = llvm::formatv(
        "gives {0} operand(s) to {1}, which takes {2}, with its output last",
        op->getNumOperands(), op->getName(), count);
    return nullptr;
  }
  Operation *whole = withOneMoreRegion(rewriter, op);
  Block &body = whole->getRegion(0).emplaceBlock();
  for (Type type : whole->getOperandTypes())
    body.addArgument(getElementTypeOrSelf(type), whole->getLoc());
  // A body that cannot be built is left short, for the verifier to refuse.
  auto builder = ImplicitLocOpBuilder::atBlockEnd(whole->getLoc(), &body);
  buildBody(builder, body, whole->getAttrDictionary().getValue(),
            [&] { return whole->emitOpError(); });
  return whole;
}

void addRegionNatives(NativeTable &table) {
  table.addConstraint("BodyResultsOf", bodyResultsOf, "body");
  table.addConstraint("BodyArgumentsOf", bodyArgumentsOf, "body");
  table.addConstraint("ConstantYieldOf", constantYieldOf, "constant result");
  table.addRewrite("Inlined", inlined);
  table.addRewrite("WithRegion", withRegion)
      .takes({Role::Any, Role::Any, Role::Any, Role::Any, Role::OpName})
      .gives(Role::Subject)
      .with({Trait::AddsRegion});
  table.addRewrite("WithResultsLike", withResultsLike).gives(Role::Subject);
}

} // namespace tosa_rewrite
