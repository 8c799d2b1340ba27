#include "Verify/Explore/Bench.h"

#include "Natives/Axes.h"
#include "Natives/Formula.h"
#include "Natives/Workspace.h"
#include "Verify/Explore/Maker.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Traits.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace tosa_rewrite::explore {

using check::Verdict;

constexpr size_t maxFiringsJudged = 3, maxNumbersCompared = 16;
/// On graphs so small, more is a loop.
constexpr uint64_t maxRewrites = 1000;

Workshop::Workshop(const std::shared_ptr<const Pipeline> &pipeline,
                   const ExploreOptions &options)
    : pipeline(*pipeline), options(options) {
  options.prepare(context);
  loadMakeableDialects(context);
  context.printOpOnDiagnostic(false);
  stages = Stages::prepare(pipeline, context);
}

ArrayRef<Alternative> Workshop::plan(const RuleSet &rules, const Rule &rule,
                                     bool hasAllGuards) {
  auto [entry, isNew] = planned.try_emplace({&rules, rule.unit, hasAllGuards});
  if (isNew)
    entry->second = rules.plan(rule, context, hasAllGuards);
  if (!stages || failed(entry->second))
    return {};
  return entry->second->rules[rule.indexInUnit];
}

ArrayRef<Alternative> Workshop::alternativesOf(const Subject &subject,
                                               bool hasAllGuards) {
  return plan(*subject.stage->rules, *subject.rule, hasAllGuards);
}

const proof::MeaningPlans &Workshop::meanings() {
  if (meaningPlans)
    return *meaningPlans;
  meaningPlans.emplace();
  if (!pipeline.meanings)
    return *meaningPlans;
  const RuleSet &set = *pipeline.meanings->rules;
  auto rules = llvm::to_vector(llvm::make_pointer_range(set.rules()));
  llvm::sort(rules, [](const Rule *a, const Rule *b) {
    return std::tie(b->benefit, a->index) < std::tie(a->benefit, b->index);
  });
  for (const Rule *rule : rules)
    for (const Alternative &each : plan(set, *rule, /*hasAllGuards=*/true))
      (*meaningPlans)[rule->root].push_back(&each);
  return *meaningPlans;
}

Bench::Bench(Workshop &workshop, const Subject &subject, const MatchPlan &plan,
             Exploration &record)
    : workshop(workshop), subject(subject), record(record),
      probe(*subject.stage->rules, plan, workshop.context),
      alone(Stages::optionsFor(*subject.stage, workshop.options.rewriting)) {
  alone.observers = {this};
  amongOthers = alone;
  amongOthers.unchosen.clear();
  amongOthers.maxRewrites = alone.maxRewrites.value_or(maxRewrites);
  // A rule may count on others to clear up after it, and loop without them.
  alone.stopAfter = maxFiringsJudged;
  for (const Rule &other : subject.stage->rules->rules())
    if (&other != subject.rule && !other.keepsApart)
      alone.unchosen.insert(&other);
  if (workshop.options.goal == Goal::GuardCase)
    for (const Alternative &each :
         workshop.alternativesOf(subject, /*hasAllGuards=*/true))
      withAllGuards.emplace_back(*subject.stage->rules, each.plan,
                                 workshop.context);
}

static double shareAlike(const Numbers &a, const Numbers &b) {
  size_t count = std::max(a.size(), b.size()), alike = 0;
  for (size_t index = 0; !a.empty() && !b.empty() && index < count; ++index)
    alike += a[index % a.size()] == b[index % b.size()] ? 1 : 0;
  return static_cast<double>(alike) / static_cast<double>(count + 1);
}

/// The numbers that a guard has compared. For two arrays, those are their
/// extents if the shapes do not fit, and otherwise a sample of their elements.
static std::array<Numbers, 2> numbersComparedIn(Attribute a, Attribute b) {
  constexpr int64_t samples = 32;
  std::array<Numbers, 2> numbers;
  std::array arrays{arrayBehind(a), arrayBehind(b)};
  SmallVector<int64_t> whole;
  if (arrays[0] && arrays[1] &&
      !OpTrait::util::getBroadcastedShape(arrays[0]->shape, arrays[1]->shape,
                                          whole))
    return {Numbers{static_cast<double>(arrays[0]->shape.back())},
            Numbers{static_cast<double>(arrays[1]->shape.back())}};
  for (auto [own, array, attribute] :
       llvm::zip(numbers, arrays, std::array{a, b})) {
    if (!array)
      own = numbersOf(attribute, maxNumbersCompared);
    int64_t count = array ? std::min(samples, array->size()) : 0;
    Cell cell;
    for (int64_t index = 0;
         index < count && array->read(array->size() / count * index +
                                          index % (array->size() / count),
                                      1, &cell);
         ++index)
      own.push_back(array->isFloat() ? cell.real
                                     : static_cast<double>(cell.integer));
  }
  return numbers;
}

static bool namesEntries(const Probe::Stop &stop) {
  const Native *native =
      stop.values.size() == 3 ? stop.rest.front().test->native() : nullptr;
  return native && native->roleOf(1) == Role::AxesToRead &&
         llvm::all_of(stop.values, [](const PDLValue &value) { return value; });
}

/// A list that does not fit its names, and the nearest that has their sizes.
static std::array<Numbers, 2> numbersNamedAt(const Probe::Stop &stop) {
  Numbers found =
      numbersOf(stop.values[0].cast<Attribute>(), maxNumbersCompared);
  std::optional<Notation> names = Notation::parse(
      asName(stop.values[1].cast<Attribute>()), Role::AxesToRead);
  if (!names || !addSizes(*names, stop.values[2].cast<Attribute>()) ||
      names->from.size() != found.size())
    return {};
  Numbers wanted = found;
  for (auto [group, entry] : llvm::zip(names->from, wanted))
    if (std::optional<SymList> known = shapeOfSide({group}, names->sizes))
      entry = static_cast<double>(known->front().clamped());
  return {found, wanted};
}

static std::array<Numbers, 2> numbersComparedAt(const Probe::Stop &stop) {
  if (namesEntries(stop))
    return numbersNamedAt(stop);
  if (stop.values.size() != 2 ||
      !llvm::all_of(stop.values, [](const PDLValue &value) {
        return value && value.isa<Attribute>();
      }))
    return {};
  auto a = stop.values[0].cast<Attribute>(),
       b = stop.values[1].cast<Attribute>();
  const Native *native = stop.rest.front().test->native();
  if (!native || native->roleOf(1) != Role::Condition)
    return numbersComparedIn(a, b);
  std::optional<Formula> condition = Formula::parse(asName(b));
  auto sides = condition ? condition->findFailure(
                               [&](StringRef name) { return sizeIn(a, name); })
                         : std::nullopt;
  if (!sides)
    return {};
  return {Numbers{static_cast<double>(sides->first.clamped())},
          Numbers{static_cast<double>(sides->second.clamped())}};
}

void Bench::noteStop(const Probe::Stop &stop) {
  if (stop.nearness <
      std::pair(std::get<0>(trial.nearness), std::get<1>(trial.nearness)))
    return;
  auto [found, wanted] = numbersComparedAt(stop);
  bool isNegated = !stop.rest.empty() &&
                   stop.rest.front().test->kind == Term::Kind::NegatedCall;
  std::tuple nearness(stop.nearness.first, stop.nearness.second,
                      isNegated ? 0 : shareAlike(found, wanted));
  if (nearness < trial.nearness)
    return;
  trial.nearness = nearness;
  trial.missesNamedSize = namesEntries(stop);
  trial.found = std::move(found);
  trial.wanted = std::move(wanted);
  if (stop.rest.empty() ||
      (stop.nearness <= record.nearness && !record.guardCause.empty()))
    return;
  record.nearness = stop.nearness;
  record.guardPlace = Probe::placeOf(stop);
  record.guardCause = probe.explain(stop);
}

void Bench::willMatch(const RuleSet &, Operation *op) {
  for (Probe &whole : withAllGuards)
    whole.run(op, [&](const Probe::Stop &stop) {
      trial.passesGuard |= stop.rest.empty() && !trial.hasFired;
    });
  if (isProbing) {
    probe.run(op, [&](const Probe::Stop &stop) { noteStop(stop); });
    trial.elementsComputed += Workspace::current().countCellsRead();
  }
  for (Type type : op->getOperandTypes())
    if (auto tensor = dyn_cast<ShapedType>(type);
        tensor && tensor.hasStaticShape())
      trial.size = std::max<uint64_t>(trial.size, tensor.getNumElements());
}

void Bench::noteType(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (!tensor || !typesSeen.insert(type).second)
    return;
  record.ranks.insert(tensor.getRank());
  record.sawDynamic |= !tensor.hasStaticShape();
  record.types.insert(
      isa<quant::QuantizedType>(tensor.getElementType())
          ? "quantized"
          : llvm::formatv("{0}", tensor.getElementType()).str());
}

void Bench::didFire(const Firing &firing) {
  trial.hasFired = true;
  if (!judge)
    return;
  judge->didFire(firing);
  for (Type type : firing.root->getResultTypes())
    noteType(type);
  if (firing.root->getNumOperands() != 0)
    noteType(firing.root->getOperand(0).getType());
}

void Bench::didDecline(const Firing &firing, StringRef reason) {
  if (firing.rule != subject.rule)
    return;
  record.nearness = {SIZE_MAX, 0};
  record.guardPlace = firing.rule->place();
  record.guardCause = reason;
}

void Bench::didFail(const Firing &firing) {
  trial.hasFired = hasFailed = firing.rule == subject.rule;
}

Trial Bench::run(ModuleOp module, const check::CheckOptions &checking) {
  trial = {};
  hasFailed = false;
  workshop.errors.message.clear();
  check::FiringJudge::Memory memory;
  check::FiringJudge judged(module, *workshop.stages, checking, memory);
  llvm::SaveAndRestore judging(judge,
                               withAllGuards.empty() ? &judged : nullptr);
  // A rule that refuses its op on purpose also fails here, so the result is
  // ignored.
  std::ignore = workshop.stages->rewrite(*subject.stage, module, alone);
  if (!trial.hasFired) {
    llvm::SaveAndRestore probing(isProbing, true);
    std::ignore = workshop.stages->rewrite(*subject.stage, module, alone);
  }
  for (const check::JudgedFiring &firing : judged.firings) {
    record.largestPassed =
        std::max(record.largestPassed, firing.finding.largestPassed);
    if (firing.finding.verdict > trial.finding.verdict)
      trial.finding = firing.finding;
  }
  if (hasFailed)
    trial.finding = {Verdict::Different, workshop.errors.withPlace()};
  return std::move(trial);
}

bool Bench::failsAmongOthers(ModuleOp module) {
  hasFailed = false;
  std::ignore = workshop.stages->rewrite(*subject.stage, module, amongOthers);
  return hasFailed;
}

} // namespace tosa_rewrite::explore
