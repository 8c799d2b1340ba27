"""Our result for a .tosa."""

from dataclasses import replace
from math import prod
from typing import Any

from ..api import rewrite
from .job import Job
from .compiler import Compiled
from .ends import end_counts, with_ends_of
from .errors import Unfit
from .judging import Judge
from .search import Search
from .summary import Summary
from .tosa_judge import TosaJudge


def spare_flash(own: Summary) -> int:
    """What gains most in a .tosa is to move data by small convolutions, which
    have weights."""
    if "Flash" not in own.weights_area:
        return 0
    return max(4096, own.memory[own.weights_area] // 20)


def ends_of(model: bytes) -> list[dict[str, Any]]:
    return list(rewrite(model, disable="*", merge="none").report["ends"])


def judge_of(job: Job, model: bytes) -> Judge:
    own = job.own.model if job.own.has_model else None
    return TosaJudge(model, ends_of(model), own, job.settings.test_inputs)


def improve(job: Job, model: bytes, judge: Judge) -> Compiled:
    if job.settings.extra_weights is None and job.own.has_model:
        job.settings = replace(job.settings,
                               extra_weights=spare_flash(job.own.summary))
    ends = ends_of(model)
    declared = [[prod(end["shape"]) for end in ends if end["kind"] == kind]
                for kind in ("input", "output")]
    velas = end_counts(job.own) if job.own.has_model else None

    def assemble(bare: Compiled) -> Compiled:
        ours = end_counts(bare)
        if ours == velas:
            return with_ends_of(job.own, bare)
        # Vela drops an input that is not used, and may lose an output.
        if ours == declared or velas and ours == [velas[0], declared[1]]:
            return bare
        raise Unfit("Vela gives the rewritten model other ends")

    return Search(job, model, assemble,
                  lambda whole, _: judge.judge(whole.model)).winner()
