"""Arm's converter from a .tflite to TOSA, and the ops that it gets right.

An op is trusted if its TOSA gives, for every input, what Vela's own spelling
gives or what TFLite Micro does. tools/scripts/compare_converter.py tests that.
"""

import tempfile
from copy import copy
from pathlib import Path
from typing import Sequence

from ..npu import RunError, graph
from ..npu.cpu import ACTIVATIONS, BOUNDS, TYPES, activation_of, constant_of
from ..npu.graph import Model, Operator, Tensor
from ..npu.isolation import isolated
from .errors import Unfit
from .multipliers import exact_scales, restate_scales, rounds_scales_early

BYTES = TYPES.INT8, TYPES.UINT8
INTEGERS = (*BYTES, TYPES.INT16, TYPES.INT32, TYPES.INT64)
#: These are trusted for results of 8 bits, and the first ones for 16 too.
WIDE_ARITHMETIC = """ADD BATCH_MATMUL CONV_2D DEPTHWISE_CONV_2D FULLY_CONNECTED
    LEAKY_RELU MEAN MUL QUANTIZE RELU RELU6 RELU_0_TO_1 RELU_N1_TO_1 SUB
    TRANSPOSE_CONV""".split()
ARITHMETIC = WIDE_ARITHMETIC + """HARD_SWISH LOGISTIC PRELU SOFTMAX
    SQUARED_DIFFERENCE TANH""".split()
#: These are trusted where they change no scale.
MOVEMENTS = """AVERAGE_POOL_2D BATCH_TO_SPACE_ND CONCATENATION DEPTH_TO_SPACE
    EXPAND_DIMS GATHER MAXIMUM MAX_POOL_2D MINIMUM MIRROR_PAD PACK PAD PADV2
    REDUCE_MAX REDUCE_MIN RESHAPE RESIZE_NEAREST_NEIGHBOR REVERSE_V2 SHAPE
    SLICE SPACE_TO_BATCH_ND SPACE_TO_DEPTH SPLIT SPLIT_V SQUEEZE STRIDED_SLICE
    TILE TRANSPOSE UNPACK""".split()
ACTIVATION_OPS = {ACTIVATIONS.RELU: "RELU", ACTIVATIONS.RELU6: "RELU6",
                  ACTIVATIONS.RELU_N1_TO_1: "RELU_N1_TO_1"}


def changes_scale(tensors: Sequence[Tensor], op: Operator) -> bool:
    ends = [tensors[index] for index in op.inputs + op.outputs if index >= 0]
    return len({(*scales, zero) for scales, zero in (
        graph.quantization_of(each) for each in ends
        if each.type == ends[-1].type)}) > 1


def is_whole_upscaling(tensors: Sequence[Tensor], op: Operator) -> bool:
    before, after = (tensors[index].shape
                     for index in (op.inputs[0], op.outputs[0]))
    return not op.builtinOptions.alignCorners and not any(
        new % old for old, new in zip(before, after))


def is_trusted(model: Model, op: Operator) -> bool:
    """Once `mend` has had its turn."""
    name, tensors = graph.name_of(model, op), model.subgraphs[0].tensors
    if not op.outputs:
        return False
    result = tensors[op.outputs[0]].type
    if activation_of(op) not in BOUNDS or any(
            tensors[index].type not in INTEGERS or tensors[index].isVariable
            for index in op.inputs + op.outputs if index >= 0):
        return False
    if name == "RESIZE_NEAREST_NEIGHBOR" and not is_whole_upscaling(
            tensors, op):
        return False
    if name == "AVERAGE_POOL_2D" and result == TYPES.UINT8:
        # TOSA takes it as signed, and so rounds ties another way.
        return False
    if rounds_scales_early(model, op) and not exact_scales(model, op):
        return False
    if name in MOVEMENTS:
        return not changes_scale(tensors, op)
    if result == TYPES.INT16:
        return name in WIDE_ARITHMETIC
    return name == "ARG_MAX" or result in BYTES and name in ARITHMETIC


def split_activation(model: Model, op: Operator) -> list[Operator]:
    """The converter drops the activation of a pool."""
    name, result = ACTIVATION_OPS[activation_of(op)], op.outputs[0]
    op.builtinOptions = copy(op.builtinOptions)
    op.builtinOptions.fusedActivationFunction = ACTIVATIONS.NONE
    op.outputs = [graph.add_twin(model, result)]
    return [op, graph.new_op(model, name, op.outputs, result)]


def as_slices(model: Model, op: Operator) -> list[Operator]:
    """The converter refuses a SPLIT_V."""
    tensors = model.subgraphs[0].tensors
    axis = constant_of(model, tensors[op.inputs[2]]).item()
    start, slices = [0] * len(tensors[op.inputs[0]].shape), []
    for index in op.outputs:
        shape = tensors[index].shape
        slices.append(graph.new_op(model, "SLICE", [
            op.inputs[0], graph.add_integers(model, start),
            graph.add_integers(model, shape)], index))
        start[axis] += shape[axis]
    return slices


def restate_fill(model: Model, op: Operator) -> list[Operator]:
    """The converter takes only a scalar that is quantized as the input is."""
    tensors = model.subgraphs[0].tensors
    op.inputs[2] = fill = graph.add_twin(model, op.inputs[2])
    tensors[fill].shape = []
    tensors[fill].quantization = tensors[op.inputs[0]].quantization
    return [op]


def mend_op(model: Model, op: Operator) -> list[Operator]:
    name = graph.name_of(model, op)
    if rounds_scales_early(model, op):
        return restate_scales(model, op)
    if name == "SPLIT_V":
        return as_slices(model, op)
    if name == "PADV2":
        return restate_fill(model, op)
    if name.endswith("POOL_2D") and activation_of(op) in ACTIVATION_OPS:
        return split_activation(model, op)
    if name == "RESIZE_NEAREST_NEIGHBOR":
        # By a whole factor this picks the same pixels. Without it, the
        # converter moves the picture.
        op.builtinOptions = copy(op.builtinOptions)
        op.builtinOptions.halfPixelCenters = True
    return [op]


def mend(contents: bytes) -> bytes:
    """Gives the same model in ops that the converter gets right."""
    model = graph.load(contents)
    main = model.subgraphs[0]
    main.operators = [
        new for op in main.operators for new in mend_op(model, op)]
    return graph.pack(model)


def convert_here(contents: bytes) -> bytes:
    import tosa_converter_for_tflite as converter
    with tempfile.TemporaryDirectory() as scratch:
        model, target = Path(scratch, "m.tflite"), Path(scratch, "m.mlirbc")
        model.write_bytes(mend(contents))
        converter.tflite_flatbuffer_to_tosa_mlir(
            str(model), str(target),
            converter.TosaConverterOutputFormat.Bytecode)
        return target.read_bytes()


def convert(contents: bytes) -> bytes:
    try:
        return isolated(convert_here, contents)
    except RunError as error:
        raise Unfit(f"Arm's converter fails: {error}") from error
