#include "Verify/Explore/Search.h"

#include "Natives/Numbers.h"
#include "Verify/Explore/Cases.h"
#include "Verify/Explore/Confirm.h"
#include "Verify/Explore/Maker.h"
#include "Verify/Explore/Mutate.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;

namespace tosa_rewrite::explore {

using check::Verdict;

/// How many steps a climb takes without getting nearer.
constexpr size_t patienceOfClimb = 250, patienceOfRepair = 12,
                 patienceOfFlip = 40;
/// Of this many graphs that would do for a test, the best is taken.
constexpr size_t casesCompared = 100;
constexpr size_t maxKept = 512, maxUnconfirmed = 20, maxSolverFailures = 2;
constexpr size_t firingsForEachSolved = 16, graphsForEachFiring = 200;
/// A guard that computes on this many elements counts as much effort as making
/// a graph.
constexpr uint64_t elementsForGraph = 1 << 17;
/// A search drifts to no larger tensors than this, unless a guard asks.
constexpr uint64_t comfortableSize = 600;
constexpr int64_t maxInputElements = 2 * maxElements;
constexpr uint64_t workForFiring = 1 << 16;
constexpr std::chrono::milliseconds patienceOfSolver{500};

/// A hash of the whole graph, or only of its op names, element types and flags.
static size_t fingerprint(ModuleOp module, bool isCoarse) {
  llvm::hash_code hash(0);
  DenseMap<Value, size_t> numbers;
  auto add = [&](const auto &...parts) {
    hash = llvm::hash_combine(hash, parts...);
  };
  module.walk([&](Operation *op) {
    add(op->getName());
    for (Value operand : op->getOperands()) {
      auto type = dyn_cast<RankedTensorType>(operand.getType());
      add(numbers.try_emplace(operand, numbers.size()).first->second);
      if (isCoarse && type)
        add(type.getElementType(), type.getRank(), type.hasStaticShape());
      else
        add(operand.getType());
    }
    for (NamedAttribute attribute : op->getAttrs())
      if (!isCoarse || isa<BoolAttr>(attribute.getValue()) ||
          attribute.getValue().getDialect().getNamespace() == "tosa")
        add(attribute.getValue());
  });
  return hash;
}

namespace {
struct Candidate {
  const Sketch *sketch;
  Genome genome;
};

class Search {
public:
  Search(Workshop &workshop, const Subject &subject, const MatchPlan &plan,
         const Share &share)
      : workshop(workshop), options(workshop.options), subject(subject),
        share(share), sketch(Sketch::ofRule(plan)), starts(subject.starts),
        bench(workshop, subject, plan, found),
        random(
            llvm::xxh3_64bits(llvm::formatv("{0} {1} {2}", subject.rule->name,
                                            options.checking.seed, share.number)
                                  .str())),
        making{options.isLoose, options.needsModerate(*subject.rule)} {
    sketch.spellOutOwnOps(plan, workshop.meanings());
    for (Sketch &start : starts)
      std::tie(start.vocabulary, start.literals) =
          std::tie(sketch.vocabulary, sketch.literals);
  }

  Exploration run() {
    for (const Sketch &start : starts)
      if (!isDone())
        climb({&start, start.genome}, patienceOfRepair);
    while (!isDone()) {
      making.isLoose |= kept.empty() ? effort > share.graphs / 8
                                     : options.goal == Goal::GuardCase &&
                                           share.number % 4 == 3;
      if (kept.empty() || effortAfresh < effort / 4)
        startAfresh();
      else
        wander();
    }
    if (bestCase)
      addCase(*bestCase);
    return std::move(found);
  }

private:
  bool isDone() const {
    return found.isSettled() || unconfirmed >= maxUnconfirmed ||
           found.firings >= share.firings || effort >= deadline ||
           casesOffered >= casesCompared || share.isNeedless();
  }

  void startAfresh() {
    size_t before = effort;
    Candidate candidate{&sketch, {}};
    if (!starts.empty() && random.oneIn(2)) {
      candidate.sketch = &random.among(starts);
      // Keeps the ops of the start, and only some of its choices.
      bool keepsElements = random.oneIn(2);
      for (const auto &gene : candidate.sketch->genome)
        if (gene.first.second != "shape" &&
            (keepsElements || gene.first.second != "element") &&
            !random.oneIn(8))
          candidate.genome.insert(gene);
    }
    climb(std::move(candidate), patienceOfClimb);
    effortAfresh += effort - before;
  }

  void wander() {
    Candidate candidate = random.among(kept);
    // One choice is changed and held, and the climb changes the others until
    // the rule fires again.
    if (random.oneIn(2)) {
      auto isSketched = [&](Locus locus) {
        return llvm::any_of(
            llvm::seq(candidate.sketch->nodes.size()),
            [&](size_t node) { return Sketch::locusOf(node) == locus; });
      };
      std::optional<GeneKey> held =
          flip(candidate.genome, random, isSketched, sketch.literals);
      return climb(std::move(candidate), patienceOfFlip, held);
    }
    for (size_t count = 1 + random.weighted({4, 3, 2, 1, 1, 1}); count != 0;
         --count)
      mutate(candidate.genome, random, sketch.literals);
    climb(std::move(candidate), patienceOfRepair);
  }

  /// Leaves in `candidate` just the genes that made it.
  OwningOpRef<ModuleOp> make(Candidate &candidate, Random *source) {
    Chooser genes(candidate.genome, source, sketch.literals);
    OwningOpRef<ModuleOp> module =
        Maker(*candidate.sketch, genes, making, workshop.context).run("main");
    candidate.genome = std::move(genes.used);
    return module;
  }

  /// Ends at the first firing. The gene that is `held` keeps its value.
  void climb(Candidate next, size_t patience,
             const std::optional<GeneKey> &held = {}) {
    Gene heldGene = held ? next.genome[*held] : Gene();
    Candidate best = next;
    Trial bestTrial;
    for (size_t idle = 0; idle < patience && !isDone(); ++idle) {
      ++found.graphs;
      ++effort;
      Trial trial;
      if (OwningOpRef<ModuleOp> module = make(next, &random)) {
        size_t print = fingerprint(*module, false),
               kind = fingerprint(*module, true);
        if (judged.contains(print))
          return;
        trial = run(*module, false);
        size_t toll = trial.elementsComputed / elementsForGraph;
        effort += toll;
        idle += kept.empty() ? 0 : toll;
        if (trial.hasFired) {
          judged.insert(print);
          if (kept.empty() || trial.size <= comfortableSize)
            keep(next, kind);
          return judge(std::move(next), std::move(trial));
        }
      }
      // Where two lists share a size, a change of one is a step back until the
      // other follows.
      if (trial.missesNamedSize && trial.nearness < bestTrial.nearness &&
          !held && !random.oneIn(4) &&
          learn(next.genome, random, trial.found, trial.wanted))
        continue;
      if (trial.nearness > bestTrial.nearness ||
          (trial.nearness == bestTrial.nearness &&
           trial.size <= std::max(bestTrial.size, comfortableSize))) {
        idle = trial.nearness > bestTrial.nearness ? 0 : idle;
        bestTrial = std::move(trial);
        best = next;
      }
      next = best;
      change(next.genome, bestTrial);
      if (held)
        next.genome[*held] = heldGene;
    }
  }

  void change(Genome &genome, const Trial &trial) {
    bool isBackwards = random.oneIn(3);
    if (random.oneIn(2) &&
        learn(genome, random, isBackwards ? trial.wanted : trial.found,
              isBackwards ? trial.found : trial.wanted))
      return;
    for (size_t count = 1 + random.weighted({3, 2, 1, 1}); count != 0; --count)
      mutate(genome, random, sketch.literals);
  }

  Trial run(ModuleOp module, bool asksSolver) {
    check::CheckOptions checking = checkingFor(*subject.rule, module, options);
    checking.workForFiring = workForFiring;
    checking.maxInputElements = maxInputElements;
    checking.seed += found.firings;
    checking.patience =
        asksSolver ? patienceOfSolver : decltype(checking.patience)();
    if (asksSolver)
      checking.deadline =
          std::chrono::steady_clock::now() + 2 * patienceOfSolver;
    return bench.run(module, checking);
  }

  /// The checks that can show a fault. `Company` runs the rule together with
  /// all the others.
  enum class Test { Sampling, Solver, Company };

  bool fails(Candidate &candidate, Test test) {
    OwningOpRef<ModuleOp> module = make(candidate, nullptr);
    return module && (test == Test::Company
                          ? bench.failsAmongOthers(*module)
                          : run(*module, test == Test::Solver).refutes());
  }

  /// A kind of graph is seldom kept twice, so that rare kinds are varied as
  /// much.
  void keep(const Candidate &candidate, size_t kind) {
    if (kinds.insert(kind).second || random.oneIn(16))
      (kept.size() < maxKept ? kept.emplace_back() : random.among(kept)) =
          candidate;
  }

  void judge(Candidate candidate, Trial trial) {
    if (judged.size() == 1)
      deadline = effort + share.firings * graphsForEachFiring;
    if (options.goal != Goal::Counterexample)
      return offerCase(std::move(candidate), trial);
    bool asksSolver = trial.finding.verdict == Verdict::Same &&
                      options.takesAsExact(*subject.rule) &&
                      solverFailures < maxSolverFailures &&
                      solved * firingsForEachSolved <= found.firings;
    if (asksSolver) {
      ++solved;
      auto start = std::chrono::steady_clock::now();
      Trial solution = run(*make(candidate, nullptr), true);
      solverFailures +=
          std::chrono::steady_clock::now() - start > patienceOfSolver;
      if (solution.finding.verdict != Verdict::Unjudged)
        trial = std::move(solution);
    }
    if (trial.refutes())
      return suspect(std::move(candidate),
                     asksSolver ? Test::Solver : Test::Sampling);
    if (fails(candidate, Test::Company))
      return suspect(std::move(candidate), Test::Company);
    if (trial.finding.verdict == Verdict::Unjudged) {
      if (found.unjudged++ == 0)
        found.obstacle = trial.finding.explanation;
      return;
    }
    ++found.firings;
    found.proved += trial.finding.verdict < Verdict::Same ? 1 : 0;
  }

  bool isCase(const Trial &trial) const {
    return trial.hasFired && (options.goal == Goal::GuardCase
                                  ? !trial.passesGuard
                                  : trial.finding.verdict <= Verdict::Same);
  }

  void offerCase(Candidate candidate, const Trial &trial) {
    ++found.firings;
    if (!isCase(trial))
      return;
    ++casesOffered;
    Quality quality = Quality::of(*make(candidate, nullptr));
    if (!bestCase || quality.isBetterThan(bestQuality)) {
      bestCase = std::move(candidate);
      bestQuality = quality;
    }
  }

  void addCase(Candidate candidate) {
    llvm::SaveAndRestore pinning(making.pinsTypes, true);
    make(candidate, nullptr);
    // A case on which nothing changes need tell no axes or constants apart.
    if (options.goal == Goal::GuardCase)
      bestQuality.extents = bestQuality.constants = 0;
    candidate.genome = shrink(
        candidate.genome, [&](const Genome &genome) -> std::optional<Genome> {
          Candidate offer{candidate.sketch, genome};
          OwningOpRef<ModuleOp> module = make(offer, nullptr);
          if (!module || !Quality::of(*module).isAsTellingAs(bestQuality) ||
              !isCase(run(*module, false)))
            return std::nullopt;
          return std::move(offer.genome);
        });
    if (OwningOpRef<ModuleOp> module = make(candidate, nullptr))
      found.cases.push_back(
          {check::printAsTest(&module->getBody()->front()),
           checkingFor(*subject.rule, *module, options).tolerance.asFlags()});
  }

  std::optional<Counterexample> confirm(Candidate candidate, bool isAlone) {
    OwningOpRef<ModuleOp> made = make(candidate, nullptr);
    return made
               ? explore::confirm(workshop, subject,
                                  check::printAsTest(&made->getBody()->front()),
                                  isAlone, maxInputElements)
               : std::nullopt;
  }

  /// Shrinks a graph that shows a fault. Another rule may fire first on it, so
  /// a graph on which none does is preferred.
  void suspect(Candidate candidate, Test test) {
    ++unconfirmed;
    bool isAlone = !confirm(candidate, false);
    if (isAlone && (found.counterexample || test == Test::Company ||
                    !confirm(candidate, true)))
      return;
    llvm::SaveAndRestore pinning(making.pinsTypes, true);
    Candidate pinned = candidate;
    make(pinned, nullptr);
    Genome smallest = shrink(
        pinned.genome, [&](const Genome &genome) -> std::optional<Genome> {
          Candidate offer{candidate.sketch, genome};
          if (!fails(offer, test) ||
              (test != Test::Company && !confirm(offer, isAlone)))
            return std::nullopt;
          return std::move(offer.genome);
        });
    found.counterexample = confirm({candidate.sketch, smallest}, isAlone);
    if (!found.counterexample)
      found.counterexample = confirm(candidate, isAlone);
  }

  Workshop &workshop;
  const ExploreOptions &options;
  const Subject &subject;
  const Share &share;
  Sketch sketch;
  std::vector<Sketch> starts;
  Exploration found;
  Bench bench;
  Random random;
  MakerOptions making;
  std::vector<Candidate> kept;
  DenseSet<size_t> judged, kinds;
  std::optional<Candidate> bestCase;
  Quality bestQuality;
  size_t casesOffered = 0;
  /// Effort is counted in graphs, and not in time, so that it is the same on
  /// every machine.
  size_t effort = 0, deadline = share.graphs;
  size_t effortAfresh = 0, unconfirmed = 0, solved = 0, solverFailures = 0;
};
} // namespace

/// Adds the names of those with a default that is an integer.
static void addParameters(ArrayRef<Step> steps,
                          llvm::SetVector<StringRef> &names) {
  for (const Step &step : steps) {
    const Term &test = *step.test;
    if (test.isCallOf(Trait::ReadsParameters))
      if (auto usual =
              dyn_cast_if_present<IntegerAttr>(test.arguments[1]->detail);
          usual && usual.getType().isSignlessInteger(64))
        names.insert(asName(test.arguments[0]->detail));
    addParameters(test.body, names);
  }
}

/// A default is mostly a threshold that small graphs do not reach, or only
/// just. So the parameters that the user has left open are also tried small.
static std::optional<Counterexample>
searchWithSmallParameters(Workshop &workshop, const Subject &subject,
                          const MatchPlan &plan, Share share) {
  constexpr size_t fraction = 4;
  constexpr int64_t values[] = {2, 1, 3, 8};
  llvm::SetVector<StringRef> names;
  addParameters(plan.steps, names);
  NamedAttrList small;
  for (auto [place, name] : llvm::enumerate(names))
    if (!workshop.stages->parametersOf(*subject.stage).contains(name))
      small.append(name,
                   makeInt(&workshop.context,
                           values[(share.number + place) % std::size(values)]));
  if (small.empty())
    return std::nullopt;
  share.firings = llvm::divideCeil(share.firings, fraction);
  share.graphs /= fraction;
  OtherParameters parameters(workshop, subject, small);
  Exploration found = Search(workshop, subject, plan, share).run();
  parameters.noteIn(found.counterexample);
  return found.counterexample;
}

Exploration search(Workshop &workshop, const Subject &subject,
                   const Share &share) {
  constexpr size_t leastGraphs = 2000;
  ArrayRef<Alternative> alternatives = workshop.alternativesOf(subject);
  Exploration found;
  if (alternatives.empty()) {
    found.guardPlace = subject.rule->place();
    found.guardCause = workshop.errors.withPlace();
    return found;
  }
  Share own = share;
  own.firings = llvm::divideCeil(share.firings, alternatives.size());
  own.graphs = std::max(leastGraphs, share.graphs / alternatives.size());
  for (const Alternative &each : alternatives)
    if (!found.isSettled() || workshop.options.goal == Goal::FiringCase)
      found.add(Search(workshop, subject, each.plan, own).run());
  for (const Alternative &each : alternatives)
    if (!found.counterexample &&
        workshop.options.goal == Goal::Counterexample &&
        workshop.options.takesAsExact(*subject.rule))
      found.counterexample =
          searchWithSmallParameters(workshop, subject, each.plan, own);
  return found;
}

} // namespace tosa_rewrite::explore
