"""Our result for a .tosa."""

from dataclasses import replace
from math import prod

from .choosing import Job
from .compiler import Compiled
from .ends import end_counts, with_ends_of
from .errors import Unfit
from .summary import Summary
from .values import compare_models


def spare_flash(own: Summary) -> int:
    """What gains most in a .tosa is to move data by small convolutions, which
    have weights."""
    if "Flash" not in own.weights_area:
        return 0
    return max(4096, own.memory[own.weights_area] // 20)


def improve(job: Job, model: bytes) -> Compiled:
    if job.settings.extra_weights is None and job.own.has_model:
        job.settings = replace(job.settings,
                               extra_weights=spare_flash(job.own.summary))
    start = job.rewrite(model)
    declared = [[prod(end["shape"]) for end in start.report["ends"]
                 if end["kind"] == kind] for kind in ("input", "output")]
    velas = end_counts(job.own) if job.own.has_model else None
    if velas and len(velas[1]) < len(declared[1]):
        job.warnings.append(
            f"Vela's own result computes only {len(velas[1])} of the model's "
            f"{len(declared[1])} outputs. If it is kept, give Vela what "
            "`tosa-rewrite --recipe=ethos-u` makes of the model")

    def assemble(bare: Compiled) -> Compiled:
        is_whole = end_counts(bare) == declared
        if is_whole and velas != declared:
            return bare
        if not velas:
            raise Unfit("Vela gives the rewritten model other ends")
        return with_ends_of(job.own, bare)

    best = job.search(model, assemble)
    job.require_gain(best)
    if job.settings.test_inputs:
        compare_models(model, best.rewritten.model, job.settings.test_inputs)
    return best.compiled
