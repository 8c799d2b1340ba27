"""Cuts a .tflite into the parts that Vela gives to the NPU."""

from dataclasses import dataclass
from itertools import accumulate
from math import prod
from typing import Sequence

from ..npu import graph
from ..npu.graph import Model, Operator
from .errors import Unfit


@dataclass(frozen=True)
class Piece:
    """What computes some tensors of `model` from others."""

    model: Model
    inputs: Sequence[int]
    outputs: Sequence[int]

    @property
    def tensors(self) -> Sequence[graph.Tensor]:
        return list(self.model.subgraphs[0].tensors)

    @property
    def ops(self) -> list[Operator]:
        wanted, found = set(self.outputs) - set(self.inputs), []
        for op in reversed(self.model.subgraphs[0].operators):
            if wanted.intersection(op.outputs):
                found.append(op)
                wanted |= set(op.inputs) - set(self.inputs)
        return found[::-1]

    def work(self) -> int:
        """A rough measure, to tell the largest piece."""
        tensors = self.tensors
        return sum(prod(tensors[index].shape) for op in self.ops
                   for index in op.inputs + op.outputs if index >= 0)

    def cuts(self) -> list[int]:
        """The tensors, in order, through which all else flows."""
        ops = self.ops
        last_use = {index: time for time, op in enumerate(ops)
                    for index in op.inputs}
        last_use.update(dict.fromkeys(self.outputs, len(ops)))
        changes = [0] * (len(ops) + 1)
        for time, made in [(0, self.inputs), *enumerate(
                op.outputs for op in ops)]:
            for index in made:
                changes[time] += 1
                changes[last_use.get(index, time)] -= 1
        return [op.outputs[0]
                for op, live in zip(ops[:-1], accumulate(changes))
                if live == 1 and len(op.outputs) == 1]

    def up_to(self, cut: int) -> "Piece":
        return Piece(self.model, self.inputs, [cut])

    def beyond(self, cut: int) -> "Piece":
        return Piece(self.model, [cut], self.outputs)

    def has(self, name: str) -> bool:
        return any(graph.name_of(self.model, op) == name for op in self.ops)

    def to_tflite(self) -> bytes:
        return graph.pack(graph.extract(self.model, self.tensors, self.ops,
                                        self.inputs, self.outputs))


def whole(model: Model) -> Piece:
    return Piece(model, model.subgraphs[0].inputs, model.subgraphs[0].outputs)


def name_apart(model: Model) -> dict[bytes, bytes]:
    """Vela keeps the names of tensors, so those tell what it has done with
    each. Returns the former names of those that shared one."""
    former, seen = {}, {b"", b"scratch", b"scratch_fast"}
    for index, tensor in enumerate(model.subgraphs[0].tensors):
        name = tensor.name or b""
        if name in seen:
            tensor.name = b"%s#%d" % (name, index)
            former[tensor.name] = name
        seen.add(tensor.name)
    return former


def npu_pieces(model: Model, compiled: Model) -> dict[int, Piece]:
    """By the position of the op that stands for each in `compiled`."""
    sources = {tensor.name: index
               for index, tensor in enumerate(model.subgraphs[0].tensors)}
    main = compiled.subgraphs[0]
    made = [index for op in main.operators for index in op.outputs]
    if len(set(made)) < len(made):
        raise Unfit("several of Vela's ops write parts of one tensor")

    def source(index: int) -> int:
        name = main.tensors[index].name
        if name not in sources:
            raise Unfit(f"Vela's tensor {name!r} is none of the model's")
        return sources[name]

    return {
        position: Piece(model,
                        [source(i) for i in op.inputs[graph.FIRST_INPUT:]],
                        [source(i) for i in op.outputs])
        for position, op in enumerate(main.operators)
        if graph.is_npu_op(compiled, op)}
