"""Runs a compiled model, in either of Vela's formats."""

import os
from pathlib import Path
from typing import Any, Callable, Protocol, Sequence, Union

import numpy

from .ends import End, Results, Samples, count_of, fit_all
from .errors import RunError
from .interpreter import SamplesDiverge
from .isolation import isolated
from .memory import Array
from .raw_file import RawFile


class File(Protocol):
    inputs: list[End]

    def run(self, inputs: Samples) -> Results: ...


def open_file(contents: bytes) -> File:
    kind: Callable[[bytes], File] = RawFile
    if contents[4:8] == b"TFL3":
        from .tflite_file import TfliteFile  # The raw format needs no LiteRT.
        kind = TfliteFile
    elif not contents.startswith(b"PK"):
        raise RunError("the model is neither a .tflite nor an .npz")
    try:
        return kind(contents)
    except RunError:
        raise
    except Exception as error:  # The readers have many kinds for this.
        raise RunError(f"the file is damaged: {error}") from error


def run_samples(file: File, inputs: Samples) -> Results:
    try:
        return file.run(inputs)
    except SamplesDiverge:
        return Results.of_all([file.run([each[at:at + 1] for each in inputs])
                               for at in range(count_of(inputs))])


def run_here(contents: bytes, inputs: Sequence[Any]) -> list[Array]:
    file = open_file(contents)
    samples = fit_all(file.inputs, inputs)
    outputs = run_samples(file, samples).outputs
    is_batch = count_of(samples) > 1 or any(
        numpy.shape(values) == (1, *end.shape)
        for end, values in zip(file.inputs, inputs))
    return [each if is_batch else each[0] for each in outputs]


def run(model: Union[str, "os.PathLike[str]", bytes],
        inputs: Sequence[Any]) -> list[Array]:
    """Gives what a board would compute with a .tflite or an .npz of Vela's.

    `inputs` has an array for each input of the model. If those hold several
    samples along a first axis, the outputs do too.
    """
    if isinstance(inputs, numpy.ndarray):
        raise RunError("the inputs must be a list, with an array for each")
    contents = (Path(model).read_bytes()
                if isinstance(model, (str, os.PathLike)) else bytes(model))
    return isolated(run_here, contents, list(inputs))
