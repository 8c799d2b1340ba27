"""Tells Vela's own ways of rounding the ops of a .tflite from its faults.

A last bit that differs early in a network can grow to any size by its end. So
each op is compiled apart, and held to its reference kernel on the same input.
"""

from typing import Mapping, Optional, Sequence

import numpy

from ..npu import Fault, NotModelled, graph
from ..npu.cpu import TYPES, constant_of
from ..npu.ends import Samples
from ..npu.graph import Model, Operator, Tensor
from ..npu.memory import Array
from .evaluation import CpuOps, identify, run_or_digest, run_tflite
from .judging import Values, gaps

BARRIER = "tosa-rewrite-barrier"
QUANTIZED = TYPES.INT8, TYPES.UINT8, TYPES.INT16
#: The first feeds on its own roundings, and the second rounds coordinates.
UNBOUNDED = "UNIDIRECTIONAL_SEQUENCE_LSTM", "RESIZE_NEAREST_NEIGHBOR"


def tolerance(expected: Array) -> float:
    """About two steps of an 8-bit tensor, whatever the type."""
    if expected.dtype.kind in "iu" and expected.dtype.itemsize <= 2:
        return float(2**(8 * expected.dtype.itemsize) // 128)
    return float(numpy.ptp(expected.astype(float))) / 64


def keep_apart(contents: bytes, cpu_ops: CpuOps) -> bytes:
    """Puts an idle op for the CPU after each op of the NPU."""
    model = graph.load(contents)
    main, ops = model.subgraphs[0], []
    for op in main.operators:
        ops.append(op)
        # Vela rounds an average otherwise once a pad is fused into it.
        if graph.name_of(model, op) == "PAD" or identify(
                model, main.tensors, op) in cpu_ops:
            continue
        for at, index in enumerate(op.outputs):
            if main.tensors[index].type in QUANTIZED:
                op.outputs[at] = twin = graph.add_twin(model, index)
                ops.append(graph.new_op(model, BARRIER, [twin], index))
    main.operators = ops
    return graph.pack(model)


def check_each_op(source: bytes, apart: bytes, inputs: Samples,
                  cpu_ops: CpuOps) -> Values:
    """Gives what `apart` computes, if each op is near its reference."""
    def run_apart(model: Model, tensors: Sequence[Tensor], op: Operator,
                  given: Mapping[int, Array]) -> Samples:
        if graph.name_of(model, op) != BARRIER:
            return run_or_digest(cpu_ops, model, tensors, op, given)
        return [*given.values()] or [constant_of(model, tensors[op.inputs[0]])]

    try:
        velas = run_tflite(apart, inputs, run_apart)
    except Fault as fault:  # It says nothing about the file that Vela fused.
        raise NotModelled(f"its ops apart, since {fault}") from None

    def follow(model: Model, tensors: Sequence[Tensor], op: Operator,
               given: Mapping[int, Array]) -> Samples:
        found = [velas.inner.get(tensors[index].name) for index in op.outputs]
        try:
            results = run_or_digest(cpu_ops, model, tensors, op, given)
        except NotModelled:
            if any(each is None for each in found):
                raise
            return found  # The other ops can still be checked.
        for index, ours, exact in zip(op.outputs, found, results):
            if ours is not None:
                require_near(graph.name_of(model, op), tensors[index], ours,
                             exact)
        return [exact if ours is None else ours
                for ours, exact in zip(found, results)]

    run_tflite(source, inputs, follow)
    return velas


def require_near(op: str, tensor: Tensor, found: Array,
                 expected: Array) -> None:
    if found.size != expected.size:
        raise NotModelled(f"the size of the result of {op}")
    gap = gaps(found, expected.astype(found.dtype)).max(initial=0)
    if gap > tolerance(found) and op not in UNBOUNDED:
        raise Fault(f"the {op} that gives {graph.label(tensor)} is off by up "
                    f"to {gap:g}")


def is_near(fused: Array, apart: Array, exact: Optional[Array]) -> bool:
    """Fused ops may round in yet another way. In all, that may have twice the
    effect that Vela's roundings have without fusing."""
    if fused.size != apart.size:
        return False
    found = gaps(fused, apart)
    usual = 0 if exact is None else gaps(exact, apart).sum()
    return bool(found.max(initial=0) <= tolerance(apart) or
                found.sum() <= 2 * usual)


def explains(found: Values, op_by_op: Values,
             reference: Optional[Values]) -> bool:
    """Tensors inside count too, since a later op can hide a difference."""
    exact = reference or Values([None] * len(found.outputs))
    return len(found.outputs) == len(op_by_op.outputs) and all(
        map(is_near, found.outputs, op_by_op.outputs, exact.outputs)) and all(
        is_near(found.inner[name], op_by_op.inner[name], exact.inner.get(name))
        for name in found.inner.keys() & op_by_op.inner.keys()
        if found.inner[name].size == op_by_op.inner[name].size)
