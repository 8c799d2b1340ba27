"""Our result for a .tosa."""

from functools import lru_cache
from math import prod
from typing import Any

from ..api import rewrite
from .compiler import Compiled
from .ends import end_counts, stamp, with_ends_of
from .errors import Unfit
from .job import Job
from .judging import Judge, Verdict
from .search import Body, Payloads, Search, winner
from .tosa_judge import TosaJudge


@lru_cache(maxsize=1)
def ends_of(model: bytes) -> list[dict[str, Any]]:
    return list(rewrite(model, disable="*", merge="none").report["ends"])


def judge_of(job: Job, model: bytes) -> Judge:
    own = job.own.model if job.own.has_model else None
    return TosaJudge(model, ends_of(model), own, job.settings.test_inputs)


class TosaRoute:
    def __init__(self, job: Job, model: bytes, judge: Judge) -> None:
        self.job, self.bodies, self.whole_judge = job, [Body(model)], judge
        self.declared = [
            [prod(end["shape"]) for end in ends_of(model)
             if end["kind"] == kind] for kind in ("input", "output")]
        self.velas = end_counts(job.own) if job.own.has_model else None

    def assemble(self, payloads: Payloads) -> Compiled:
        [bare] = filter(None, payloads)
        ours, velas, declared = end_counts(bare), self.velas, self.declared
        if ours == velas:
            return stamp(with_ends_of(self.job.own, bare))
        # Vela drops an input that is not used, and may lose an output.
        if ours == declared or velas and ours == [velas[0], declared[1]]:
            return stamp(bare)
        raise Unfit("Vela gives the rewritten model other ends")

    def judge(self, whole: Compiled, payloads: Payloads) -> Verdict:
        return self.whole_judge.judge(whole.model)

    def scope(self, payloads: Payloads) -> str:
        return "all ops went through the rules"


def improve(job: Job, model: bytes, judge: Judge) -> Compiled:
    return winner(job, [Search(job, TosaRoute(job, model, judge), [None])])
