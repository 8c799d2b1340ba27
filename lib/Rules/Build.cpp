#include "Rules/Build.h"

#include "Matcher/Lower.h"
#include "Matcher/Typing.h"
#include "Matcher/Validate.h"
#include "Pdll/Guards.h"
#include "Pdll/Mistakes.h"
#include "Pdll/Patterns.h"
#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/IR/Verifier.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;

namespace tosa_rewrite {

/// The bytecode tries all the rules of a part, even after one has matched.
constexpr size_t maxRulesInPart = 256;

static LogicalResult resolveAll(PlannedUnit &planned,
                                const RuleSources &sources, const Unit &unit,
                                const RuleOptions &options) {
  bool isUpgrade = unit.origin.phase == Phase::Upgrade, allValid = true;
  for (pdl::PatternOp pattern : planned.module->getOps<pdl::PatternOp>()) {
    planned.patterns.push_back(pattern);
    FailureOr<Names> names = failure();
    if (succeeded(validateCalls(pattern, options.natives)))
      names = resolveNames(
          pattern, options.natives,
          [&](FileLineColLoc place) { return sources.textFrom(place); },
          isUpgrade);
    allValid &= succeeded(names) &&
                (isUpgrade || succeeded(validateAttributeKinds(pattern)));
    planned.names.push_back(names.value_or(Names()));
  }
  return success(allValid);
}

static LogicalResult planAll(PlannedUnit &planned, const RuleOptions &options) {
  // A mark that one rule of a file sets or reads is known to the whole file.
  llvm::SetVector<Attribute> marks;
  for (const Names &names : planned.names)
    marks.insert_range(names.attributes);
  marks.remove_if(
      [](Attribute name) { return isTosaAttribute(cast<StringAttr>(name)); });
  for (size_t index : llvm::seq(planned.patterns.size())) {
    pdl::PatternOp pattern = planned.patterns[index];
    if (!options.droppedGuard.empty())
      dropGuard(pattern, options.droppedGuard);
    typeDrafts(pattern, options.natives);
    auto plan = planMatch(pattern, planned.terms, [&](Value op) {
      SmallVector<Attribute> allowed(marks.getArrayRef());
      llvm::append_range(allowed, planned.names[index].attributesOn.lookup(op));
      return ArrayAttr::get(op.getContext(), allowed);
    });
    if (failed(plan))
      return failure();
    planned.plans.push_back(std::move(*plan));
  }
  return success();
}

FailureOr<std::vector<PlannedUnit>> planUnits(const RuleSources &sources,
                                              ArrayRef<const Unit *> units,
                                              const RuleOptions &options,
                                              MLIRContext &context) {
  auto modules = compileUnits(sources, units, options, context);
  if (failed(modules))
    return failure();
  std::vector<PlannedUnit> all(units.size());
  bool allValid = true;
  for (auto [planned, unit, module] : llvm::zip(all, units, *modules)) {
    planned.module = std::move(module);
    allValid &= succeeded(resolveAll(planned, sources, *unit, options)) &&
                succeeded(planAll(planned, options));
  }
  if (!allValid)
    return failure();
  return all;
}

static uint64_t fingerprintOf(pdl::PatternOp pattern) {
  std::string text;
  llvm::raw_string_ostream os(text);
  pattern->print(os, OpPrintingFlags().useLocalScope().assumeVerified());
  return llvm::xxh3_64bits(StringRef(text).split('\n').second);
}

static bool hasCall(pdl::PatternOp pattern, Trait trait) {
  return pattern
      .walk(
          [&](Operation *op) { return WalkResult(failure(calls(op, trait))); })
      .wasInterrupted();
}

namespace {
class Builder {
public:
  Builder(const RuleSources &sources, const Unit &unit,
          const PlannedUnit &planned)
      : planned(planned) {
    for (auto [index, file] : llvm::enumerate(unit.files))
      fileIndices[sources.files[file].path] = index;
  }

  FailureOr<BuiltRules> run() {
    for (size_t index : llvm::seq(planned.patterns.size())) {
      addRule(index);
      addToPart(index);
    }
    for (BuiltRules::Part &part : built.parts)
      if (failed(lower(part)))
        return failure();
    return std::move(built);
  }

private:
  BuiltRules::Place placeOf(Location location) const {
    FileLineColLoc place = definitionOf(location);
    return {fileIndices.lookup(place.getFilename()), place.getLine(),
            place.getColumn()};
  }

  void addRule(size_t index) {
    pdl::PatternOp op = planned.patterns[index];
    BuiltRules::Entry &rule = built.rules.emplace_back();
    rule.name = op.getSymName().value_or("");
    rule.place = placeOf(op.getLoc());
    rule.benefit = op.getBenefit();
    rule.root = op.getRewriter()
                    .getRoot()
                    .getDefiningOp<pdl::OperationOp>()
                    .getOpName()
                    .value_or("");
    rule.fingerprint = fingerprintOf(op);
    rule.looksAtUsers = llvm::any_of(planned.plans[index].steps, [](Step step) {
      return step.test->kind == Term::Kind::EachUser;
    });
    rule.claimed = planned.names[index].changes;
    rule.bound = planned.names[index].bound;
    rule.keepsApart = hasCall(op, Trait::KeepsApart);
    rule.infers = hasCall(op, Trait::Infers);
    rule.mayHelp = hasCall(op, Trait::MayHelp);
    rule.mayHurt = hasCall(op, Trait::MayHurt);
    rule.makesFunctions = hasCall(op, Trait::MakesFunctions);
    for (Attribute name : planned.names[index].attributes)
      rule.namedAttributes.push_back(cast<StringAttr>(name).str());
    for (const Mention &each : planned.names[index].mentions)
      if (mentioned.emplace(each.kind, each.name, each.detail).second)
        built.names.push_back(
            {each.kind, each.name, each.detail, placeOf(each.place)});
  }

  /// Parts are tried in order, so a rule must not jump one that shares a root.
  void addToPart(size_t index) {
    const BuiltRules::Entry &rule = built.rules[index];
    RootFilter rootFilter = rootFilterOf(planned.plans[index]);
    for (BuiltRules::Part &part : llvm::reverse(built.parts)) {
      const BuiltRules::Entry &first = built.rules[part.rules.front()];
      if (first.benefit != rule.benefit ||
          !part.rootFilter.sharesRootWith(rootFilter))
        continue;
      if (!(part.rootFilter == rootFilter) ||
          first.keepsApart != rule.keepsApart || first.infers != rule.infers ||
          part.rules.size() == maxRulesInPart)
        break;
      part.rules.push_back(index);
      return;
    }
    built.parts.push_back({rootFilter, {index}, ""});
  }

  LogicalResult lower(BuiltRules::Part &part) {
    auto plans = llvm::map_to_vector(
        part.rules, [&](uint64_t index) { return &planned.plans[index]; });
    std::vector<Precheck> prechecks;
    for (const MatchPlan *plan : plans)
      prechecks.push_back(precheckOf(*plan));
    part.packPrechecks(prechecks);
    OwningOpRef<ModuleOp> matcher =
        lowerRules(plans, *planned.module.get().getContext());
    built.largestField =
        std::max<uint64_t>(built.largestField, largestFieldOf(*matcher));
    llvm::raw_string_ostream os(part.matcher);
    return failure(failed(verify(*matcher)) ||
                   failed(writeBytecodeToFile(*matcher, os)));
  }

  const PlannedUnit &planned;
  llvm::StringMap<uint64_t> fileIndices;
  std::set<std::tuple<Mention::Kind, std::string, std::string>> mentioned;
  BuiltRules built;
};
} // namespace

FailureOr<BuiltRules> buildRules(const RuleSources &sources, const Unit &unit,
                                 const PlannedUnit &planned) {
  return Builder(sources, unit, planned).run();
}

} // namespace tosa_rewrite
