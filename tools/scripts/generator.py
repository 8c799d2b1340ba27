"""Random valid TOSA functions, rich in what is almost, or just, redundant."""

import math
from random import Random
from typing import Callable, Sequence

from function import HIDDEN_EXTENT, Function, Shape, Value, spell_list
from oddities import OddFunction

MAX_ELEMENTS = 400
SPECIALS = {
    "f32": ["0.0", "-0.0", "1.0", "-1.0", "2.0", "0.5", "6.0", "0x7F800000",
            "0xFF800000", "0x7FC00000", "-3.40282347E+38"],
    "f16": ["0.0", "-0.0", "1.0", "2.5", "0x7C00", "0xFC00"],
    "i32": ["0", "0", "1", "1", "-1", "2", "8", "300"],
    "i16": ["0", "1", "-1", "-32768", "32767"],
    "i8": ["0", "1", "-1", "5", "-128", "127"],
    "i1": ["true", "false"],
}
# In ascending order.
BOUNDS = {
    "f32": ["0xFF800000", "-1.0", "-0.0", "0.0", "1.0", "6.0", "0x7F800000"],
    "i8": ["-128", "-3", "0", "5", "127"],
}
FLOAT_UNARY = ["abs", "exp", "log", "reciprocal", "floor", "tanh", "negate"]
FLOAT_BINARY = ["add", "sub", "mul", "maximum", "minimum", "greater", "equal"]
UNARY = {"f32": FLOAT_UNARY, "f16": ["abs", "negate"],
         "i32": ["abs", "negate", "bitwise_not"], "i1": ["logical_not"],
         "i16": ["negate", "bitwise_not"], "i8": ["negate", "bitwise_not"]}
BINARY = {"f32": FLOAT_BINARY, "f16": FLOAT_BINARY,
          "i32": [*FLOAT_BINARY, "intdiv", "greater_equal"],
          "i16": ["mul", "bitwise_and"], "i8": ["mul", "bitwise_xor"],
          "i1": ["logical_and", "logical_or"]}


class Generator:
    def __init__(self, seed: int, is_odd: bool = False) -> None:
        self.random = Random(seed)
        is_dynamic = self.chance(0.25)
        self.function = (OddFunction(is_dynamic, seed) if is_odd
                         else Function(is_dynamic))
        self.values: list[Value] = []
        self.perms: list[int] = []

    def generate(self, name: str) -> str:
        shape = tuple(self.random.choice([1, 1, 2, 3, 4, HIDDEN_EXTENT])
                      for _ in range(self.random.randint(1, 4)))
        element = self.random.choice(["f32", "f32", "f32", "i32", "i8"])
        self.values.append(self.function.argument(shape, element)
                           if self.chance(0.9)
                           else self.constant(shape, element))
        steps: list[Callable[[Value], Value]] = [
            self.unary, self.binary, self.binary, self.cast, self.clamp,
            self.select, self.transpose, self.transpose, self.reshape,
            self.pad, self.slice, self.tile, self.concat, self.along_axis,
            self.rescale, self.window]
        # With few kinds of step, a function often has two that interact.
        steps = self.random.sample(steps, self.random.randint(2, 5))
        for _ in range(self.random.randint(3, 12)):
            x = (self.values[-1] if self.chance(0.85)
                 else self.random.choice(self.values))
            result = self.random.choice(steps)(x)
            if math.prod(result.shape) <= MAX_ELEMENTS:
                self.values.append(result)
        shared = self.random.sample(self.values, int(self.chance(0.3)))
        return self.function.text(name, [self.values[-1], *shared])

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def scalar(self, element: str) -> Value:
        return self.function.constant(
            self.random.choice(SPECIALS[element]), (1,), element)

    def zero_point(self, element: str) -> Value:
        text = "0.0" if element.startswith("f") else "0"
        if element == "i8" and self.chance(0.3):
            text = "5"
        return self.function.constant(text, (1,), element)

    def constant(self, shape: Shape, element: str) -> Value:
        def fill(extents: Shape) -> str:
            if not extents:
                return self.random.choice(SPECIALS[element])
            rows = [fill(extents[1:]) for _ in range(extents[0])]
            return f"[{spell_list(rows)}]"
        return self.function.constant(
            fill(() if self.chance(0.75) else shape), shape, element)

    def partner(self, shape: Shape, element: str) -> Value:
        """A value that broadcasts with one of `shape`."""
        alike = [value for value in self.values
                 if (value.shape, value.element) == (shape, element)]
        if alike and self.chance(0.3):
            return self.random.choice(alike)
        if self.chance(0.5):
            shape = tuple(self.random.choice([1, n if n > 1 else 2])
                          for n in shape)
        if self.chance(0.6):
            return self.constant(shape, element)
        if len(self.perms) == len(shape) and self.chance(0.6):
            before = tuple(shape[self.perms.index(axis)]
                           for axis in range(len(shape)))
            return self.permute(self.function.argument(before, element))
        if self.chance(0.4):
            flat = self.function.argument((math.prod(shape),), element)
            return self.reshape_to(flat, shape)
        return self.function.argument(shape, element)

    def nan_mode(self) -> str:
        return "nan_mode = " + self.random.choice(["PROPAGATE", "IGNORE"])

    def broadcast(self, name: str, operands: Sequence[Value], element: str,
                  more: Sequence[Value] = (), attributes: str = "") -> Value:
        axes = zip(*(operand.shape for operand in operands))
        return self.function.op(name, [*operands, *more],
                                [max(extents) for extents in axes], element,
                                attributes)

    def unary(self, x: Value) -> Value:
        name = self.random.choice([*UNARY[x.element], "identity"])
        for _ in range(self.random.randint(1, 2)):
            more = [self.zero_point(x.element)
                    for _ in range(2 if name == "negate" else 0)]
            x = self.broadcast(name, [x], x.element, more)
        return x

    def binary(self, x: Value) -> Value:
        name = self.random.choice(BINARY[x.element])
        operands = [x, self.partner(x.shape, x.element)]
        self.random.shuffle(operands)
        if name == "mul":
            shift = self.random.choice("0013") if x.element == "i32" else "0"
            return self.broadcast(
                name, operands, "i32" if "i" in x.element else x.element,
                [self.function.constant(shift, (1,), "i8")])
        is_comparison = name.startswith(("greater", "equal"))
        return self.broadcast(
            name, operands, "i1" if is_comparison else x.element,
            attributes=self.nan_mode() if name.endswith("imum") else "")

    def cast(self, x: Value) -> Value:
        return self.broadcast("cast", [x], self.random.choice([*SPECIALS]))

    def clamp(self, x: Value) -> Value:
        bounds = BOUNDS.get(x.element)
        if not bounds:
            return self.cast(x)
        low, high = sorted(self.random.sample(range(len(bounds)), 2))
        return self.broadcast(
            "clamp", [x], x.element,
            attributes=f"min_val = {bounds[low]} : {x.element}, max_val = "
                       f"{bounds[high]} : {x.element}, {self.nan_mode()}")

    def select(self, x: Value) -> Value:
        ones = tuple(self.random.choice([1, n]) for n in x.shape)
        condition = (self.constant(ones, "i1") if self.chance(0.5)
                     else self.unary(self.function.argument(ones, "i1")))
        branches = [x, self.partner(x.shape, x.element)]
        self.random.shuffle(branches)
        return self.broadcast("select", [condition, *branches], x.element)

    def permute(self, x: Value) -> Value:
        return self.function.op(
            "transpose", [x], [x.shape[axis] for axis in self.perms],
            x.element, f"perms = array<i32: {spell_list(self.perms)}>")

    def transpose(self, x: Value) -> Value:
        axes = range(len(x.shape))
        if len(self.perms) == len(axes) and self.chance(0.7):
            self.perms = [self.perms.index(axis) for axis in axes]
        else:
            self.perms = self.random.sample(axes, len(axes))
        return self.permute(x)

    def reshape_to(self, x: Value, shape: Shape) -> Value:
        extents = list(shape)
        if HIDDEN_EXTENT in extents:
            extents[extents.index(HIDDEN_EXTENT)] = -1
        return self.function.op("reshape", [x, self.function.shape(extents)],
                                shape, x.element)

    def reshape(self, x: Value) -> Value:
        count = math.prod(x.shape)
        shapes = [value.shape for value in self.values
                  if math.prod(value.shape) == count]
        shapes += [(count,), x.shape[::-1], (1, *x.shape)[:5]]
        shapes = [shape for shape in shapes if math.prod(shape) == count]
        return self.reshape_to(x, self.random.choice(shapes))

    def pad(self, x: Value, amounts: Sequence[int] = ()) -> Value:
        amounts = amounts or [self.random.choice([0, 0, 0, 1])
                              for _ in x.shape * 2]
        shape = [n + sum(amounts[2 * axis:2 * axis + 2])
                 for axis, n in enumerate(x.shape)]
        fill = (self.zero_point if self.chance(0.5) and x.element != "i1"
                else self.scalar)(x.element)
        return self.function.op(
            "pad", [x, self.function.shape(amounts), fill], shape, x.element)

    def slice(self, x: Value) -> Value:
        size = [self.random.choice([n, self.random.randint(1, n)])
                for n in x.shape]
        start = [self.random.randint(0, n - kept)
                 for n, kept in zip(x.shape, size)]
        return self.function.op(
            "slice", [x, *map(self.function.shape, (start, size))], size,
            x.element)

    def tile(self, x: Value) -> Value:
        multiples = [self.random.choice([1, 3] if n == 1 else [1, 1, 1, 2])
                     for n in x.shape]
        return self.function.op(
            "tile", [x, self.function.shape(multiples)],
            [n * times for n, times in zip(x.shape, multiples)], x.element)

    def concat(self, x: Value) -> Value:
        axis = self.random.choice([0, len(x.shape) - 1])
        others = [self.partner(x.shape, x.element)
                  for _ in range(self.random.randint(0, 2))]
        inputs = [x, *(each for each in others if each.shape == x.shape)]
        self.random.shuffle(inputs)
        shape = list(x.shape)
        shape[axis] *= len(inputs)
        return self.function.op("concat", inputs, shape, x.element,
                                f"axis = {axis} : i32")

    def along_axis(self, x: Value) -> Value:
        reductions = (["any", "all"] if x.element == "i1"
                      else ["max", "min", "sum"])
        name = self.random.choice(
            ["reverse", "reverse", *(f"reduce_{r}" for r in reductions)])
        axis = self.random.randrange(len(x.shape))
        shape = list(x.shape)
        if name != "reverse":
            shape[axis] = 1
        return self.function.op(name, [x], shape, x.element,
                                f"axis = {axis} : i32")

    def rescale(self, x: Value) -> Value:
        if x.element not in ("i8", "i16"):
            return self.cast(x)
        operands = [
            self.function.constant(str(1 << 30), (1,), "i32"),
            self.function.constant(self.random.choice(["30", "31"]), (1,),
                                   "i8"),
            self.zero_point(x.element), self.zero_point(x.element)]
        return self.broadcast(
            "rescale", [x], x.element, operands,
            "scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false"
            ", input_unsigned = false, output_unsigned = false")

    def window(self, x: Value) -> Value:
        """A pool or a convolution, often after a pad that it could absorb."""
        if (len(x.shape) != 4 or x.element not in ("f32", "i8")
                or self.function.is_dynamic):
            return self.reshape(x)
        if self.chance(0.7):
            x = self.pad(x, [0, 0, *self.random.choices([0, 1], k=4), 0, 0])
        batch, height, width, channels = x.shape
        kernel = [self.random.randint(1, min(n, 2)) for n in (height, width)]
        shape = [batch, height - kernel[0] + 1, width - kernel[1] + 1,
                 channels]
        common = "pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>"
        if self.chance(0.5):
            return self.function.op(
                "max_pool2d", [x], shape, x.element,
                f"{common}, kernel = array<i64: {spell_list(kernel)}>")
        total = "i32" if x.element == "i8" else "f32"
        operands = [
            x, self.constant((channels, *kernel, channels), x.element),
            self.constant((channels,), total),
            self.zero_point(x.element), self.zero_point(x.element)]
        return self.function.op(
            "conv2d", operands, shape, total,
            f"{common}, dilation = array<i64: 1, 1>, acc_type = {total}")
