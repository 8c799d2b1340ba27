"""Puts other payloads into the ops of the NPU, in Vela's own file.

Loaders rely on that file's form: all ops share one tensor of weights, and one
scratch at the start of the arena. So each part is first planned as an op of
its own, and then moved into that form.
"""

from copy import copy
from dataclasses import dataclass
from typing import Mapping, Optional, Sequence

import numpy

from ..npu import graph, interpreter
from ..npu.graph import (COMMANDS, FAST_SCRATCH, FIRST_INPUT, SCRATCH, WEIGHTS,
                         Model, Operator)
from ..npu.stream import Stream
from . import arena, joining
from .errors import Unfit

#: The NPU needs its weights aligned to this many bytes.
ALIGNMENT = 16


@dataclass(frozen=True)
class Part:
    """Vela's result for a piece, in which all is one op."""

    model: bytes
    #: The tensor that it hands to the next part of the same op.
    link: Optional[graph.Tensor] = None


@dataclass(frozen=True)
class Usage:
    weights: int
    arena: int
    #: Memory of the NPU's own, if the board has some.
    cache: int


def fast_scratches(model: Model) -> set[int]:
    return {op.inputs[FAST_SCRATCH] for op in npu_ops(model)
            if op.inputs[FAST_SCRATCH] != op.inputs[SCRATCH]}


def npu_ops(model: Model) -> list[Operator]:
    return [op for op in model.subgraphs[0].operators
            if graph.is_npu_op(model, op)]


def blocks_of(model: Model) -> dict[int, arena.Block]:
    """The tensors that live in the arena."""
    main = model.subgraphs[0]
    times: dict[int, list[int]] = {}
    for time, indices in [(0, main.inputs), *enumerate(
            op.inputs + op.outputs for op in main.operators),
            (len(main.operators), main.outputs)]:
        for index in indices:
            times.setdefault(index, []).append(time)
    outside = {-1, *fast_scratches(model),
               *(op.inputs[WEIGHTS] for op in npu_ops(model))}
    return {index: arena.Block(graph.size_of(main.tensors[index]),
                               at[0], at[-1])
            for index, at in times.items() if index not in outside
            and not graph.is_constant(model, main.tensors[index])}


def usage_of(model: Model) -> Usage:
    tensors, offsets = model.subgraphs[0].tensors, graph.offsets_of(model)
    weights = {tensors[op.inputs[WEIGHTS]].buffer:
               graph.size_of(tensors[op.inputs[WEIGHTS]])
               for op in npu_ops(model)}
    return Usage(
        sum(weights.values()),
        max(offsets[index] + block.size
            for index, block in blocks_of(model).items()),
        max((graph.size_of(tensors[index]) for index in fast_scratches(model)),
            default=0))


def add_tensor(model: Model, tensor: graph.Tensor, data: bytes = b"") -> int:
    tensors = model.subgraphs[0].tensors
    tensors.append(copy(tensor))
    tensors[-1].buffer = graph.add_buffer(model, data) if data else 0
    return len(tensors) - 1


def transplant(model: Model, part: Model, inputs: Sequence[int],
               outputs: Sequence[int]) -> tuple[Operator, arena.Frame]:
    source = part.subgraphs[0]
    if len(source.operators) != 1 or not npu_ops(part):
        raise Unfit("Vela leaves some of the rewritten model to the CPU")
    op = copy(source.operators[0])
    ends = source.inputs + source.outputs
    places = dict(zip(ends, [*inputs, *outputs]))
    tensors = model.subgraphs[0].tensors
    if (len(source.inputs) != len(inputs) or
            sorted(ends) != sorted(op.inputs[FIRST_INPUT:] + op.outputs) or
            [graph.size_of(source.tensors[index]) for index in ends] !=
            [graph.size_of(tensors[index]) for index in [*inputs, *outputs]]):
        raise Unfit("Vela gives the rewritten model other ends")
    for index in dict.fromkeys(op.inputs[:FIRST_INPUT]):
        tensor = source.tensors[index]
        places[index] = add_tensor(model, tensor, graph.data_of(part, tensor))
    offsets = graph.offsets_of(part)
    frame = {places[index]: offsets[index]
             for index in [op.inputs[SCRATCH], *ends]}
    op.inputs = [places[index] for index in op.inputs]
    op.outputs = [places[index] for index in op.outputs]
    return op, frame


def plan_parts(model: Model, parts: Mapping[int, Sequence[Part]],
               alignment: int
               ) -> tuple[dict[int, list[Operator]], dict[int, int]]:
    """Gives an op for each part, and each tensor's place in the arena."""
    main, lives = model.subgraphs[0], blocks_of(model)
    originals, frames = main.operators, []
    chains: dict[int, list[Operator]] = {at: [] for at in parts}
    for position, chain in chains.items():
        old = originals[position]
        inputs = old.inputs[FIRST_INPUT:]
        if any(index not in lives or lives[index].last > position
               for index in inputs):
            raise Unfit("an input of the NPU is needed after it has run")
        for part in parts[position]:
            outputs = ([add_tensor(model, part.link)] if part.link else
                       old.outputs)
            op, frame = transplant(model, graph.load(part.model),
                                   inputs, outputs)
            op.opcodeIndex = old.opcodeIndex
            chain.append(op)
            frames.append(frame)
            inputs = outputs
    main.operators = [op for at, old in enumerate(originals)
                      for op in chains.get(at, [old])]
    offsets = arena.plan(blocks_of(model), frames, alignment)
    main.operators = originals
    return chains, offsets


def refill(model: Model, index: int, size: int, data: bytes = b"") -> None:
    tensor = model.subgraphs[0].tensors[index]
    tensor.shape = [size]
    tensor.buffer = graph.add_buffer(model, data) if data else 0


def merge_parts(model: Model, chains: Mapping[int, Sequence[Operator]],
                offsets: dict[int, int]) -> None:
    """Gives each of Vela's ops the commands and the weights of its parts."""
    main = model.subgraphs[0]
    weights, scratch_size, fast_size = b"", 0, 0
    for position, chain in chains.items():
        streams = []
        for op in chain:
            commands, own_weights, scratch, fast = (
                main.tensors[index] for index in op.inputs[:FIRST_INPUT])
            start = offsets[op.inputs[SCRATCH]]
            weights += bytes(-len(weights) % ALIGNMENT)
            streams.append((Stream.parse(graph.data_of(model, commands)), {
                interpreter.WEIGHTS: len(weights), interpreter.SCRATCH: start,
                interpreter.FAST_SCRATCH: start if fast is scratch else 0}))
            weights += graph.data_of(model, own_weights)
            scratch_size = max(scratch_size, start + graph.size_of(scratch))
            if fast is not scratch:
                fast_size = max(fast_size, graph.size_of(fast))
        payload = joining.join(streams)
        refill(model, main.operators[position].inputs[COMMANDS], len(payload),
               payload)
    for op in npu_ops(model):
        refill(model, op.inputs[WEIGHTS], len(weights), weights)
        refill(model, op.inputs[FAST_SCRATCH], fast_size)
        refill(model, op.inputs[SCRATCH], scratch_size)
        # The driver gives a fast scratch of its own another address.
        offsets[op.inputs[SCRATCH]] = offsets[op.inputs[FAST_SCRATCH]] = 0


def splice(template: bytes, parts: Mapping[int, Sequence[Part]],
           alignment: int) -> Model:
    """`parts` has those for each op of the NPU, by its position."""
    model = graph.load(template)
    main = model.subgraphs[0]
    count = len(main.tensors)
    chains, offsets = plan_parts(model, parts, alignment)
    merge_parts(model, chains, offsets)
    del main.tensors[count:]
    table = numpy.array([0, 1, count, *(
        offsets.get(index, -1) for index in range(count))], "<i4")
    for entry in model.metadata:
        if entry.name == graph.OFFSETS:
            model.buffers[entry.buffer].data = table.view("u1")
    held = {each.buffer for each in main.tensors + model.metadata}
    for index, buffer in enumerate(model.buffers):
        if index not in held:
            buffer.data = None
    del model.buffers[max(held) + 1:]
    return model
