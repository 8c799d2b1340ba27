#include "Rules/Lower.h"

#include "Rules/LowerRewrite.h"
#include "mlir/Dialect/PDL/IR/PDLTypes.h"
#include "mlir/Dialect/PDLInterp/IR/PDLInterp.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/ScopedHashTable.h"

using namespace mlir;
namespace interp = mlir::pdl_interp;

namespace tosa_rewrite {

using Kind = Term::Kind;

namespace {
/// The rules whose plans start with the steps that lead here.
struct Node {
  SmallVector<const PlannedRule *, 1> complete;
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
};

/// Steps that one instruction decides: tests of one op's name, or a lone step.
using Choice = SmallVector<std::pair<const Term *, const Node *>, 1>;

class MatcherEmitter {
public:
  MatcherEmitter(MLIRContext &context, bool isProbe)
      : builder(UnknownLoc::get(&context), &context), isProbe(isProbe) {}

  OwningOpRef<ModuleOp> run(const Node &tree) {
    builder.getContext()->loadDialect<interp::PDLInterpDialect>();
    OwningOpRef<ModuleOp> module = ModuleOp::create(builder.getLoc());
    builder.setInsertionPointToEnd(module->getBody());
    auto matcher = interp::FuncOp::create(
        builder, interp::PDLInterpDialect::getMatcherFunctionName(),
        builder.getFunctionType(builder.getType<pdl::OperationType>(), {}));
    rewriters = ModuleOp::create(
        builder, interp::PDLInterpDialect::getRewriterModuleName());
    root = matcher.getArgument(0);
    Block *done = addBlockAfter(&matcher.front());
    interp::FinalizeOp::create(at(done));
    emitNode(tree, &matcher.front(), done, 0);
    return module;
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

  Value valueOf(const Term *term, Block *block) {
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
    case Kind::Constant:
      return createLiteral(b, term.type, term.detail);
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
  void emitNode(const Node &node, Block *block, Block *exit, unsigned depth) {
    Values::ScopeTy scope(values);
    std::vector<Choice> choices = choicesOf(node);
    size_t remaining = node.complete.size() + choices.size();
    if (remaining == 0 && isProbe)
      emitReport(depth, {}, block, exit);
    else if (remaining == 0)
      interp::BranchOp::create(at(block), exit);
    auto following = [&] {
      return --remaining == 0 ? exit : addBlockAfter(block);
    };
    for (const PlannedRule *rule : node.complete) {
      Block *next = following();
      emitMatch(*rule, block, next);
      block = next;
    }
    for (const Choice &choice : choices) {
      Block *next = following();
      if (choice.size() > 1)
        emitSwitch(choice, block, next, depth);
      else
        emitStep(*choice[0].first, *choice[0].second, block, next, depth);
      block = next;
    }
  }

  void emitMatch(const PlannedRule &rule, Block *block, Block *next) {
    SmallVector<Value> captures = valuesOf(rule.plan.captureTerms, block);
    SymbolRefAttr rewriter = lowerRewrite(rule, rewriters);
    // Naming only the root gives the new ops its location, unfused.
    interp::RecordMatchOp::create(at(block), captures, root, rewriter,
                                  /*rootKind=*/StringAttr(),
                                  /*generatedOps=*/ArrayAttr(), rule.priority,
                                  next);
  }

  void emitSwitch(const Choice &choice, Block *block, Block *next,
                  unsigned depth) {
    Value op = valueOf(choice[0].first->arguments[0], block);
    SmallVector<OperationName> names;
    SmallVector<Block *> cases;
    for (auto [test, child] : choice) {
      names.emplace_back(test->name(), builder.getContext());
      cases.push_back(addBlockAfter(block));
      emitNode(*child, cases.back(), next, depth + 1);
    }
    interp::SwitchOperationNameOp::create(at(block), op, names, next, cases);
  }

  void emitStep(const Term &test, const Node &child, Block *block, Block *next,
                unsigned depth) {
    SmallVector<Value> arguments = valuesOf(test.arguments, block);
    Block *fail = next;
    if (isProbe) {
      fail = addBlockAfter(block);
      const Term *subject =
          test.kind == Kind::Exists ? test.arguments[0] : &test;
      emitReport(depth, valuesOf(subject->arguments, block), fail, next);
    }
    Values::ScopeTy scope(values);
    if (test.kind != Kind::EachUser) {
      Block *pass = addBlockAfter(block);
      values.insert(&test, emitTest(test, arguments, pass, fail, at(block)));
      emitNode(child, pass, next, depth + 1);
      return;
    }
    Value users = interp::GetUsersOp::create(at(block), arguments[0]);
    auto loop =
        interp::ForEachOp::create(builder, users, fail, /*initLoop=*/true);
    Block *body = &loop.getRegion().front(), *again = addBlockAfter(body);
    interp::ContinueOp::create(at(again));
    values.insert(&test, loop.getLoopVariable());
    emitNode(child, body, again, depth + 1);
  }

  void emitReport(unsigned depth, SmallVector<Value> seen, Block *block,
                  Block *next) {
    seen.insert(seen.begin(), interp::CreateAttributeOp::create(
                                  at(block), builder.getI64IntegerAttr(depth)));
    interp::ApplyConstraintOp::create(builder, TypeRange(), probeConstraint,
                                      seen, /*isNegated=*/false, next, next);
  }

  ImplicitLocOpBuilder builder;
  bool isProbe;
  ModuleOp rewriters;
  Value root;
  Values values;
};
} // namespace

OwningOpRef<ModuleOp> lowerRules(ArrayRef<PlannedRule> rules,
                                 MLIRContext &context) {
  Node tree;
  for (const PlannedRule &rule : rules)
    tree.follow(rule.plan.steps).complete.push_back(&rule);
  return MatcherEmitter(context, /*isProbe=*/false).run(tree);
}

OwningOpRef<ModuleOp> lowerProbe(const MatchPlan &plan, MLIRContext &context) {
  Node tree;
  tree.follow(plan.steps);
  return MatcherEmitter(context, /*isProbe=*/true).run(tree);
}

} // namespace tosa_rewrite
