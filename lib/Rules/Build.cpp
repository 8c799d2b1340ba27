#include "Rules/Build.h"

#include "Matcher/Alternatives.h"
#include "Matcher/Lines.h"
#include "Matcher/Lower.h"
#include "Matcher/Runtime.h"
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

static FailureOr<std::vector<Alternative>>
resolveRule(pdl::PatternOp pattern, SourceFrom sourceFrom,
            const NativeTable &natives, bool isUpgrade) {
  if (failed(validateCalls(pattern, natives)) ||
      failed(validateNewOps(pattern)) ||
      failed(expandLines(pattern, sourceFrom)))
    return failure();
  auto patterns = expandAlternatives(pattern);
  if (failed(patterns))
    return failure();
  std::vector<Alternative> alternatives;
  for (pdl::PatternOp each : *patterns) {
    FailureOr<Names> names = resolveNames(each, natives, sourceFrom, isUpgrade);
    if (failed(names) || (!isUpgrade && failed(validateAttributeKinds(each))))
      return failure();
    alternatives.push_back({each, std::move(*names), {}});
  }
  return alternatives;
}

static LogicalResult resolveAll(PlannedUnit &planned,
                                const RuleSources &sources, const Unit &unit,
                                const RuleOptions &options) {
  bool allValid = true;
  for (pdl::PatternOp pattern :
       llvm::to_vector(planned.module->getOps<pdl::PatternOp>())) {
    auto alternatives = resolveRule(
        pattern, [&](FileLineColLoc place) { return sources.textFrom(place); },
        options.natives, unit.origin.phase == Phase::Upgrade);
    allValid &= succeeded(alternatives);
    if (allValid)
      planned.rules.push_back(std::move(*alternatives));
  }
  return success(allValid);
}

static LogicalResult planAll(PlannedUnit &planned, const RuleOptions &options) {
  // A mark that one rule of a file sets or reads is known to the whole file.
  llvm::SetVector<Attribute> marks;
  for (ArrayRef<Alternative> rule : planned.rules)
    for (const Alternative &each : rule)
      marks.insert_range(each.names.attributes);
  marks.remove_if(
      [](Attribute name) { return isTosaAttribute(cast<StringAttr>(name)); });
  for (MutableArrayRef<Alternative> rule : planned.rules)
    for (Alternative &each : rule) {
      if (!options.droppedGuard.empty())
        dropGuard(each.pattern, options.droppedGuard);
      typeDrafts(each.pattern, options.natives);
      auto plan = planMatch(each.pattern, planned.terms, [&](Value op) {
        SmallVector<Attribute> allowed(marks.getArrayRef());
        llvm::append_range(allowed, each.names.attributesOn.lookup(op));
        return ArrayAttr::get(op.getContext(), allowed);
      });
      if (failed(plan))
        return failure();
      each.plan = std::move(*plan);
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

static StringRef rootNameOf(pdl::PatternOp pattern) {
  Value root = pattern.getRewriter().getRoot();
  return root.getDefiningOp<pdl::OperationOp>().getOpName().value_or("");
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
    for (ArrayRef<Alternative> alternatives : planned.rules) {
      addRule(alternatives);
      for (const Alternative &each : alternatives)
        addToPart(each.plan);
    }
    for (auto [part, plans] : llvm::zip(built.parts, plansOfParts))
      if (failed(lower(part, plans)))
        return failure();
    return std::move(built);
  }

private:
  BuiltRules::Place placeOf(Location location) const {
    FileLineColLoc place = definitionOf(location);
    return {fileIndices.lookup(place.getFilename()), place.getLine(),
            place.getColumn()};
  }

  void addRule(ArrayRef<Alternative> alternatives) {
    pdl::PatternOp first = alternatives.front().pattern;
    BuiltRules::Entry &rule = built.rules.emplace_back();
    rule.name = first.getSymName().value_or("");
    rule.place = placeOf(first.getLoc());
    rule.benefit = first.getBenefit();
    rule.root = rootNameOf(first);
    for (const Alternative &each : alternatives)
      addAlternative(each, rule);
  }

  void addAlternative(const Alternative &alternative, BuiltRules::Entry &rule) {
    const auto &[op, names, plan] = alternative;
    if (rule.root != rootNameOf(op))
      rule.root.clear();
    rule.fingerprint = llvm::rotl(rule.fingerprint, 1) ^ fingerprintOf(op);
    for (const Step &step : plan.steps)
      rule.looksAtUsers |= step.test->kind == Term::Kind::EachUser;
    for (auto call : pdl::PatternOp(op).getOps<pdl::ApplyNativeConstraintOp>())
      rule.shows |= call.getName() == runtime::show;
    rule.claimed = names.changes;
    rule.bound = names.bound;
    rule.keepsApart = hasCall(op, Trait::KeepsApart);
    rule.infers = hasCall(op, Trait::Infers);
    rule.mayHelp |= hasCall(op, Trait::MayHelp);
    rule.mayHurt |= hasCall(op, Trait::MayHurt);
    rule.makesFunctions = hasCall(op, Trait::MakesFunctions);
    for (Attribute name : names.attributes)
      if (!llvm::is_contained(rule.namedAttributes,
                              cast<StringAttr>(name).str()))
        rule.namedAttributes.push_back(cast<StringAttr>(name).str());
    for (const Mention &each : names.mentions)
      if (mentioned.emplace(each.kind, each.name, each.detail).second)
        built.names.push_back(
            {each.kind, each.name, each.detail, placeOf(each.place)});
  }

  /// Adds a plan of the latest rule. Parts are tried in order, so a rule must
  /// not jump one that shares a root.
  void addToPart(const MatchPlan &plan) {
    const BuiltRules::Entry &rule = built.rules.back();
    RootFilter rootFilter = rootFilterOf(plan);
    for (size_t index : llvm::reverse(llvm::seq(built.parts.size()))) {
      BuiltRules::Part &part = built.parts[index];
      const BuiltRules::Entry &first = built.rules[part.rules.front()];
      if (first.benefit != rule.benefit ||
          !part.rootFilter.sharesRootWith(rootFilter))
        continue;
      if (!(part.rootFilter == rootFilter) ||
          first.keepsApart != rule.keepsApart || first.infers != rule.infers ||
          part.rules.size() == maxRulesInPart)
        break;
      part.rules.push_back(built.rules.size() - 1);
      plansOfParts[index].push_back(&plan);
      return;
    }
    built.parts.push_back({rootFilter, {built.rules.size() - 1}, ""});
    plansOfParts.push_back({&plan});
  }

  LogicalResult lower(BuiltRules::Part &part,
                      ArrayRef<const MatchPlan *> plans) {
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
  std::vector<std::vector<const MatchPlan *>> plansOfParts;
};
} // namespace

FailureOr<BuiltRules> buildRules(const RuleSources &sources, const Unit &unit,
                                 const PlannedUnit &planned) {
  return Builder(sources, unit, planned).run();
}

} // namespace tosa_rewrite
