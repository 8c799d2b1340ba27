"""Makes the file for the board from a skeleton and the payloads of pieces.

The skeleton is Vela's result for the model with a placeholder for each run of
pieces on the NPU. Loaders rely on the form of Vela's files: the ops of a graph
share one tensor of weights, and one scratch at the start of the arena. So the
payloads are moved into that form.
"""

from copy import copy
from dataclasses import dataclass
from functools import partial
from typing import Hashable, Iterator, Mapping, Optional, Sequence

from ..npu import graph, interpreter
from ..npu.graph import (FAST_SCRATCH, FIRST_INPUT, SCRATCH, WEIGHTS, Model,
                         Operator, Tensor)
from ..npu.stream import Stream
from . import arena, joining
from .errors import Unfit
from .pieces import CALLS, Piece, Taker

PLACEHOLDER = "tosa-rewrite-placeholder"
#: The NPU needs its weights aligned to this many bytes.
ALIGNMENT = 16
#: The part of the arena that the other subgraphs use.
SUBGRAPHS = "subgraphs"


def npu_ops(model: Model) -> Iterator[tuple[Sequence[Tensor], Operator]]:
    return ((part.tensors, op) for part in model.subgraphs
            for op in part.operators if graph.is_npu_op(model, op))


def require_one_op(model: Model) -> Operator:
    ops = model.subgraphs[0].operators
    if len(ops) != 1 or not graph.is_npu_op(model, ops[0]):
        raise Unfit("Vela does not make one op of the NPU of a piece")
    return ops[0]


def cache_size_of(tensors: Sequence[Tensor], op: Operator) -> int:
    """That of the memory that is the NPU's own, if the board has some."""
    scratch, fast = op.inputs[SCRATCH], op.inputs[FAST_SCRATCH]
    return 0 if fast == scratch else graph.size_of(tensors[fast])


def arena_size_of(model: Model, first_subgraph: int = 0) -> int:
    caches = {id(tensors[op.inputs[FAST_SCRATCH]])
              for tensors, op in npu_ops(model) if cache_size_of(tensors, op)}
    return max((offset + graph.size_of(tensor)
                for at in range(first_subgraph, len(model.subgraphs))
                for tensor, offset in zip(model.subgraphs[at].tensors,
                                          graph.offsets_of(model, at))
                if offset >= 0 and id(tensor) not in caches), default=0)


def weights_size_of(model: Model) -> int:
    """Each subgraph has its own."""
    weights = [tensors[op.inputs[WEIGHTS]] for tensors, op in npu_ops(model)]
    return sum({each.buffer: graph.size_of(each) for each in weights}.values())


@dataclass(frozen=True, eq=False)
class Payload:
    """Vela's result for a piece. In the arena it names its scratch."""

    piece: Piece
    model: Model
    op: Operator
    stream: Stream
    #: The offset of each tensor by its name: in the scratch, or in the region
    #: of the inputs or of the outputs.
    inputs: Mapping[bytes, int]
    outputs: Mapping[bytes, int]

    @staticmethod
    def of(piece: Piece, contents: bytes) -> "Payload":
        model = graph.load(contents)
        main, op = model.subgraphs[0], require_one_op(model)
        names = {index: tensor.name
                 for index, tensor in enumerate(main.tensors)}
        if piece.taker is Taker.RULES:  # A .tosa keeps the order, not names.
            if len(main.inputs) != len(piece.inputs):
                raise Unfit("Vela drops an input of the rewritten model")
            names.update(zip(main.inputs + main.outputs, (
                piece.tensors[index].name
                for index in piece.inputs + piece.outputs)))
        offsets, sizes = graph.offsets_of(model), sizes_in(piece)
        ends = op.inputs[FIRST_INPUT:], op.outputs
        inputs, outputs = ({names[index]: offsets[index] for index in each}
                           for each in ends)
        if any(piece.tensors[index].name not in outputs
               for index in piece.outputs) or any(
                sizes.get(names[index]) != graph.size_of(main.tensors[index])
                for each in ends for index in each):
            raise Unfit("Vela gives the rewritten model other ends")
        commands = graph.data_of(model, main.tensors[op.inputs[0]])
        return Payload(piece, model, op, Stream.parse(commands), inputs,
                       outputs)

    def tensor(self, operand: int) -> Tensor:
        return self.model.subgraphs[0].tensors[self.op.inputs[operand]]

    @property
    def cache_size(self) -> int:
        return cache_size_of(self.model.subgraphs[0].tensors, self.op)

    @property
    def sizes(self) -> dict[Hashable, int]:
        """Of all that it needs in the arena."""
        return {self: graph.size_of(self.tensor(SCRATCH)),
                **{name: size for name, size in sizes_in(self.piece).items()}}

    @property
    def frame(self) -> arena.Frame:
        ends = {} if self.stream.has_io_regions else {
            **self.inputs, **self.outputs}
        return {self: 0, **{name: at for name, at in ends.items()}}

    def relocate(self, places: arena.Frame, weights: int, region: int,
                 address: int) -> tuple[int, int]:
        """Gives the region that holds an address now, and by how many bytes it
        has moved."""
        if region == interpreter.WEIGHTS:
            return region, weights
        if region in (interpreter.INPUTS, interpreter.OUTPUTS):
            is_input = region == interpreter.INPUTS
            ends = self.inputs if is_input else self.outputs
            start, name = max((at, name) for name, at in ends.items()
                              if at <= max(address, min(ends.values())))
            return interpreter.SCRATCH, places[name] - start
        is_cached = region == interpreter.FAST_SCRATCH and self.cache_size
        return region, 0 if is_cached else places[self]


def sizes_in(piece: Piece) -> dict[bytes, int]:
    return {piece.tensors[index].name: graph.size_of(piece.tensors[index])
            for index in piece.reads + piece.outputs}


def blocks_of(model: Model, calls: Sequence[Sequence[Payload]]
              ) -> dict[Hashable, arena.Block]:
    main, offsets = model.subgraphs[0], graph.offsets_of(model)

    def sizes_of(indices: Sequence[int]) -> dict[Hashable, int]:
        return {main.tensors[index].name: graph.size_of(main.tensors[index])
                for index in indices if index >= 0 and offsets[index] >= 0}

    variables: dict[Hashable, int] = {
        each.name: graph.size_of(each) for each in main.tensors
        if each.isVariable and any(each.name in payload.inputs
                                   for call in calls for payload in call)}
    steps, waiting = [sizes_of(main.inputs) | variables], iter(calls)
    for op in main.operators:
        if graph.name_of(model, op) == PLACEHOLDER:
            steps += [payload.sizes for payload in next(waiting)]
            continue
        steps.append(sizes_of(op.inputs + op.outputs))
        if graph.name_of(model, op) in CALLS:
            steps[-1][SUBGRAPHS] = arena_size_of(model, first_subgraph=1)
    steps.append(sizes_of(main.outputs) | variables)
    blocks: dict[Hashable, arena.Block] = {}
    for time, sizes in enumerate(steps):
        for key, size in sizes.items():
            blocks[key] = arena.Block(
                size, blocks[key].first if key in blocks else time, time)
    return blocks


def add_tensor(model: Model, like: Tensor, size: int,
               data: bytes = b"") -> int:
    tensors = model.subgraphs[0].tensors
    tensors.append(copy(like))
    tensors[-1].shape = [size]
    tensors[-1].buffer = graph.add_buffer(model, data) if data else 0
    return len(tensors) - 1


def splice(skeleton: Model, calls: Sequence[Sequence[Payload]],
           header: Optional[Stream], alignment: int) -> None:
    """Turns each placeholder into an op that runs one of the `calls`. The
    `header` is Vela's own, for the case that no payload has one that fits."""
    model, main = skeleton, skeleton.subgraphs[0]
    payloads = [payload for call in calls for payload in call]
    header = next((each.stream for each in payloads
                   if not each.stream.has_io_regions), header)
    if not header:
        raise Unfit("each piece for the NPU needs its inputs later")
    blocks = blocks_of(model, calls)
    places = arena.plan(blocks, [each.frame for each in payloads],
                        {SUBGRAPHS: 0} if SUBGRAPHS in blocks else {},
                        alignment)
    offsets = [[places.get(tensor.name, -1) for tensor in main.tensors],
               *(graph.offsets_of(model, at)
                 for at in range(1, len(model.subgraphs)))]

    weights, moves = b"", {}
    for payload in payloads:
        weights += bytes(-len(weights) % ALIGNMENT)
        moves[payload] = partial(payload.relocate, places, len(weights))
        weights += graph.data_of(payload.model, payload.tensor(WEIGHTS))
    first = max(payloads, key=lambda each: each.cache_size)
    shared = [add_tensor(model, first.tensor(WEIGHTS), len(weights), weights),
              *[add_tensor(model, first.tensor(SCRATCH), max(
                  places[key] + size for each in payloads
                  for key, size in each.sizes.items()))] * 2]
    offsets[0] += [-1, 0]
    if first.op.inputs[FAST_SCRATCH] != first.op.inputs[SCRATCH]:
        # The driver gives it an address of its own.
        shared[2] = add_tensor(model, first.tensor(FAST_SCRATCH),
                               first.cache_size)
        offsets[0].append(0)

    placeholders = [op for op in main.operators
                    if graph.name_of(model, op) == PLACEHOLDER]
    for op, call in zip(placeholders, calls):
        commands = joining.join(header, [(each.stream, moves[each])
                                         for each in call])
        op.inputs[:0] = [add_tensor(model, first.tensor(0), len(commands),
                                    commands), *shared]
        op.customOptions = first.op.customOptions
        op.customOptionsFormat = first.op.customOptionsFormat
        model.operatorCodes[op.opcodeIndex].customCode = b"ethos-u"
        offsets[0].append(-1)
    graph.set_offsets(model, offsets)
