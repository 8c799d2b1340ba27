"""Reads and writes feature maps, as arrays of [sample, y, x, channel].

A feature map is up to four tiles, each with an address of its own, so that it
can wrap around a rolling buffer. A tile is in NHWC order, or in bricks of 16
channels.
"""

from typing import Any, Iterator, Sequence

import numpy

from .errors import Fault, NotModelled
from .memory import Array, Place
from .registers import as_signed
from .state import State

BRICK = 16
IN_TILES, CHAINED = 0, 2
TRANSPOSITIONS = {0: "yxc", 1: "xyc", 2: "ycx", 3: "xcy", 6: "cyx", 7: "cxy"}


class FeatureMap:
    def __init__(self, state: State, name: str) -> None:
        """`name` is `ifm`, `ifm2` or `ofm`."""
        self.state, self.name, self.registers = state, name, state.registers
        self.is_signed = bool(self.field("is_signed"))
        self.bits = 8 << self.field("log2_bytes")
        self.dtype = numpy.dtype(f"<{'ui'[self.is_signed]}{self.bits // 8}")

    def field(self, name: str) -> int:
        return self.registers[f"{self.name}_{name}"]

    def address(self, name: str) -> int:
        return self.registers.address(f"{self.name}_{name}")

    @property
    def zero_point(self) -> int:
        value = self.field("zero_point")
        return as_signed(value, 16) if self.is_signed else value

    @property
    def is_chained(self) -> bool:
        storage = self.registers.flag(f"{self.name}_storage")
        if storage not in (IN_TILES, CHAINED):
            raise NotModelled(f"the storage {storage} of a feature map")
        return storage == CHAINED

    def tiles(self, height: int,
              width: int) -> Iterator[tuple[int, range, range]]:
        """Tiles 0 and 2 are on the left, and 1 and 3 on the right."""
        middle = min(self.field("width0_m1") + 1, width)
        for side, columns in enumerate([range(middle), range(middle, width)]):
            if columns:
                split = min(self.field(f"height{side}_m1") + 1, height)
                yield side, range(split), columns
                if split < height:
                    yield side + 2, range(split, height), columns

    def parts(self, shape: Sequence[int]) -> Iterator[tuple[Any, Place]]:
        """Gives an index into the array, and where those elements lie."""
        height, width, depth = shape
        size, has_bricks = self.dtype.itemsize, self.field("has_bricks")
        lanes = BRICK if has_bricks else depth
        strides = [self.address("stride_y"), self.address("stride_x"),
                   self.address("stride_c") if has_bricks else 0, size]
        bricks, rest = divmod(depth, lanes)
        for tile, rows, columns in self.tiles(height, width):
            base = self.address(f"base{tile}")
            if base % (BRICK if has_bricks else size):
                raise Fault(f"the address {base:,} of its {self.name.upper()} "
                            "is not aligned")
            for first, count, used in [(0, bricks, lanes), (bricks, 1, rest)]:
                if count and used:
                    yield numpy.s_[
                        :, rows.start:rows.stop, columns.start:columns.stop,
                        first * lanes:first * lanes + count * used
                    ], Place(base + first * strides[2],
                             (len(rows), len(columns), count, used), strides,
                             self.dtype)

    def read_stored(self, shape: Sequence[int], dtype: Any) -> Array:
        if self.is_chained:
            values = self.state.chained.get(self.field("region"))
            if values is None or values.shape[1:] != tuple(shape):
                raise Fault("it reads a chaining buffer that does not hold "
                            f"its {self.name.upper()}")
            return values.astype(self.dtype).astype(dtype)
        region = self.state.region(self.name)
        # Each part is checked before memory is spent on it.
        parts = [(index, region.read(place))
                 for index, place in self.parts(shape)]
        values = numpy.empty((self.state.samples, *shape), dtype)
        for index, part in parts:
            values[index] = part.reshape(*part.shape[:3], -1)
        return values

    def read(self, shape: Sequence[int], dtype: Any = "i8") -> Array:
        """Gives the values less their zero point."""
        values = self.read_stored(shape, dtype)
        if self.bits < 32 and self.zero_point:
            values -= self.zero_point
        return values

    def read_scalar(self) -> Array:
        value = numpy.full((1, 1, 1, 1), self.registers["scalar"])
        return value.astype(self.dtype).astype("i8") - (
            self.zero_point if self.bits < 32 else 0)

    def write(self, values: Array) -> None:
        if self.is_chained:
            self.state.chained[self.field("region")] = values.astype(
                self.dtype)
            return
        if axis := self.registers.flag("ofm_reverse"):
            values = numpy.flip(values, axis)
        order = TRANSPOSITIONS.get(self.registers.flag("ofm_transpose"))
        if not order:
            raise Fault("it has no valid transposition")
        values = values.transpose(0, *map(" yxc".index, order))
        region = self.state.region(self.name)
        for index, place in self.parts(values.shape[1:]):
            region.write(place, values[index].reshape(-1, *place.shape))
