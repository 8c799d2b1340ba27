"""Makes the converter's multiplier for a product with sums act as Vela's does.

For some ops, Vela and TFLite Micro multiply the two scales in a float32, and
the converter in a float64. That changes one result in many thousands, which
no sample is likely to show.
"""

from typing import Any, Optional

import numpy

from ..npu import graph
from ..npu.cpu import TYPES, scale_sums
from ..npu.graph import Model, Operator

#: A scale this many float32 steps away changes no value of 8 bits.
REACH = 4096

Scales = tuple[Any, Any]


def factors_of(model: Model, op: Operator) -> tuple[int, int]:
    """Their positions among the op's inputs."""
    return 2 if graph.name_of(model, op) == "TRANSPOSE_CONV" else 0, 1


def scales_of(model: Model, op: Operator) -> list[Any]:
    """Those of each factor, and of the result."""
    return [graph.quantization_of(model.subgraphs[0].tensors[index])[0]
            for index in [*(op.inputs[at] for at in factors_of(model, op)),
                          op.outputs[0]]]


def rounds_scales_early(model: Model, op: Operator) -> bool:
    name, tensors = graph.name_of(model, op), model.subgraphs[0].tensors
    is_unsigned = tensors[op.outputs[0]].type == TYPES.UINT8
    if name not in ("FULLY_CONNECTED", "BATCH_MATMUL") and not (
            "CONV" in name and is_unsigned):
        return False
    return all(len(each) == 1 for each in scales_of(model, op))


def neighbours(first: Any, second: Any) -> list[Scales]:
    """The pairs nearby whose exact product is nearest to the rounded one."""
    product = float(first * second)
    firsts = (first.view("i4") + numpy.arange(-REACH, REACH, dtype="i4")
              ).view("f4")
    seconds = (product / firsts.astype("f8")).astype("f4")
    errors = abs(firsts.astype("f8") * seconds - product)
    return [(firsts[at], seconds[at])
            for at in numpy.argsort(errors, kind="stable")[:8]]


def exact_scales(model: Model, op: Operator) -> Optional[Scales]:
    """Scales for the factors, with which the converter's op gives Vela's
    result for every sum."""
    tensors = model.subgraphs[0].tensors
    [first], [second], [step] = scales_of(model, op)
    ratio = float(first * second) / float(step)
    is_wide = any(tensors[index].type == TYPES.INT64
                  for index in op.inputs[2:] if index >= 0)
    # Two rising functions are equal if they take each step at the same sum.
    span = 1 << 8 * graph.dtype_of(tensors[op.outputs[0]]).itemsize
    steps = ((numpy.arange(-span, span) + 0.5) / ratio).clip(-2**31, 2**31)
    sums = steps.astype("i8")[:, None] + numpy.arange(-3, 4)
    expected = scale_sums(sums, [ratio], is_wide)
    pairs = [(first, second)]
    if all(graph.dtype_of(tensors[op.inputs[at]]).itemsize == 1
           for at in factors_of(model, op)):
        pairs += neighbours(first, second)
    return next(((x, y) for x, y in pairs if numpy.array_equal(
        scale_sums(sums, [float(x) * float(y) / float(step)], is_wide),
        expected)), None)


def restate_scales(model: Model, op: Operator) -> list[Operator]:
    """The ops put before `op` change no value, so the rules drop them."""
    before = []
    for at, [old], new in zip(factors_of(model, op), scales_of(model, op),
                              exact_scales(model, op) or ()):
        if new != old:
            index = op.inputs[at]
            op.inputs[at] = twin = graph.add_twin(model, index, new)
            if not graph.is_constant(model, model.subgraphs[0].tensors[index]):
                before.append(graph.new_op(model, "QUANTIZE", [index], twin))
    return [*before, op]
