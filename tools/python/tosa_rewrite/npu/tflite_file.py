"""Runs a .tflite as TFLite Micro does, in the arena that Vela planned."""

from math import prod
from typing import Any, Callable, Mapping, Optional, Sequence

import numpy
from ai_edge_litert import schema_py_generated as schema

from . import graph, interpreter
from .cpu import constant_of, run_on_cpu
from .ends import End, Results, Samples, count_of
from .errors import Fault, NotModelled
from .graph import FIRST_INPUT, Model, Operator, Tensor, label
from .interpreter import SamplesDiverge, run_stream
from .memory import Array, Place, Region
from .stream import Stream

#: From an op's inputs that are no constants, to its outputs.
CpuKernel = Callable[[Model, Sequence[Tensor], Operator, Mapping[int, Array]],
                     Sequence[Any]]
MOST_ITERATIONS = 10_000


class TfliteFile:
    def __init__(self, contents: bytes,
                 kernel: CpuKernel = run_on_cpu) -> None:
        self.model, self.kernel = graph.load(contents), kernel
        main = self.model.subgraphs[0]
        self.inputs = [
            End(tuple(main.tensors[index].shape),
                graph.dtype_of(main.tensors[index])) for index in main.inputs]

    def run(self, inputs: Samples) -> Results:
        main = Board(self.model, self.kernel, count_of(inputs)).subgraphs[0]
        return Results(main.call(inputs), main.made)


class Board:
    """What the subgraphs share during one inference."""

    def __init__(self, model: Model, kernel: CpuKernel, samples: int) -> None:
        self.model, self.kernel, self.samples = model, kernel, samples
        self.subgraphs = [
            Subgraph(self, at) for at in range(len(model.subgraphs))]
        self.arena = Region.blank(
            "the arena",
            max((offset + graph.size_of(tensor) for each in self.subgraphs
                 for tensor, offset in zip(each.tensors, each.offsets)
                 if offset >= 0), default=0), samples)
        self.variables: dict[Any, Array] = {}
        for each in self.subgraphs:
            each.reset_state()


class Subgraph:
    def __init__(self, board: Board, number: int) -> None:
        self.board, self.model = board, board.model
        self.graph = board.model.subgraphs[number]
        self.tensors = self.graph.tensors
        self.offsets = graph.offsets_of(board.model, number)
        #: The memory of the tensors that have no planned place.
        self.unplanned: dict[int, Region] = {}
        #: The names of the variables that tensors stand for.
        self.handles: dict[int, Any] = {}
        self.made: dict[int, Array] = {}
        streams = [
            graph.data_of(self.model, self.tensors[op.inputs[0]])
            for op in self.graph.operators if graph.is_npu_op(self.model, op)]
        #: With regions for inputs and outputs, offsets are into those.
        self.io_offsets: Optional[list[int]] = None
        if streams and Stream.parse(streams[0]).has_io_regions:
            self.io_offsets = self.offsets if len(streams) == 1 else None
            self.offsets = [-1] * len(self.tensors)

    def region(self, index: int) -> Region:
        tensor = self.tensors[index]
        if graph.is_constant(self.model, tensor):
            return Region.constant(label(tensor),
                                   graph.data_of(self.model, tensor))
        if self.offsets[index] >= 0:
            return self.board.arena.window(label(tensor), self.offsets[index],
                                           graph.size_of(tensor))
        if index not in self.unplanned:
            self.unplanned[index] = Region.blank(
                label(tensor), graph.size_of(tensor), self.board.samples)
        return self.unplanned[index]

    def place(self, index: int, address: int = 0) -> Place:
        tensor = self.tensors[index]
        return Place.dense(address, tensor.shape, graph.dtype_of(tensor))

    def read(self, index: int) -> Array:
        tensor = self.tensors[index]
        values = (constant_of(self.model, tensor)
                  if graph.is_constant(self.model, tensor)
                  else self.region(index).read(self.place(index)))
        return numpy.broadcast_to(values,
                                  (self.board.samples, *tensor.shape)).copy()

    def write(self, index: int, values: Array) -> None:
        tensor = self.tensors[index]
        if values[0].size != prod(tensor.shape):
            raise NotModelled(f"{label(tensor)}, whose size is dynamic")
        self.region(index).write(self.place(index),
                                 values.reshape(len(values), *tensor.shape))

    def at_rest(self, index: int) -> Array:
        """What a variable holds before anything is assigned to it."""
        tensor = self.tensors[index]
        is_int8 = tensor.type == schema.TensorType.INT8
        return numpy.full((self.board.samples, *tensor.shape),
                          graph.quantization_of(tensor)[1] if is_int8 else 0)

    def reset_state(self) -> None:
        made = {index for op in self.graph.operators for index in op.outputs}
        for index, tensor in enumerate(self.tensors):
            if (tensor.isVariable and index not in made and
                    not graph.is_constant(self.model, tensor)):
                self.write(index, self.at_rest(index))

    def call(self, inputs: Samples) -> Samples:
        for index, values in zip(self.graph.inputs, inputs):
            self.write(index, values)
        # Several ops of the NPU may each write a part of a concatenation.
        last = {index: op for op in self.graph.operators
                for index in op.outputs
                if not self.tensors[index].isVariable}
        for op in self.graph.operators:
            self.run_op(op)
            self.made.update({
                index: self.read(index) for index in op.outputs
                if last.get(index) is op and index not in self.handles})
        return [self.read(index) for index in self.graph.outputs]

    def run_op(self, op: Operator) -> None:
        name, options = graph.name_of(self.model, op), op.builtinOptions
        if name == "ethos-u":
            self.run_on_npu(op)
        elif name == "VAR_HANDLE":
            self.handles[op.outputs[0]] = options.container, options.sharedName
        elif name == "ASSIGN_VARIABLE":
            self.board.variables[self.handles[op.inputs[0]]] = self.read(
                op.inputs[1])
        elif name == "CALL_ONCE":
            self.board.subgraphs[options.initSubgraphIndex].call([])
        else:
            for index, values in zip(op.outputs, self.results_of(name, op)):
                self.write(index, values)

    def results_of(self, name: str, op: Operator) -> Sequence[Array]:
        subgraphs: Sequence[Subgraph] = self.board.subgraphs
        options = op.builtinOptions
        if name == "READ_VARIABLE":
            return [self.board.variables.get(self.handles[op.inputs[0]],
                                             self.at_rest(op.outputs[0]))]
        if name == "IF":
            condition, *values = map(self.read, op.inputs)
            taken: int = (options.thenSubgraphIndex if holds(condition) else
                          options.elseSubgraphIndex)
            return subgraphs[taken].call(values)
        if name == "WHILE":
            carried: Samples = [self.read(index) for index in op.inputs]
            for _ in range(MOST_ITERATIONS):
                [goes_on] = subgraphs[options.condSubgraphIndex].call(carried)
                if not holds(goes_on):
                    return carried
                carried = subgraphs[options.bodySubgraphIndex].call(carried)
            raise NotModelled(f"a loop of over {MOST_ITERATIONS:,} iterations")
        return self.board.kernel(self.model, self.tensors, op, {
            index: self.read(index) for index in op.inputs
            if index >= 0 and not self.tensors[index].isVariable
            and not graph.is_constant(self.model, self.tensors[index])})

    def io_region(self, name: str,
                  indices: Sequence[int]) -> tuple[Region, dict[int, Place]]:
        """The tensors follow one another in it."""
        places, end = {}, 0
        for index in indices:
            start = self.io_offsets[index] if self.io_offsets else -1
            places[index] = self.place(
                index, start if start >= 0 else end + -end % 16)
            end = max(end, places[index].bounds()[1])
        return Region.blank(name, end + -end % 16, self.board.samples), places

    def run_on_npu(self, op: Operator) -> None:
        commands, weights, scratch, fast = op.inputs[:FIRST_INPUT]
        stream = Stream.parse(graph.data_of(self.model,
                                            self.tensors[commands]))
        regions = {interpreter.WEIGHTS: self.region(weights),
                   interpreter.SCRATCH: self.region(scratch),
                   interpreter.FAST_SCRATCH: self.region(scratch)}
        if fast != scratch:
            # The driver puts it in a memory of its own.
            regions[interpreter.FAST_SCRATCH] = Region.blank(
                "the fast scratch", graph.size_of(self.tensors[fast]),
                self.board.samples)
        if not stream.has_io_regions:
            if any(self.offsets[index] % 16 for index in (scratch, fast)):
                raise Fault(
                    "a scratch tensor has no aligned place in the arena")
            run_stream(stream, regions, self.board.samples)
            return
        inputs, places = self.io_region("the inputs", op.inputs[FIRST_INPUT:])
        for index, place in places.items():
            inputs.write(place, self.read(index))
        outputs, places = self.io_region("the outputs", op.outputs)
        regions.update({
            interpreter.INPUTS: inputs, interpreter.OUTPUTS: outputs})
        run_stream(stream, regions, self.board.samples)
        for index, place in places.items():
            self.write(index, outputs.read(place))


def holds(condition: Array) -> bool:
    if condition.any() != condition.all():
        raise SamplesDiverge
    return bool(condition.all())
