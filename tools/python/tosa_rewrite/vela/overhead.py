"""The time that Vela's estimate leaves out: that of the CPU.

The figures are assumptions for a Cortex-M with vector instructions, at the
NPU's clock. No board was run for them.
"""

from math import prod
from typing import Sequence

from ..npu import graph
from ..npu.graph import Model, Operator, Tensor

CYCLES_PER_CALL = 2000
CYCLES_PER_CPU_OP, CYCLES_PER_ELEMENT, CYCLES_PER_PRODUCT = 500, 2, 1


def products_of(name: str, tensors: Sequence[Tensor], op: Operator) -> int:
    if name not in ("CONV_2D", "DEPTHWISE_CONV_2D", "FULLY_CONNECTED",
                    "TRANSPOSE_CONV"):
        return 0
    pixels = op.inputs[2] if name == "TRANSPOSE_CONV" else op.outputs[0]
    return int(prod(tensors[pixels].shape[:-1]) *
               prod(tensors[op.inputs[1]].shape))


def cycles_of(model: Model, tensors: Sequence[Tensor], op: Operator) -> int:
    if graph.is_npu_op(model, op):
        return CYCLES_PER_CALL
    elements: int = sum(prod(tensors[index].shape) for index in op.outputs)
    products = products_of(graph.name_of(model, op), tensors, op)
    return (CYCLES_PER_CPU_OP + CYCLES_PER_ELEMENT * elements +
            CYCLES_PER_PRODUCT * products)


def overhead_of(model: Model) -> int:
    """Each op of each subgraph counts once."""
    return sum(cycles_of(model, part.tensors, op)
               for part in model.subgraphs for op in part.operators)
