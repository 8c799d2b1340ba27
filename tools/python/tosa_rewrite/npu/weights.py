"""Unpacks the weights, the biases and the scales of a layer."""

from math import prod

import numpy

from .errors import Fault
from .isolation import may_end_process
from .memory import Array
from .state import State
from .weight_order import Layer, fast_order_of, order_of

FAST_HEADER = 32
RECORD = 10


def decode_standard(data: bytes) -> Array:
    from ethosu import mlw_codec
    with may_end_process(Fault("Vela cannot unpack the weights of a layer")):
        return numpy.array(mlw_codec.decode(bytearray(data)), "i2")


def decode_fast(data: bytes) -> Array:
    """A header says whether bytes follow, or indices into its palette."""
    header = int.from_bytes(data[:FAST_HEADER], "little")
    body = numpy.frombuffer(data[FAST_HEADER:], "u1")
    if header & 1:
        bias = (header >> 104 & 0xFF ^ 0x80) - 0x80
        return body.view("i1").astype("i2") - bias
    # An entry has its sign in the lowest of its nine bits.
    entries = numpy.array([header >> 112 + 9 * at & 0x1FF for at in range(16)])
    palette = numpy.where(entries & 1, -(entries >> 1), entries >> 1)
    bits = 2 if header & 2 else 4
    return palette[(body[:, None] >> numpy.arange(0, 8, bits)).ravel() &
                   (1 << bits) - 1]


def read_stream(state: State, kind: str, number: int) -> bytes:
    size = state.registers[f"{kind}{number}_length"]
    if not size:
        return b""
    return state.region(kind).read_constant(
        state.registers.address(f"{kind}{number}_base"), size)


def unpack(layer: Layer, streams: tuple[bytes, ...], is_fast: bool) -> Array:
    shape = layer.outputs, layer.height, layer.width, layer.inputs
    decoded = [decode_fast(each) if is_fast else
               decode_standard(each) if each else [] for each in streams]
    if prod(shape) > sum(map(len, decoded)):
        raise Fault("it has too few weights")
    # The spare last element takes the padding.
    weights = numpy.zeros(prod(shape) + 1, "i2")
    for number, values in enumerate(decoded):
        order = fast_order_of(layer) if is_fast else order_of(layer, number)
        # A fast stream is filled up to a multiple of 32 bytes.
        if not 0 <= len(values) - len(order) <= (127 if is_fast else 0):
            raise Fault(f"it reads {len(order):,} weights from a stream of "
                        f"{len(values):,}")
        weights[order] = values[:len(order)]
    return weights[:-1].reshape(shape)


def read_weights(state: State, layer: Layer) -> Array:
    """Gives an array of [output, y, x, input]."""
    is_fast = bool(state.registers.flag("weights_are_fast"))
    key = layer, tuple(
        read_stream(state, "weight", number)
        for number in range(1 if is_fast else state.npu.decoders)), is_fast
    if key not in state.unpacked:
        state.unpacked[key] = unpack(*key)
    return state.unpacked[key]


def little_endian(columns: Array) -> Array:
    return columns.astype("i8") @ (256 ** numpy.arange(columns.shape[1]))


def read_scales(state: State) -> tuple[Array, Array, Array]:
    """Gives the bias, the multiplier and the shift of each output channel."""
    depth = state.output_shape[2]
    streams = 1 if state.npu.is_u85 else state.npu.decoders
    records = numpy.empty((depth, RECORD), "u1")
    for number in range(min(streams, depth)):
        own = records[number::streams]
        data = read_stream(state, "scale", number)
        if len(data) < own.size:
            raise Fault("it has too few biases and scales")
        own[...] = numpy.frombuffer(data, "u1", own.size).reshape(own.shape)
    if not state.npu.is_u85:
        bias_end, multiplier_end = 5, 9
    else:
        bias_end, multiplier_end = 6 if state.registers["acc_format"] else 4, 8
    sign = 1 << 8 * bias_end - 1
    return ((little_endian(records[:, :bias_end]) ^ sign) - sign,
            little_endian(records[:, bias_end:multiplier_end]),
            records[:, multiplier_end].astype("i8") & 0x3F)
