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

ACTIVATIONS = schema.ActivationFunctionType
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


def dense_scales(x: Tensor, weights: Tensor) -> Array:
    """Those of the sums. A single one is rounded to a float32."""
    [first], second = graph.quantization_of(x)[0], graph.quantization_of(weights)[0]
    return (first * second if len(second) == 1 else
            float(first) * second.astype("f8")).astype("f8")


def is_plain_dense(model: Model, tensors: Sequence[Tensor], op: Operator) -> bool:
    return (graph.name_of(model, op) == "FULLY_CONNECTED" and
            all(tensors[index].type == schema.TensorType.INT8
                for index in op.inputs[:2] + op.outputs) and
            activation_of(op) in BOUNDS)


def activation_of(op: Operator) -> int:
    return int(op.builtinOptions.fusedActivationFunction
               if op.builtinOptions else ACTIVATIONS.NONE)


def run_dense(model: Model, tensors: Sequence[Tensor], op: Operator,
              inputs: Mapping[int, Array]) -> Array:
    def values(index: int) -> Array:
        found = inputs[index] if index in inputs else constant_of(
            model, tensors[index])
        return found.astype("f8") - graph.quantization_of(tensors[index])[1]

    x, weights, result = (tensors[at] for at in op.inputs[:2] + op.outputs)
    rows = values(op.inputs[0])
    sums = (rows.reshape(len(rows), -1, weights.shape[-1]) @
            values(op.inputs[1]).swapaxes(1, 2))
    if op.inputs[2:] and op.inputs[2] >= 0:
        sums = sums + values(op.inputs[2]).reshape(-1, 1, weights.shape[0])
    [step], zero = graph.quantization_of(result)
    multiplier, shift = numpy.transpose([
        as_fraction(each / float(step)) for each in dense_scales(x, weights)])
    low, high = (
        limit if bound is None else zero + int(numpy.copysign(
            numpy.floor(abs(numpy.float32(bound) / step) + 0.5), bound))
        for bound, limit in zip(BOUNDS[activation_of(op)], (-128, 127)))
    scaled = scale(sums.astype("i8"), multiplier, shift, Rounding.DOUBLE) + zero
    return scaled.clip(max(low, -128), min(high, 127)).astype("i1")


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
        results.append([interpreter.get_tensor(index) for index in main.outputs])
    return [numpy.stack(each) for each in zip(*results)]


def run_on_cpu(model: Model, tensors: Sequence[Tensor], op: Operator,
               inputs: Mapping[int, Array]) -> Sequence[Any]:
    """`inputs` has the values of those that are no constants, by index."""
    if is_plain_dense(model, tensors, op):
        return [run_dense(model, tensors, op, inputs)]
    failure = f"LiteRT does not run {graph.name_of(model, op)}"
    part = graph.extract(model, tensors, [op], list(inputs), op.outputs)
    try:
        with may_end_process(NotModelled(failure)):
            return run_in_litert(part, list(inputs.values()))
    except (RuntimeError, ValueError) as error:
        cause = str(error).strip().partition("\n")[0][:200]
        raise NotModelled(f"{failure}: {cause}") from None
