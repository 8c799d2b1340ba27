"""Decides which ops of a .tflite go through the converter and the rules."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Collection, Iterator, Mapping, Optional

from ..api import Result
from ..npu import graph
from .converter import convert, is_trusted
from .errors import Unfit
from .job import Job
from .pieces import Piece, Taker, schedule
from .splice import require_one_op

#: Each body takes a search, and each piece a run of Vela.
MOST_BODIES, MOST_PIECES = 8, 256
LEAST_SHARE_OF_WORK = 0.02
#: How many kinds of op may turn out to be refused.
MOST_REPAIRS = 8

#: Why the op at each position does not go through the rules.
Reasons = Mapping[int, str]


@dataclass(frozen=True)
class Plan:
    model: graph.Model
    #: The ops that Vela leaves to the CPU.
    on_cpu: Collection[int]
    left: Reasons

    def taker_of(self, at: int) -> Taker:
        if at not in self.left:
            return Taker.RULES
        return Taker.CPU if at in self.on_cpu else Taker.VELA

    @cached_property
    def pieces(self) -> list[Piece]:
        """In the order in which they run."""
        count = len(self.model.subgraphs[0].operators)
        found = [*schedule(self.model,
                           {at: self.taker_of(at) for at in range(count)})]
        if len(found) > MOST_PIECES:
            raise Unfit(f"its ops make over {MOST_PIECES} pieces")
        return found

    @cached_property
    def bodies(self) -> list[Piece]:
        return sorted((each for each in self.pieces
                       if each.taker is Taker.RULES),
                      key=lambda each: -each.work)

    def leaving(self, positions: Collection[int], reason: str) -> "Plan":
        return Plan(self.model, self.on_cpu,
                    {**dict.fromkeys(positions, reason), **self.left})

    def without_small_bodies(self) -> "Plan":
        least = LEAST_SHARE_OF_WORK * sum(
            each.work for each in self.pieces if each.taker is not Taker.CPU)
        worthwhile = [
            each for each in self.bodies if each.work >= least or
            any(at in self.on_cpu for at in each.positions)][:MOST_BODIES]
        small = [at for each in self.bodies if each not in worthwhile
                 for at in each.positions]
        if not small:
            return self
        return self.leaving(small, "too little work").without_small_bodies()

    def name_at(self, position: int) -> str:
        return graph.name_of(self.model,
                             self.model.subgraphs[0].operators[position])

    def __str__(self) -> str:
        count = len(self.model.subgraphs[0].operators)
        taken = count - len(self.left)
        text = f"{taken} of {count} ops went through the rules"
        for reason in dict.fromkeys(self.left.values()):
            names = Counter(self.name_at(at) for at in sorted(self.left)
                            if self.left[at] == reason)
            listed = ", ".join(f"{times} {name}"
                               for name, times in names.items())
            if len(names) > 3:
                listed = f"{names.total()} others"
            text += f", not {listed} ({reason})"
        return text


class Planner:
    def __init__(self, job: Job, model: graph.Model,
                 on_cpu: Collection[int]) -> None:
        self.job, self.model = job, model
        self.whole = Plan(model, on_cpu, {})
        self.rewritten = cache(self.rewrite)

    def rewrite(self, piece: Piece) -> tuple[bytes, Result]:
        """Gives the converter's TOSA, and what the recipe makes of it."""
        tosa = convert(piece.tflite)
        return tosa, self.job.rewrite(tosa)

    def find_obstacle(self, positions: tuple[int, ...]) -> Optional[Unfit]:
        job = self.job
        try:
            _, result = self.rewritten(Piece(self.model, positions))
            compiled = job.compile(result.model, ".tosa", job.held_flags)
            if not job.flags.is_raw:
                require_one_op(graph.load(compiled.model))
            return None
        except Unfit as obstacle:
            return obstacle

    def refused_in(self, body: Piece) -> list[int]:
        """The first op with which it fails, and its likes that fail alone."""
        positions, name_at = body.positions, self.whole.name_at
        first = positions[bisect_left(
            range(1, len(positions)), True,
            key=lambda count: bool(self.find_obstacle(positions[:count])))]
        likes = [at for at in positions
                 if at > first and name_at(at) == name_at(first)]
        if likes and self.find_obstacle((first,)):
            return [first, *(at for at in likes if self.find_obstacle((at,)))]
        return [first]

    def repaired(self, plan: Plan) -> Plan:
        """Leaves out the ops that the converter, or then Vela, refuses."""
        first: Optional[Unfit] = None
        for _ in range(MOST_REPAIRS):
            cut = plan.without_small_bodies()
            for body in cut.bodies:
                if obstacle := self.find_obstacle(body.positions):
                    first = first or obstacle
                    plan = plan.leaving(self.refused_in(body), str(obstacle))
                    break
            else:
                return cut
        raise first or Unfit()

    def trusted(self) -> Plan:
        plan, ops = self.whole, self.model.subgraphs[0].operators
        ignored = ",".join(self.job.flags.values.get("ignore-ops", []))
        plan = plan.leaving(
            [at for at in plan.on_cpu if plan.name_at(at) in ignored.split(",")
             or not is_trusted(self.model, ops[at])], "on the CPU")
        return plan.leaving(
            [at for at, op in enumerate(ops)
             if not is_trusted(self.model, op)],
            "the converter is not known to be exact")

    def plans(self) -> Iterator[Plan]:
        """Those that are worth a first trial. Some may be equal."""
        def with_softmax_left(plan: Plan) -> Plan:
            count = len(self.model.subgraphs[0].operators)
            return plan.leaving(
                [at for at in range(count) if plan.name_at(at) == "SOFTMAX"
                 and at not in plan.on_cpu], "Vela's own is better")

        most = self.trusted()
        fewer = most.leaving(most.on_cpu, "better on the CPU")
        for plan in most, fewer:
            yield plan
            yield with_softmax_left(plan)
