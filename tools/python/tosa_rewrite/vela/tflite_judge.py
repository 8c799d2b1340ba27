"""Holds a file for the board to what the board computes with a .tflite today.

That is what TFLite Micro's reference kernels give, or what Vela's own file
does. Vela rounds some ops its own way, which `rounding` tells from a fault.
"""

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Callable, Iterator, Optional, Sequence, Union

from ..npu import RunError, graph
from ..npu.ends import End, Samples
from ..npu.isolation import isolated
from . import rounding, samples
from .errors import Unfit
from .evaluation import CpuOps, cpu_ops_of, evaluate
from .judging import RIGHT, Values, Verdict, find_difference
from .pieces import name_apart


def seeded(model: graph.Model, first_seed: int = 0) -> Samples:
    main, found = model.subgraphs[0], []
    quantized = {op.inputs[0]: main.tensors[op.outputs[0]]
                 for op in main.operators
                 if graph.name_of(model, op) == "QUANTIZE"}
    for seed, (index, end) in enumerate(zip(main.inputs, inputs_of(model)),
                                        first_seed):
        tensor = main.tensors[index]
        if end.dtype.kind == "f":
            tensor = quantized.get(index, tensor)
        scales, zero = graph.quantization_of(tensor)
        dtype = graph.dtype_of(tensor)
        values = samples.seeded(End(end.shape, dtype), seed,
                                zero if dtype.itemsize <= 2 else None)
        if dtype != end.dtype:
            values = (values.astype(end.dtype) - zero) * scales[0]
        found.append(values)
    return found


def inputs_of(model: graph.Model) -> list[End]:
    main = model.subgraphs[0]
    return [End(tuple(tensor.shape), graph.dtype_of(tensor))
            for tensor in (main.tensors[index] for index in main.inputs)]


class TfliteJudge:
    """Each reference is computed when it is first needed."""

    def __init__(self, contents: bytes, compile: Callable[[bytes], bytes],
                 own: Optional[bytes] = None,
                 test_inputs: Sequence[Path] = ()) -> None:
        """`compile` runs Vela, and `own` is its result if there is one yet."""
        self.contents, self.compile, self.own_file = contents, compile, own
        model = graph.load(contents)
        self.inputs = samples.together(
            seeded(model),
            samples.read_samples(inputs_of(model), test_inputs))
        self.cpu_ops: CpuOps = cpu_ops_of(own) if own else set()

    def run(self, contents: bytes) -> Union[Values, Verdict]:
        try:
            return isolated(evaluate, contents, self.inputs, self.cpu_ops)
        except RunError as error:
            return Verdict.of(error)

    @cached_property
    def reference(self) -> Union[Values, Verdict]:
        return self.run(self.contents)

    @cached_property
    def velas(self) -> Union[Values, Verdict]:
        return self.run(self.own_file or self.compile(self.contents))

    @cached_property
    def op_by_op(self) -> Union[Values, Verdict]:
        """What Vela's ops give when it cannot fuse them."""
        model = graph.load(self.contents)
        name_apart(model)
        named = graph.pack(model)
        try:
            apart = self.compile(rounding.keep_apart(named, self.cpu_ops))
            return isolated(rounding.check_each_op, named, apart, self.inputs,
                            self.cpu_ops)
        except RunError as error:
            return Verdict.of(error)
        except Unfit as unfit:
            return Verdict("unjudged", str(unfit))

    @cached_property
    def own(self) -> Verdict:
        velas, reference = self.velas, self.reference
        if isinstance(velas, Verdict):
            return velas
        exact = reference if isinstance(reference, Values) else None
        if exact and not find_difference(velas, exact):
            return RIGHT
        apart = self.op_by_op
        if isinstance(apart, Verdict):
            if apart.kind == "wrong" or not (
                    exact and rounding.explains(velas, exact, exact)):
                return apart
        elif not rounding.explains(velas, apart, exact):
            return Verdict("wrong", find_difference(velas, apart) or "")
        if isinstance(reference, Verdict):
            return Verdict("unjudged", reference.why)
        return Verdict("right", "Vela rounds some ops its own way")

    def references(self) -> Iterator[Union[Values, Verdict]]:
        yield self.reference
        with suppress(Unfit):
            yield self.op_by_op if self.own.kind == "wrong" else self.velas

    def judge(self, contents: bytes) -> Verdict:
        found, difference = self.run(contents), None
        if isinstance(found, Verdict):
            return found
        for expected in self.references():
            if isinstance(expected, Values):
                if not (difference := find_difference(found, expected)):
                    return RIGHT
        if difference:
            return Verdict("wrong", difference)
        return Verdict("unjudged", "the model itself cannot be run")
