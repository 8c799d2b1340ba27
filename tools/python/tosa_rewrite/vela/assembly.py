"""Makes what Vela would write for a .tflite, from results for pieces."""

from dataclasses import dataclass, replace
from typing import Mapping, Optional

from ..npu import graph
from . import pieces
from .job import Job
from .compiler import HEADLINE, Compiled
from .ends import with_ends_of
from .errors import Unfit
from .pieces import Piece
from .splice import Part, splice, usage_of
from .summary import Summary

#: Each takes a run of Vela.
MOST_PIECES = 16


@dataclass(frozen=True)
class Plan:
    """We rewrite `body`, and leave the rest of its op of the NPU to Vela."""

    head: Optional[Piece]
    body: Piece
    tail: Optional[Piece]


class RawAssembly:
    """In the raw format all is one op."""

    may_cut = False

    def __init__(self, job: Job, model: graph.Model) -> None:
        self.job, self.piece = job, pieces.whole(model)

    def assemble(self, plan: Plan, bare: Compiled) -> Compiled:
        return with_ends_of(self.job.own, bare)


class FileAssembly:
    """The largest op of the NPU is ours. The others share their weights with
    it in Vela's file, so they are compiled anew."""

    def __init__(self, job: Job, model: graph.Model) -> None:
        if job.flags.has("--separate-io-regions"):
            raise Unfit("--separate-io-regions leaves no arena to splice into")
        self.job = job
        self.former_names = pieces.name_apart(model)
        self.template = job.own.model
        if self.former_names:
            self.template = job.compile(graph.pack(model), ".tflite",
                                        job.flags).model
        self.pieces = pieces.npu_pieces(model, graph.load(self.template))
        if not self.pieces:
            raise Unfit("nothing runs on the NPU")
        if len(self.pieces) > MOST_PIECES:
            raise Unfit(f"the CPU's ops cut it into over {MOST_PIECES} pieces")
        self.piece = max(self.pieces.values(), key=Piece.work)
        self.own_usage = usage_of(graph.load(job.own.model))
        # A debug database is of one compilation.
        self.may_cut = not job.flags.has("--enable-debug-db")
        if len(self.pieces) > 1 and not self.may_cut:
            raise Unfit("--enable-debug-db needs a single op of the NPU")

    def parts(self, plan: Plan,
              bare: Compiled) -> Mapping[int, list[tuple[Piece, Compiled]]]:
        def by_vela(piece: Piece) -> tuple[Piece, Compiled]:
            return piece, self.job.compile(piece.to_tflite(), ".tflite",
                                           self.job.flags_to_try()[0])

        ours = [(piece, bare) if piece is plan.body else by_vela(piece)
                for piece in (plan.head, plan.body, plan.tail) if piece]
        return {position: ours if piece is self.piece else [by_vela(piece)]
                for position, piece in self.pieces.items()}

    def assemble(self, plan: Plan, bare: Compiled) -> Compiled:
        parts = self.parts(plan, bare)
        model = splice(self.template, {
            position: [
                *(Part(compiled.model, piece.tensors[piece.outputs[0]])
                  for piece, compiled in linked), Part(last.model)]
            for position, (*linked, (_, last)) in parts.items()
        }, int(self.job.flags.get("cpu-tensor-alignment", "16")))
        for tensor in model.subgraphs[0].tensors:
            tensor.name = self.former_names.get(tensor.name, tensor.name)
        results = [compiled for each in parts.values() for _, compiled in each]
        summary = self.summarize(model, [each.summary for each in results])
        result = bare.with_model(graph.pack(model)).with_summary(summary)
        if layers := bare.name_of("_per-layer.csv"):
            first, *others = (each.files[layers] for each in results)
            result.files[layers] = first + b"".join(
                each.partition(b"\n")[2] for each in others)
        # Vela's warnings are about the .tflite, and its dumps about the parts.
        is_verbose = any(word.startswith("--verbose")
                         for word in self.job.flags.switches)
        head = "".join(each.stdout.partition(HEADLINE)[0]
                       for each in (results if is_verbose else [self.job.own]))
        return replace(result, stderr=self.job.own.stderr, stdout=(
            head + HEADLINE +
            summary.restate(self.job.own.stdout.partition(HEADLINE)[2])))

    def summarize(self, model: graph.Model, parts: list[Summary]) -> Summary:
        own = self.job.own.summary
        before, after = self.own_usage, usage_of(model)
        memory = own.memory
        memory[own.weights_area] += after.weights - before.weights
        arena_area = own.row["feature_map_storage_area"]
        memory[arena_area] += after.arena - before.arena
        memory["SRAM"] += after.cache - before.cache
        cpu_ops = sum(not graph.is_npu_op(model, op)
                      for op in model.subgraphs[0].operators)
        return own.of_parts(parts, cpu_ops).with_memory(memory)
