#include "Rules/Build.h"

#include "Rules/Lower.h"
#include "Rules/Patterns.h"
#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/IR/Verifier.h"
#include "llvm/ADT/Sequence.h"

using namespace mlir;

namespace tosa_rewrite {

/// A priority is a `PatternBenefit`, which `pdl_interp` keeps in a signed i16.
constexpr size_t maxRules = INT16_MAX;

static bool isEquivalent(pdl::PatternOp a, pdl::PatternOp b) {
  return OperationEquivalence::isRegionEquivalentTo(
      &a.getBodyRegion(), &b.getBodyRegion(),
      OperationEquivalence::IgnoreLocations);
}

namespace {
class SetBuilder {
public:
  explicit SetBuilder(const RuleSources &sources) {
    for (auto [index, file] : llvm::enumerate(sources.files))
      fileIndices[file.path] = index;
  }

  LogicalResult add(const CompiledPattern &pattern) {
    pdl::PatternOp op = pattern.op;
    FailureOr<MatchPlan> plan = planMatch(op, terms);
    if (failed(plan))
      return failure();
    planned.push_back({op, plan.value_or(MatchPlan())});
    BuiltRules::Entry &rule = built.rules.emplace_back();
    rule.name = op.getSymName().value_or("");
    rule.place = placeOf(op.getLoc());
    rule.unit = pattern.unit;
    rule.benefit = op.getBenefit();
    rule.root = op.getRewriter()
                    .getRoot()
                    .getDefiningOp<pdl::OperationOp>()
                    .getOpName()
                    .value_or("");
    rule.looksAtUsers = llvm::any_of(planned.back().plan.steps, [](Step step) {
      return step.test->kind == Term::Kind::EachUser;
    });
    rule.duplicateOf = findDuplicateOfLast();
    op.walk([&](Operation *part) { noteOpNames(part); });
    return success();
  }

  FailureOr<BuiltRules> finish(MLIRContext &context) {
    assignPriorities();
    OwningOpRef<ModuleOp> matcher = lowerRules(planned, context);
    llvm::raw_string_ostream os(built.matcher);
    if (failed(verify(*matcher)) || failed(writeBytecodeToFile(*matcher, os)))
      return failure();
    return std::move(built);
  }

private:
  BuiltRules::Place placeOf(Location location) const {
    FileLineColLoc place = definitionOf(location);
    return {fileIndices.lookup(place.getFilename()), place.getLine(),
            place.getColumn()};
  }

  std::optional<uint64_t> findDuplicateOfLast() {
    std::vector<const Term *> tests;
    for (const Step &step : planned.back().plan.steps)
      tests.push_back(step.test);
    std::vector<size_t> &alike = rulesByMatch[tests];
    for (size_t earlier : alike)
      if (isEquivalent(planned[earlier].pattern, planned.back().pattern))
        return earlier;
    alike.push_back(planned.size() - 1);
    return std::nullopt;
  }

  void mention(StringAttr name, Location location, bool isCreated) {
    if (!name || !mentioned.insert({name, isCreated}).second)
      return;
    built.ops.push_back({name.str(), placeOf(location), isCreated});
    // Lowering asks whether a created op can infer its result types.
    name.getContext()->getOrLoadDialect(name.strref().split('.').first);
  }

  void noteOpNames(Operation *part) {
    if (auto op = dyn_cast<pdl::OperationOp>(part))
      mention(op.getOpNameAttr(), op.getLoc(),
              isa<pdl::RewriteOp>(op->getParentOp()));
    auto call = dyn_cast<pdl::ApplyNativeConstraintOp>(part);
    if (!call || !llvm::is_contained({"IsOneOf", "IsOnlyUsedBy",
                                      "AttrAfterChain", "JoinsOfChain"},
                                     call.getName()))
      return;
    Value names = call.getArgs().back();
    if (auto array = dyn_cast_if_present<ArrayAttr>(literalOf(names)))
      for (Attribute name : array)
        mention(dyn_cast<StringAttr>(name), names.getLoc(), false);
  }

  /// The higher benefit wins, and then the rule that was loaded first.
  void assignPriorities() {
    auto order = llvm::to_vector(llvm::seq(planned.size()));
    llvm::sort(order, [&](size_t a, size_t b) {
      return std::tie(built.rules[a].benefit, b) <
             std::tie(built.rules[b].benefit, a);
    });
    for (auto [priority, index] : llvm::enumerate(order))
      built.rules[index].priority = planned[index].priority = priority;
  }

  llvm::StringMap<uint64_t> fileIndices;
  TermTable terms;
  std::vector<PlannedRule> planned;
  std::map<std::vector<const Term *>, std::vector<size_t>> rulesByMatch;
  DenseSet<std::pair<StringAttr, unsigned>> mentioned;
  BuiltRules built;
};
} // namespace

FailureOr<BuiltRules> buildRules(const RuleSources &sources,
                                 const RuleOptions &options,
                                 MLIRContext &context) {
  FailureOr<CompiledPatterns> compiled =
      compilePatterns(sources, options, context);
  if (failed(compiled))
    return failure();
  if (compiled->patterns.size() > maxRules)
    return emitError(compiled->patterns[maxRules].op->getLoc())
           << "a rule set holds at most " << maxRules << " rules";
  SetBuilder builder(sources);
  for (const CompiledPattern &pattern : compiled->patterns)
    if (failed(builder.add(pattern)))
      return failure();
  return builder.finish(context);
}

} // namespace tosa_rewrite
