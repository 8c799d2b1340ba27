"""The ops that take each element by itself."""

from typing import Any, Callable, Optional

import numpy

from .activation import finish
from .errors import Fault, NotModelled
from .feature_maps import FeatureMap
from .memory import Array
from .scaling import rounding_of, scale, scale_by_registers
from .state import State

(MUL, ADD, SUB, MIN, MAX, LEAKY_RELU, ABS, CLZ, SHR, SHL, LSR, DIV) = range(12)
EQUAL, UNEQUAL, AT_LEAST, GREATER = range(16, 20)
AND, OR, XOR, NOT, AND_NOT = 33, 34, 35, 36, 42
UNARY = LEAKY_RELU, ABS, CLZ, NOT
#: A U55's add scales both operands by 16 bits, or one of them by 32.
SCALES_BOTH, SCALES_FIRST = 0, 1

#: True has all its bits set.
PLAIN: dict[int, Callable[[Array, Array], Array]] = {
    MUL: numpy.multiply, ADD: numpy.add, SUB: numpy.subtract,
    MIN: numpy.minimum, MAX: numpy.maximum, ABS: lambda a, _: abs(a),
    CLZ: lambda a, _: 32 - numpy.frexp(a & 0xFFFFFFFF)[1].astype("i8"),
    EQUAL: lambda a, b: -1 * (a == b), UNEQUAL: lambda a, b: -1 * (a != b),
    AT_LEAST: lambda a, b: -1 * (a >= b), GREATER: lambda a, b: -1 * (a > b),
    AND: numpy.bitwise_and, OR: numpy.bitwise_or, XOR: numpy.bitwise_xor,
    NOT: lambda a, _: ~a, AND_NOT: lambda a, b: a & ~b}


def read_operand(state: State, name: str) -> Array:
    operand = FeatureMap(state, name)
    if state.registers.flag(f"{name}_is_scalar"):
        return operand.read_scalar()
    broadcast = state.registers.flag(f"{name}_broadcast")
    return operand.read([1 if broadcast >> axis & 1 else extent
                         for axis, extent in enumerate(state.output_shape)])


def shift_or_divide(state: State, mode: int, a: Array, b: Array) -> Array:
    if mode == DIV:
        if not b.all():
            raise NotModelled("a division by zero")
        return numpy.sign(a) * numpy.sign(b) * (abs(a) // abs(b))
    if b.min() < 0 or b.max() > (31 if mode == SHL else 63):
        raise NotModelled("a shift by more bits than there are")
    if mode == SHL:
        return a << b
    if mode == LSR:
        return (a & (1 << FeatureMap(state, "ifm").bits) - 1) >> b
    return scale(a, 1, b, rounding_of(state, "ofm"))


def scale_addends_on_u55(state: State, a: Array, b: Array) -> tuple[Any, Any]:
    registers = state.registers
    if registers["scaled_operand"] == SCALES_BOTH:
        return (a * (registers["opa_multiplier"] & 0xFFFF),
                b * registers["opb_multiplier"])
    # As in TFLite, both are shifted left, and the larger scale is one half.
    shift = 20 if FeatureMap(state, "ifm").bits == 8 else 15

    def scaled(values: Array) -> Array:
        return scale(values,
                     registers["opa_multiplier"], registers["opa_shift"],
                     rounding_of(state, "ifm"), early_bits=shift)

    if registers["scaled_operand"] == SCALES_FIRST:
        return scaled(a), b << shift - 1
    return a << shift - 1, scaled(b)


def shift_by_registers(state: State, values: Array) -> Array:
    """With 32 bits there is no room to multiply."""
    return scale(values, 1, state.registers["ofm_shift"],
                 rounding_of(state, "ofm"))


def on_u55(state: State, mode: int, a: Array, b: Optional[Array]) -> Array:
    if mode > SHL:
        raise Fault("it has no valid elementwise op")
    if b is not None and state.registers["ifm2_is_first"]:
        a, b = b, a
    is_wide = 32 in (FeatureMap(state, name).bits for name in ("ifm", "ofm"))
    if mode in (SHR, SHL):
        return shift_or_divide(state, mode, a, b)
    if mode == LEAKY_RELU:
        return numpy.where(a < 0, scale_by_registers(state, "ofm", a), a)
    if mode in (ADD, SUB) and not is_wide:
        a, b = scale_addends_on_u55(state, a, b)
    values = PLAIN[mode](a, b)
    if mode in (MIN, MAX, CLZ):
        return values
    if is_wide:
        return shift_by_registers(state, values)
    return scale_by_registers(state, "ofm", values)


def on_u85(state: State, mode: int, a: Array, b: Optional[Array]) -> Array:
    is_wide = FeatureMap(state, "ifm").bits == 32
    if mode == LEAKY_RELU:
        return scale_by_registers(state, "ofm", numpy.where(
            a < 0, scale_by_registers(state, "ifm2", a),
            scale_by_registers(state, "ifm", a)))
    if mode not in (MUL, DIV) and not is_wide:
        a = scale_by_registers(state, "ifm", a)
        b = None if b is None else scale_by_registers(state, "ifm2", b)
    if mode in (SHR, SHL, LSR, DIV):
        return shift_or_divide(state, mode, a, b)
    if mode not in PLAIN:
        raise Fault("it has no valid elementwise op")
    if mode == MUL and is_wide:
        return shift_by_registers(state, a * b)
    return scale_by_registers(state, "ofm", PLAIN[mode](a, b))


def elementwise(state: State, mode: int) -> None:
    a = read_operand(state, "ifm")
    b = None if mode in UNARY else read_operand(state, "ifm2")
    finish(state, (on_u85 if state.npu.is_u85 else on_u55)(state, mode, a, b))
