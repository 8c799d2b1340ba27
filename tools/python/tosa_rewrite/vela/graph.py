"""A .tflite as LiteRT's Python objects."""

from math import prod
from typing import Any, Iterable, Optional

import flatbuffers
import numpy
from ai_edge_litert import schema_py_generated as schema

from .errors import Unfit

Model = Any
Operator = Any
Tensor = Any

OFFSETS = b"OfflineMemoryAllocation"
#: An `ethos-u` op has these inputs before those of the network.
COMMANDS, WEIGHTS, SCRATCH, FAST_SCRATCH, FIRST_INPUT = range(5)
DTYPES = {getattr(schema.TensorType, name.upper()): numpy.dtype(name)
          for name in """bool int8 uint8 int16 uint16 int32 uint32 int64 uint64
          float16 float32 float64 complex64 complex128""".split()}


def load(contents: bytes) -> Model:
    model = schema.ModelT.InitFromPackedBuf(contents, 0)
    for graph in model.subgraphs:
        graph.operators = graph.operators or []
        for holder in [graph, *graph.operators]:
            holder.inputs = integers(holder.inputs)
            holder.outputs = integers(holder.outputs)
        for tensor in graph.tensors:
            tensor.shape = integers(tensor.shape)
    return model


def integers(vector: Optional[Iterable[int]]) -> list[int]:
    return [] if vector is None else [int(each) for each in vector]


def pack(model: Model) -> bytes:
    builder = flatbuffers.Builder(0)
    buffers = model.buffers
    try:
        model.buffers = [AlignedBuffer(each) for each in buffers]
        builder.Finish(model.Pack(builder), file_identifier=b"TFL3")
    finally:
        model.buffers = buffers
    return bytes(builder.Output())


class AlignedBuffer:
    """The NPU needs 16 bytes, and the generated code aligns to one."""

    def __init__(self, buffer: Any) -> None:
        self.buffer = buffer

    def Pack(self, builder: Any) -> Any:
        if self.buffer.data is not None:
            builder.Prep(16, len(self.buffer.data))
        return self.buffer.Pack(builder)


def data_of(model: Model, holder: Any) -> bytes:
    """Of a tensor, or of an entry of the metadata."""
    data = model.buffers[holder.buffer].data
    return b"" if data is None else bytes(data.tobytes())


def add_buffer(model: Model, data: bytes) -> int:
    model.buffers.append(schema.BufferT())
    model.buffers[-1].data = numpy.frombuffer(data, numpy.uint8)
    return len(model.buffers) - 1


def is_constant(model: Model, tensor: Tensor) -> bool:
    data = model.buffers[tensor.buffer].data
    return data is not None and len(data) > 0


def size_of(tensor: Tensor) -> int:
    if tensor.type not in DTYPES:
        raise Unfit(f"the size of the tensor {tensor.name!r} is unknown")
    return int(prod(tensor.shape) * DTYPES[tensor.type].itemsize)


def is_builtin(model: Model, op: Operator, name: str) -> bool:
    code = model.operatorCodes[op.opcodeIndex]
    return bool(max(code.builtinCode, code.deprecatedBuiltinCode) ==
                getattr(schema.BuiltinOperator, name))


def is_npu_op(model: Model, op: Operator) -> bool:
    return bool(model.operatorCodes[op.opcodeIndex].customCode == b"ethos-u")


def only_npu_op(model: Model) -> Operator:
    ops = [op for graph in model.subgraphs for op in graph.operators]
    if len(ops) != 1 or not is_npu_op(model, ops[0]):
        raise Unfit("Vela does not make one op of the NPU of a part")
    return ops[0]


def offsets_of(model: Model) -> list[int]:
    """Each tensor's place in the arena, or -1."""
    entry = [each for each in model.metadata if each.name == OFFSETS][-1]
    return integers(numpy.frombuffer(data_of(model, entry), "<i4")[3:])
