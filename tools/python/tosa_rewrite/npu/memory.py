"""Memory that knows which of its bytes have been written.

Several samples run at once, so every array has a first axis of samples.
"""

from dataclasses import dataclass, replace
from math import prod
from typing import Any, Sequence

import numpy

from .errors import Fault

Array = Any


@dataclass(frozen=True)
class Place:
    """Where the elements of an array lie. Strides are in bytes."""

    address: int
    shape: Sequence[int]
    strides: Sequence[int]
    dtype: Any

    @staticmethod
    def dense(address: int, shape: Sequence[int], dtype: Any) -> "Place":
        dtype = numpy.dtype(dtype)
        return Place(address, shape, [
            prod(shape[axis + 1:]) * dtype.itemsize
            for axis in range(len(shape))], dtype)

    def bounds(self) -> tuple[int, int]:
        first = last = self.address
        for extent, stride in zip(self.shape, self.strides):
            reach = (extent - 1) * stride
            first, last = first + min(reach, 0), last + max(reach, 0)
        return first, last + self.dtype.itemsize


@dataclass(frozen=True)
class Region:
    """A window on a memory. Several windows may share their bytes."""

    name: str
    #: It has a row for each sample, or one row if it is constant.
    data: Array
    #: It has one row, with a 1 for each byte that has been written.
    written: Array
    start: int
    size: int

    @staticmethod
    def blank(name: str, size: int, samples: int) -> "Region":
        return Region(name, numpy.zeros((samples, size), "u1"),
                      numpy.zeros((1, size), "u1"), 0, size)

    @staticmethod
    def constant(name: str, contents: bytes) -> "Region":
        return Region(name, numpy.frombuffer(contents, "u1")[None],
                      numpy.ones((1, len(contents)), "u1"), 0, len(contents))

    def window(self, name: str, start: int, size: int) -> "Region":
        self.require_inside(Place.dense(start, [size], "u1"),
                            f"places {name} at")
        return replace(self, name=name, start=self.start + start, size=size)

    def require_inside(self, place: Place, verb: str) -> None:
        first, end = place.bounds()
        if first < 0 or end > self.size:
            raise Fault(f"it {verb} bytes {first:,} to {end - 1:,} of "
                        f"{self.name}, which has {self.size:,}")

    def view(self, rows: Array, place: Place, dtype: Any) -> Array:
        return numpy.ndarray(
            (len(rows), *place.shape), dtype, rows, self.start + place.address,
            (rows.shape[1], *place.strides))

    def marks(self, place: Place) -> tuple[Array, int]:
        """Gives a number for each element, and its value once written."""
        size = place.dtype.itemsize
        return (self.view(self.written, place, f"u{size}"),
                int.from_bytes(b"\1" * size, "little"))

    def read(self, place: Place) -> Array:
        """Gives a view, which the next write may change."""
        self.require_inside(place, "reads")
        marks, whole = self.marks(place)
        if (marks != whole).any():
            index = numpy.argwhere(marks[0] != whole)[0]
            first = place.address + int(numpy.dot(index, place.strides))
            raise Fault(f"it reads byte {first:,} of {self.name}, which was "
                        "never written")
        return self.view(self.data, place, place.dtype)

    def write(self, place: Place, values: Array) -> None:
        """Integers wrap around to the width of the elements."""
        self.require_inside(place, "writes")
        if not self.data.flags.writeable:
            raise Fault(f"it writes to {self.name}, which is constant")
        self.view(self.data, place, place.dtype)[...] = values
        marks, whole = self.marks(place)
        marks[...] = whole

    def copy(self, place: Place, target: "Region", to: Place) -> None:
        """Bytes that were never written may be copied, and stay so."""
        self.require_inside(place, "reads")
        marks = self.marks(place)[0].copy()
        target.write(to, self.view(self.data, place, place.dtype))
        target.marks(to)[0][...] = marks

    def read_constant(self, address: int, size: int) -> bytes:
        rows = self.read(Place.dense(address, [size], "u1"))
        if (rows != rows[0]).any():
            raise Fault(f"it takes byte {address:,} of {self.name} for "
                        "weights or a table, and that depends on the input")
        return bytes(rows[0].tobytes())

    def forget(self) -> None:
        self.written[:, self.start:self.start + self.size] = 0
