"""The search, with Vela's estimate for its cost. Only a right file wins."""

import re
from hashlib import sha256
from pathlib import Path
from typing import Callable, Iterator, Optional

from ..api import Result
from . import raw
from .compiler import Compiled
from .ends import is_raw
from .errors import Unfit
from .flags import VelaFlags
from .job import Candidate, Job, show_progress
from .judging import Verdict
from .release import release

STAMP = "tosa_rewrite_version"

#: From Vela's result for a rewritten model to what the user would get.
Assemble = Callable[[Compiled], Compiled]
#: Runs what the user would get. It is also given Vela's result alone.
Run = Callable[[Compiled, Compiled], Verdict]


def stamp(compiled: Compiled) -> Compiled:
    """Says in the file which release has rewritten it."""
    if is_raw(compiled):
        return compiled.with_model(raw.with_field(compiled.model, STAMP,
                                                  release()))
    from ..npu import graph  # ExecuTorch's users need no LiteRT.
    model = graph.load(compiled.model)
    graph.add_metadata(model, STAMP.encode(), release().encode())
    return compiled.with_model(graph.pack(model))


class Search:
    def __init__(self, job: Job, model: bytes, assemble: Assemble,
                 run: Run) -> None:
        self.job, self.model = job, model
        self.assemble, self.run = assemble, run
        self.held, *self.other_flags = job.flags_to_try()

    def build(self, model: bytes,
              flags: VelaFlags) -> tuple[Compiled, Compiled]:
        bare = self.job.compile(model, ".tosa", flags)
        return stamp(self.assemble(bare)), bare

    def verdict_on(self, whole: Compiled, bare: Compiled) -> Verdict:
        key = sha256(whole.model).digest()
        if key not in self.job.verdicts:
            show_progress(f"running file {len(self.job.verdicts) + 2}")
            self.job.verdicts[key] = self.run(whole, bare)
        return self.job.verdicts[key]

    def explore(self, budget: Optional[int], runs_trials: bool) -> Result:
        job, limits = self.job, self.job.limits()

        def cost(file: Path) -> list[int]:
            whole, bare = self.build(file.read_bytes(), self.held)
            summary = whole.summary
            if runs_trials and not job.find_loss(summary):
                if (verdict := self.verdict_on(whole, bare)).kind != "right":
                    raise Unfit(f"the file {verdict}")
            return [summary.cycles, *(summary.memory[area] for area in limits)]

        return job.rewrite(self.model, cost=cost, cost_limits=limits.values(),
                           choices=job.settings.choices, budget=budget)

    def builds_of(self, rewritten: Result
                  ) -> Iterator[tuple[Candidate, Compiled]]:
        for flags in [self.held, *self.other_flags]:
            try:
                whole, bare = self.build(rewritten.model, flags)
                yield Candidate(rewritten, whole, flags), bare
            except Unfit:
                if flags is self.held:
                    raise

    def first_right(self, rewritten: Result) -> Optional[Compiled]:
        """Raises `Unfit` if the best would lose even if it were right."""
        job = self.job
        builds = sorted(self.builds_of(rewritten), key=lambda each: (
            sum(job.excess(each[0].compiled.summary).values()),
            each[0].compiled.summary.cycles))
        job.best = builds[0][0]
        if loss := job.find_loss(job.best.compiled.summary):
            raise Unfit(loss)
        for candidate, bare in builds:
            whole = candidate.compiled
            if not job.find_loss(whole.summary) and self.verdict_on(
                    whole, bare).kind == "right":
                job.best = candidate
                return whole
        return None

    def winner(self) -> Compiled:
        """Nearly every best trial is right, so the first search runs no other.
        A second one, which finds most compilations done, runs them all."""
        job, budget = self.job, self.job.settings.budget
        choices = job.settings.choices
        if choices is not None:
            job.warnings += re.findall(
                "warning: (--choices: .*)",
                job.rewrite(self.model, choices=choices).messages)
        first = self.explore(budget or (None if choices is None else 1), False)
        if found := self.first_right(first):
            return found
        try:
            if found := self.first_right(self.explore(budget, True)):
                return found
        except Unfit:
            pass
        raise Unfit(f"the best rewritten model {job.rejected[0]}")
