"""A .tflite as LiteRT's Python objects."""

from copy import copy
from math import prod
from typing import Any, Iterable, Optional, Sequence

import flatbuffers
import numpy
from ai_edge_litert import schema_py_generated as schema

from .errors import NotModelled

Model = Any
Operator = Any
Tensor = Any

OFFSETS = b"OfflineMemoryAllocation"
#: An `ethos-u` op has these inputs before those of the network.
COMMANDS, WEIGHTS, SCRATCH, FAST_SCRATCH, FIRST_INPUT = range(5)
DTYPES = {getattr(schema.TensorType, name.upper()): numpy.dtype(name)
          for name in """bool int8 uint8 int16 uint16 int32 uint32 int64 uint64
          float16 float32 float64 complex64 complex128""".split()}
OP_NAMES = {code: name for name, code in vars(schema.BuiltinOperator).items()
            if name.isupper()}


def load(contents: bytes) -> Model:
    model = schema.ModelT.InitFromPackedBuf(contents, 0)
    model.metadata = model.metadata or []
    for buffer in model.buffers:
        if buffer.offset > 1:  # The data follows the FlatBuffer.
            buffer.data = numpy.frombuffer(contents, "u1", buffer.size,
                                           buffer.offset)
            buffer.offset = buffer.size = 0
    for graph in model.subgraphs:
        graph.operators = graph.operators or []
        graph.tensors = graph.tensors or []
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


def label(tensor: Tensor) -> str:
    return f"the tensor {(tensor.name or b'').decode(errors='replace')!r}"


def dtype_of(tensor: Tensor) -> Any:
    if tensor.type not in DTYPES:
        raise NotModelled(f"the type of {label(tensor)}")
    return DTYPES[tensor.type]


def size_of(tensor: Tensor) -> int:
    return int(prod(tensor.shape) * dtype_of(tensor).itemsize)


def quantization_of(tensor: Tensor) -> tuple[Any, int]:
    """Gives the scales, of which there may be none, and the zero point."""
    found = tensor.quantization or schema.QuantizationParametersT()
    return (numpy.array([] if found.scale is None else found.scale, "f4"),
            (integers(found.zeroPoint) or [0])[0])


def name_of(model: Model, op: Operator) -> str:
    """As the schema has it, or as a custom op calls itself."""
    code = model.operatorCodes[op.opcodeIndex]
    if code.customCode:
        return str(code.customCode.decode(errors="replace"))
    number = max(code.builtinCode, code.deprecatedBuiltinCode)
    return OP_NAMES.get(number, f"op {number}")


def is_npu_op(model: Model, op: Operator) -> bool:
    return name_of(model, op) == "ethos-u"


def add_op_code(model: Model, name: str) -> int:
    """A name that is no builtin's is that of a custom op."""
    code = schema.OperatorCodeT()
    code.builtinCode = getattr(schema.BuiltinOperator, name,
                               schema.BuiltinOperator.CUSTOM)
    code.deprecatedBuiltinCode = min(code.builtinCode, 127)
    if code.builtinCode == schema.BuiltinOperator.CUSTOM:
        code.customCode = name.encode()
    model.operatorCodes.append(code)
    return len(model.operatorCodes) - 1


def add_twin(model: Model, index: int, scale: Any = None) -> int:
    """Adds a tensor of the same shape and data, perhaps with another scale."""
    tensors = model.subgraphs[0].tensors
    twin = copy(tensors[index])
    twin.name = b"%s#%d" % (twin.name or b"", len(tensors))
    if scale is not None:
        twin.quantization = copy(twin.quantization)
        twin.quantization.scale = [float(scale)]
    tensors.append(twin)
    return len(tensors) - 1


def add_integers(model: Model, values: Any) -> int:
    """Adds a constant of int32."""
    tensors, array = model.subgraphs[0].tensors, numpy.array(values, "<i4")
    tensor = schema.TensorT()
    tensor.name, tensor.shape = b"#%d" % len(tensors), [*array.shape]
    tensor.type = schema.TensorType.INT32
    tensor.buffer = add_buffer(model, array.tobytes())
    tensors.append(tensor)
    return len(tensors) - 1


def new_op(model: Model, name: str, inputs: Sequence[int],
           *outputs: int) -> Operator:
    op = schema.OperatorT()
    op.opcodeIndex = add_op_code(model, name)
    op.inputs, op.outputs = [*inputs], [*outputs]
    return op


def add_metadata(model: Model, name: bytes, data: bytes) -> None:
    model.metadata.append(schema.MetadataT())
    model.metadata[-1].name = name
    model.metadata[-1].buffer = add_buffer(model, data)


def offsets_of(model: Model, subgraph: int = 0) -> list[int]:
    """Each tensor's place in the arena, or -1."""
    counts = [len(graph.tensors) for graph in model.subgraphs]
    entries = [each for each in model.metadata if each.name == OFFSETS]
    if not entries:
        return [-1] * counts[subgraph]
    table = numpy.frombuffer(data_of(model, entries[-1]), "<i4")[3:]
    return integers(table[sum(counts[:subgraph]):][:counts[subgraph]])


def set_offsets(model: Model, offsets: Sequence[Sequence[int]]) -> None:
    """They are those of each subgraph in turn."""
    joined = [offset for each in offsets for offset in each]
    table = numpy.array([0, len(offsets), len(joined), *joined], "<i4")
    for entry in model.metadata:
        if entry.name == OFFSETS:
            model.buffers[entry.buffer].data = table.view("u1")


def copy_tensor(tensor: Tensor, source: Model, target: Model) -> Tensor:
    data, tensor = data_of(source, tensor), copy(tensor)
    tensor.buffer = add_buffer(target, data) if data else 0
    tensor.shapeSignature = None
    # Old converters gave a bias its weights' axis; LiteRT refuses that.
    if tensor.quantization and len(tensor.shape) == 1:
        tensor.quantization = copy(tensor.quantization)
        tensor.quantization.quantizedDimension = 0
    return tensor


def extract(source: Model, tensors: Sequence[Tensor], ops: Sequence[Operator],
            inputs: Sequence[int], outputs: Sequence[int]) -> Model:
    """A model of those ops alone, with the shapes that Vela takes them to
    have."""
    ops = [copy(op) for op in ops]
    touched = [index for op in ops for index in
               op.inputs + op.outputs + integers(op.intermediates)]
    used = sorted({*inputs, *outputs, *touched} - {-1})
    places = {-1: -1, **{index: at for at, index in enumerate(used)}}
    codes = sorted({op.opcodeIndex for op in ops})
    model, part = schema.ModelT(), schema.SubGraphT()
    model.version, model.subgraphs, model.metadata = source.version, [part], []
    model.operatorCodes = [source.operatorCodes[at] for at in codes]
    model.buffers = [schema.BufferT()]
    part.name, part.operators = b"main", ops
    part.inputs, part.outputs = inputs, outputs
    part.tensors = [copy_tensor(tensors[at], source, model) for at in used]
    for holder in [part, *ops]:
        holder.inputs = [places[index] for index in holder.inputs]
        holder.outputs = [places[index] for index in holder.outputs]
    for op in ops:
        op.opcodeIndex = codes.index(op.opcodeIndex)
        op.intermediates = [
            places[index] for index in integers(op.intermediates)] or None
    return model
