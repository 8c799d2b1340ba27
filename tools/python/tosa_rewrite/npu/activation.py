"""The end of each op: the zero point, clipping, a table, and the store."""

from functools import lru_cache

import numpy

from .errors import Fault, NotModelled
from .feature_maps import FeatureMap
from .memory import Array
from .registers import as_signed
from .state import State

U55_TANH, U55_SIGMOID, U55_FIRST_TABLE = 3, 4, 16
U85_TANH, U85_SIGMOID = 10, 11
#: The type that a U55 clips to, where it is not that of the output.
U55_CLIP_RANGES = {2: "u1", 3: "i1", 5: "i2"}
#: The types that a U85's table maps from and to.
U85_TABLES = {1: ("u1", "u1"), 4: ("i1", "i1"), 5: ("i1", "i2"),
              7: ("i1", "i4"), 8: ("i2", "i2"), 9: ("i2", "i4")}


def clip_to_registers(state: State, values: Array, dtype: str) -> Array:
    limits = numpy.iinfo(dtype)
    low, high = (state.registers[f"activation_{end}"]
                 for end in ("min", "max"))
    if limits.min < 0:
        low, high = as_signed(low, 16), as_signed(high, 16)
    if low > high:
        raise NotModelled("an activation whose bounds cross")
    return values.clip(max(low, limits.min), min(high, limits.max))


def read_table(state: State, address: int, dtype: str, count: int) -> Array:
    size = count * numpy.dtype(dtype).itemsize
    return numpy.frombuffer(state.tables.read_constant(address, size),
                            dtype).astype("i8")


def look_up(state: State, values: Array, source: str, target: str,
            address: int) -> Array:
    """A table of 16 bits has a base and a slope for each 128 inputs."""
    values = values.astype(source).astype("i8") - numpy.iinfo(source).min
    if numpy.dtype(source).itemsize == 1:
        return read_table(state, address, target, 256)[values]
    bases, slopes = read_table(state, address, "i2", 1024).reshape(-1, 2).T
    fine = (bases[values >> 7] << 7) + slopes[values >> 7] * (values & 127)
    return fine if target == "i4" else (fine + 64 >> 7).clip(-32768, 32767)


@lru_cache(maxsize=None)
def built_in_sigmoid() -> Array:
    """65536 * sigmoid(i / 24), moved so that chords straddle the curve."""
    sigmoid = 1 / (1 + numpy.exp(-numpy.arange(255) / 24))
    curvature = sigmoid * (1 - sigmoid) * (1 - 2 * sigmoid) / 24**2
    return numpy.append(numpy.rint(65536 * (sigmoid - curvature / 16)),
                        65535).astype("i8")


def follow_sigmoid(values: Array, table: Array, is_tanh: bool) -> Array:
    """Both functions take steps of 1/12288, and give steps of 1/32768."""
    bits = 8 if is_tanh else 9
    step, rest = numpy.divmod(abs(values), 1 << bits)
    at = numpy.minimum(step, 254)
    height = numpy.where(
        step < 255, (table[at] << bits) + rest * (table[at + 1] - table[at]),
        0xFFFF << 8 if is_tanh else 0x7FFF << 10)
    if is_tanh:  # tanh(x) is 2 * sigmoid(2 * x) - 1.
        return numpy.sign(values) * (height - (1 << 23) + 128 >> 8)
    result = height + 512 >> 10
    return numpy.where(values >= 0, result, 32768 - result)


def activate_on_u55(state: State, ofm: FeatureMap, values: Array) -> Array:
    function = state.registers["activation"]
    own_type = ofm.dtype.str[1:]
    clip_type = U55_CLIP_RANGES.get(state.registers["clip_range"], own_type)
    if function in (U55_TANH, U55_SIGMOID):
        if own_type != "i2":
            raise NotModelled("the built-in tanh and sigmoid, but for int16")
        values = follow_sigmoid(values, built_in_sigmoid(),
                                function == U55_TANH)
    elif 0 < function < U55_FIRST_TABLE:
        raise Fault("it has no valid activation")
    if numpy.dtype(clip_type).itemsize > 2:
        # Neither the zero point nor the bounds apply to 32 bits.
        values = values.clip(-2**31, 2**31 - 1)
    else:
        values = clip_to_registers(state, values + ofm.zero_point, clip_type)
    if function >= U55_FIRST_TABLE:
        return look_up(state, values, clip_type, own_type,
                       (function - U55_FIRST_TABLE) * 256)
    if state.npu.macs <= 64:
        state.tables.forget()  # The smallest U55s keep their sums there.
    return values


def activate_on_u85(state: State, ofm: FeatureMap, values: Array) -> Array:
    function = state.registers["activation"]
    source, target = U85_TABLES.get(function, (ofm.dtype.str[1:], ""))
    if function in (U85_TANH, U85_SIGMOID):
        upper_half = read_table(state, 1024, "i2", 512)[::2]
        values = follow_sigmoid(values, upper_half + 32768,
                                function == U85_TANH)
    elif function and not target:
        raise Fault("it has no valid activation")
    values = values + ofm.zero_point
    if not state.registers["is_unclipped"]:
        values = clip_to_registers(state, values, source)
    if not target:
        return values
    size = 2048 if source == "i2" else 256 * numpy.dtype(target).itemsize
    return look_up(state, values, source, target,
                   state.registers["table"] * size)


def finish(state: State, scaled: Array) -> None:
    ofm = FeatureMap(state, "ofm")
    activate = activate_on_u85 if state.npu.is_u85 else activate_on_u55
    state.result = numpy.broadcast_to(activate(state, ofm, scaled),
                                      (state.samples, *state.output_shape))
    ofm.write(state.result)
