"""Runs a .tflite, or Vela's result for it, so that the two can be compared."""

from collections import Counter
from functools import partial
from typing import Mapping, Sequence
from zlib import crc32

import numpy

from ..npu import NotModelled, graph
from ..npu.cpu import run_on_cpu
from ..npu.ends import Samples, count_of
from ..npu.files import open_file, run_samples
from ..npu.graph import Model, Operator, Tensor
from ..npu.memory import Array
from ..npu.tflite_file import CpuKernel, TfliteFile
from .judging import Values, bind, bindings

#: Each op that Vela leaves to the CPU, by its name and its results' names.
CpuOps = set[tuple[object, ...]]


def identify(model: Model, tensors: Sequence[Tensor],
             op: Operator) -> tuple[object, ...]:
    return (graph.name_of(model, op),
            *(tensors[index].name for index in op.outputs))


def cpu_ops_of(compiled: bytes) -> CpuOps:
    if compiled.startswith(b"PK"):
        return set()
    model = graph.load(compiled)
    return {identify(model, part.tensors, op)
            for part in model.subgraphs for op in part.operators}


def run_or_digest(cpu_ops: CpuOps, model: Model, tensors: Sequence[Tensor],
                  op: Operator, inputs: Mapping[int, Array]) -> Samples:
    """The board runs the user's own kernel in either file. So any function
    serves for it that shows whether it is given the same values."""
    try:
        return run_on_cpu(model, tensors, op, inputs)
    except NotModelled:
        if identify(model, tensors, op) not in cpu_ops:
            raise
    values = list(inputs.values())
    sources = [numpy.random.default_rng([0, *(
        crc32(each[sample].tobytes()) for each in values)])
        for sample in range(count_of(values))]
    return [numpy.stack([each.integers(0, 100, tensors[index].shape)
                         for each in sources]) for index in op.outputs]


def run_tflite(contents: bytes, inputs: Samples, kernel: CpuKernel) -> Values:
    file = TfliteFile(contents, kernel)
    chosen = next(bindings(file.inputs, inputs), None)
    if chosen is None:
        raise NotModelled("a file with other inputs than the model's")
    results = run_samples(file, bind(file.inputs, inputs, chosen))
    names = [tensor.name for tensor in file.model.subgraphs[0].tensors]
    counts = Counter(names)
    return Values(results.outputs, {
        names[index]: values for index, values in results.tensors.items()
        if names[index] and counts[names[index]] == 1})


def evaluate(contents: bytes, inputs: Samples, cpu_ops: CpuOps) -> Values:
    if not contents.startswith(b"PK"):
        return run_tflite(contents, inputs, partial(run_or_digest, cpu_ops))
    file = open_file(contents)
    if len(file.inputs) != len(inputs):
        raise NotModelled("a raw file with other inputs than the model's")
    return Values(run_samples(
        file, bind(file.inputs, inputs, range(len(inputs)))).outputs)
