"""Puts other ops of the NPU in the place of Vela's, in Vela's own file."""

from copy import copy
from dataclasses import dataclass
from typing import Mapping, Optional, Sequence

import numpy

from . import arena, graph
from .errors import Unfit
from .graph import FAST_SCRATCH, FIRST_INPUT, SCRATCH, WEIGHTS, Model, Operator


@dataclass(frozen=True)
class Part:
    """Vela's result for a piece, in which all is one op."""

    model: bytes
    #: The tensor that it hands to the next part, if they stand for one op.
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
    op, source = copy(graph.only_npu_op(part)), part.subgraphs[0]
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


def drop_unused(model: Model) -> dict[int, int]:
    """Returns the new index of each tensor that stays."""
    main = model.subgraphs[0]
    holders = [main, *main.operators]
    used = {index for each in holders for index in each.inputs + each.outputs}
    used.update(index for op in main.operators
                for index in graph.integers(op.intermediates))
    kept = sorted(used - {-1})
    places = {-1: -1, **{index: at for at, index in enumerate(kept)}}
    main.tensors = [main.tensors[index] for index in kept]
    for holder in holders:
        holder.inputs = [places[index] for index in holder.inputs]
        holder.outputs = [places[index] for index in holder.outputs]
    for op in main.operators:
        op.intermediates = [places[index] for index in
                            graph.integers(op.intermediates)] or None
    for signature in model.signatureDefs or []:
        for end in signature.inputs + signature.outputs:
            end.tensorIndex = places[end.tensorIndex]
    held = {each.buffer for each in main.tensors + model.metadata}
    for index, buffer in enumerate(model.buffers):
        if index not in held:
            buffer.data = None
    return places


def splice(template: bytes, parts: Mapping[int, Sequence[Part]],
           alignment: int) -> Model:
    """`parts` has those for each op of the NPU, by its position."""
    model = graph.load(template)
    main, ops, frames = model.subgraphs[0], [], []
    lives = blocks_of(model)
    for position, old in enumerate(main.operators):
        if position not in parts:
            ops.append(old)
            continue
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
            ops.append(op)
            frames.append(frame)
            inputs = outputs
    main.operators = ops
    places = drop_unused(model)
    offsets = arena.plan(blocks_of(model), [
        {places[index]: at for index, at in frame.items()} for frame in frames
    ], alignment)
    # As in Vela's files. The driver gives these another address.
    offsets.update(dict.fromkeys(fast_scratches(model), 0))
    count = len(main.tensors)
    table = numpy.array([0, 1, count, *(
        offsets.get(index, -1) for index in range(count))], "<i4")
    for entry in model.metadata:
        if entry.name == graph.OFFSETS:
            model.buffers[entry.buffer].data = table.view("u1")
    return model
