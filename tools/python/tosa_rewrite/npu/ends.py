"""A file's inputs and outputs, as arrays with a first axis of samples."""

from dataclasses import dataclass, field
from math import prod
from typing import Any, Sequence

import numpy

from .errors import RunError
from .memory import Array

Samples = Sequence[Array]


@dataclass(frozen=True)
class End:
    shape: tuple[int, ...]
    dtype: Any
    #: The raw format does not say whether an integer has a sign.
    has_known_sign: bool = True
    #: It may also have the shape that a reshape gives the end.
    has_known_shape: bool = True

    def fit(self, values: Array, what: str) -> Array:
        """The values may lack or add axes of extent 1, and hold several
        samples."""
        def squeezed(shape: Sequence[int]) -> list[int]:
            return [extent for extent in shape if extent != 1]

        kind = values.dtype.newbyteorder("=")
        is_alike = kind == self.dtype or (
            not self.has_known_sign and kind.kind in "bu" and
            kind.itemsize == self.dtype.itemsize)
        count = prod(self.shape)
        fits = squeezed(self.shape) in (squeezed(values.shape),
                                        squeezed(values.shape[1:]))
        if not self.has_known_shape:
            fits = count in (values.size, prod(values.shape[1:]))
        if not (is_alike and values.size and fits):
            raise RunError(f"{what} holds {values.dtype} {values.shape}, and "
                           f"the model takes {self.dtype} {self.shape}")
        return values.astype(self.dtype).reshape(-1, *self.shape)


@dataclass(frozen=True)
class Results:
    outputs: Samples
    #: What the ops of a .tflite have made, by the index of each tensor.
    tensors: dict[int, Array] = field(default_factory=dict)

    @staticmethod
    def of_all(each: Sequence["Results"]) -> "Results":
        return Results(
            [numpy.concatenate(parts)
             for parts in zip(*(one.outputs for one in each))],
            {index: numpy.concatenate([one.tensors[index] for one in each])
             for index in each[0].tensors})


def fit_all(ends: Sequence[End], inputs: Sequence[Any]) -> Samples:
    if len(inputs) != len(ends):
        raise RunError(f"the model has {len(ends)} input(s), and is given "
                       f"{len(inputs)}")
    samples = [end.fit(numpy.asarray(values), f"input {number}")
               for number, (end, values) in enumerate(zip(ends, inputs))]
    if len(set(map(len, samples))) > 1:
        raise RunError("the inputs differ in how many samples they hold")
    return samples


def count_of(samples: Samples) -> int:
    return len(samples[0]) if samples else 1
