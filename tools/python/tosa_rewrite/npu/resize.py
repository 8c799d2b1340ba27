"""A U85's resize, which follows TOSA's."""

import numpy

from .activation import finish
from .errors import NotModelled
from .feature_maps import FeatureMap
from .memory import Array
from .registers import as_signed
from .scaling import scale_by_registers
from .state import State

BILINEAR, NEAREST = 0, 2


def resize_axis(state: State, values: Array, name: str, mode: int) -> Array:
    def field(ending: str) -> int:
        return state.registers[f"resize_{name}_{ending}"]

    axis, numerator = " yx".index(name), field("numerator_m1") + 1
    step = field("step") * numerator + field("step_rest")
    pixel, rest = numpy.divmod(
        numpy.arange(state.output_shape[axis - 1]) * step +
        as_signed(field("offset"), 12), numerator)
    if mode == NEAREST:
        return values.take(pixel + (2 * rest >= numerator), axis, mode="clip")
    rest = rest.reshape(-1, *[1] * (3 - axis))
    return (values.take(pixel, axis, mode="clip") * (numerator - rest) +
            values.take(pixel + 1, axis, mode="clip") * rest)


def resize(state: State, mode: int) -> None:
    if mode not in (BILINEAR, NEAREST):
        raise NotModelled(f"the kind {mode} of resize")
    # The registers of the kernel hold the extents of the input.
    values = FeatureMap(state, "ifm").read((
        state.registers["kernel_height_m1"] + 1,
        state.registers["kernel_width_m1"] + 1, state.output_shape[2]))
    for name in "yx":
        values = resize_axis(state, values, name, mode)
    finish(state, scale_by_registers(state, "ofm", values << 16))
