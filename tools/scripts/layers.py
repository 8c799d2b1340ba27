"""The layers of a quantized network, spelled as TFLite and ExecuTorch do."""

from dataclasses import dataclass, replace
from math import frexp, prod, sqrt
from random import Random
from typing import Optional, Sequence

import numpy

from function import Function, Shape, Value, spell_list

BITS = {"i8": 8, "i16": 16, "i32": 32}


class DoesNotFit(Exception):
    """A layer cannot take this tensor."""


def require(holds: object) -> None:
    if not holds:
        raise DoesNotFit


@dataclass(frozen=True)
class Tensor:
    value: Value
    zero: int = 0

    @property
    def shape(self) -> Shape:
        return self.value.shape

    @property
    def element(self) -> str:
        return self.value.element

    @property
    def rank(self) -> int:
        return len(self.shape)


def array(name: str, entries: Sequence[int], element: str = "i64") -> str:
    return f"{name} = array<{element}: {spell_list(entries)}>"


def put(shape: Sequence[int], axis: int, extent: int) -> Shape:
    return (*shape[:axis], extent, *shape[axis + 1:])


class Layers:
    def __init__(self, is_tflite: bool) -> None:
        """TFLite rounds twice. ExecuTorch rounds once, and has channels
        first."""
        self.function, self.is_tflite = Function(is_dynamic=False), is_tflite
        self.random = Random(0)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def numbers(self, entries: Sequence[int], element: str) -> Value:
        return self.function.constant(
            f"[{spell_list(entries)}]", (len(entries),), element
        )

    def noise(self, shape: Shape, element: str, bound: int) -> Value:
        values = numpy.random.default_rng(
            self.random.getrandbits(32)
        ).integers(-bound, bound + 1, shape, f"i{BITS[element] // 8}")
        return self.function.constant(
            f'"0x{values.tobytes().hex()}"', shape, element
        )

    def any_zero(self, element: str) -> int:
        if element != "i8":
            return 0
        return self.random.choice(
            [0, -128, *self.random.sample(range(-40, 40), 3)]
        )

    def zero_of(self, x: Tensor) -> Value:
        return self.numbers([x.zero], x.element)

    def op(
        self,
        name: str,
        x: Tensor,
        shape: Optional[Sequence[int]] = None,
        more: Sequence[Value] = (),
        attributes: str = "",
        element: Optional[str] = None,
    ) -> Tensor:
        shape = x.shape if shape is None else shape
        require(min(shape, default=1) > 0)
        return Tensor(
            self.function.op(
                name, [x.value, *more], shape, element or x.element, attributes
            ),
            0 if element else x.zero,
        )

    def rescale(
        self, x: Tensor, scales: Sequence[float], element: str, zero: int = 0
    ) -> Tensor:
        bits = 15 if x.element == "i48" else 31
        fractions = [frexp(each) for each in scales]
        rounds_twice = self.is_tflite and bits == 31
        return replace(
            self.op(
                "rescale",
                x,
                None,
                [
                    self.numbers(
                        [int(each * 2**bits) for each, _ in fractions],
                        f"i{bits + 1}",
                    ),
                    self.numbers(
                        [bits - power for _, power in fractions], "i8"
                    ),
                    self.zero_of(x),
                    self.numbers([zero], element),
                ],
                f"scale32 = {str(bits == 31).lower()}, "
                f"per_channel = {str(len(scales) > 1).lower()}, "
                "rounding_mode = "
                f"{'DOUBLE' if rounds_twice else 'SINGLE'}_ROUND, "
                "input_unsigned = false, output_unsigned = false",
                element,
            ),
            zero=zero,
        )

    def widen(self, x: Tensor, scale: float = 1) -> Tensor:
        return self.rescale(x, [scale], "i32")

    def narrow(
        self, x: Tensor, scale: float, element: str, may_vary: bool = False
    ) -> Tensor:
        count = x.shape[-1] if may_vary and self.chance(0.6) else 1
        return self.rescale(
            x,
            [scale * self.random.uniform(0.6, 1.2) for _ in range(count)],
            element,
            self.any_zero(element),
        )

    def reshape(self, x: Tensor, shape: Sequence[int]) -> Tensor:
        return self.op("reshape", x, shape, [self.function.shape(shape)])

    def transpose(self, x: Tensor, order: Sequence[int]) -> Tensor:
        return self.op(
            "transpose",
            x,
            [x.shape[axis] for axis in order],
            attributes=array("perms", order, "i32"),
        )

    def slice(
        self, x: Tensor, start: Sequence[int], size: Sequence[int]
    ) -> Tensor:
        return self.op(
            "slice",
            x,
            size,
            [self.function.shape(start), self.function.shape(size)],
        )

    def part(self, x: Tensor, axis: int, start: int, size: int) -> Tensor:
        return self.slice(
            x, put([0] * x.rank, axis, start), put(x.shape, axis, size)
        )

    def concat(self, parts: Sequence[Tensor], axis: int) -> Tensor:
        extent = sum(each.shape[axis] for each in parts)
        return self.op(
            "concat",
            parts[0],
            put(parts[0].shape, axis, extent),
            [each.value for each in parts[1:]],
            f"axis = {axis} : i32",
        )

    def reduce(self, name: str, x: Tensor, axis: int) -> Tensor:
        return self.op(
            name, x, put(x.shape, axis, 1), attributes=f"axis = {axis} : i32"
        )

    def to_image(self, x: Tensor) -> Tensor:
        """Gives it four axes, with the channels last."""
        require(x.rank in (3, 4))
        if x.rank == 3:
            axis = self.random.choice([1, 2]) + (not self.is_tflite)
            x = self.reshape(x, (*x.shape[:axis], 1, *x.shape[axis:]))
        return x if self.is_tflite else self.transpose(x, [0, 2, 3, 1])

    def from_image(self, x: Tensor, like: Tensor) -> Tensor:
        x = x if self.is_tflite else self.transpose(x, [0, 3, 1, 2])
        if like.rank == 3 and 1 in x.shape[1:]:
            axis = x.shape.index(1, 1)
            return self.reshape(x, x.shape[:axis] + x.shape[axis + 1:])
        return x

    def window(
        self, x: Tensor, spans: Sequence[int], steps: Sequence[int]
    ) -> tuple[Tensor, list[int], list[int]]:
        """Gives `x` without what no window reads, the pads and the result's
        plane."""
        pads, plane, kind = [], [], self.random.random()
        for axis, span, step in zip((1, 2), spans, steps):
            before = (
                0
                if kind < 0.35
                else span // 2
                if kind < 0.7
                else (span - 1) // 2
            )
            after = 0 if kind < 0.35 else span // 2
            if kind > 0.92:  # A causal layer sees only the past.
                before, after = span - 1, 0
            count, spare = divmod(x.shape[axis] + before + after - span, step)
            require(count >= 0)
            if spare > after:
                x = self.part(x, axis, 0, x.shape[axis] - spare + after)
            pads += [before, max(after - spare, 0)]
            plane.append(count + 1)
        return x, pads, plane

    def layer(
        self,
        name: str,
        x: Tensor,
        kernel: Shape,
        shape: Sequence[int],
        attributes: str,
    ) -> Tensor:
        """A convolution of any kind, and its rescale."""
        sums = "i32" if x.element == "i8" else "i48"
        biases = [self.random.randint(-2000, 2000) for _ in range(shape[-1])]
        result = self.op(
            name,
            x,
            shape,
            [
                self.noise(kernel, "i8", 127),
                self.numbers(biases, sums),
                self.zero_of(x),
                self.numbers([0], "i8"),
            ],
            f"acc_type = {sums}, {attributes}",
            sums,
        )
        return self.narrow(
            result,
            1 / 100 / sqrt(prod(kernel) / shape[-1]),
            x.element,
            may_vary=True,
        )

    def convolve(
        self,
        x: Tensor,
        outputs: int,
        size: Sequence[int] = (1, 1),
        steps: Sequence[int] = (1, 1),
        dilations: Sequence[int] = (1, 1),
        is_depthwise: bool = False,
    ) -> Tensor:
        x, pads, plane = self.window(
            x,
            [(taps - 1) * gap + 1 for taps, gap in zip(size, dilations)],
            steps,
        )
        depth = x.shape[3]
        return self.layer(
            "depthwise_conv2d" if is_depthwise else "conv2d",
            x,
            (*size, depth, outputs // depth)
            if is_depthwise
            else (outputs, *size, depth),
            (x.shape[0], *plane, outputs),
            ", ".join(
                [
                    array("pad", pads),
                    array("stride", steps),
                    array("dilation", dilations),
                ]
            ),
        )
