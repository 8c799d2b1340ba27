"""Inputs to test a piece of a .tflite on."""

from math import prod
from pathlib import Path
from typing import Any, Sequence

import numpy

from . import graph
from .errors import UsageError
from .pieces import Piece, whole
from .values import Samples, run_tflite


def seeded_values(tensor: graph.Tensor, seed: int) -> Any:
    """Noise alone saturates some networks, and leaves others at rest."""
    random, count = numpy.random.default_rng(seed), prod(tensor.shape)
    dtype = graph.DTYPES[tensor.type]
    if tensor.quantization is None or tensor.quantization.zeroPoint is None:
        low, high, rest = 0, 1, 0  # They may be indices.
    else:
        low, high = numpy.iinfo(dtype).min, numpy.iinfo(dtype).max
        rest = int(tensor.quantization.zeroPoint[0])
    span = high - low

    def blotches(size: int) -> Any:
        coarse = [-(-extent // size) for extent in tensor.shape]
        values = random.uniform(low, high, coarse)
        for axis, extent in enumerate(tensor.shape):
            values = values.take(numpy.arange(extent) // size, axis)
        return values.ravel() + random.normal(0, span / 32, count)

    kinds = [random.uniform(low, high, count), blotches(4), blotches(16),
             random.normal(rest, span / 8, count),
             random.normal(rest, span / 64, count),
             random.choice([low, high], count),
             numpy.full(count, low), numpy.full(count, high)]
    return numpy.clip(numpy.rint(kinds), low, high).astype(dtype).reshape(
        len(kinds), *tensor.shape)


def seeded(piece: Piece) -> Samples:
    return [seeded_values(piece.tensors[index], seed)
            for seed, index in enumerate(piece.inputs)]


def read_values(file: Path, tensor: graph.Tensor) -> Any:
    try:
        with file.open("rb") as stream:
            values = numpy.lib.format.read_array(stream)
    except Exception as error:  # NumPy has several kinds for a damaged file.
        raise UsageError(f"{file}: {error}") from error
    dtype, shape = graph.DTYPES.get(tensor.type), tuple(tensor.shape)
    if (values.dtype.newbyteorder("=") != dtype or not values.size or
            shape not in (values.shape, values.shape[1:],
                          (1, *values.shape[1:]))):
        raise UsageError(f"{file}: it holds {values.dtype} {values.shape}, "
                         f"and the input is {dtype} {shape}")
    return values.astype(dtype).reshape(-1, *shape)


def read_samples(model: graph.Model, files: Sequence[Path]) -> Samples:
    """The user's own, for the model's inputs."""
    piece = whole(model)
    if files and len(files) != len(piece.inputs):
        raise UsageError(f"--test-input is given {len(files)} time(s), and "
                         f"the model has {len(piece.inputs)} input(s)")
    samples = [read_values(file, piece.tensors[index])
               for file, index in zip(files, piece.inputs)]
    if len(set(map(len, samples))) > 1:
        raise UsageError("the files of --test-input differ in how many "
                         "samples they hold")
    return samples


def carried_to(piece: Piece, samples: Samples) -> Samples:
    """What reaches the piece's inputs from the model's."""
    inputs = whole(piece.model).inputs
    known = dict(zip(inputs, samples))
    inner = [index for index in piece.inputs if index not in known]
    if inner:
        before = Piece(piece.model, inputs, inner).to_tflite()
        known.update(zip(inner, run_tflite(before, samples)))
    return [known[index] for index in piece.inputs]
