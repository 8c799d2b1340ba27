"""Our result for a .tflite."""

from dataclasses import replace
from functools import cache, partial
from typing import Callable, Iterator, Mapping, Optional

from ..npu import graph
from . import pieces
from .assembly import Assembly, identity_of
from .compiler import Compiled
from .ends import is_raw, stamp, with_ends_of
from .errors import Unfit
from .job import Job, Rewriting
from .judging import RIGHT, Judge, Verdict
from .limits import Figures
from .overhead import overhead_of
from .pieces import Piece, Taker
from .planning import Plan, Planner
from .search import Body, Payloads, Search, winner
from .tflite_judge import TfliteJudge


def compile_piece(job: Job, model: bytes) -> bytes:
    return job.compile(model, ".tflite",
                       job.flags.changed("output-format", "tflite")).model


def judge_of(job: Job, contents: bytes) -> Judge:
    if not is_raw(job.own):
        job.alone, job.own = (
            replace(each, overhead=overhead_of(graph.load(each.model)))
            for each in (job.alone, job.own))
    return TfliteJudge(contents, partial(compile_piece, job), job.own.model,
                       job.settings.test_inputs)


class TfliteRoute:
    def __init__(self, job: Job, judge: Judge, planner: Planner, plan: Plan,
                 former_names: Mapping[bytes, bytes], favoured: Taker) -> None:
        self.job, self.plan, self.whole_judge = job, plan, judge
        self.judge_of = cache(lambda body: TfliteJudge(
            body.tflite, partial(compile_piece, job)))
        self.assembly: Optional[Assembly] = None
        if not job.flags.is_raw:
            self.assembly = Assembly(job, plan, favoured, former_names)
        elif len(plan.pieces) > 1:
            raise Unfit(f"a raw file cannot be cut, and only {plan}")
        work = sum(each.work for each in plan.bodies)
        framed = self.assembly.framed if self.assembly else plan.bodies
        self.bodies, self.starts = [], []
        for at, piece in enumerate(plan.bodies):
            tosa, result = planner.rewritten(piece)
            is_loose = piece not in framed
            flags = job.held_flags
            self.bodies.append(Body(tosa, piece.work / work, is_loose))
            self.starts.append(Rewriting(result, job.compile(
                result.model, ".tosa",
                flags.with_io_regions() if is_loose else flags), flags, at))

    def ours(self, payloads: Payloads) -> dict[Piece, Compiled]:
        return {piece: compiled for piece, compiled
                in zip(self.plan.bodies, payloads) if compiled}

    def assemble(self, payloads: Payloads) -> Compiled:
        if self.assembly:
            return self.assembly.assemble(self.ours(payloads))
        [compiled] = self.ours(payloads).values()
        return stamp(with_ends_of(self.job.own, compiled))

    def judge(self, whole: Compiled, payloads: Payloads) -> Verdict:
        """What follows a body, such as a softmax, can hide an error in it."""
        verdict = self.whole_judge.judge(whole.model)
        if verdict.kind != "right" or len(self.plan.pieces) == 1:
            return verdict
        verdicts = (self.judge_of(piece).judge(compiled.model)
                    for piece, compiled in self.ours(payloads).items())
        return next((each for each in verdicts if each.kind != "right"), RIGHT)

    def scope(self, payloads: Payloads) -> str:
        return str(self.plan.leaving(
            [at for piece in self.plan.bodies for at in piece.positions
             if piece not in self.ours(payloads)], "Vela's own is better"))


def find_cpu_ops(job: Job, model: graph.Model, is_renamed: bool) -> list[int]:
    """Also drops the ops whose results nothing needs, as Vela does."""
    ops, found = model.subgraphs[0].operators, set()
    if not job.flags.is_raw:
        own = graph.load(job.compile(graph.pack(model), ".tflite", job.flags)
                         .model if is_renamed else job.own.model)
        found = {identity_of(own, op) for op in own.subgraphs[0].operators}
    on_cpu = {at for at, op in enumerate(ops)
              if identity_of(model, op) in found or
              graph.name_of(model, op) in pieces.CALLS + pieces.VARIABLE_OPS}
    staying = pieces.drop_unused_ops(model, on_cpu)
    return [at for at, former in enumerate(staying) if former in on_cpu]


def starts_for(job: Job, make_route: Callable[[Taker], TfliteRoute]
               ) -> Iterator[tuple[Figures, Search]]:
    """If the first takes too much SRAM, a piece of Vela's may be the cause."""
    for favoured in Taker.RULES, Taker.VELA:
        route = make_route(favoured)
        search = Search(job, route, route.starts)
        figures = search.candidate_of(route.starts).compiled.figures
        yield figures, search
        if "SRAM" not in figures.excess_over(job.limits.all) or all(
                each.taker is not Taker.VELA for each in route.plan.pieces):
            return


def searches_for(job: Job, model: graph.Model, judge: Judge) -> list[Search]:
    """The plan that starts best, and the fastest if a limit holds it back.
    Where SRAM is short, the start says little, and so all are searched."""
    former_names = pieces.name_apart(model)
    planner = Planner(job, model, find_cpu_ops(job, model, bool(former_names)))
    starts: list[tuple[Figures, Search]] = []
    seen, obstacles = [], []
    for plan in planner.plans():
        try:
            plan = planner.repaired(plan)
            if not plan.bodies:
                raise Unfit(str(plan))
            if plan.pieces not in seen:
                seen.append(plan.pieces)
                starts += starts_for(job, partial(
                    TfliteRoute, job, judge, planner, plan, former_names))
        except Unfit as obstacle:
            obstacles.append(obstacle)
    if not starts:
        raise obstacles[0]
    if not job.saves_sram:
        best = min(starts, key=lambda each: job.limits.rank(each[0]))
        fastest = min(starts, key=lambda each: each[0].time)
        is_held_back = job.limits.gains(fastest[0], best[0])
        starts = [best, fastest] if is_held_back else [best]
    return [search for _, search in starts]


def improve(job: Job, contents: bytes, judge: Judge) -> Compiled:
    model = graph.load(contents)
    if any(graph.is_npu_op(model, op) for op in model.subgraphs[0].operators):
        raise Unfit("the model is compiled already")
    if job.flags.has("--separate-io-regions") and not job.flags.is_raw:
        raise Unfit("--separate-io-regions leaves no arena to splice into")
    return winner(job, searches_for(job, model, judge))
