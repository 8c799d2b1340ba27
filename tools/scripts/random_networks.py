"""Small random quantized networks, rich in what a compiler fuses."""

from contextlib import suppress
from dataclasses import dataclass, replace
from math import prod, sqrt
from random import Random
from typing import Optional, Sequence

from numpy import broadcast_shapes

from function import Shape
from layers import BITS, DoesNotFit, Layers, Tensor, array, put, require

MAX_ELEMENTS = 60_000
CHANNELS = [1, 2, 3, 4, 4, 8, 8, 8, 12, 16, 16, 24, 32, 40]
#: The methods of `Network` that add a step, and how often each is taken.
STEPS = {
    "conv": 6,
    "depthwise": 5,
    "grouped_conv": 1,
    "transposed_conv": 3,
    "linear": 2,
    "matmul": 3,
    "max_pool": 2,
    "average_pool": 2,
    "add": 5,
    "multiply": 3,
    "extreme": 1,
    "table": 2,
    "clamp": 2,
    "requantize": 2,
    "negate": 1,
    "cut": 7,
    "pad": 5,
    "join": 5,
    "regroup": 5,
    "permute": 4,
    "tile": 1,
    "reverse": 1,
    "reduce_extreme": 4,
    "mean": 4,
    "resize": 2,
    "pixel_shuffle": 1,
    "gather": 1,
    "select": 1,
    "halves": 4,
    "fork": 4,
    "outer": 1,
    "softmax": 1,
    "normalize": 1,
    "in_32_bits": 2,
    "cast": 1,
    "unbind": 3,
    "stack": 2,
}


@dataclass(frozen=True)
class Design:
    """Each step has a seed of its own, so that others can be left out."""

    seed: int
    steps: tuple[tuple[str, int], ...]
    #: Whether the ops that only a U85 has may occur.
    is_for_u85: bool

    @staticmethod
    def of(seed: int, is_for_u85: bool) -> "Design":
        random = Random(seed)
        names = random.choices(
            list(STEPS), list(STEPS.values()), k=random.randint(2, 8)
        )
        return Design(
            seed,
            tuple((name, random.getrandbits(32)) for name in names),
            is_for_u85,
        )

    def without(self, at: int) -> "Design":
        return replace(self, steps=self.steps[:at] + self.steps[at + 1:])

    def text(self) -> str:
        return Network(self).text()


class Network(Layers):
    def __init__(self, design: Design) -> None:
        random = Random(design.seed)
        super().__init__(is_tflite=random.random() < 0.5)
        self.design, self.random = design, random
        plane = [
            random.choice([1, 2, 3, 4, 5, 6, 8, 8, 9, 12, 16, 24])
            for _ in range(random.choice([1, 2, 2, 2, 2]))
        ]
        depth = [random.choice(CHANNELS)]
        shape = [
            1 + self.chance(0.07),
            *(plane + depth if self.is_tflite else depth + plane),
        ]
        self.tensors = [
            self.input(tuple(shape), "i16" if self.chance(0.1) else "i8")
        ]

    def text(self) -> str:
        results = []
        for name, seed in self.design.steps:
            self.random = Random(seed)
            x, is_result = self.tensors[-1], self.chance(0.06)
            if self.chance(0.1):
                results.append(x)
                x = self.random.choice(self.tensors)
            counts = len(self.function.lines), len(self.function.arguments)
            with suppress(DoesNotFit):
                y = getattr(self, name)(x)
                require(prod(y.shape) <= MAX_ELEMENTS)
                self.tensors.append(y)
                results += [y] * is_result
                continue
            del (
                self.function.lines[counts[0]:],
                self.function.arguments[counts[1]:],
            )
        self.random = Random(self.design.seed)
        last = self.tensors[-1]
        if self.chance(0.04) and last.rank > 1 and last.element == "i8":
            last = self.op(
                "argmax",
                last,
                last.shape[:-1],
                (),
                f"axis = {last.rank - 1} : i32",
                "i32",
            )
        elif last is self.tensors[0]:
            last = self.requantize(last)
        values = [
            each.value
            for each in [last, *results]
            if each is not self.tensors[0]
        ]
        return self.function.text("main", list(dict.fromkeys(values))[::-1])

    def input(self, shape: Shape, element: str) -> Tensor:
        return Tensor(
            self.function.argument(shape, element), self.any_zero(element)
        )

    def axis_of(self, x: Tensor) -> int:
        return self.random.randrange(x.rank > 1 and self.chance(0.9), x.rank)

    def pair(self, *choices: int) -> list[int]:
        first, second = self.random.choices(choices, k=2)
        return [first, second if self.chance(0.25) else first]

    def partner(self, x: Tensor, shape: Shape) -> Tensor:
        """Another operand: an earlier tensor, a constant, a slice or an
        input."""
        alike = [each for each in self.tensors if each.shape == shape]
        if alike and self.chance(0.4):
            return self.random.choice(alike)
        if self.chance(0.3):
            return Tensor(
                self.noise(shape, x.element, 2 ** BITS[x.element] // 2 - 1)
            )
        require(prod(shape) <= MAX_ELEMENTS)
        if self.chance(0.7):
            return self.input(shape, x.element)
        axis, spare = (
            self.axis_of(x) % len(shape),
            self.random.choice(CHANNELS),
        )
        return self.part(
            self.input(put(shape, axis, shape[axis] + spare), x.element),
            axis,
            self.random.choice([0, spare]),
            shape[axis],
        )

    def operands(self, x: Tensor) -> list[Tensor]:
        broadcasts = self.chance(0.35)
        pair = [
            x,
            self.partner(
                x,
                tuple(
                    1 if broadcasts and self.chance(0.6) else extent
                    for extent in x.shape
                ),
            ),
        ]
        self.random.shuffle(pair)
        return pair

    def any_conv(
        self, image: Tensor, outputs: int, is_depthwise: bool
    ) -> Tensor:
        is_dilated = self.chance(0.2)
        return self.convolve(
            image,
            outputs,
            self.pair(1, 1, 1, 2, 3, 3, 3, 3, 4, 5, 7, 10),
            [1, 1]
            if is_dilated and self.chance(0.8)
            else self.pair(1, 1, 1, 1, 2, 2, 3, 4),
            self.pair(2, 2, 3, 4, 6) if is_dilated else [1, 1],
            is_depthwise,
        )

    def conv(self, x: Tensor) -> Tensor:
        return self.from_image(
            self.any_conv(
                self.to_image(x), self.random.choice(CHANNELS), False
            ),
            x,
        )

    def depthwise(self, x: Tensor) -> Tensor:
        image = self.to_image(x)
        outputs = image.shape[3] * self.random.choice([1, 1, 1, 2, 2, 3])
        return self.from_image(self.any_conv(image, outputs, True), x)

    def grouped_conv(self, x: Tensor) -> Tensor:
        image, count = self.to_image(x), self.random.choice([2, 4])
        depth, outputs = (
            image.shape[3] // count,
            self.random.choice(CHANNELS[:8]),
        )
        state, groups = self.random.getstate(), []
        for group in range(count):
            self.random.setstate(state)
            groups.append(
                self.any_conv(
                    self.part(image, 3, group * depth, depth), outputs, False
                )
            )
        return self.from_image(self.concat(groups, 3), x)

    def transposed_conv(self, x: Tensor) -> Tensor:
        require(x.element == "i8")
        image, outputs = self.to_image(x), self.random.choice(CHANNELS)
        size, steps, crops = (
            self.pair(2, 3, 3, 4),
            self.pair(1, 2, 2, 2, 3),
            self.chance(0.6),
        )
        pads = [
            -(max(taps - step, 0) + end) // 2 * crops
            if end
            else -(max(taps - step, 0) // 2) * crops
            for taps, step in zip(size, steps)
            for end in (0, 1)
        ]
        pads = [max(pad, 1 - size[at // 2]) for at, pad in enumerate(pads)]
        plane = [
            (image.shape[at + 1] - 1) * steps[at]
            + size[at]
            + sum(pads[2 * at:2 * at + 2])
            for at in (0, 1)
        ]
        return self.from_image(
            self.layer(
                "transpose_conv2d",
                image,
                (outputs, *size, image.shape[3]),
                (image.shape[0], *plane, outputs),
                f"{array('out_pad', pads)}, {array('stride', steps)}",
            ),
            x,
        )

    def linear(self, x: Tensor) -> Tensor:
        outputs = self.random.choice(CHANNELS)
        rows = self.reshape(x, (prod(x.shape[:-1]), 1, 1, x.shape[-1]))
        return self.reshape(
            self.convolve(rows, outputs), (*x.shape[:-1], outputs)
        )

    def matmul(self, x: Tensor) -> Tensor:
        require(x.rank > 1 and (x.element == "i8" or self.design.is_for_u85))
        require(prod(x.shape) <= 4096)
        if x.rank != 3:
            x = self.reshape(x, (prod(x.shape[:-2]), *x.shape[-2:]))
        batch, rows, columns = x.shape
        extent = self.random.choice(CHANNELS[:11])
        if self.chance(0.3):
            a, b = self.partner(x, (batch, extent, rows)), x
        elif self.chance(0.4):
            a, b = (
                x,
                self.transpose(
                    self.partner(x, (batch, extent, columns)), [0, 2, 1]
                ),
            )
        else:
            a, b = x, self.partner(x, (batch, columns, extent))
        sums = self.op(
            "matmul",
            a,
            (batch, a.shape[1], b.shape[2]),
            [b.value, self.zero_of(a), self.zero_of(b)],
            element="i32" if x.element == "i8" else "i48",
        )
        return self.narrow(
            sums, 2 / 2 ** BITS[x.element] / sqrt(a.shape[2]), x.element
        )

    def pool(self, name: str, x: Tensor) -> Tensor:
        image = self.to_image(x)
        size, steps = (
            self.pair(2, 2, 3, 3, 4, 5, 9),
            self.pair(1, 1, 2, 2, 2, 3, 4),
        )
        if self.chance(0.15):
            size, steps = list(image.shape[1:3]), [1, 1]
        image, pads, plane = self.window(image, size, steps)
        is_average = name == "avg_pool2d"
        return self.from_image(
            self.op(
                name,
                image,
                (image.shape[0], *plane, image.shape[3]),
                [self.zero_of(image)] * 2 * is_average,
                ", ".join(
                    [
                        array("kernel", size),
                        array("stride", steps),
                        array("pad", pads),
                        *["acc_type = i32"] * is_average,
                    ]
                ),
            ),
            x,
        )

    def max_pool(self, x: Tensor) -> Tensor:
        return self.pool("max_pool2d", x)

    def average_pool(self, x: Tensor) -> Tensor:
        return self.pool("avg_pool2d", x)

    def add(self, x: Tensor) -> Tensor:
        return self.sum_of(*self.operands(x))

    def multiply(self, x: Tensor) -> Tensor:
        return self.product_of(*self.operands(x))

    def extreme(self, x: Tensor) -> Tensor:
        return self.extreme_of(*self.operands(x))

    def binary(self, name: str, a: Tensor, b: Tensor) -> Tensor:
        return self.op(
            name,
            a,
            broadcast_shapes(a.shape, b.shape),
            [b.value, *[self.numbers([0], "i8")] * (name == "mul")],
        )

    def sum_of(self, x: Tensor, y: Tensor) -> Tensor:
        """Both front ends shift left, and scale the larger operand by a
        half."""
        half = 2**19 if x.element == "i8" else 2**14
        scales = [
            half,
            half * (1 if self.chance(0.3) else self.random.uniform(0.2, 1)),
        ]
        if self.chance(0.15):  # Older exporters take other scales.
            half = self.random.choice([1, 4, 256])
            scales = [half, self.random.choice([1, 2, 3, 0.7]) * half]
        self.random.shuffle(scales)
        total = self.binary(
            self.random.choice(["add", "add", "sub"]),
            *map(self.widen, (x, y), scales),
        )
        return self.narrow(total, 0.8 / half, x.element)

    def product_of(self, x: Tensor, y: Tensor) -> Tensor:
        return self.narrow(
            self.binary("mul", self.widen(x), self.widen(y)),
            2 / 2 ** BITS[x.element],
            x.element,
        )

    def extreme_of(self, x: Tensor, y: Tensor) -> Tensor:
        name = self.random.choice(["maximum", "minimum"])
        return self.rescale(
            self.binary(name, self.widen(x), self.widen(y)),
            [1],
            x.element,
            x.zero,
        )

    def combine(self, x: Tensor, y: Tensor) -> Tensor:
        require(
            x.rank == y.rank
            and all(a == b or 1 in (a, b) for a, b in zip(x.shape, y.shape))
        )
        require(prod(broadcast_shapes(x.shape, y.shape)) <= MAX_ELEMENTS)
        return self.random.choice(
            [self.sum_of, self.product_of, self.extreme_of]
        )(x, y)

    def halves(self, x: Tensor) -> Tensor:
        """As in a gated unit, or in a rotary embedding."""
        axis = self.axis_of(x)
        size = x.shape[axis] // 2
        first, second = (
            self.part(x, axis, start, size) for start in (0, size)
        )
        if self.chance(0.3):
            return self.concat([self.negate(second), first], axis)
        return self.combine(
            first, self.table(second) if self.chance(0.3) else second
        )

    def fork(self, x: Tensor) -> Tensor:
        """As in a residual block, or in a squeeze and excitation."""
        name = self.random.choice(
            [
                "table",
                "requantize",
                "add",
                "multiply",
                "mean",
                "reduce_extreme",
                "depthwise",
                "reverse",
                "cut",
            ]
        )
        return self.combine(x, getattr(self, name)(x))

    def outer(self, x: Tensor) -> Tensor:
        """Both operands broadcast."""
        axis = self.axis_of(x)
        column = (
            self.part(x, axis, 0, 1)
            if self.chance(0.5)
            else self.reduce("reduce_max", x, axis)
        )
        row = self.partner(
            x, put([1] * x.rank, axis, self.random.choice(CHANNELS))
        )
        return self.combine(*self.random.sample([column, row], 2))

    def softmax(self, x: Tensor) -> Tensor:
        axis = self.axis_of(x)
        powers = self.table(self.sum_of(x, self.reduce("reduce_max", x, axis)))
        total = self.narrow(
            self.reduce("reduce_sum", self.widen(powers), axis),
            1 / x.shape[axis],
            x.element,
        )
        return self.product_of(powers, self.table(total))

    def normalize(self, x: Tensor) -> Tensor:
        """Takes the mean off, in 32 bits."""
        axis, wide = self.axis_of(x), self.widen(x)
        mean = self.rescale(
            self.reduce("reduce_sum", wide, axis), [1 / x.shape[axis]], "i32"
        )
        return self.narrow(self.binary("sub", wide, mean), 1, x.element)

    def in_32_bits(self, x: Tensor) -> Tensor:
        name = self.random.choice(
            ["cut", "pad", "regroup", "permute", "tile", "reverse"]
        )
        return self.narrow(
            getattr(self, name)(self.widen(x, 3.3)),
            0.3,
            x.element,
            may_vary=True,
        )

    def cast(self, x: Tensor) -> Tensor:
        wide = self.op("cast", x, element="i32")
        amount = self.function.constant("1", (1,) * x.rank, "i32")
        return self.op(
            "cast",
            self.op(
                "arithmetic_right_shift", wide, None, [amount], "round = true"
            ),
            element=x.element,
        )

    def select(self, x: Tensor) -> Tensor:
        require(self.design.is_for_u85)
        a, b = self.operands(x)
        mask = self.op(
            self.random.choice(["greater", "greater_equal"]),
            self.widen(a),
            x.shape,
            [self.widen(b).value],
            element="i1",
        )
        return replace(
            self.op(
                "select", mask, x.shape, [b.value, a.value], element=x.element
            ),
            zero=x.zero,
        )

    def table(self, x: Tensor) -> Tensor:
        if x.element == "i8":
            return self.op("table", x, None, [self.noise((256,), "i8", 127)])
        fine = self.op(
            "table", x, None, [self.noise((513,), "i16", 16000)], element="i32"
        )
        return self.rescale(fine, [1 / 128], "i16")

    def clamp(self, x: Tensor) -> Tensor:
        top = 2 ** BITS[x.element] // 2 - 1
        return self.op(
            "clamp",
            x,
            attributes=(
                f"min_val = {x.zero} : {x.element}, "
                f"max_val = {self.random.choice([top, top * 3 // 4])} : "
                f"{x.element}"
            ),
        )

    def requantize(self, x: Tensor) -> Tensor:
        return self.narrow(x, 1, x.element)

    def negate(self, x: Tensor) -> Tensor:
        if self.chance(0.5):
            return self.narrow(self.op("abs", self.widen(x)), 1, x.element)
        return self.op("negate", x, None, [self.zero_of(x)] * 2)

    def cut(self, x: Tensor) -> Tensor:
        start, size = [0] * x.rank, list(x.shape)
        for axis in {
            self.axis_of(x) for _ in range(self.random.choice([1, 1, 2, 3]))
        }:
            size[axis] = self.random.choice(
                [
                    (x.shape[axis] + 1) // 2,
                    self.random.randint(1, x.shape[axis]),
                ]
            )
            spare = x.shape[axis] - size[axis]
            start[axis] = self.random.choice(
                [0, spare, self.random.randint(0, spare)]
            )
        require(tuple(size) != x.shape)
        return self.slice(x, start, size)

    def pad(self, x: Tensor) -> Tensor:
        plane = range(x.rank)[1:-1] if self.is_tflite else range(x.rank)[2:]
        axes = plane if plane and self.chance(0.7) else [self.axis_of(x)]
        amounts = (
            self.pair(1, 1, 2, 0)
            if self.chance(0.7)
            else [0, self.random.randint(1, 8)]
        )
        require(any(amounts))
        pads = [
            each * (axis in axes) for axis in range(x.rank) for each in amounts
        ]
        fill = self.random.choice([x.zero, x.zero, 0, -128])
        return self.op(
            "pad",
            x,
            [
                extent + sum(amounts) * (axis in axes)
                for axis, extent in enumerate(x.shape)
            ],
            [self.function.shape(pads), self.numbers([fill], x.element)],
        )

    def join(self, x: Tensor) -> Tensor:
        axis = self.axis_of(x)
        parts = [
            x,
            *(
                self.partner(
                    x,
                    put(
                        x.shape,
                        axis,
                        self.random.choice(
                            [x.shape[axis], self.random.choice(CHANNELS)]
                        ),
                    ),
                )
                for _ in range(self.random.choice([1, 1, 2]))
            ),
        ]
        self.random.shuffle(parts)
        return self.concat(parts, axis)

    def regroup(self, x: Tensor) -> Tensor:
        """Joins two axes, splits one, or both."""
        shape = list(x.shape)
        if len(shape) > 2 and self.chance(0.6):
            axis = self.random.randrange(len(shape) - 1)
            shape[axis:axis + 2] = [shape[axis] * shape[axis + 1]]
        if len(shape) < 4 + self.chance(0.2) and self.chance(0.7):
            axis = self.random.randrange(len(shape))
            outer = self.random.choice(
                [
                    each
                    for each in range(1, shape[axis] + 1)
                    if shape[axis] % each == 0
                ]
            )
            shape[axis:axis + 1] = [outer, shape[axis] // outer]
        return self.reshape(x, shape)

    def unbind(self, x: Tensor) -> Tensor:
        """Takes one of several parts of an axis, as attention does its
        queries."""
        axis, count = self.axis_of(x), self.random.choice([2, 3])
        require(x.rank < 5 and x.shape[axis] % count == 0)
        rest = put(x.shape, axis, x.shape[axis] // count)
        if x.shape[0] == 1 and x.rank > 2 and self.chance(0.5):
            axis, rest = max(axis - 1, 0), rest[1:]
            if rest[0] % 2 == 0:  # These are heads, or windows.
                rest = (2, rest[0] // 2, *rest[1:])
        x = self.reshape(x, (*rest[:axis], count, *rest[axis:]))
        if self.chance(0.7):
            x = self.transpose(
                x, [axis, *(each for each in range(x.rank) if each != axis)]
            )
            axis = 0
        part = self.part(x, axis, self.random.randrange(count), 1)
        return self.reshape(part, rest)

    def stack(self, x: Tensor) -> Tensor:
        require(x.rank < 5)
        axis = self.random.choice([0, self.axis_of(x)])
        shape = (*x.shape[:axis], 1, *x.shape[axis:])
        parts = [
            self.reshape(each, shape) for each in (x, self.partner(x, x.shape))
        ]
        self.random.shuffle(parts)
        return self.concat(parts, axis)

    def permute(self, x: Tensor) -> Tensor:
        first = int(self.chance(0.85))
        return self.transpose(
            x,
            [
                *range(first),
                *self.random.sample(range(first, x.rank), x.rank - first),
            ],
        )

    def tile(self, x: Tensor) -> Tensor:
        axis, count = self.axis_of(x), self.random.randint(2, 4)
        return self.op(
            "tile",
            x,
            put(x.shape, axis, count * x.shape[axis]),
            [self.function.shape(put([1] * x.rank, axis, count))],
        )

    def reverse(self, x: Tensor) -> Tensor:
        axis = self.axis_of(x)
        require(self.design.is_for_u85 or axis < x.rank - 1)
        return self.op("reverse", x, attributes=f"axis = {axis} : i32")

    def squeezed(self, x: Tensor, axes: Sequence[int]) -> Tensor:
        shape = [
            extent for axis, extent in enumerate(x.shape) if axis not in axes
        ]
        return (
            self.reshape(x, shape)
            if len(shape) > 1 and self.chance(0.4)
            else x
        )

    def reduce_extreme(self, x: Tensor) -> Tensor:
        axis = self.axis_of(x)
        name = self.random.choice(["reduce_max", "reduce_max", "reduce_min"])
        return self.squeezed(self.reduce(name, x, axis), [axis])

    def mean(self, x: Tensor) -> Tensor:
        axes = [self.axis_of(x)]
        if x.rank == 4 and self.chance(0.6):
            axes = [1, 2] if self.is_tflite else [2, 3]
        sums = self.widen(x)
        for axis in axes:
            sums = self.reduce("reduce_sum", sums, axis)
        count = prod(x.shape[axis] for axis in axes)
        return self.squeezed(self.narrow(sums, count**-0.75, x.element), axes)

    def resize(self, x: Tensor) -> Tensor:
        """With the centres of the pixels aligned."""
        image, factor = self.to_image(x), self.random.choice([2, 2, 2, 3, 4])
        is_bilinear = (
            self.design.is_for_u85 and x.element == "i8" and self.chance(0.4)
        )
        batch, height, width, depth = image.shape
        element: Optional[str] = "i32" if is_bilinear else None
        result = self.op(
            "resize",
            image,
            (batch, height * factor, width * factor, depth),
            [
                self.function.shape(each * 2)
                for each in ([2 * factor, 2], [1 - factor], [factor - 1])
            ],
            f"mode = {'BILINEAR' if is_bilinear else 'NEAREST_NEIGHBOR'}",
            element,
        )
        if is_bilinear:
            result = replace(
                self.rescale(result, [1 / 4 / factor**2], "i8"), zero=x.zero
            )
        return self.from_image(result, x)

    def pixel_shuffle(self, x: Tensor) -> Tensor:
        image = self.to_image(x)
        batch, height, width, depth = image.shape
        require(depth % 4 == 0)
        blocks = self.reshape(image, (batch, height, width, 2, 2, depth // 4))
        return self.from_image(
            self.reshape(
                self.transpose(blocks, [0, 1, 3, 2, 4, 5]),
                (batch, 2 * height, 2 * width, depth // 4),
            ),
            x,
        )

    def gather(self, x: Tensor) -> Tensor:
        require(x.rank > 1)
        rows = self.reshape(x, (1, prod(x.shape[:-1]), x.shape[-1]))
        indices = self.random.choices(
            range(rows.shape[1]), k=self.random.randint(1, 8)
        )
        return self.op(
            "gather",
            rows,
            (1, len(indices), x.shape[-1]),
            [self.function.constant(f"[{indices}]", (1, len(indices)), "i32")],
        )
