#include "Rules/Bytecode.h"

#include "Ends/Markers.h"
#include "Natives/Workspace.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/PDLInterp/IR/PDLInterp.h"
#include "mlir/Parser/Parser.h"

using namespace mlir;

namespace tosa_rewrite {

Bytecode::Bytecode(const RuleSet &rules, MLIRContext &context)
    : rules(rules), context(context) {
  context.loadDialect<pdl_interp::PDLInterpDialect, func::FuncDialect,
                      ends::EndsDialect>();
  // The bytecode keeps op names, which must be registered first.
  for (const RuleSet::Name &name : rules.names())
    if (name.kind == Mention::Kind::MatchedOp ||
        name.kind == Mention::Kind::CreatedOp)
      context.getOrLoadDialect(StringRef(name.name).split('.').first);

  for (const RuleSet::Part &source : rules.parts()) {
    Part &part = parts.emplace_back();
    part.source = &source;
    part.index = parts.size() - 1;
    if (const Rule *rule = source.rules.front(); rule && !rule->rewrites())
      part.kind = rule->infers ? RuleKind::Inferring : RuleKind::KeepingApart;
    const RootFilter &rootFilter = source.built->rootFilter;
    for (const RootFilter::Feeder &feeder : rootFilter.feeders) {
      auto &names = part.feeders.emplace_back(feeder.position, 0).second;
      for (const std::string &name : feeder.names)
        names.push_back(StringAttr::get(&context, name));
    }
    for (const std::string &root : rootFilter.roots)
      partsByRoot.try_emplace(StringAttr::get(&context, root), partsForAnyOp)
          .first->second.push_back(&part);
    if (!rootFilter.roots.empty())
      continue;
    partsForAnyOp.push_back(&part);
    for (auto &entry : partsByRoot)
      entry.second.push_back(&part);
  }
}

bool Bytecode::Part::admits(Operation *op) const {
  return llvm::all_of(feeders, [&](const auto &feeder) {
    auto feeds = [&](Value operand) {
      Operation *producer = operand.getDefiningOp();
      return producer &&
             (feeder.second.empty()
                  ? producer->getNumOperands() == 0
                  : llvm::is_contained(feeder.second,
                                       producer->getName().getIdentifier()));
    };
    if (feeder.first == RootFilter::anyOperand)
      return llvm::any_of(op->getOperands(), feeds);
    return feeder.first < op->getNumOperands() &&
           feeds(op->getOperand(feeder.first));
  });
}

ArrayRef<BoundPrecheck> Bytecode::prechecksOf(Part &part) {
  std::call_once(part.bound, [&] {
    for (Precheck &precheck : part.source->built->unpackPrechecks())
      part.prechecks.emplace_back(
          std::move(precheck), context,
          [&](StringRef name) { return rules.constraintNamed(name); });
  });
  return part.prechecks;
}

const FrozenRewritePatternSet &Bytecode::patternsOf(Part &part) {
  std::call_once(part.made, [&] {
    // It was verified before it was cached.
    if (auto matcher = parseSourceString<ModuleOp>(
            part.source->built->matcher,
            ParserConfig(&context, /*verifyAfterParse=*/false)))
      part.patterns = RewritePatternSet(rules.link(std::move(matcher)));
  });
  return part.patterns;
}

RuleRunner::RuleRunner(Bytecode &bytecode,
                       function_ref<bool(const Rule &)> isWanted)
    : bytecode(bytecode), states(bytecode.parts.size()) {
  for (const Bytecode::Part &part : bytecode.parts)
    states[part.index].isSkipped =
        isWanted && llvm::none_of(part.source->rules, [&](const Rule *rule) {
          return rule && isWanted(*rule);
        });
}

PatternApplicator *RuleRunner::applicatorFor(Bytecode::Part &part,
                                             Operation *op,
                                             PatternRewriter &rewriter) {
  // After this many pre-checks, compiling the part to bytecode is cheaper than
  // going on with them.
  constexpr size_t maxPrechecksTried = 2000;
  PartState &state = states[part.index];
  if (state.applicator)
    return state.applicator.get();
  state.prechecksTried += part.source->rules.size();
  if (state.prechecksTried < maxPrechecksTried &&
      llvm::none_of(
          bytecode.prechecksOf(part),
          [&](const BoundPrecheck &precheck) {
            return precheck.admits(op, rewriter);
          }))
    return nullptr;
  state.applicator =
      std::make_unique<PatternApplicator>(bytecode.patternsOf(part));
  state.applicator->applyDefaultCostModel();
  return state.applicator.get();
}

const Rule *RuleRunner::run(Operation *op, Kind kind, PatternRewriter &rewriter,
                            function_ref<bool(const Rule &)> accept,
                            function_ref<bool()> withdraw) {
  auto found = bytecode.partsByRoot.find(op->getName().getIdentifier());
  const Rule *chosen = nullptr;
  // Each is one alternative of a rule, as its entry in a part.
  const Rule *const *running = nullptr, *const *withdrawn = nullptr;
  Workspace &workspace = Workspace::current();
  auto withdrawIfDeclined = [&] {
    if (workspace.reasonToDecline.empty())
      return;
    if (withdraw && withdraw()) {
      withdrawn = running;
      chosen = nullptr;
    } else {
      workspace.mistake = "has changed the graph, but cannot finish: " +
                          workspace.reasonToDecline;
    }
    workspace.reasonToDecline.clear();
    workspace.abandonLoops();
  };
  for (Bytecode::Part *part : found == bytecode.partsByRoot.end()
                                  ? bytecode.partsForAnyOp
                                  : found->second) {
    if (states[part->index].isSkipped || part->kind != kind ||
        !part->admits(op))
      continue;
    PatternApplicator *applicator = applicatorFor(*part, op, rewriter);
    if (!applicator)
      continue;
    std::ignore =
        applicator->matchAndRewrite(op, rewriter, [&](const Pattern &pattern) {
          const Rule *const &rule =
              part->source->rules[pattern.getBenefit().getBenefit()];
          withdrawIfDeclined();
          // The rewrite of a rule with an `All` has several actions, which run
          // in turn.
          if (chosen)
            return &rule == running && workspace.mistake.empty();
          running = &rule;
          chosen = rule && &rule != withdrawn && accept(*rule) ? rule : nullptr;
          return chosen != nullptr;
        });
    withdrawIfDeclined();
    if (chosen)
      break;
  }
  return chosen;
}

} // namespace tosa_rewrite
