"""Makes what Vela would write for a .tflite, from its results for pieces."""

import re
from copy import copy
from dataclasses import replace
from functools import cache
from itertools import groupby
from typing import Hashable, Mapping, Sequence

from ..npu import graph
from ..npu.graph import Model, Operator
from ..npu.stream import Stream
from . import splice
from .compiler import HEADLINE, Compiled
from .ends import stamp_model
from .errors import Unfit
from .job import Job
from .overhead import overhead_of
from .pieces import CALLS, VARIABLE_OPS, Piece, Taker
from .planning import Plan
from .splice import PLACEHOLDER, Payload
from .summary import Summary


def identity_of(model: Model, op: Operator) -> Hashable:
    """It is the same in Vela's file, for an op that Vela leaves to the CPU."""
    tensors = model.subgraphs[0].tensors
    return (graph.name_of(model, op),
            *(tensors[index].name for index in op.outputs or op.inputs))


def framed_pieces(plan: Plan, favoured: Taker) -> list[Piece]:
    """Vela saves SRAM by keeping the ends of a piece inside its scratch. That
    writes over the inputs, and fixes how the ends lie to each other. The other
    pieces are compiled with regions for their ends, which can go anywhere. Of
    two neighbours, only that of the `favoured` taker can have its way."""
    last_reader = {index: piece for piece in plan.pieces
                   for index in piece.reads}
    pinned = {index for index, tensor in enumerate(plan.pieces[0].tensors)
              if tensor.isVariable}
    returned, framed = set(plan.model.subgraphs[0].outputs), []
    for piece in sorted(plan.pieces, key=lambda each: (
            each.taker is not favoured, -each.work)):
        if (piece.taker is not Taker.CPU and returned.isdisjoint(piece.reads)
                and all(last_reader[index] is piece for index in piece.reads)
                and pinned.isdisjoint(piece.reads + piece.outputs)):
            framed.append(piece)
            pinned.update(piece.reads + piece.outputs)
    return framed


def sizes_of(model: Model) -> tuple[int, int, int]:
    """Those of the weights, of the arena, and of the NPU's own memory."""
    return (splice.weights_size_of(model), splice.arena_size_of(model),
            max((splice.cache_size_of(*each)
                 for each in splice.npu_ops(model)), default=0))


class Assembly:
    def __init__(self, job: Job, plan: Plan, favoured: Taker,
                 former_names: Mapping[bytes, bytes]) -> None:
        self.job, self.plan, self.former_names = job, plan, former_names
        self.framed = framed_pieces(plan, favoured)
        #: The pieces that each op of the NPU runs.
        self.calls: list[list[Piece]] = []
        self.skeleton, self.order = self.compile_skeleton()
        # A debug database is of one compilation.
        if job.flags.has("--enable-debug-db") and (
                sum(map(len, self.calls)) > 1):
            raise Unfit("--enable-debug-db needs a single piece for the NPU")
        own = graph.load(job.own.model)
        self.own_sizes = sizes_of(own)
        self.header = next((
            Stream.parse(graph.data_of(own, tensors[op.inputs[0]]))
            for tensors, op in splice.npu_ops(own)), None)
        self.payload_of = cache(Payload.of)

    def compile_skeleton(self) -> tuple[Compiled, dict[Hashable, int]]:
        """Also gives the order of its ops, which Vela does not keep."""
        source = self.plan.model
        model, main = copy(source), copy(source.subgraphs[0])
        model.subgraphs = [main, *source.subgraphs[1:]]
        model.operatorCodes, main.operators = [*source.operatorCodes], []
        for is_cpu, group in groupby(self.plan.pieces,
                                     lambda each: each.taker is Taker.CPU):
            pieces = list(group)
            run = Piece(source, tuple(at for each in pieces
                                      for at in each.positions))
            if not is_cpu:
                self.calls.append(pieces)
            main.operators += run.ops if is_cpu else [
                graph.new_op(model, PLACEHOLDER, run.reads, *run.outputs)]
        order = {identity_of(model, op): at
                 for at, op in enumerate(main.operators)}
        # A U85 would take these, and with them the order of all else.
        flags = self.job.flags
        ignored = {graph.name_of(model, op) for op in main.operators
                   }.intersection(CALLS + VARIABLE_OPS)
        if ignored:
            flags = flags.changed("ignore-ops", ",".join(
                [*flags.values.get("ignore-ops", []), *sorted(ignored)]))
        return self.job.compile(graph.pack(model), ".tflite", flags), order

    def load_skeleton(self) -> Model:
        model = graph.load(self.skeleton.model)
        ops = model.subgraphs[0].operators
        if len(ops) != len(self.order) or any(
                identity_of(model, op) not in self.order for op in ops):
            raise Unfit("Vela changes the ops that it leaves to the CPU")
        ops.sort(key=lambda op: self.order[identity_of(model, op)])
        return model

    def by_vela(self, piece: Piece) -> tuple[Piece, Compiled]:
        flags = self.job.held_flags
        return replace(piece, taker=Taker.VELA), self.job.compile(
            piece.tflite, ".tflite",
            flags if piece in self.framed else flags.with_io_regions())

    def assemble(self, ours: Mapping[Piece, Compiled]) -> Compiled:
        calls = [[(each, ours[each]) if each in ours else self.by_vela(each)
                  for each in call] for call in self.calls]
        model = self.load_skeleton()
        splice.splice(model, [
            [self.payload_of(piece, compiled.model)
             for piece, compiled in call] for call in calls], self.header,
            int(self.job.flags.get("cpu-tensor-alignment", "16")))
        for tensor in model.subgraphs[0].tensors:
            tensor.name = self.former_names.get(tensor.name, tensor.name)
        stamp_model(model)
        results = [compiled for call in calls for _, compiled in call]
        summary = self.summarize(model, [each.summary for each in results])
        whole = results[0].with_model(graph.pack(model)).with_summary(summary)
        if layers := whole.name_of("_per-layer.csv"):
            first, *others = (each.files[layers] for each in results)
            whole.files[layers] = first + b"".join(
                each.partition(b"\n")[2] for each in others)
        return replace(whole, stdout=self.restate(model, summary, results),
                       stderr=self.job.own.stderr, overhead=overhead_of(model))

    def summarize(self, model: Model, parts: list[Summary]) -> Summary:
        own = self.job.own.summary
        memory = own.memory
        areas = own.weights_area, own.row["feature_map_storage_area"], "SRAM"
        for area, before, after in zip(areas, self.own_sizes, sizes_of(model)):
            memory[area] += after - before
        return own.of_parts([*parts, self.skeleton.summary],
                            len(self.calls)).with_memory(memory)

    def restate(self, model: Model, summary: Summary,
                results: Sequence[Compiled]) -> str:
        """Vela's warnings are about the .tflite, its dumps about pieces."""
        job, plan = self.job, self.plan
        head, _, figures = job.own.stdout.partition(HEADLINE)
        if any(word.startswith("--verbose") for word in job.flags.switches):
            head = "".join(each.stdout.partition(HEADLINE)[0]
                           for each in results)
        moved = Piece(plan.model, tuple(set(plan.on_cpu) - set(plan.left)))
        for op in moved.ops:
            name = moved.tensors[op.outputs[0]].name
            name = re.escape(self.former_names.get(name, name).decode(
                errors="surrogateescape"))
            head = re.sub(rf"\nWarning .*ofm: '{name}'\n(.+\n)*", "", head)
            figures = re.sub(rf"   CPU: \w+ = {name} \(.*\n", "", figures)
        cpu_ops = len(model.subgraphs[0].operators) - len(self.calls)
        return head + HEADLINE + summary.restate(figures, cpu_ops)
