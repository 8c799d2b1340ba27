#include "Matcher/Lower.h"

#include "Matcher/LowerRewrite.h"
#include "Matcher/Runtime.h"
#include "mlir/Dialect/PDL/IR/PDLTypes.h"
#include "mlir/Dialect/PDLInterp/IR/PDLInterp.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/ScopedHashTable.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
namespace interp = mlir::pdl_interp;

namespace tosa_rewrite {

using Kind = Term::Kind;

namespace {
/// Emits what happens once a rule's last step has passed. It starts in the
/// first block, and branches to the second.
using Ending = std::function<void(Block *, Block *)>;

/// A node of the decision tree. It stands for the rules whose plans start with
/// the steps on the path to it.
struct Node {
  SmallVector<Ending, 1> endings;
  /// For `--why-not`: the numbers that identify the step before this node,
  /// which are reported if it fails.
  std::optional<std::array<int64_t, 2>> report;
  llvm::MapVector<const Term *, std::unique_ptr<Node>> next;

  Node &follow(ArrayRef<Step> steps) {
    Node *node = this;
    for (const Step &step : steps) {
      std::unique_ptr<Node> &child = node->next[step.test];
      if (!child)
        child = std::make_unique<Node>();
      node = child.get();
    }
    return *node;
  }

  bool isChain() const {
    return endings.size() + next.size() == 1 &&
           (next.empty() || next.front().second->isChain());
  }
};

/// Steps that one instruction decides: tests of one op's name, or a lone step.
using Choice = SmallVector<std::pair<const Term *, const Node *>, 1>;

class MatcherEmitter {
public:
  explicit MatcherEmitter(MLIRContext &context)
      : builder(UnknownLoc::get(&context), &context) {}

  OwningOpRef<ModuleOp> run(ArrayRef<const Node *> trees) {
    builder.getContext()->loadDialect<interp::PDLInterpDialect>();
    OwningOpRef<ModuleOp> module = ModuleOp::create(builder.getLoc());
    builder.setInsertionPointToEnd(module->getBody());
    auto matcher = interp::FuncOp::create(
        builder, interp::PDLInterpDialect::getMatcherFunctionName(),
        builder.getFunctionType(builder.getType<pdl::OperationType>(), {}));
    rewriters = ModuleOp::create(
        builder, interp::PDLInterpDialect::getRewriterModuleName());
    root = matcher.getArgument(0);
    Block *block = &matcher.front();
    for (const Node *tree : trees) {
      Block *done = addBlockAfter(block);
      emitNode(*tree, std::exchange(block, done), done, nullptr);
    }
    interp::FinalizeOp::create(at(block));
    return module;
  }

  void emitMatch(const MatchPlan &plan, uint16_t benefit, Block *block,
                 Block *next) {
    for (const Action &action : plan.actions) {
      Ending record = [&](Block *from, Block *to) {
        SmallVector<Value> captures = valuesOf(action.captureTerms, from);
        SymbolRefAttr rewriter = lowerAction(plan, action, rewriters);
        // Naming only the root gives the new ops its location, unfused.
        interp::RecordMatchOp::create(at(from), captures, root, rewriter,
                                      /*rootKind=*/StringAttr(),
                                      /*generatedOps=*/ArrayAttr(), benefit,
                                      to);
      };
      if (!action.loop)
        return record(block, next);
      Block *after = addBlockAfter(block);
      emitLoop(*action.loop, std::exchange(block, after), after, after, record,
               std::nullopt);
    }
  }

  void emitCall(StringRef name, ArrayRef<int64_t> numbers, ValueRange others,
                Block *block, Block *next) {
    SmallVector<Value> arguments = llvm::map_to_vector(
        numbers, [&](int64_t each) { return numberIn(block, each); });
    llvm::append_range(arguments, others);
    interp::ApplyConstraintOp::create(at(block), TypeRange(), name, arguments,
                                      /*isNegated=*/false, next, next);
  }

private:
  using Values = llvm::ScopedHashTable<const Term *, Value>;

  ImplicitLocOpBuilder &at(Block *block) {
    builder.setInsertionPointToEnd(block);
    return builder;
  }

  /// Keeps a subtree's blocks together, and so its values' lifetimes short.
  Block *addBlockAfter(Block *block) {
    return builder.createBlock(block->getParent(),
                               std::next(block->getIterator()));
  }

  Value numberIn(Block *block, int64_t number) {
    return interp::CreateAttributeOp::create(at(block),
                                             builder.getI64IntegerAttr(number));
  }

  Value valueOf(const Term *term, Block *block) {
    // The element of a filter is out of scope after its loop, so the filter's
    // result is stored under that term.
    if (term->kind == Kind::Kept)
      return kept.lookup(term->arguments[0]);
    // A literal costs nothing to run, and much in MLIR's analysis of liveness.
    if (term->kind == Kind::Constant)
      return createLiteral(at(block), term->type, term->detail);
    if (Value known = values.lookup(term))
      return known;
    Value whole =
        term->arguments.empty() ? root : valueOf(term->arguments[0], block);
    Value value = emitPart(*term, whole, at(block));
    values.insert(term, value);
    return value;
  }

  SmallVector<Value> valuesOf(ArrayRef<const Term *> terms, Block *block) {
    return llvm::map_to_vector(
        terms, [&](const Term *term) { return valueOf(term, block); });
  }

  static Value emitPart(const Term &term, Value whole,
                        ImplicitLocOpBuilder &b) {
    auto group = dyn_cast_if_present<IntegerAttr>(term.detail);
    switch (term.kind) {
    case Kind::Operand:
      return interp::GetOperandOp::create(b, term.type, whole, term.number());
    case Kind::Operands:
      return interp::GetOperandsOp::create(b, term.type, whole, group);
    case Kind::Result:
      return interp::GetResultOp::create(b, term.type, whole, term.number());
    case Kind::Results:
      return interp::GetResultsOp::create(b, term.type, whole, group);
    case Kind::DefiningOp:
      return interp::GetDefiningOpOp::create(b, term.type, whole);
    case Kind::Attribute:
      return interp::GetAttributeOp::create(b, term.type, whole, term.name());
    case Kind::TypeOf:
      if (isa<pdl::AttributeType>(whole.getType()))
        return interp::GetAttributeTypeOp::create(b, whole);
      return interp::GetValueTypeOp::create(b, whole);
    default:
      return whole;
    }
  }

  /// Gives the value of the step, if it has one.
  static Value emitTest(const Term &test, ValueRange arguments, Block *pass,
                        Block *fail, ImplicitLocOpBuilder &b) {
    switch (test.kind) {
    case Kind::Exists:
      interp::IsNotNullOp::create(b, arguments[0], pass, fail);
      return {};
    case Kind::HasName:
      interp::CheckOperationNameOp::create(b, arguments[0], test.name(), pass,
                                           fail);
      return {};
    case Kind::OperandCount:
    case Kind::MinOperandCount:
      interp::CheckOperandCountOp::create(b, arguments[0], test.number(),
                                          test.kind == Kind::MinOperandCount,
                                          pass, fail);
      return {};
    case Kind::ResultCount:
    case Kind::MinResultCount:
      interp::CheckResultCountOp::create(b, arguments[0], test.number(),
                                         test.kind == Kind::MinResultCount,
                                         pass, fail);
      return {};
    case Kind::Same:
      interp::AreEqualOp::create(b, arguments[0], arguments[1], pass, fail);
      return {};
    default:
      break;
    }
    auto call = interp::ApplyConstraintOp::create(
        b, test.type ? TypeRange(ArrayRef(test.type)) : TypeRange(),
        test.name(), arguments, test.kind == Kind::NegatedCall, pass, fail);
    return test.type ? call.getResult(0) : Value();
  }

  static std::vector<Choice> choicesOf(const Node &node) {
    llvm::MapVector<const Term *, Choice> grouped;
    for (const auto &[test, child] : node.next)
      grouped[test->kind == Kind::HasName ? test->arguments[0] : test]
          .emplace_back(test, child.get());
    auto choices = llvm::make_second_range(grouped);
    return {choices.begin(), choices.end()};
  }

  /// Tries every rule under `node`, starting in `block`, then goes to `exit`.
  /// Where `matched` is set, it goes there once a rule has matched.
  void emitNode(const Node &node, Block *block, Block *exit, Block *matched) {
    Values::ScopeTy scope(values);
    std::vector<Choice> choices = choicesOf(node);
    size_t remaining = node.endings.size() + choices.size();
    if (remaining == 0)
      interp::BranchOp::create(at(block), exit);
    auto following = [&] {
      return --remaining == 0 ? exit : addBlockAfter(block);
    };
    for (const Ending &ending : node.endings) {
      Block *next = following();
      ending(block, matched ? matched : next);
      block = next;
    }
    for (const Choice &choice : choices) {
      Block *next = following();
      if (choice.size() > 1)
        emitSwitch(choice, block, next);
      else
        emitStep(*choice[0].first, *choice[0].second, block, next, matched);
      block = next;
    }
  }

  void emitSwitch(const Choice &choice, Block *block, Block *next) {
    Value op = valueOf(choice[0].first->arguments[0], block);
    SmallVector<OperationName> names;
    SmallVector<Block *> cases;
    for (auto [test, child] : choice) {
      names.emplace_back(test->name(), builder.getContext());
      cases.push_back(addBlockAfter(block));
      emitNode(*child, cases.back(), next, nullptr);
    }
    interp::SwitchOperationNameOp::create(at(block), op, names, next, cases);
  }

  void emitStep(const Term &test, const Node &child, Block *block, Block *next,
                Block *matched) {
    Values::ScopeTy scope(values);
    if (test.kind == Kind::Every || test.kind == Kind::Filter) {
      Block *pass = addBlockAfter(block);
      emitLoop(test, block, pass, next, nullptr, child.report);
      return emitNode(child, pass, next, matched);
    }
    SmallVector<Value> arguments = valuesOf(test.arguments, block);
    Block *fail = next;
    if (child.report) {
      fail = addBlockAfter(block);
      const Term *subject =
          test.kind == Kind::Exists ? test.arguments[0] : &test;
      emitCall(probeStopped, *child.report, valuesOf(subject->arguments, block),
               fail, next);
    }
    if (test.kind == Kind::EachUser)
      return emitUsers(test, arguments[0], child, block, fail);
    Block *pass = addBlockAfter(block);
    if (test.kind != Kind::Some && test.kind != Kind::Either) {
      values.insert(&test, emitTest(test, arguments, pass, fail, at(block)));
      return emitNode(child, pass, next, matched);
    }
    llvm::SaveAndRestore nested(slot, slot + 1);
    Block *head = emitHead(test, arguments[0], block, pass, fail);
    // One match of a rule is enough, however many values would do.
    emitNode(child, pass, head, !matched && child.isChain() ? next : matched);
  }

  void emitUsers(const Term &test, Value value, const Node &child, Block *block,
                 Block *done) {
    Value users = interp::GetUsersOp::create(at(block), value);
    auto loop =
        interp::ForEachOp::create(builder, users, done, /*initLoop=*/true);
    Block *body = &loop.getRegion().front(), *again = addBlockAfter(body);
    interp::ContinueOp::create(at(again));
    values.insert(&test, loop.getLoopVariable());
    emitNode(child, body, again, nullptr);
  }

  /// Gives the block that binds `variable` to its next value and enters `body`.
  Block *emitHead(const Term &variable, Value over, Block *block, Block *body,
                  Block *done) {
    Block *head = addBlockAfter(block);
    emitCall(runtime::begin, slot, {}, block, head);
    SmallVector<Value, 2> arguments{numberIn(head, slot), over};
    values.insert(&variable, interp::ApplyConstraintOp::create(
                                 builder, variable.type,
                                 variable.kind == Kind::Either ? runtime::either
                                                               : runtime::next,
                                 arguments, /*isNegated=*/false, body, done)
                                 .getResult(0));
    return head;
  }

  /// `each`, if set, follows the body for each element that passes it.
  void emitLoop(const Term &loop, Block *block, Block *pass, Block *fail,
                const Ending &each,
                std::optional<std::array<int64_t, 2>> report) {
    const Term &element = *loop.arguments[0];
    Value range = valueOf(element.arguments[0], block);
    Values::ScopeTy scope(values);
    llvm::SaveAndRestore nested(slot, slot + 1);
    bool isFilter = loop.kind == Kind::Filter;
    Block *done = isFilter ? addBlockAfter(block) : pass;
    Block *keep = isFilter ? addBlockAfter(block) : nullptr;
    Block *body = addBlockAfter(block);
    Block *head = emitHead(element, range, block, body, done);
    if (isFilter) {
      emitCall(runtime::keep, slot, values.lookup(&element), keep, head);
      Value number = numberIn(done, slot);
      kept[&element] = interp::ApplyConstraintOp::create(
                           builder, range.getType(), runtime::kept, number,
                           /*isNegated=*/false, pass, fail)
                           .getResult(0);
    }
    Node chain, *last = &chain;
    for (auto [index, step] : llvm::enumerate(loop.body)) {
      last = &last->follow(step);
      if (report && (*report)[1] < 0 && !isFilter)
        last->report = {(*report)[0], static_cast<int64_t>(index)};
    }
    last->endings.push_back(each ? each : [&](Block *from, Block *to) {
      interp::BranchOp::create(at(from), to);
    });
    if (!isFilter)
      emitNode(chain, body, fail, head);
    else if (cast<BoolAttr>(loop.detail).getValue())
      emitNode(chain, body, head, keep);
    else
      emitNode(chain, body, keep, head);
  }

  ImplicitLocOpBuilder builder;
  ModuleOp rewriters;
  Value root;
  Values values;
  DenseMap<const Term *, Value> kept;
  int64_t slot = 0;
};
} // namespace

OwningOpRef<ModuleOp> lowerRules(ArrayRef<const MatchPlan *> rules,
                                 MLIRContext &context) {
  MatcherEmitter emitter(context);
  Node tree;
  uint16_t benefit = rules.size();
  for (const MatchPlan *plan : rules)
    tree.follow(plan->steps)
        .endings.push_back([&, plan, own = --benefit](Block *from, Block *to) {
          emitter.emitMatch(*plan, own, from, to);
        });
  return emitter.run(&tree);
}

/// The last of `steps`, after the earlier ones whose values it needs.
static std::vector<Step> prerequisitesOf(ArrayRef<Step> steps) {
  std::vector<Step> needed{steps.back()};
  llvm::SetVector<const Term *> read;
  size_t next = 0;
  for (const Step &step : llvm::reverse(steps.drop_back())) {
    read.insert(needed.front().test);
    for (; next < read.size(); ++next) {
      const Term *term = read[next];
      read.insert_range(term->arguments);
      for (const Step &inner : term->body)
        read.insert(inner.test);
    }
    const Term &test = *step.test;
    bool vouches =
        !test.type && !llvm::is_contained({Kind::Same, Kind::Call,
                                           Kind::NegatedCall, Kind::Every},
                                          test.kind);
    const Term *subject = vouches ? test.arguments[0] : &test;
    if (read.contains(test.kind == Kind::Filter ? test.arguments[0] : subject))
      needed.insert(needed.begin(), step);
  }
  return needed;
}

OwningOpRef<ModuleOp> lowerProbe(const MatchPlan &plan, MLIRContext &context) {
  MatcherEmitter emitter(context);
  auto reporting = [&](StringRef name, const SmallVector<int64_t, 2> &numbers) {
    return [&emitter, name, numbers](Block *from, Block *to) {
      emitter.emitCall(name, numbers, {}, from, to);
    };
  };
  Node apart, inOrder, *last = &inOrder;
  int64_t count = 0;
  for (const Step &step : plan.steps) {
    last = &last->follow(step);
    last->report = {count, -1};
    apart.follow(prerequisitesOf(ArrayRef(plan.steps).take_front(count + 1)))
        .endings.emplace_back(reporting(probePassed, {count}));
    ++count;
  }
  last->endings.emplace_back(reporting(probeStopped, {count, -1}));
  return emitter.run({&apart, &inOrder});
}

} // namespace tosa_rewrite
