"""The ops that slide a window over a feature map: convolutions and pools."""

from dataclasses import dataclass
from functools import reduce
from itertools import product
from typing import Any, Iterator

import numpy

from .activation import finish
from .errors import Fault, NotModelled
from .feature_maps import FeatureMap
from .memory import Array
from .scaling import rounding_of, scale, scale_by_registers
from .state import State
from .weight_order import Layer
from .weights import read_scales, read_weights

NO_UPSCALING, REPEATING, WITH_ZEROS = range(3)
FROM_ZERO, FROM_LAST_SUMS, FROM_IFM2 = range(3)
MAX, AVERAGE, SUM_OF_CHANNELS, SUM, NONE, MIN, ARGMAX_X, ARGMAX_Y = range(8)
#: The pixels of a U85's microblock, by its code.
MICROBLOCK_AREAS = [1, 2, 4, 4, 8, 16]


@dataclass(frozen=True)
class Axis:
    outputs: int
    #: The pixels from the first tap to the last.
    span: int
    step: int
    dilation: int
    before: int
    after: int

    @property
    def taps(self) -> int:
        return (self.span - 1) // self.dilation + 1

    @property
    def padded(self) -> int:
        return (self.outputs - 1) * self.step + self.span

    @property
    def inputs(self) -> int:
        """No register has the input's extent. It follows from the others."""
        return max(self.padded - self.before - self.after, 0)

    def under_tap(self, tap: int) -> slice:
        first = tap * self.dilation
        return slice(first, first + self.padded - self.span + 1, self.step)


class Window:
    def __init__(self, state: State) -> None:
        registers = state.registers
        self.state = state
        self.y, self.x = (
            Axis(outputs, registers[f"kernel_{extent}_m1"] + 1,
                 registers[f"step_{axis}_low"] + 1 +
                 2 * registers[f"step_{axis}_high"],
                 registers[f"dilation_{axis}_m1"] + 1,
                 registers[f"pad_{before}"], registers[f"pad_{after}"])
            for outputs, (axis, extent, before, after) in zip(
                state.output_shape, [("y", "height", "top", "bottom"),
                                     ("x", "width", "left", "right")]))

    @property
    def is_padded(self) -> bool:
        return any(axis.before or axis.after for axis in (self.y, self.x))

    def pad(self, values: Array, fill: int) -> Array:
        if not self.is_padded:
            return values
        y, x = self.y, self.x
        padded = numpy.full((len(values), y.padded, x.padded, values.shape[3]),
                            fill, values.dtype)
        padded[:, y.before:y.before + y.inputs,
               x.before:x.before + x.inputs] = values
        return padded

    def read(self, depth: int, dtype: Any, fill: int = 0) -> Array:
        """Gives the input, upscaled and padded."""
        mode = self.state.registers["ifm_upscale"]
        height, width = self.y.inputs, self.x.inputs
        ifm = FeatureMap(self.state, "ifm")
        if not height or not width:
            values = numpy.zeros((self.state.samples, height, width, depth),
                                 dtype)
        elif mode == NO_UPSCALING:
            values = ifm.read((height, width, depth), dtype)
        else:
            small = ifm.read(((height + 1) // 2, (width + 1) // 2, depth),
                             dtype)
            values = small.repeat(2, 1).repeat(2, 2)[:, :height, :width]
            if mode == WITH_ZEROS:
                values[:, 1::2] = values[:, :, 1::2] = 0
        return self.pad(values, fill)

    def under_taps(self, padded: Array) -> Iterator[tuple[int, int, Array]]:
        """Gives each tap, with the input that it meets at each output."""
        for y, x in product(range(self.y.taps), range(self.x.taps)):
            yield y, x, padded[:, self.y.under_tap(y), self.x.under_tap(x)]

    def fold(self, function: Any, padded: Array) -> Array:
        """Combines each window's values, along one axis and then the other."""
        rows = reduce(function, (padded[:, self.y.under_tap(tap)]
                                 for tap in range(self.y.taps)))
        return reduce(function, (rows[:, :, self.x.under_tap(tap)]
                                 for tap in range(self.x.taps)))


def describe_layer(state: State, window: Window, is_depthwise: bool) -> Layer:
    registers, npu = state.registers, state.npu
    if registers["has_small_subkernels"]:
        raise NotModelled("kernels in parts of 4x4")
    if not npu.is_u85:
        microblock_depth = 4 if npu.macs == 32 else 8
    elif registers["microblock"] < len(MICROBLOCK_AREAS):
        microblock_depth = (
            npu.macs // 8 // MICROBLOCK_AREAS[registers["microblock"]])
    else:
        raise Fault("it has no valid microblock")
    return Layer(
        npu, state.output_shape[2], window.y.taps, window.x.taps,
        1 if is_depthwise else registers["ifm_depth_m1"] + 1, is_depthwise,
        bool(registers["is_kernel_first"]) and not is_depthwise,
        FeatureMap(state, "ifm").bits == 16, (window.y.step, window.x.step),
        (window.y.dilation, window.x.dilation),
        registers["block_depth_m1"] + 1, microblock_depth,
        bool(registers.flag("weights_are_sparse")))


def accumulate(state: State, sums: Array, combine: Any = numpy.add) -> bool:
    """Keeps the sums, and says whether the op has an output."""
    source = state.registers.flag("acc_input")
    if source == FROM_IFM2:
        sums = combine(sums,
                       FeatureMap(state, "ifm2").read(state.output_shape))
    elif source == FROM_LAST_SUMS:
        if state.sums is None or state.sums.shape[1:] != state.output_shape:
            raise Fault("it adds to sums that no op has left")
        sums = combine(sums, state.sums)
    state.sums = sums
    return not state.registers.flag("acc_has_no_output")


def scale_sums(state: State, sums: Array) -> Array:
    if state.registers["ofm_has_global_scale"]:
        return scale_by_registers(state, "ofm", sums)
    bias, multiplier, shift = read_scales(state)
    return scale(sums + bias, multiplier, shift, rounding_of(state, "ofm"),
                 state.registers.flag("ofm_early_bits"))


def convolve(state: State, is_depthwise: bool) -> None:
    window = Window(state)
    layer = describe_layer(state, window, is_depthwise)
    weights = read_weights(state, layer)
    # Floats are much faster here, and exact while no sum passes their
    # precision.
    largest = (int(abs(weights).sum((1, 2, 3)).max()) <<
               FeatureMap(state, "ifm").bits + 1)
    dtype = "f4" if largest < 2**24 else "f8"
    weights = weights.astype(dtype)
    padded = window.read(layer.outputs if is_depthwise else layer.inputs,
                         dtype)
    sums = numpy.zeros((state.samples, *state.output_shape), dtype)
    for y, x, values in window.under_taps(padded):
        if is_depthwise:
            sums += values * weights[:, y, x, 0]
        else:
            sums += (values.reshape(-1, layer.inputs) @
                     weights[:, y, x].T).reshape(sums.shape)
    if accumulate(state, sums.astype("i8")):
        finish(state, scale_sums(state, state.sums))


def multiply_matrices(state: State) -> None:
    """A U85's convolution whose weights are IFM2, one pixel for each
    output."""
    window = Window(state)
    if window.y.span > 1 or window.x.span > 1:
        raise NotModelled("weights from a feature map, for a kernel past 1x1")
    depth = state.registers["ifm_depth_m1"] + 1
    weights = FeatureMap(state, "ifm2").read((1, state.output_shape[2], depth),
                                             "f8")
    [(_, _, values)] = window.under_taps(window.read(depth, "f8"))
    if accumulate(state, (values @ weights.swapaxes(2, 3)).astype("i8")):
        finish(state, scale_sums(state, state.sums))


def average(window: Window, depth: int) -> Array:
    """The padding does not count, and ties go away from zero."""
    sums = window.fold(numpy.add, window.read(depth, "i8"))
    counts = window.fold(numpy.add, window.pad(
        numpy.ones((1, window.y.inputs, window.x.inputs, 1), "i8"), 0))
    if not counts.all():
        raise NotModelled("an average of nothing but padding")
    return numpy.sign(sums) * ((2 * abs(sums) + counts) // (2 * counts))


def first_maximum(window: Window, depth: int) -> Array:
    """Gives its tap in the bits from 16 on, and its value below them."""
    taps = numpy.stack([values for _, _, values in window.under_taps(
        window.read(depth, "i8", -2**62))])
    return taps.argmax(0) << 16 | taps.max(0) & 0xFFFF


def pooled(state: State, mode: int) -> Array:
    window, depth = Window(state), state.output_shape[2]
    if mode == MAX:
        return window.fold(numpy.maximum, window.read(depth, "i8", -2**62))
    if mode == MIN:
        return window.fold(numpy.minimum, window.read(depth, "i8", 2**62))
    if mode == SUM_OF_CHANNELS:
        values = window.read(state.registers["ifm_depth_m1"] + 1, "i8")
        return window.fold(numpy.add, values).sum(3, keepdims=True)
    if mode in (ARGMAX_X, ARGMAX_Y):
        return first_maximum(window, depth)
    if mode == NONE:
        return numpy.zeros((1, 1, 1, 1), "i8")
    # Without padding, a U55 leaves the division to the output's scale.
    if mode == AVERAGE and (state.npu.is_u85 or window.is_padded):
        return average(window, depth)
    return window.fold(numpy.add, window.read(depth, "i8"))


def pool(state: State, mode: int) -> None:
    if not state.npu.is_u85 and mode > SUM_OF_CHANNELS:
        raise Fault("it has no valid kind of pool")
    combine = {MAX: numpy.maximum, MIN: numpy.minimum}.get(mode, numpy.add)
    if not accumulate(state, pooled(state, mode), combine):
        return
    is_final = not state.npu.is_u85 and (
        mode == MAX or mode == AVERAGE and Window(state).is_padded)
    finish(state, state.sums if is_final else scale_sums(state, state.sums))
