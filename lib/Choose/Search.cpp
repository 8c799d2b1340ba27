// A model has more sites than a budget has trials. So all sites of a rule are
// first changed together, and then such groups are halved, the heaviest first.
// The costs of layers nearly add up: one half is tried, the gain of the other
// follows, and what gains in a round is taken together in the next.

#include "Choose/Search.h"

#include "Choose/Group.h"
#include "Pipeline/Stages.h"
#include "llvm/Support/ThreadPool.h"

#include <set>

using namespace mlir;

namespace tosa_rewrite {

double SearchResult::excessOf(const Trial &trial) const {
  if (trial.cost.empty())
    return std::numeric_limits<double>::infinity();
  double excess = 0;
  for (auto [number, limit] : llvm::zip(llvm::drop_begin(trial.cost), limits))
    if (number > limit)
      excess += (number - limit) / std::max(std::abs(limit), 1.0);
  return excess;
}

namespace {
class Searcher {
public:
  Searcher(ModuleOp model, Stages &stages, const RewriteOptions &rewriting,
           const SearchOptions &options)
      : model(model), stages(stages), rewriting(rewriting), options(options) {}

  SearchResult run() {
    result.limits = options.limits;
    trials.push_back({rewriting.choices ? *rewriting.choices : Choices()});
    measureFrom(0);
    wanted = trials.front().choices;
    noteSitesOf(trials.front());
    // A round that only reasons from earlier trials spends no budget, and such
    // rounds can go in a circle.
    for (unsigned idle = 0; trials.size() < options.budget && idle < 16 &&
                            !(open.empty() && taken.empty());) {
      size_t before = trials.size();
      bool isRefining = !open.empty() && !open.back().isUrgent;
      size_t formerBest = result.best;
      playRound();
      if (isRefining && isSettled(trials[formerBest]))
        open.clear();
      idle = trials.size() == before ? idle + 1 : 0;
    }
    return std::move(result);
  }

private:
  /// A group on trial, and the other half of the group that it came from.
  struct Attempt {
    Group tried, rest;
    std::optional<double> gainOfBoth;
    size_t base = 0, trial = 0;
  };

  /// The cost below which a change is not worth a trial. There is none while no
  /// trial is within the limits.
  double negligible() const {
    const Trial &best = trials[result.best];
    return result.excessOf(best) == 0
               ? options.leastGain * std::abs(best.cost[0])
               : 0;
  }

  bool isSettled(const Trial &formerBest) const {
    return negligible() > 0 && result.excessOf(formerBest) == 0 &&
           llvm::none_of(open, std::mem_fn(&Group::isUrgent)) &&
           formerBest.cost[0] - trials[result.best].cost[0] < negligible();
  }

  void playRound() {
    size_t first = trials.size(), formerBest = result.best;
    size_t base = findOrAdd(wanted, formerBest);
    std::vector<Attempt> attempts;
    // The number of trials in a round must not depend on the machine. One trial
    // is held back, for all the winning changes together.
    size_t width = std::max(4U, options.budget / 6);
    while (!open.empty() && trials.size() + 1 < std::max(options.budget, 3U) &&
           trials.size() < options.budget &&
           (trials.size() - first < width || open.back().isUrgent))
      attempts.push_back(attemptNext(base));
    if (attempts.empty() && taken.empty())
      open.clear();
    measureFrom(first);

    bool isBorneOut = !isBetter(formerBest, base);
    for (Group &group : std::exchange(taken, {}))
      if (isBorneOut)
        refine(group.reversed(), group.reversed().gain);
      else
        retry(group); // They spoil each other, so each is tried on the best.
    if (!isBorneOut)
      wanted = trials[formerBest].choices;
    noteSitesOf(trials[isBorneOut ? base : formerBest]);
    for (Attempt &attempt : attempts)
      judge(attempt);
    llvm::append_range(history, attempts);
    for (const Attempt &attempt : attempts)
      relieve(attempt);
    sortOpen();
  }

  /// If `attempt` would be the best but for a limit, it is tried again with
  /// the cheapest change that has made enough room under that limit.
  void relieve(const Attempt &attempt) {
    const Trial &blocked = trials[attempt.trial], &best = trials[result.best];
    if (blocked.cost.empty() || result.excessOf(blocked) == 0)
      return;
    const Attempt *relief = nullptr;
    double least = best.cost[0];
    for (const Attempt &other : history) {
      const Trial &before = trials[other.base], &after = trials[other.trial];
      if (before.cost.empty() || after.cost.empty())
        continue;
      Trial both{{}, 0, {}, {}, blocked.cost};
      for (auto [sum, from, to] : llvm::zip(both.cost, before.cost, after.cost))
        sum += to - from;
      if (both.cost[0] < least && result.excessOf(both) == 0) {
        least = both.cost[0];
        relief = &other;
      }
    }
    if (!relief || !relieved.insert({attempt.trial, relief->trial}).second)
      return;
    open.push_back({attempt.tried.changes, {}, /*isUrgent=*/true});
    llvm::append_range(open.back().changes, relief->tried.changes);
  }

  Attempt attemptNext(size_t base) {
    Attempt attempt{std::move(open.back()), {}, {}, base};
    open.pop_back();
    attempt.gainOfBoth = attempt.tried.gain;
    if (attempt.gainOfBoth)
      std::tie(attempt.tried, attempt.rest) = attempt.tried.halves();
    Choices choices = wanted;
    attempt.tried.applyTo(choices);
    attempt.trial = findOrAdd(choices, base);
    return attempt;
  }

  void judge(const Attempt &attempt) {
    const Trial &before = trials[attempt.base], &after = trials[attempt.trial];
    std::optional<double> gain;
    if (!before.cost.empty() && !after.cost.empty())
      gain = before.cost[0] - after.cost[0];
    bool isWinner = isBetter(attempt.trial, attempt.base);
    // If a limit has decided the trial, its gain says nothing of the two
    // halves.
    bool addsUp = gain && isWinner == (*gain > 0);
    if (isWinner)
      take(attempt.tried, addsUp ? gain : std::nullopt);
    else if (!followEscapes(attempt.tried, after))
      refine(attempt.tried, addsUp ? gain : std::nullopt);
    if (!attempt.gainOfBoth)
      return;
    if (!gain)
      retry(attempt.rest);
    else if (double left = *attempt.gainOfBoth - *gain; left > 0)
      take(attempt.rest, left);
    else
      refine(attempt.rest, left);
  }

  /// A rule with several roots that is turned off at one of them fires at the
  /// next instead. So `group` is tried again together with those sites, if
  /// `trial` has met any.
  bool followEscapes(Group group, const Trial &trial) {
    size_t count = group.changes.size();
    auto isStopped = [&](StringRef rule) {
      return llvm::any_of(group.changes, [&](const Group::Change &change) {
        return !change.fires && change.site.rule == rule;
      });
    };
    for (const auto &[site, entry] : trial.log.sites)
      if (entry.fires && !known.count(site) && isStopped(site.rule)) {
        known.insert(site);
        group.changes.push_back({site, entry.weight, false});
      }
    if (group.changes.size() == count)
      return false;
    openUrgently(std::move(group));
    return true;
  }

  void openUrgently(Group group) {
    llvm::sort(group.changes,
               [](const Group::Change &a, const Group::Change &b) {
                 return std::tie(b.weight, a.site.types, a.site) <
                        std::tie(a.weight, b.site.types, b.site);
               });
    open.push_back({std::move(group.changes), {}, /*isUrgent=*/true});
  }

  void take(Group group, std::optional<double> gain) {
    group.applyTo(wanted);
    group.gain = gain;
    taken.push_back(std::move(group));
  }

  void retry(const Group &group) { open.push_back({group.changes}); }

  /// Changing the whole `group` gains nothing, but changing a part of it may.
  void refine(const Group &group, std::optional<double> gain) {
    if (group.changes.size() < 2 || (gain && std::abs(*gain) < negligible()))
      return;
    if (gain)
      return open.push_back({group.changes, gain});
    auto [first, second] = group.halves();
    retry(first);
    retry(second);
  }

  /// Records the sites that a trial has met, since one firing can create new
  /// ones.
  void noteSitesOf(const Trial &trial) {
    std::map<std::pair<std::string, bool>, Group> groups;
    for (const auto &[site, entry] : trial.log.sites)
      if (known.insert(site).second)
        groups[{site.rule, !entry.fires}].changes.push_back(
            {site, entry.weight, !entry.fires});
    for (auto &[key, group] : groups)
      openUrgently(std::move(group));
    sortOpen();
  }

  void sortOpen() {
    // A gain of exactly zero mostly means that the group has no effect, and
    // seldom that its effects cancel.
    auto rankOf = [](const Group &group) {
      return std::tuple(group.isUrgent, group.gain != 0.0, group.weight());
    };
    llvm::sort(open, [&](const Group &a, const Group &b) {
      return std::tuple(rankOf(a), b.changes.front().site) <
             std::tuple(rankOf(b), a.changes.front().site);
    });
  }

  size_t findOrAdd(const Choices &choices, size_t base) {
    for (auto [index, trial] : llvm::enumerate(trials))
      if (differences(choices, trial).empty() &&
          llvm::includes(llvm::make_first_range(choices.decided),
                         llvm::make_first_range(trial.choices.decided)))
        return index;
    trials.push_back({choices, base, differences(choices, trials[base])});
    return trials.size() - 1;
  }

  /// The sites at which `choices` decides differently from `trial`.
  static std::vector<FiringSite> differences(const Choices &choices,
                                             const Trial &trial) {
    std::vector<FiringSite> sites;
    for (const auto &[site, fires] : choices.decided) {
      auto decided = trial.choices.decided.find(site);
      auto met = trial.log.sites.find(site);
      if (decided != trial.choices.decided.end()
              ? decided->second != fires
              : met == trial.log.sites.end() || met->second.fires != fires)
        sites.push_back(site);
    }
    return sites;
  }

  bool isBetter(size_t a, size_t b) const {
    auto rankOf = [&](const Trial &trial) {
      return std::pair(result.excessOf(trial),
                       trial.cost.empty() ? 0 : trial.cost[0]);
    };
    return rankOf(trials[a]) < rankOf(trials[b]);
  }

  void measureFrom(size_t first) {
    std::mutex mutex;
    size_t done = first;
    llvm::DefaultThreadPool pool(llvm::hardware_concurrency(
        model.getContext()->isMultithreadingEnabled() ? 0 : 1));
    for (Trial &trial : llvm::drop_begin(trials, first))
      pool.async([&] {
        trial.run(model, stages, rewriting, options.cost);
        std::scoped_lock lock(mutex);
        if (options.progress)
          options.progress(++done);
      });
    pool.wait();
    for (size_t index : llvm::seq(first, trials.size())) {
      checkCount(trials[index]);
      if (isBetter(index, result.best))
        result.best = index;
    }
  }

  /// The first cost fixes how many numbers each cost has, and the limits on
  /// them.
  void checkCount(Trial &trial) {
    if (trial.cost.empty())
      return;
    if (!std::exchange(hasLimits, true))
      for (size_t at = result.limits.size() + 1; at < trial.cost.size(); ++at)
        result.limits.push_back(trial.cost[at]);
    if (trial.cost.size() == result.limits.size() + 1)
      return;
    trial.failure = llvm::formatv("the cost has {0} number(s), and not {1}",
                                  trial.cost.size(), result.limits.size() + 1);
    trial.cost.clear();
  }

  ModuleOp model;
  Stages &stages;
  const RewriteOptions &rewriting;
  const SearchOptions &options;
  SearchResult result;
  std::vector<Trial> &trials = result.trials;
  bool hasLimits = false;
  std::set<FiringSite> known;
  /// The groups that are yet to be tried, as a stack.
  std::vector<Group> open;
  /// The best choices with the changes of `taken`, which are yet to be tried
  /// together.
  Choices wanted;
  std::vector<Group> taken;
  std::vector<Attempt> history;
  std::set<std::pair<size_t, size_t>> relieved;
};
} // namespace

FailureOr<SearchResult> searchChoices(ModuleOp model,
                                      std::shared_ptr<const Pipeline> pipeline,
                                      const RewriteOptions &rewriting,
                                      const SearchOptions &options) {
  auto stages = Stages::prepare(std::move(pipeline), *model.getContext());
  if (!stages)
    return failure();
  SearchResult result = Searcher(model, *stages, rewriting, options).run();
  if (result.trials[result.best].cost.empty())
    return emitError(UnknownLoc::get(model.getContext()),
                     "every trial of the search has failed; the first: ")
           << result.trials.front().failure;
  return result;
}

} // namespace tosa_rewrite
