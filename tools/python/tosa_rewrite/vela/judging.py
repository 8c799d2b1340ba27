"""Runs a file for the board, and says whether it is right."""

from dataclasses import dataclass, field
from itertools import combinations, islice
from math import prod
from typing import Iterator, Literal, Mapping, Optional, Protocol, Sequence

import numpy

from ..npu import Fault, RunError
from ..npu.ends import End, Samples
from ..npu.files import File, run_samples
from ..npu.memory import Array

#: The most ways tried in which a file may have dropped inputs.
MOST_BINDINGS = 64


@dataclass(frozen=True)
class Verdict:
    kind: Literal["right", "wrong", "unjudged"]
    why: str = ""

    @staticmethod
    def of(error: RunError) -> "Verdict":
        if isinstance(error, Fault):
            return Verdict("wrong", str(error))
        return Verdict("unjudged", str(error))

    def __str__(self) -> str:
        state = ("could not be judged" if self.kind == "unjudged" else
                 f"is {self.kind}")
        return f"{state}: {self.why}" if self.why else state


RIGHT = Verdict("right")


class Judge(Protocol):
    """Knows what one model should compute."""

    @property
    def own(self) -> Verdict:
        """On Vela's own result."""

    def judge(self, contents: bytes) -> Verdict:
        """On a file of ours."""


@dataclass(frozen=True)
class Values:
    """What a model has computed."""

    outputs: Samples
    #: The tensors inside a .tflite that have a name of their own.
    inner: Mapping[bytes, Array] = field(default_factory=dict)


def gaps(found: Array, expected: Array) -> Array:
    """Only the bits count, since TOSA's integers have no sign of their own."""
    found = found.reshape(expected.shape)
    if found.dtype.itemsize == expected.dtype.itemsize:
        found = found.view(expected.dtype)
    differs = (found != expected) & ((found == found) | (expected == expected))
    return abs(found[differs].astype(float) - expected[differs].astype(float))


def find_difference(found: Values, expected: Values) -> Optional[str]:
    if len(found.outputs) != len(expected.outputs):
        return (f"it has {len(found.outputs)} output(s), and the model has "
                f"{len(expected.outputs)}")
    pairs = [
        (f"output {number}", *pair)
        for number, pair in enumerate(zip(found.outputs, expected.outputs))]
    pairs += [
        (f"the tensor {name.decode(errors='replace')!r}", values,
         expected.inner[name]) for name, values in found.inner.items()
        if name in expected.inner and values.size == expected.inner[name].size]
    for label, ours, theirs in pairs:
        if ours.size != theirs.size:
            return (
                f"{label} has {ours[0].size:,} values, and the model's has "
                f"{theirs[0].size:,}")
        if len(wrong := gaps(ours, theirs)):
            return (
                f"{len(wrong):,} of {ours.size:,} values of {label} differ, "
                f"by up to {wrong.max():g}")
    return None


def bindings(ends: Sequence[End], inputs: Samples) -> Iterator[Sequence[int]]:
    """Vela drops an unused input, and the raw format does not say which."""
    def fits(end: End, values: Array) -> bool:
        return bool(prod(end.shape) * end.dtype.itemsize == values[0].nbytes)

    for chosen in islice(combinations(range(len(inputs)), len(ends)), 100_000):
        if all(fits(end, inputs[at]) for end, at in zip(ends, chosen)):
            yield chosen


def bind(ends: Sequence[End], inputs: Samples,
         chosen: Sequence[int]) -> Samples:
    return [
        numpy.ascontiguousarray(inputs[at]).view(end.dtype).reshape(
            -1, *end.shape) for end, at in zip(ends, chosen)]


def judge_outputs(file: File, inputs: Samples, expected: Values,
                  known: Optional[Sequence[int]] = None
                  ) -> tuple[Verdict, Optional[Sequence[int]]]:
    """Also gives the inputs that a right file takes. If it takes as many as
    are `known`, it must take those."""
    verdict = Verdict("wrong", "its inputs are not the model's")
    for chosen in ([known] if known and len(known) == len(file.inputs) else
                   islice(bindings(file.inputs, inputs), MOST_BINDINGS)):
        try:
            given = bind(file.inputs, inputs, chosen)
            outputs = run_samples(file, given).outputs
        except RunError as error:
            return Verdict.of(error), None
        count = len(expected.outputs[0]) if expected.outputs else 1
        outputs = [numpy.broadcast_to(each, (count, *each.shape[1:])).copy()
                   for each in outputs]  # A file with no inputs runs once.
        if not (difference := find_difference(Values(outputs), expected)):
            return RIGHT, chosen
        verdict = Verdict("wrong", difference)
    return verdict, None
