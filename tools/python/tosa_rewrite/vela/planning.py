"""Chooses the part of a .tflite that goes through the converter."""

from itertools import groupby
from typing import NamedTuple, Optional, Sequence, Union

from ..npu import graph
from .assembly import FileAssembly, Plan, RawAssembly
from .converter import convert, is_trusted
from .errors import Unfit
from .job import Job
from .pieces import Piece

Assembly = Union[FileAssembly, RawAssembly]


class Start(NamedTuple):
    """A plan whose TOSA compiles."""

    cycles: int
    plan: Plan
    tosa: bytes


def largest_trusted_run(piece: Piece, cuts: Sequence[int]) -> Piece:
    """It starts and ends at a cut, or where the piece does."""
    model = piece.model
    distrusted = [op for op in piece.ops if not is_trusted(model, op)]
    if not distrusted:
        return piece
    results = {op.outputs[0] for op in distrusted}
    ends = [piece.inputs, *([cut] for cut in cuts), piece.outputs]
    runs = []
    for is_exact, group in groupby(
            (Piece(model, *pair) for pair in zip(ends, ends[1:])),
            lambda step: results.isdisjoint(op.outputs[0] for op in step.ops)):
        steps = list(group)
        if is_exact:
            runs.append(Piece(model, steps[0].inputs, steps[-1].outputs))
    if not runs:
        raise Unfit("Arm's converter is not trusted with its " +
                    graph.name_of(model, distrusted[0]))
    return max(runs, key=Piece.work)


class Planner:
    def __init__(self, job: Job, assembly: Assembly) -> None:
        self.job, self.assembly, self.piece = job, assembly, assembly.piece
        self.run = largest_trusted_run(self.piece, self.cuts_of(self.piece))
        #: Why each plan has failed, the one for the whole run first.
        self.obstacles: list[Unfit] = []

    def cuts_of(self, piece: Piece) -> list[int]:
        return piece.cuts() if self.assembly.may_cut else []

    def plan_for(self, body: Piece) -> Plan:
        piece = self.piece
        return Plan(
            None if body.inputs is piece.inputs else
            piece.up_to(body.inputs[0]), body,
            None if body.outputs is piece.outputs else
            piece.beyond(body.outputs[0]))

    def start_with(self, body: Piece) -> Optional[Start]:
        job, plan = self.job, self.plan_for(body)
        try:
            tosa = convert(body.to_tflite())
            bare = job.compile(job.rewrite(tosa).model, ".tosa",
                               job.flags_to_try()[0])
            return Start(self.assembly.assemble(plan, bare).summary.cycles,
                         plan, tosa)
        except Unfit as obstacle:
            self.obstacles.append(obstacle)
            return None

    def longest_start(self, cuts: list[int]) -> Optional[Start]:
        """Ends before the first op that the converter or Vela refuses."""
        found = None
        while cuts:
            middle = len(cuts) // 2
            start = self.start_with(self.run.up_to(cuts[middle]))
            found = start or found
            cuts = cuts[middle + 1:] if start else cuts[:middle]
        return found

    def choose(self) -> tuple[Plan, bytes]:
        """Also gives the TOSA of the plan's body."""
        run, cuts = self.run, self.cuts_of(self.run)
        starts = [self.start_with(run)]
        # Vela's own softmax is much faster than the converter's.
        if run.has("SOFTMAX"):
            while cuts and run.up_to(cuts[-1]).has("SOFTMAX"):
                cuts.pop()
            starts += [self.start_with(run.up_to(cuts.pop()))] if cuts else []
        if not any(starts):
            starts.append(self.longest_start(cuts))
        if not any(starts):
            raise self.obstacles[0]
        best = min(filter(None, starts), key=lambda each: each.cycles)
        return best.plan, best.tosa
