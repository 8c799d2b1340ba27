"""Makes the converter's multiplier for a product with sums act as Vela's does.

For some ops, Vela and TFLite Micro multiply the two scales in a float32, and
the converter in a float64. That changes one result in many thousands, which
no sample is likely to show.
"""

from typing import Any

import numpy

from ..npu import graph
from ..npu.cpu import TYPES, scale_sums
from ..npu.graph import Model, Operator


def factors_of(model: Model, op: Operator) -> tuple[int, int]:
    is_transposed = graph.name_of(model, op) == "TRANSPOSE_CONV"
    return op.inputs[2 if is_transposed else 0], op.inputs[1]


def rounds_scales_early(model: Model, op: Operator) -> bool:
    name, tensors = graph.name_of(model, op), model.subgraphs[0].tensors
    is_unsigned = tensors[op.outputs[0]].type == TYPES.UINT8
    if name not in ("FULLY_CONNECTED", "BATCH_MATMUL") and not (
            "CONV" in name and is_unsigned):
        return False
    return all(len(graph.quantization_of(tensors[index])[0]) == 1
               for index in [*factors_of(model, op), op.outputs[0]])


def exact_scale(model: Model, op: Operator) -> Any:
    """A scale for the second factor with which the converter's op gives Vela's
    result for every sum, or None. Only a constant can be given another."""
    tensors = model.subgraphs[0].tensors
    x, y, result = (tensors[index]
                    for index in [*factors_of(model, op), op.outputs[0]])
    [first], [second], [step] = (graph.quantization_of(each)[0]
                                 for each in (x, y, result))
    ratio = float(first * second) / float(step)
    is_wide = any(tensors[index].type == TYPES.INT64
                  for index in op.inputs[2:] if index >= 0)
    # Two rising functions are equal if they take each step at the same sum.
    span = 1 << 8 * graph.dtype_of(result).itemsize
    steps = ((numpy.arange(-span, span) + 0.5) / ratio).clip(-2**31, 2**31)
    sums = steps.astype("i8")[:, None] + numpy.arange(-3, 4)
    expected = scale_sums(sums, [ratio], is_wide)
    scales = [second]
    if graph.is_constant(model, y):
        scales += [numpy.nextafter(second, numpy.float32(towards))
                   for towards in (0, numpy.inf)]
    return next((each for each in scales if numpy.array_equal(
        scale_sums(sums, [float(first) * float(each) / float(step)], is_wide),
        expected)), None)
