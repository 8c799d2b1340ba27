"""The ops of a .tflite that the CPU runs, as TFLite Micro computes them.

LiteRT's reference kernels serve, but for dense layers: LiteRT rounds those
once, and TFLite Micro twice.
"""

from math import frexp
from typing import Any, Mapping, Sequence

import numpy
from ai_edge_litert import schema_py_generated as schema

from . import graph
from .ends import Samples, count_of
from .errors import NotModelled
from .graph import Model, Operator, Tensor
from .isolation import may_end_process
from .memory import Array
from .scaling import Rounding, scale

ACTIVATIONS, TYPES = schema.ActivationFunctionType, schema.TensorType
BOUNDS = {ACTIVATIONS.NONE: (None, None), ACTIVATIONS.RELU: (0, None),
          ACTIVATIONS.RELU6: (0, 6), ACTIVATIONS.RELU_N1_TO_1: (-1, 1)}


def constant_of(model: Model, tensor: Tensor) -> Array:
    return numpy.frombuffer(graph.data_of(model, tensor),
                            graph.dtype_of(tensor)).reshape(1, *tensor.shape)


def as_fraction(ratio: float) -> tuple[int, int]:
    """A multiplier of 31 bits, and a shift to the right."""
    mantissa, exponent = frexp(ratio)
    multiplier = int(mantissa * 2**31 + 0.5)
    if multiplier == 2**31:
        multiplier, exponent = 2**30, exponent + 1
    return (multiplier, 31 - exponent) if exponent >= -31 else (0, 31)


def activation_of(op: Operator) -> int:
    return int(getattr(op.builtinOptions, "fusedActivationFunction",
                       ACTIVATIONS.NONE))


def is_plain_dense(model: Model, tensors: Sequence[Tensor],
                   op: Operator) -> bool:
    if graph.name_of(model, op) != "FULLY_CONNECTED":
        return False
    x, weights, result = (tensors[at].type
                          for at in op.inputs[:2] + op.outputs)
    return (x == result and x in (TYPES.INT8, TYPES.UINT8, TYPES.INT16) and
            weights in (TYPES.INT8, TYPES.UINT8) and
            activation_of(op) in BOUNDS)


def dense_ratios(x: Tensor, weights: Tensor, result: Tensor) -> list[float]:
    """One scale of the sums is rounded to a float32; several are not."""
    [first], second, [step] = (graph.quantization_of(each)[0]
                               for each in (x, weights, result))
    if len(second) > 1:
        second = second.astype("f8")
    return [float(each) / float(step) for each in first * second]


def scale_sums(sums: Array, ratios: Sequence[float], is_wide: bool) -> Array:
    multiplier, shift = numpy.transpose([as_fraction(each) for each in ratios])
    if not is_wide:
        return scale(sums, multiplier, shift, Rounding.DOUBLE)
    # Wide sums leave room for a multiplier of 15 bits.
    multiplier = numpy.minimum(multiplier + 2**15 >> 16, 2**15 - 1)
    return scale(sums, multiplier, shift - 16, Rounding.NATURAL)


def activate(values: Array, op: Operator, result: Tensor) -> Array:
    [step], zero = graph.quantization_of(result)
    limits = numpy.iinfo(graph.dtype_of(result))

    def quantized(bound: int) -> int:
        steps = numpy.float32(bound) / step
        return zero + int(numpy.trunc(steps + numpy.copysign(0.5, steps)))

    low, high = BOUNDS[activation_of(op)]
    return (values + zero).clip(
        limits.min if low is None else max(quantized(low), limits.min),
        limits.max if high is None else min(quantized(high), limits.max)
    ).astype(limits.dtype)


def run_dense(model: Model, tensors: Sequence[Tensor], op: Operator,
              inputs: Mapping[int, Array]) -> Array:
    def values(index: int) -> Array:
        found = inputs[index] if index in inputs else constant_of(
            model, tensors[index])
        return found.astype("f8") - graph.quantization_of(tensors[index])[1]

    x, weights, result = (tensors[at] for at in op.inputs[:2] + op.outputs)
    rows, bias = values(op.inputs[0]), [*op.inputs, -1][2]
    sums = (rows.reshape(len(rows), -1, weights.shape[-1]) @
            values(op.inputs[1]).swapaxes(1, 2))
    if bias >= 0:
        sums = sums + values(bias).reshape(-1, 1, weights.shape[0])
    scaled = scale_sums(
        sums.astype("i8"), dense_ratios(x, weights, result),
        is_wide=bias >= 0 and tensors[bias].type == TYPES.INT64)
    return activate(scaled, op, result)


def run_in_litert(part: Model, inputs: Samples) -> Samples:
    from ai_edge_litert.interpreter import Interpreter, OpResolverType
    interpreter = Interpreter(
        model_content=graph.pack(part),
        experimental_op_resolver_type=OpResolverType.BUILTIN_REF)
    interpreter.allocate_tensors()
    main, results = part.subgraphs[0], []
    for sample in range(count_of(inputs)):
        interpreter.reset_all_variables()
        for index, values in zip(main.inputs, inputs):
            interpreter.set_tensor(index, values[sample])
        interpreter.invoke()
        results.append([
            interpreter.get_tensor(index) for index in main.outputs])
    return [numpy.stack(each) for each in zip(*results)]


def run_on_cpu(model: Model, tensors: Sequence[Tensor], op: Operator,
               inputs: Mapping[int, Array]) -> Sequence[Any]:
    """`inputs` has the values of those that are no constants, by index."""
    if is_plain_dense(model, tensors, op):
        return [run_dense(model, tensors, op, inputs)]
    name = graph.name_of(model, op)
    if name == "PRELU" and tensors[op.inputs[1]].type == TYPES.INT16:
        # LiteRT would misread them.
        raise NotModelled("a PRELU whose slopes have 16 bits")
    failure = f"LiteRT does not run {name}"
    part = graph.extract(model, tensors, [op], list(inputs), op.outputs)
    try:
        with may_end_process(NotModelled(failure)):
            return run_in_litert(part, list(inputs.values()))
    except (RuntimeError, ValueError) as error:
        cause = str(error).strip().partition("\n")[0][:200]
        raise NotModelled(f"{failure}: {cause}") from None
