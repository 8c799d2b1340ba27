// Only its meaning says which operands and attributes suit one of the user's
// ops. So the maker makes the TOSA ops of the meaning, and reads them back.

#include "Verify/Explore/Maker.h"

#include "Matcher/Runtime.h"
#include "Natives/Numbers.h"
#include "Pdll/Patterns.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/PDL/IR/PDLTypes.h"

using namespace mlir;

namespace tosa_rewrite::explore {

static pdl::OperationOp rootOf(const Alternative &meaning) {
  return pdl::PatternOp(meaning.pattern)
      .getRewriter()
      .getRoot()
      .getDefiningOp<pdl::OperationOp>();
}

/// Of several meanings of one op, the one whose literals the rule names most.
static const Alternative &chooseMeaning(ArrayRef<const Alternative *> meanings,
                                        const MatchPlan &plan) {
  DenseSet<Attribute> named;
  for (const Step &step : plan.steps)
    for (const Term *argument : step.test->arguments)
      if (argument->kind == Term::Kind::Constant)
        named.insert(argument->detail);
  auto scoreOf = [&](const Alternative *meaning) {
    return llvm::count_if(
        rootOf(*meaning).getAttributeValues(),
        [&](Value each) { return named.contains(literalOf(each)); });
  };
  return **llvm::max_element(
      meanings, [&](auto *a, auto *b) { return scoreOf(a) < scoreOf(b); });
}

namespace {
class Speller {
public:
  Speller(Sketch &sketch, size_t node, const Alternative &meaning)
      : sketch(sketch), top(node), meaning(meaning), root(rootOf(meaning)) {}

  /// Leaves the node as it is if the meaning cannot be read backwards.
  void run() {
    Sketch whole = sketch;
    if (!spell())
      sketch = std::move(whole);
  }

private:
  bool spell() {
    Sketch::OwnOp own{root.getOpName()->str(), {}, {}};
    Sketch::Node matched = std::exchange(sketch.nodes[top], {});
    sketch.nodes[top].isUser = matched.isUser;
    sketch.nodes[top].users = matched.users;
    for (auto [position, operand] : llvm::enumerate(root.getOperandValues())) {
      if (isa<pdl::RangeType>(operand.getType()))
        return false;
      auto listed = matched.operands.find(position);
      own.operands.push_back(listed == matched.operands.end() ? addNode()
                                                              : listed->second);
      nodes[operand] = own.operands.back();
    }
    auto replacing = pdl::PatternOp(meaning.pattern)
                         .getRewriter()
                         .getBodyRegion()
                         .getOps<pdl::ReplaceOp>();
    if (matched.isTemplate || !llvm::hasSingleElement(replacing) ||
        (*replacing.begin())->getNumOperands() != 2 ||
        nodeOf((*replacing.begin())->getOperand(1), top) != top)
      return false;
    for (auto [name, value] :
         llvm::zip(root.getAttributeValueNames().getAsRange<StringAttr>(),
                   root.getAttributeValues())) {
      if (Attribute literal = literalOf(value))
        sources[value] = {"", llvm::formatv("{0}", literal), std::nullopt};
      if (!sources.contains(value))
        return false;
      own.attributes.push_back(sources[value]);
      own.attributes.back().name = name.str();
    }
    sketch.nodes[top].ownOp = std::move(own);
    return true;
  }

  size_t addNode() {
    sketch.nodes.emplace_back();
    return sketch.nodes.size() - 1;
  }

  /// Nothing for a value that no operand of the user's op leads to, such as a
  /// constant. The maker chooses those as it likes.
  std::optional<size_t> nodeOf(Value value, std::optional<size_t> place = {}) {
    if (auto known = nodes.find(value); known != nodes.end())
      return known->second;
    Operation *op = value.getDefiningOp();
    if (auto made = dyn_cast<pdl::OperationOp>(op))
      return nodes[value] = nodeOf(made, place);
    auto call = dyn_cast<pdl::ApplyNativeRewriteOp>(op);
    const Native *native = call ? findStandardNative(call.getName()) : nullptr;
    bool setsAttribute = native && native->roleOf(1) == Role::AttributeName &&
                         op->getNumOperands() == 3;
    if (!isa<pdl::ResultOp, pdl::ResultsOp>(op) && !setsAttribute &&
        !(call && call.getName() == runtime::typed))
      return std::nullopt;
    std::optional<size_t> node = nodeOf(op->getOperand(0), place);
    if (Attribute name = setsAttribute ? literalOf(op->getOperand(1)) : nullptr;
        name && node)
      sources[op->getOperand(2)] = {"", asName(name).str(), node};
    return node;
  }

  std::optional<size_t> nodeOf(pdl::OperationOp op,
                               std::optional<size_t> place) {
    if (!isa<pdl::RewriteOp>(op->getParentOp()))
      return std::nullopt;
    std::map<size_t, size_t> operands;
    for (auto [position, operand] : llvm::enumerate(op.getOperandValues()))
      if (std::optional<size_t> node = nodeOf(operand))
        operands[position] = *node;
    if (operands.empty())
      return std::nullopt;
    size_t number = place ? *place : addNode();
    Sketch::Node &node = sketch.nodes[number];
    node.isOp = true;
    node.kinds = {op.getOpName()->str()};
    node.operands = std::move(operands);
    node.operandCount = op.getOperandValues().size();
    for (auto [name, value] :
         llvm::zip(op.getAttributeValueNames().getAsRange<StringAttr>(),
                   op.getAttributeValues()))
      sources[value] = {"", name.str(), number};
    return number;
  }

  Sketch &sketch;
  size_t top;
  const Alternative &meaning;
  pdl::OperationOp root;
  DenseMap<Value, std::optional<size_t>> nodes;
  DenseMap<Value, Sketch::OwnOp::Attribute> sources;
};
} // namespace

void Sketch::spellOutOwnOps(const MatchPlan &plan,
                            const proof::MeaningPlans &meanings) {
  for (size_t node : llvm::seq(nodes.size()))
    if (auto found = nodes[node].kinds.empty()
                         ? meanings.end()
                         : meanings.find(nodes[node].kinds.front());
        found != meanings.end())
      Speller(*this, node, chooseMeaning(found->second, plan)).run();
}

Value Maker::makeOwnOp(const Sketch::OwnOp &own, size_t top, Value meant) {
  OperationState state(builder.getUnknownLoc(), own.name);
  for (size_t node : own.operands)
    state.addOperands(make(placeOf(node), hintFor(meant), Prior::data()));
  for (const auto &[name, from, node] : own.attributes) {
    Value source = node && *node != top ? find(placeOf(*node)) : meant;
    Operation *holder = source ? source.getDefiningOp() : nullptr;
    Attribute value = !node    ? parseAttribute(from, builder.getContext())
                      : holder ? holder->getAttr(from)
                               : nullptr;
    if (!value)
      return {};
    state.addAttribute(name, value);
  }
  if (llvm::is_contained(state.operands, Value()))
    return {};
  state.addTypes(meant.getType());
  Value result = builder.create(state)->getResult(0);
  eraseIfUnused(meant);
  return result;
}

} // namespace tosa_rewrite::explore
