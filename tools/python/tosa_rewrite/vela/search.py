"""The search, with Vela's estimate for its cost. Only a right file wins.

A model has one or more bodies, which are the pieces that go through the rules.
They are searched in turn, and each trial is measured as a part of the whole.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any, Iterator, Optional, Protocol, Sequence

from ..api import Result
from .compiler import Compiled
from .errors import Lost, Unfit
from .flags import VelaFlags
from .job import Candidate, Job, Rewriting, show_progress
from .judging import Verdict
from .limits import Limits

TRIALS = 24
#: Unless the user gives a budget, a search ends when it gains less than this.
LEAST_GAIN = 0.005

#: For each body, Vela's result for its TOSA; or none, to leave it to Vela.
Payloads = Sequence[Optional[Compiled]]
Picks = Sequence[Optional[Rewriting]]


@dataclass(frozen=True)
class Body:
    tosa: bytes
    #: The share of the trials that it gets.
    share: float = 1
    has_io_regions: bool = False


class Route(Protocol):
    """A way from the bodies of one model to what the user would get."""

    @property
    def bodies(self) -> Sequence[Body]:
        """The largest comes first."""

    def assemble(self, payloads: Payloads) -> Compiled: ...

    def judge(self, whole: Compiled, payloads: Payloads) -> Verdict: ...

    def scope(self, payloads: Payloads) -> str: ...


def replaced(values: Sequence[Optional[Rewriting]], at: int,
             value: Optional[Rewriting]) -> Picks:
    return [*values[:at], value, *values[at + 1:]]


def payloads_of(picks: Picks) -> Payloads:
    return [each.compiled if each else None for each in picks]


class Search:
    def __init__(self, job: Job, route: Route, starts: Picks) -> None:
        """A body's pick in `starts` stands for it until it is searched."""
        self.job, self.route, self.starts = job, route, starts

    def candidate(self, payloads: Payloads) -> Candidate:
        whole = self.route.assemble(payloads)
        self.job.trials.append(whole.figures)
        return Candidate(whole, [], self.route.scope(payloads),
                         partial(self.verdict_on, whole, payloads))

    def candidate_of(self, picks: Picks) -> Candidate:
        return replace(self.candidate(payloads_of(picks)),
                       rewritings=[*filter(None, picks)])

    def verdict_on(self, whole: Compiled, payloads: Payloads) -> Verdict:
        verdicts, key = self.job.verdicts, sha256(whole.model).digest()
        if key not in verdicts:
            show_progress(f"running file {len(verdicts) + 2}")
            verdicts[key] = self.route.judge(whole, payloads)
        return verdicts[key]

    def compile(self, at: int, model: bytes, flags: VelaFlags) -> Compiled:
        if self.route.bodies[at].has_io_regions:
            flags = flags.with_io_regions()
        return self.job.compile(model, ".tosa", flags)

    def seek(self, picks: Picks, at: int, runs_trials: bool, limits: Limits,
             **options: Any) -> Result:
        job, body = self.job, self.route.bodies[at]
        flags = job.held_flags
        if limits.wants_least_sram:
            flags = flags.changed("optimise", "Size")

        def cost(file: Path) -> list[float]:
            payloads = [*payloads_of(picks)]
            payloads[at] = self.compile(at, file.read_bytes(), flags)
            trial = self.candidate(payloads)
            figures = trial.compiled.figures
            if runs_trials and (len(picks) > 1 or job.would_win(figures)):
                if (verdict := trial.run()).kind != "right":
                    raise Unfit(f"the file {verdict}")
            return limits.cost(figures)

        is_thorough = job.settings.budget or limits.wants_least_sram
        return job.rewrite(body.tosa, cost=cost,
                           least_gain=0 if is_thorough else LEAST_GAIN,
                           cost_limits=limits.cost_limits, **options)

    def explore(self, picks: Picks, at: int, runs_trials: bool) -> list[Picks]:
        """Gives the builds of what one search finds, or two."""
        job, limits = self.job, self.job.limits
        repeats = job.settings.choices is not None and not runs_trials
        budget = job.settings.budget or (1 if repeats else TRIALS)
        seek = partial(self.seek, picks, at, runs_trials, budget=max(
            int(budget * self.route.bodies[at].share), 1))
        before, saved = len(job.trials), job.settings.choices_for(at)
        results = [seek(limits, choices=saved)]
        best = min(job.trials[before:], key=limits.rank)
        if not repeats and not job.saves_sram and limits.lacks_sram(best):
            results = [seek(limits, saves_sram=True,
                            choices=results[0].choices)]
        elif not repeats and (detour := limits.detour(best)):
            with suppress(Unfit):
                results.append(seek(detour, choices=saved))
        return [build for result in results
                for build in self.builds_of(picks, at, result)]

    def builds_of(self, picks: Picks, at: int,
                  result: Result) -> Iterator[Picks]:
        """Vela's plan for its SRAM is not exact, so it is asked in several
        ways: held to the limit, free, held lower by what it went over, and for
        the least."""
        def build(flags: VelaFlags) -> Picks:
            return replaced(picks, at, Rewriting(
                result, self.compile(at, result.model, flags), flags, at))

        job = self.job
        yield (held := build(job.held_flags))
        with suppress(Unfit):
            yield build(job.free_flags)
        excess = self.candidate_of(held).compiled.figures.excess_over(
            job.limits.all).get("SRAM", 0)
        if 0 < excess < job.limits.all.get("SRAM", 0):
            with suppress(Unfit):
                yield build(job.free_flags.changed(
                    "arena-cache-size", job.limits.all["SRAM"] - excess))
        if excess and "SRAM" in job.limits.given:
            with suppress(Unfit):
                yield build(job.free_flags.changed("optimise", "Size"))

    def best_of(self, options: Sequence[Picks], runs_trials: bool) -> Picks:
        found, obstacles = [], []
        for picks in options:
            try:
                found.append((self.candidate_of(picks), picks))
            except Unfit as obstacle:
                obstacles.append(obstacle)
        found.sort(key=lambda each: rank_of(self.job, each[0]))
        for candidate, picks in found:
            if not runs_trials or candidate.run().kind == "right":
                return picks
        raise obstacles[0] if obstacles else Unfit("no trial is right")

    def best(self, runs_trials: bool) -> Candidate:
        picks, places = self.starts, range(len(self.starts))
        if len(picks) == 1:
            return self.candidate_of(self.best_of(
                self.explore(picks, 0, runs_trials), runs_trials))
        for at in places:
            # A body that is slow, or perhaps wrong, would hide the others.
            without = replaced(picks, at, None)
            with suppress(Unfit):
                picks = self.best_of(
                    [without] if runs_trials else [without, picks], False)
        for at in places:
            with suppress(Unfit):
                picks = self.best_of(
                    [replaced(picks, at, None), picks,
                     *self.explore(picks, at, runs_trials)], runs_trials)
        return self.candidate_of(picks)


def rank_of(job: Job, candidate: Candidate) -> tuple[int, int, float]:
    return job.limits.rank(candidate.compiled.figures)


def ranked(job: Job, searches: Sequence[Search],
           runs_trials: bool) -> list[Candidate]:
    found, obstacles = [], []
    for search in searches:
        try:
            found.append(search.best(runs_trials))
        except Unfit as obstacle:
            obstacles.append(obstacle)
    if not found and not runs_trials:
        raise obstacles[0]
    return sorted(found, key=partial(rank_of, job))


def winner(job: Job, searches: Sequence[Search]) -> Compiled:
    """Nearly every best trial is right, so the first search runs no other. A
    second one, which finds most compilations done, runs them all."""
    for runs_trials in False, True:
        for candidate in ranked(job, searches, runs_trials):
            job.best = job.best or candidate
            if job.would_win(candidate.compiled.figures) and (
                    candidate.run().kind == "right"):
                job.best = candidate
                return candidate.compiled
        if job.best and not job.rejected:
            raise Lost(job.best.compiled.figures)
    raise Unfit(f"the best rewritten model {job.rejected[0]}")
