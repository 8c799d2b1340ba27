"""Inputs to run a model on."""

from math import prod
from pathlib import Path
from typing import Optional, Sequence

import numpy

from ..npu import RunError
from ..npu.ends import End, Samples
from ..npu.memory import Array
from .errors import UsageError

SAMPLES = 8


def patterns(shape: Sequence[int], low: float, high: float, rest: float,
             seed: int) -> Array:
    """Noise alone saturates some networks, and leaves others at rest."""
    random = numpy.random.default_rng(seed)
    count, span = prod(shape), high - low

    def blotches(size: int) -> Array:
        values = random.uniform(low, high,
                                [-(-extent // size) for extent in shape])
        for axis, extent in enumerate(shape):
            values = values.take(numpy.arange(extent) // size, axis)
        return numpy.ravel(values) + random.normal(0, span / 32, count)

    return numpy.clip([
        random.uniform(low, high, count), blotches(4), blotches(16),
        random.normal(rest, span / 8, count),
        random.normal(rest, span / 64, count),
        random.choice([low, high], count),
        numpy.full(count, low), numpy.full(count, high)
    ], low, high).reshape(SAMPLES, *shape)


def seeded(end: End, seed: int, zero_point: Optional[int] = None) -> Array:
    """Integers of no known zero point may be indices, and so are 0 or 1."""
    if end.dtype.kind == "f":
        return patterns(end.shape, -1, 1, 0, seed).astype(end.dtype)
    low, high = 0, 1
    if zero_point is not None and end.dtype.kind in "iu":
        limits = numpy.iinfo(end.dtype)
        low, high = max(limits.min, -2**15), min(limits.max, 2**16 - 1)
    values = patterns(end.shape, low, high, zero_point or 0, seed)
    return numpy.rint(values).astype(end.dtype)


def read_values(file: Path, end: End) -> Array:
    try:
        with file.open("rb") as stream:
            values = numpy.lib.format.read_array(stream)
    except Exception as error:  # NumPy has several kinds for a damaged file.
        raise UsageError(f"{file}: {error}") from error
    try:
        return end.fit(values, f"{file}: it")
    except RunError as error:
        raise UsageError(str(error)) from error


def read_samples(ends: Sequence[End], files: Sequence[Path]) -> Samples:
    """The user's own, of which there may be none."""
    if files and len(files) != len(ends):
        raise UsageError(f"--test-input is given {len(files)} time(s), and "
                         f"the model has {len(ends)} input(s)")
    samples = [read_values(file, end) for file, end in zip(files, ends)]
    if len(set(map(len, samples))) > 1:
        raise UsageError("the files of --test-input differ in how many "
                         "samples they hold")
    return samples


def together(first: Samples, second: Samples) -> Samples:
    if not first or not second:
        return first or second
    return [numpy.concatenate(pair) for pair in zip(first, second)]
