"""`--io`: changes the ends of a model, before Vela sees it.

A .tosa goes through the rules for ends. The ends of a .tflite are mostly on
the CPU, in ops that never become TOSA, so those ops are taken out of the file.
"""

from copy import copy
from pathlib import Path
from typing import Callable, Optional, Sequence

from ..api import RewriteError, is_flatbuffer, rewrite
from ..npu import graph
from ..npu.cpu import TYPES, constant_of
from ..npu.graph import Model, Operator, Tensor
from .errors import UsageError, first_error

#: A transpose may pass these on its way to an end.
PASSABLE = """DEQUANTIZE HARD_SWISH LEAKY_RELU LOGISTIC PAD PADV2 QUANTIZE RELU
    RELU6 TANH""".split()


class End:
    """An input or an output, from which one looks into the model."""

    def __init__(self, model: Model, is_input: bool, position: int) -> None:
        self.model, self.main = model, model.subgraphs[0]
        self.is_input, self.position = is_input, position
        self.indices = self.main.inputs if is_input else self.main.outputs
        self.axis_order: Optional[list[int]] = None
        self.former = str(self)

    @property
    def index(self) -> int:
        return int(self.indices[self.position])

    @property
    def tensor(self) -> Tensor:
        return self.main.tensors[self.index]

    def __str__(self) -> str:
        scales, zero_point = graph.quantization_of(self.tensor)
        text = "x".join(map(str, [*self.tensor.shape,
                                  graph.dtype_of(self.tensor)]))
        if len(scales) == 1:
            text += f", scale {scales[0]!s}, zero point {zero_point}"
        return text + f", axis order {self.axis_order}" * bool(self.axis_order)

    def count_uses(self, index: int) -> int:
        return int(self.main.outputs.count(index) + sum(
            op.inputs.count(index) for op in self.main.operators))

    def step(self, index: int) -> Optional[tuple[Operator, int]]:
        """The only op on the inner side of a tensor, and the tensor beyond."""
        for op in self.main.operators if self.count_uses(index) == 1 else []:
            near, far = op.inputs[:1], op.outputs
            if not self.is_input:
                near, far = far, near
            if near == [index] and len(far) == 1:
                return op, far[0]
        return None

    def remove(self, op: Operator, near: int, far: int) -> None:
        """The tensor beyond `op` takes the place of the one on this side."""
        tensors = self.main.tensors
        tensors[far].name = tensors[near].name
        self.main.operators.remove(op)
        for holder in [self.main, *self.main.operators]:
            for indices in holder.inputs, holder.outputs:
                indices[:] = [far if at == near else at for at in indices]
        for signature in self.model.signatureDefs or []:
            for port in (signature.inputs or []) + (signature.outputs or []):
                if signature.subgraphIndex == 0 and port.tensorIndex == near:
                    port.tensorIndex = far

    def is_other_end(self, index: int) -> bool:
        return index in self.main.inputs + self.main.outputs


def merge_quantizes(end: End) -> None:
    """Several of one input become one, if they give the same."""
    def result_of(op: Operator) -> object:
        tensor = end.main.tensors[op.outputs[0]]
        scales, zero_point = graph.quantization_of(tensor)
        return tensor.type, [*scales], zero_point

    users = [op for op in end.main.operators if op.inputs == [end.index] and
             graph.name_of(end.model, op) == "QUANTIZE" and
             not end.is_other_end(op.outputs[0])]
    for op in users[1:]:
        if result_of(op) == result_of(users[0]):
            end.remove(op, op.outputs[0], users[0].outputs[0])


def quantize(end: End) -> None:
    """A QUANTIZE from or to uint8 goes only if it changes no scale."""
    merge_quantizes(end)
    while (step := end.step(end.index)) and not end.is_other_end(step[1]):
        op, far = step
        inner = end.main.tensors[far]
        (scale, zero), (outer_scale, outer_zero) = map(graph.quantization_of,
                                                       (inner, end.tensor))
        is_shift = (end.tensor.type == TYPES.UINT8 and inner.type == TYPES.INT8
                    and [*scale, zero + 128] == [*outer_scale, outer_zero])
        if graph.name_of(end.model, op) not in ("QUANTIZE", "DEQUANTIZE") or (
                len(scale) != 1 or
                not (end.tensor.type == TYPES.FLOAT32 or is_shift)):
            return
        end.remove(op, end.index, far)


def put_channels_last(end: End) -> None:
    model, tensors, rank = end.model, end.main.tensors, len(end.tensor.shape)
    order = [0, *range(2, rank), 1]
    wanted = order if end.is_input else [0, rank - 1, *range(1, rank - 1)]
    passed, near = [], end.index
    while (step := end.step(near)) and all(
            graph.is_constant(model, tensors[index])
            for index in step[0].inputs[1:]):
        op, far = step
        if graph.name_of(model, op) not in PASSABLE:
            break
        passed.append((op, near))
        near = far
    if not step or rank < 3 or end.is_other_end(step[1]):
        return
    op, far = step
    if graph.name_of(model, op) != "TRANSPOSE" or not graph.is_constant(
            model, tensors[op.inputs[1]]) or wanted != constant_of(
            model, tensors[op.inputs[1]]).ravel().tolist():
        return
    end.remove(op, near, far)
    end.axis_order = order
    for op, index in passed:
        tensors[index].shape = [tensors[index].shape[axis] for axis in order]
        tensors[index].shapeSignature = None
        if graph.name_of(model, op).startswith("PAD"):
            amounts = constant_of(model, tensors[op.inputs[1]]).reshape(-1, 2)
            op.inputs[1] = graph.add_integers(model, amounts[order])


def narrow(end: End) -> None:
    """Only where each op at the end takes or gives either type alike."""
    model, index = end.model, end.index
    ops = [op for op in end.main.operators if index in op.inputs + op.outputs]

    def allows(op: Operator) -> bool:
        name = graph.name_of(model, op)
        if index in op.outputs:
            return name in ("ARG_MAX", "ARG_MIN", "CAST")
        return name == "CAST" or name == "GATHER" and op.inputs[0] != index

    if end.tensor.type != TYPES.INT64 or not all(map(allows, ops)):
        return
    end.tensor.type = TYPES.INT32
    for op in ops:
        op.builtinOptions = copy(op.builtinOptions)
        for field in (["outputType", "outDataType"] if index in op.outputs
                      else ["inDataType"]):
            if hasattr(op.builtinOptions, field):
                setattr(op.builtinOptions, field, TYPES.INT32)


MOVES: dict[str, Callable[[End], None]] = {
    "quantized": quantize, "channels-last": put_channels_last, "i32": narrow}


def move_tflite_ends(contents: bytes,
                     names: Sequence[str]) -> tuple[bytes, list[str]]:
    model = graph.load(contents)
    main, lines = model.subgraphs[0], []
    for kind, indices in ("input", main.inputs), ("output", main.outputs):
        for position in range(len(indices)):
            end = End(model, kind == "input", position)
            for name in filter(names.__contains__, MOVES):
                MOVES[name](end)
            name = (end.tensor.name or b"").decode(errors="replace")
            change = ("it stays as it was" if str(end) == end.former else
                      f"was {end.former}")
            lines.append(f"{kind} {position} {name!r}: {end}; {change}")
    return graph.pack(model), lines


def move_ends(network: Path, names: Sequence[str]) -> tuple[bytes, list[str]]:
    """Also gives a line on each end, for the application's author."""
    contents = network.read_bytes()
    if is_flatbuffer(contents):
        try:
            result = rewrite(network, io=names, warn_only=True)
        except RewriteError as error:
            raise UsageError(first_error(error.diagnostic)) from error
        return result.model, result.messages.splitlines()
    if unknown := [name for name in names if name not in MOVES]:
        raise UsageError(f"--io: for a .tflite, {unknown[0]!r} must be one of "
                         f"{', '.join(MOVES)}")
    try:
        return move_tflite_ends(contents, names)
    except Exception as error:  # A damaged file can raise any kind.
        raise UsageError(f"{network}: cannot read it as a .tflite: "
                         f"{error}") from error
