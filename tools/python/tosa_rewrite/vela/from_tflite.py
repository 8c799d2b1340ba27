"""Our result for a .tflite."""

from dataclasses import dataclass
from functools import partial
from typing import Optional, Union

import numpy

from . import graph, samples, values
from .assembly import FileAssembly, Plan, RawAssembly
from .choosing import Job
from .compiler import Compiled
from .errors import Unfit

#: What another call of the driver is taken to cost. Vela counts nothing.
CALL_CYCLES = 1000

Assembly = Union[FileAssembly, RawAssembly]


@dataclass(frozen=True)
class Start:
    """A plan whose TOSA passes a quick test, and compiles."""

    plan: Plan
    tosa: bytes
    cycles: int


class Planner:
    def __init__(self, job: Job, assembly: Assembly) -> None:
        self.job, self.assembly, self.piece = job, assembly, assembly.piece
        #: Why each plan has failed, the one for the whole piece first.
        self.obstacles: list[Unfit] = []

    def start_at(self, cut: Optional[int]) -> Optional[Start]:
        plan = Plan(self.piece) if cut is None else Plan(
            self.piece.up_to(cut), self.piece.beyond(cut))
        try:
            tflite = plan.body.to_tflite()
            tosa = values.convert(tflite)
            rewritten = self.job.rewrite(tosa)
            first = self.job.attempt(rewritten, self.job.flags_to_try()[0],
                                     partial(self.assembly.assemble, plan))
            values.compare_with_litert(tflite, rewritten.model, [
                each[:2] for each in samples.seeded(plan.body)])
        except Unfit as obstacle:
            self.obstacles.append(obstacle)
            return None
        return Start(plan, tosa, first.compiled.summary.cycles)

    def longest_start(self, cuts: list[int]) -> Optional[Start]:
        """Ends before the first op whose TOSA is wrong, or is refused."""
        found = None
        while cuts:
            middle = len(cuts) // 2
            start = self.start_at(cuts[middle])
            found = start or found
            cuts = cuts[middle + 1:] if start else cuts[:middle]
        return found

    def choose(self) -> Start:
        cuts = self.piece.cuts() if self.assembly.may_cut else []
        starts = [self.start_at(None)]
        # Vela's own softmax is much faster than the converter's.
        if self.piece.has("SOFTMAX"):
            while cuts and self.piece.up_to(cuts[-1]).has("SOFTMAX"):
                cuts.pop()
            starts += [self.start_at(cuts.pop())] if cuts else []
        if not any(starts):
            starts.append(self.longest_start(cuts))
        if not any(starts):
            raise self.obstacles[0]
        return min(filter(None, starts), key=lambda each: each.cycles)


def require_plain(model: graph.Model) -> None:
    main = model.subgraphs[0]
    if len(model.subgraphs) > 1:
        raise Unfit("the model has several subgraphs")
    if any(tensor.isVariable for tensor in main.tensors):
        raise Unfit("the model has variables")
    if any(graph.is_npu_op(model, op) for op in main.operators):
        raise Unfit("the model is compiled already")
    if any(buffer.offset > 1 for buffer in model.buffers):
        raise Unfit("the model keeps its weights outside the FlatBuffer")


def improve(job: Job, contents: bytes) -> Compiled:
    model = graph.load(contents)
    users_inputs = samples.read_samples(model, job.settings.test_inputs)
    require_plain(model)
    assembly: Assembly = (RawAssembly(job, model) if job.flags.is_raw else
                          FileAssembly(job, model))
    start = Planner(job, assembly).choose()
    plan = start.plan
    best = job.search(start.tosa, partial(assembly.assemble, plan))
    job.require_gain(best, CALL_CYCLES if plan.tail else 0)

    inputs = samples.seeded(plan.body)
    if users_inputs:
        inputs = [numpy.concatenate(pair) for pair in zip(
            inputs, samples.carried_to(plan.body, users_inputs))]
    values.compare_with_litert(plan.body.to_tflite(), best.rewritten.model,
                               inputs)
    assembly.check(plan, best.bare, best.compiled)
    return best.compiled
