// Reads a sketch from the steps of a match. What it cannot read is left to the
// search, which learns it from the guards that fail.

#include "Verify/Explore/Sketch.h"

#include "Matcher/Runtime.h"
#include "Natives/Numbers.h"
#include "Tosa/Operators.h"
#include "mlir/Dialect/PDL/IR/PDLTypes.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "llvm/Support/SaveAndRestore.h"

#include <cmath>

using namespace mlir;

namespace tosa_rewrite::explore {

using Kind = Term::Kind;

namespace {
class Reader {
public:
  Sketch run(const MatchPlan &plan) {
    for (const Step &step : plan.steps)
      findEquals(step.test);
    for (const Step &step : plan.steps)
      read(step.test);
    return std::move(sketch);
  }

private:
  using Node = Sketch::Node;
  /// An operand, or `anyOperand`, of a node.
  using Slot = std::pair<size_t, size_t>;
  static constexpr size_t anyOperand = SIZE_MAX;

  /// Where a step says that two values are the same, gives the later one the
  /// node of the earlier.
  void findEquals(const Term *step) {
    if (step->kind == Kind::Same &&
        !isa<pdl::TypeType, pdl::AttributeType>(step->arguments[0]->type) &&
        !step->arguments[1]->dependsOn(step->arguments[0]))
      equals[step->arguments[0]] = step->arguments[1];
    if (step->isCallOf(Trait::NeedsArrangement))
      arrangedIn[step->arguments[2]] = step->arguments[0];
    for (const Step &inner : step->body)
      if (inner.test->isCallOf(Trait::NeedsArrangement))
        findEquals(inner.test);
  }

  size_t addNode(bool isTemplate) {
    sketch.nodes.emplace_back().isTemplate = isTemplate;
    return sketch.nodes.size() - 1;
  }

  /// The op whose operands `range` holds some of.
  std::optional<size_t> ownerOf(const Term *range) {
    if (range->kind == Kind::Operands ||
        range->isCallOf(Trait::GivesOperands) || range->isCallOf(runtime::rest))
      return nodeOf(range->arguments[0]);
    if (range->kind == Kind::Kept)
      return ownerOf(range->arguments[0]->arguments[0]);
    if (range->isCallOf(Trait::GivesSublist))
      return ownerOf(range->arguments[0]);
    return std::nullopt;
  }

  std::optional<Slot> slotOf(const Term *term) {
    auto at = [](std::optional<size_t> owner, size_t position) {
      return owner ? std::optional(Slot(*owner, position)) : std::nullopt;
    };
    if (term->kind == Kind::Operand ||
        (term->kind == Kind::Operands && term->detail))
      return at(nodeOf(term->arguments[0]), term->number());
    if (term->kind == Kind::Operands)
      return at(nodeOf(term->arguments[0]), 0);
    if (term->kind == Kind::Either || term->isCallOf(runtime::other))
      return at(nodeOf(term->arguments[0]), term->kind == Kind::Either ? 0 : 1);
    if (const Term *result = arrangedIn.lookup(term))
      return at(nodeOf(result), 0);
    if (term->kind == Kind::Element || term->kind == Kind::Some)
      return at(ownerOf(term->arguments[0]), anyOperand);
    std::optional<size_t> owner;
    if (term->isCallOf(Trait::GivesOperand))
      owner = nodeOf(term->arguments[0]);
    else if (term->isCallOf(Trait::GivesEntry) &&
             term->arguments[0]->isCallOf(Trait::GivesOperands) &&
             term->arguments[0]->arguments.size() == 1)
      owner = ownerOf(term->arguments[0]);
    return at(owner, owner ? positionOf(term->arguments[1], *owner) : 0);
  }

  /// The position of the operand that a literal gives by number, or by a name
  /// that is at one position in every op that `owner` may be.
  size_t positionOf(const Term *name, size_t owner) const {
    if (name->kind != Kind::Constant)
      return anyOperand;
    const OpNames &kinds = sketch.nodes[owner].kinds;
    llvm::SmallSetVector<size_t, 2> positions;
    for (const spec::Operator &kind : spec::operators())
      if (auto position = kind.findOperand(asName(name->detail));
          position && (kinds.empty() || llvm::is_contained(kinds, kind.name)))
        positions.insert(*position);
    return positions.size() == 1 ? positions.front()
                                 : asInt(name->detail).value_or(anyOperand);
  }

  std::optional<size_t> findNode(const Term *term) {
    if (term->kind == Kind::Root)
      return 0;
    if (llvm::is_contained({Kind::DefiningOp, Kind::Result, Kind::Results},
                           term->kind))
      return nodeOf(term->arguments[0]);
    if (term->kind == Kind::EachUser) {
      size_t user = addNode(false);
      sketch.nodes[user].isUser = sketch.nodes[user].isOp = true;
      return user;
    }
    std::optional<Slot> slot = slotOf(term);
    if (!slot)
      return std::nullopt;
    Node &owner = sketch.nodes[slot->first];
    owner.isOp = true;
    owner.commutes |= term->kind == Kind::Either;
    if (slot->second == anyOperand)
      return owner.templates.emplace_back(addNode(true));
    if (auto known = owner.operands.find(slot->second);
        known != owner.operands.end())
      return known->second;
    std::optional<size_t> equal =
        equals.contains(term) ? nodeOf(equals[term]) : std::nullopt;
    return owner.operands[slot->second] =
               equal ? *equal : addNode(owner.isTemplate);
  }

  std::optional<size_t> nodeOf(const Term *term) {
    if (auto [known, isNew] = nodes.try_emplace(term); !isNew)
      return known->second;
    std::optional<size_t> node = findNode(term);
    return nodes[term] = node;
  }

  /// The node that `term` stands for, or null if the current step need not hold
  /// of that node.
  Node *describedBy(const Term *term) {
    std::optional<size_t> node = nodeOf(term);
    return node && (!isInLoop || sketch.nodes[*node].isTemplate)
               ? &sketch.nodes[*node]
               : nullptr;
  }

  void narrow(const Term *subject, OpNames names) {
    Node *node = describedBy(subject);
    if (!node || names.empty())
      return;
    node->isOp = true;
    if (!node->kinds.empty())
      llvm::erase_if(names, [&](const std::string &name) {
        return !llvm::is_contained(node->kinds, name);
      });
    if (!names.empty())
      node->kinds = std::move(names);
  }

  void tie(const Term *a, const Term *b) {
    bool areTypes = a->kind == Kind::TypeOf && b->kind == Kind::TypeOf;
    if (!areTypes &&
        !(a->isCallOf(Trait::GivesExtents) && b->isCallOf(Trait::GivesExtents)))
      return;
    std::optional<size_t> first = nodeOf(a->arguments[0]),
                          second = nodeOf(b->arguments[0]);
    if (first && second)
      sketch.ties.push_back({*first, *second, areTypes});
  }

  void noteLiteral(const Term *term) {
    constexpr size_t maxNumbers = 16;
    if (OpNames names = opNamesOf(term);
        !names.empty() && !llvm::is_contained(sketch.vocabulary, names))
      sketch.vocabulary.push_back(std::move(names));
    if (term->kind == Kind::Constant)
      for (double number : numbersOf(term->detail, maxNumbers))
        if (!std::isnan(number) && !llvm::is_contained(sketch.literals, number))
          sketch.literals.push_back(number);
  }

  void readCall(const Term *call) {
    const Native *native = call->native();
    if (!native)
      return;
    ArrayRef<const Term *> arguments = call->arguments;
    if (native->has(Trait::NeedsOpName))
      return narrow(arguments[0], opNamesOf(arguments[1]));
    if (native->has(Trait::NeedsEqual))
      return tie(arguments[0], arguments[1]);
    if (native->roleOf(1) == Role::AxesToRead &&
        arguments[1]->kind == Kind::Constant &&
        arguments[0]->isCallOf(Trait::GivesExtents))
      if (Node *node = describedBy(arguments[0]->arguments[0]))
        node->axes = asName(arguments[1]->detail);
    auto subjectOf = [&](Trait trait) {
      return native->has(trait) ? describedBy(arguments[0]) : nullptr;
    };
    if (Node *node = subjectOf(Trait::NeedsArrangement);
        node && arguments[3]->kind == Kind::Constant) {
      node->arrangement = asName(arguments[3]->detail);
      nodeOf(arguments[2]);
    }
    if (Node *node = subjectOf(Trait::NeedsUserName))
      node->users = opNamesOf(arguments[1]);
    if (Node *node = subjectOf(Trait::NeedsConstant)) {
      node->isConstant = true;
      node->isSplat |= native->has(Trait::NeedsSplat);
    }
  }

  void read(const Term *step) {
    if (step->kind != Kind::Call || !step->name().starts_with("<"))
      for (const Term *argument : step->arguments)
        noteLiteral(argument);
    switch (step->kind) {
    case Kind::HasName:
      if (isInLoop)
        sketch.vocabulary.push_back({step->name().str()});
      return narrow(step->arguments[0], {step->name().str()});
    case Kind::OperandCount:
      if (Node *node = describedBy(step->arguments[0]))
        node->operandCount = step->number();
      return;
    case Kind::Same:
      nodeOf(step->arguments[0]);
      return tie(step->arguments[0], step->arguments[1]);
    case Kind::Every:
    case Kind::Filter: {
      llvm::SaveAndRestore inside(isInLoop, true);
      for (const Step &inner : step->body)
        read(inner.test);
      return;
    }
    case Kind::Call:
      return readCall(step);
    default:
      return;
    }
  }

  Sketch sketch;
  DenseMap<const Term *, const Term *> equals, arrangedIn;
  DenseMap<const Term *, std::optional<size_t>> nodes;
  bool isInLoop = false;
};
} // namespace

Sketch Sketch::ofRule(const MatchPlan &plan) {
  Sketch sketch = Reader().run(plan);
  sketch.nodes[0].isOp = true;
  return sketch;
}

} // namespace tosa_rewrite::explore
