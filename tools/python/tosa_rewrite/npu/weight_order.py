"""The order in which an NPU reads the weights of a layer.

It works on a block of output channels, a block of input channels and a part of
the kernel at a time. Each such step is padded with zeros to whole microblocks.
An order is an array with an entry for each weight in a stream: its position in
the flat array of [output, y, x, input], or -1 for padding.
"""

from dataclasses import dataclass
from itertools import product
from typing import Iterator, Sequence

import numpy

from .memory import Array
from .stream import Npu

NO_TAP = -1
#: A U85's decoders take turns after this many output channels.
TURN = 4


def round_up(count: int, unit: int) -> int:
    return count + -count % unit


def grid(start: int, stop: int, unit: int) -> Array:
    """The channels from `start`, as rows of `unit`. The last row is whole."""
    return numpy.arange(start, start + round_up(stop - start, unit)).reshape(
        -1, unit)


@dataclass(frozen=True)
class Layer:
    npu: Npu
    outputs: int
    height: int
    width: int
    #: A depthwise layer has one.
    inputs: int
    is_depthwise: bool
    is_kernel_first: bool
    has_wide_input: bool
    #: These three are for y and x.
    steps: tuple[int, int]
    dilations: tuple[int, int]
    block_depth: int
    microblock_depth: int
    is_sparse: bool

    def subkernels(self) -> tuple[list[range], list[range]]:
        """The rows and the columns of parts that span at most 8 pixels."""
        rows, columns = (
            [range(extent)[at:at + 8 // dilation]
             for at in range(0, extent, 8 // dilation)]
            for extent, dilation in zip((self.height, self.width),
                                        self.dilations))
        return rows, columns

    def positions(self, outputs: Array, taps: Sequence[int],
                  inputs: Array) -> Array:
        """`outputs` is [microblock, lane], and `inputs` [outer, inner, lane].

        The stream runs over the outer inputs, the microblocks, the taps, the
        inner inputs, the output lanes and the input lanes, the last fastest.
        """
        output = outputs[None, :, None, None, :, None]
        tap = numpy.array(taps)[None, None, :, None, None, None]
        channel = inputs[:, None, None, :, None, :]
        return numpy.where(
            (output < self.outputs) & (tap != NO_TAP) &
            (channel < self.inputs),
            (output * self.height * self.width + tap) * self.inputs + channel,
            -1).ravel()


def padded(taps: list[int], unit: int) -> list[int]:
    return taps + [NO_TAP] * (-len(taps) % unit)


def u55_steps(layer: Layer, core: int) -> Iterator[Array]:
    """The cores of a U65 take the output channels in turn."""
    cores = layer.npu.decoders
    own_outputs = len(range(core, layer.outputs, cores))
    block = len(range(core, layer.block_depth, cores))
    depth = 16 if layer.is_kernel_first or layer.has_wide_input else 32
    tap_unit = (4 if layer.is_depthwise else 1 if not layer.is_kernel_first
                else 2 if layer.has_wide_input else 4)
    for first, start, rows, columns in product(
            range(0, own_outputs, max(block, 1)),
            range(0, layer.inputs, depth), *layer.subkernels()):
        outputs = grid(first, min(first + block, own_outputs),
                       layer.microblock_depth) * cores + core
        if layer.is_depthwise:
            inputs = grid(0, 1, 1)[None]
        elif layer.is_kernel_first:
            inputs = grid(start, min(start + depth, layer.inputs), 8)[:, None]
        else:
            inputs = grid(start, start + depth, 8)[None]
        taps = [y * layer.width + x for y in rows for x in columns]
        yield layer.positions(outputs, padded(taps, tap_unit), inputs)


def u85_input_depths(layer: Layer) -> tuple[int, int, int]:
    """The input channels of a block, of a microblock, and of one lane."""
    if layer.is_depthwise:
        return 1, 1, 1
    lanes = 16 if layer.is_sparse else 8
    if layer.is_kernel_first:
        return 16, (8 if layer.has_wide_input and not layer.is_sparse
                    else 16), lanes
    if layer.is_sparse:
        depth = 64 if layer.has_wide_input else 128
    else:
        is_small = layer.npu.macs <= 256 and layer.microblock_depth == 16
        depth = 32 if is_small else 64
    return depth, depth, lanes


def u85_tap_unit(layer: Layer) -> int:
    if layer.is_depthwise:
        return 10
    if layer.is_kernel_first:
        return 10 if layer.has_wide_input or layer.is_sparse else 5
    return 1


def u85_taps(layer: Layer, rows: range, columns: range) -> list[int]:
    """Each phase of the stride is walked by itself, to and fro."""
    step_y, step_x = (layer.steps if layer.is_depthwise or
                      layer.is_kernel_first else (1, 1))
    unit = u85_tap_unit(layer)
    taps = padded([
        y * layer.width + x
        for phase_y, phase_x in product(range(step_y), range(step_x))
        for turn, y in enumerate(rows[phase_y::step_y])
        for x in columns[phase_x::step_x][::-1 if turn % 2 else 1]], unit)
    if not layer.is_depthwise:
        return taps
    macs = layer.npu.macs
    gap = (0 if macs <= 256 and not layer.has_wide_input else
           2 if macs <= 512 else 6)
    return [tap for at in range(0, len(taps), unit)
            for tap in taps[at:at + unit] + [NO_TAP] * gap]


def u85_steps(layer: Layer, decoder: int) -> Iterator[Array]:
    depth, microblock, lanes = u85_input_depths(layer)
    all_rows, all_columns = layer.subkernels()
    starts = range(0, layer.inputs, depth)
    for first in range(0, layer.outputs, layer.block_depth):
        outputs = grid(first, min(first + layer.block_depth, layer.outputs),
                       layer.microblock_depth)
        outputs = outputs.reshape(len(outputs), -1, layer.npu.decoders, TURN)[
            :, :, decoder].reshape(len(outputs), -1)
        for start, columns, rows in product(starts, all_columns, all_rows):
            inputs = grid(start, min(start + depth, layer.inputs), microblock)
            yield layer.positions(outputs, u85_taps(layer, rows, columns),
                                  inputs.reshape(len(inputs), -1, lanes))
        # The next block starts with the inputs that the NPU still holds.
        starts = starts[::-1]


def order_of(layer: Layer, decoder: int) -> Array:
    steps = u85_steps if layer.npu.is_u85 else u55_steps
    return numpy.concatenate([numpy.empty(0, int), *steps(layer, decoder)])


def fast_order_of(layer: Layer) -> Array:
    """A U85's fast format has one stream, in which the decoders take turns."""
    decoders = layer.npu.decoders
    turn = (layer.microblock_depth * u85_input_depths(layer)[1] *
            u85_tap_unit(layer) // decoders)
    return numpy.stack([order_of(layer, each).reshape(-1, turn)
                        for each in range(decoders)], 1).ravel()
