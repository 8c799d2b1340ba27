"""Multiplies by a fraction, in each way of rounding that the NPUs have."""

from enum import Enum
from typing import Union

import numpy

from .errors import Fault
from .memory import Array
from .state import State


class Rounding(Enum):
    """The values are the codes of a U85."""

    #: To nearest, after a first rounding at bit 31. Both go away from zero.
    DOUBLE = 0
    #: To nearest, with ties going up.
    NATURAL = 1
    #: The same as DOUBLE, but both go up.
    DOUBLE_UP = 2
    #: To nearest, with ties going away from zero.
    SYMMETRIC = 3
    TOWARD_ZERO = 4
    DOWN = 5


U55_ROUNDINGS = [Rounding.DOUBLE, Rounding.TOWARD_ZERO, Rounding.NATURAL]


def rounding_of(state: State, name: str) -> Rounding:
    modes = list(Rounding) if state.npu.is_u85 else U55_ROUNDINGS
    code = state.registers[f"{name}_rounding"]
    if code >= len(modes):
        raise Fault("it has no valid way of rounding")
    return modes[code]


def scale(values: Array, multiplier: Union[int, Array],
          shift: Union[int, Array], rounding: Rounding,
          early_bits: int = 0) -> Array:
    """Gives `values * multiplier / 2**shift`.

    The first of two roundings comes `early_bits` below bit 31.
    """
    if isinstance(shift, int) and shift == 0:
        return values if multiplier == 1 else values * multiplier
    shift = numpy.asarray(shift, "i8")
    half = numpy.where(shift > 0, 1 << numpy.maximum(shift - 1, 0), 0)
    nudge = (shift > 31 - early_bits) * (1 << 30 >> early_bits)
    # What is added before the shift, to a value of each sign.
    positive, negative = {
        Rounding.DOUBLE: (half + nudge, half - nudge),
        Rounding.NATURAL: (half, half),
        Rounding.DOUBLE_UP: (half + nudge, half + nudge),
        Rounding.SYMMETRIC: (half, half - (shift > 0)),
        Rounding.TOWARD_ZERO: (0 * half, 2 * half - (shift > 0)),
        Rounding.DOWN: (0 * half, 0 * half)}[rounding]
    products = values * multiplier
    if (positive != negative).any():
        products = products + (products >> 63 & negative - positive)
    return (products + positive) >> shift


def scale_by_registers(state: State, name: str, values: Array) -> Array:
    registers = state.registers
    return scale(values, registers[f"{name}_multiplier"],
                 registers[f"{name}_shift"], rounding_of(state, name),
                 registers.flag(f"{name}_early_bits"))
