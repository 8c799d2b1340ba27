"""Cuts a .tflite into pieces: for the rules, for Vela alone, for the CPU."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from math import prod
from typing import Collection, Hashable, Iterator, Mapping, Sequence

from ..npu import graph
from ..npu.graph import Model, Operator

#: These run a subgraph, which may use any variable.
CALLS = "CALL_ONCE", "IF", "WHILE"
VARIABLE_OPS = "ASSIGN_VARIABLE", "READ_VARIABLE", "VAR_HANDLE"


class Taker(Enum):
    RULES, VELA, CPU = range(3)


@dataclass(frozen=True)
class Piece:
    """Some ops of the model's main graph, by their positions."""

    model: Model
    positions: tuple[int, ...]
    taker: Taker = Taker.RULES

    @property
    def tensors(self) -> Sequence[graph.Tensor]:
        tensors: Sequence[graph.Tensor] = self.model.subgraphs[0].tensors
        return tensors

    @cached_property
    def ops(self) -> list[Operator]:
        return [self.model.subgraphs[0].operators[at] for at in self.positions]

    @cached_property
    def reads(self) -> list[int]:
        """What it takes from outside, variables included."""
        made = {-1, *(index for op in self.ops for index in op.outputs)}
        return sorted({
            index for op in self.ops for index in op.inputs
            if index not in made and
            not graph.is_constant(self.model, self.tensors[index])})

    @cached_property
    def inputs(self) -> list[int]:
        order = {index: at for at, index in
                 enumerate(self.model.subgraphs[0].inputs)}
        return sorted((index for index in self.reads
                       if not self.tensors[index].isVariable),
                      key=lambda index: order.get(index, len(order)))

    @cached_property
    def outputs(self) -> list[int]:
        main, own = self.model.subgraphs[0], set(self.positions)
        made = {index for op in self.ops for index in op.outputs}
        wanted = [*main.outputs, *(
            index for at, op in enumerate(main.operators) if at not in own
            for index in op.inputs)]
        return [index for index in dict.fromkeys(wanted) if index in made]

    @cached_property
    def work(self) -> int:
        """A rough measure, to tell the larger of two pieces."""
        return sum(prod(self.tensors[index].shape) for op in self.ops
                   for index in op.inputs + op.outputs if index >= 0)

    @cached_property
    def tflite(self) -> bytes:
        return graph.pack(graph.extract(self.model, self.tensors, self.ops,
                                        self.inputs, self.outputs))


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


def drop_unused_ops(model: Model, kept: Collection[int]) -> list[int]:
    """Gives the former positions of those that stay."""
    main, staying = model.subgraphs[0], []
    wanted = set(main.outputs)
    for at, op in reversed([*enumerate(main.operators)]):
        if at in kept or wanted.intersection(op.outputs):
            staying.append(at)
            wanted.update(op.inputs)
    main.operators = [main.operators[at] for at in reversed(staying)]
    return staying[::-1]


def prerequisites(model: Model) -> list[set[int]]:
    """For each op, those that make its inputs or have used its variables."""
    main = model.subgraphs[0]
    handles = {
        op.outputs[0]: (op.builtinOptions.container,
                        op.builtinOptions.sharedName)
        for op in main.operators if graph.name_of(model, op) == "VAR_HANDLE"}
    last: dict[Hashable, int] = {}
    found = []
    for at, op in enumerate(main.operators):
        state = [handles.get(index, index) for index in op.inputs if index >= 0
                 and (index in handles or main.tensors[index].isVariable)]
        if graph.name_of(model, op) in CALLS:
            state += handles.values()
        found.append({last[each] for each in op.inputs + state
                      if each in last})
        last.update(dict.fromkeys(op.outputs + state, at))
    return found


def schedule(model: Model, takers: Mapping[int, Taker]) -> Iterator[Piece]:
    """Each piece takes all that it can, and the NPU goes on while it can."""
    needs, waiting = prerequisites(model), dict(takers)

    def take(taker: Taker) -> list[Piece]:
        taken = []
        for at in [at for at in waiting if waiting[at] is taker]:
            if waiting.keys().isdisjoint(needs[at]):
                taken.append(at)
                del waiting[at]
        return [Piece(model, tuple(taken), taker)] if taken else []

    while waiting:
        yield from take(Taker.CPU)
        while pieces := take(Taker.RULES) + take(Taker.VELA):
            yield from pieces
