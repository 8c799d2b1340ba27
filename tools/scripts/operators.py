"""Makes one op of each kind of TOSA 1.0, valid or nearly so. It shares no
table with lib/Tosa, which it is there to test."""

import math
from random import Random
from typing import Callable, Sequence

from graphs import ELEMENTS, Graph, Op, Tensor, constant, shape_of

FLOATS = ["f32", "f16", "bf16"]
INTEGERS = ["i8", "i16", "i32"]
SMALL_FLOATS = ["e4m3", "e5m2"]
MOVED = ["i1", *INTEGERS, *FLOATS, *SMALL_FLOATS]
POOLED = ["i8", "i16", *FLOATS, *SMALL_FLOATS]
NAN = {"nan_mode": "PROPAGATE"}
# What sums of each type are kept in, and given as.
SUMS = {"i8": ("i32", "i32"), "i16": ("i48", "i48"), "f16": ("f32", "f16"),
        "bf16": ("f32", "bf16"), "f32": ("f32", "f32"),
        "e4m3": ("f16", "f16"), "e5m2": ("f16", "f16")}
ELEMENTWISE: list[tuple[str, int, list[str]]] = [
    ("ceil cos erf exp floor log reciprocal rsqrt sigmoid sin tanh", 1,
     FLOATS),
    ("abs", 1, ["i32", *FLOATS]), ("bitwise_not", 1, INTEGERS),
    ("clz", 1, ["i32"]), ("logical_not", 1, ["i1"]),
    ("identity", 1, [*MOVED, "i4", "i48"]), ("intdiv", 2, ["i32"]),
    ("add sub maximum minimum equal greater greater_equal", 2,
     ["i32", *FLOATS]), ("pow", 2, FLOATS),
    ("bitwise_and bitwise_or bitwise_xor arithmetic_right_shift "
     "logical_left_shift logical_right_shift", 2, INTEGERS),
    ("logical_and logical_or logical_xor", 2, ["i1"]),
    ("mul", 2, [*INTEGERS, *FLOATS]), ("negate", 1, [*INTEGERS, *FLOATS]),
    ("clamp", 1, ["i8", "i16", *FLOATS]), ("cast", 1, MOVED),
    ("table", 1, ["i8", "i16"]), ("select", 2, ["i1", *INTEGERS, *FLOATS])]
REDUCTIONS = {"reduce_all": ["i1"], "reduce_any": ["i1"],
              "reduce_max": INTEGERS + FLOATS, "reduce_min": INTEGERS + FLOATS,
              "reduce_product": FLOATS, "reduce_sum": ["i32", *FLOATS],
              "argmax": POOLED, "reverse": MOVED}
# Just within and just past a limit of a level or of an NPU.
LONG_EXTENTS = [127, 128, 257, 16384, 16385, 32769, 65536, 65537]
LONG_KERNELS = [8, 9, 64, 65, 256, 257]


class Maker:
    def __init__(self, random: Random, integers_only: bool) -> None:
        self.random = random
        self.integers_only = integers_only
        self.may_be_long = random.random() < 0.25

    def element(self, choices: Sequence[str]) -> str:
        integers = [each for each in choices if each.startswith("i")]
        return self.random.choice(self.integers_only and integers or choices)

    def number(self, usual: Sequence[int], long: Sequence[int]) -> int:
        if self.may_be_long and self.random.random() < 0.25:
            self.may_be_long = False
            return self.random.choice(long)
        return self.random.choice(usual)

    def extent(self) -> int:
        return self.number([1, 1, 2, 3, 4, 8], LONG_EXTENTS)

    def shape(self, least_rank: int = 0) -> list[int]:
        rank = max(least_rank, self.random.choice([0, 1, 2, 3, 4, 4, 4, 5, 6]))
        return [self.extent() if rank < 5 else self.random.randint(1, 3)
                for _ in range(rank)]

    def image(self, element: str, extents: Sequence[int]) -> Tensor:
        return Tensor(element, [self.random.choice([1, 1, 2]), *extents,
                                self.extent()])

    def zero_point(self, element: str) -> Tensor:
        return constant(element, [1],
                        [self.random.choice([0, -3]) * (element == "i8")])

    def weights(self, element: str, shape: Sequence[int]) -> Tensor:
        return constant(element, shape, [1, 2, 0, 1, 1])

    def elementwise(self, name: str, count: int, types: list[str]) -> list[Op]:
        element, shape = self.element(types), self.shape()
        operands = [Tensor(element, list(shape)) for _ in range(count)]
        if count == 2 and self.random.random() < 0.5:
            narrow = self.random.choice(operands)
            narrow.shape = [self.random.choice([1, each]) for each in shape]
            narrow.is_constant = self.random.random() < 0.5
        result, attributes = Tensor(element, shape), dict[str, object]()
        if name in ("equal", "greater", "greater_equal"):
            result.element = "i1"
        elif name in ("maximum", "minimum"):
            attributes.update(NAN)
        elif name == "arithmetic_right_shift":
            attributes["round"] = self.random.random() < 0.5
        elif name == "clamp":
            attributes.update(min_val=1, max_val=2, **NAN)
        elif name == "cast":
            result.element = self.element(MOVED)
        elif name == "select":
            operands.insert(0, Tensor("i1", list(shape)))
        elif name == "negate":
            operands += [self.zero_point(element), self.zero_point(element)]
        elif name == "mul":
            shift = self.random.choice([0, 0, 5]) * (element == "i32")
            operands.append(constant("i8", [1], [shift]))
            result.element = "i32" if element in INTEGERS else element
        elif name == "table":
            operands.append(self.weights(
                element, [256 if element == "i8" else 513]))
            result.element = "i8" if element == "i8" else "i32"
        return [Op(name, operands, [result], attributes)]

    def rescale_of(self, x: Tensor, element: str, scale: int = 0) -> Op:
        """With a `scale`, it only divides by that."""
        is_plain = scale != 0
        scale32 = x.element != "i48" and (
            is_plain or self.random.random() < 0.8)
        per_channel = (not is_plain and bool(x.shape)
                       and self.random.random() < 0.3)
        channels = [x.shape[-1] if per_channel else 1]
        bits = 30 if scale32 else 14
        unsigned = self.random.randrange(6) if {x.element, element} <= {
            "i8", "i16"} else 0
        return Op("rescale", [
            x, constant("i32" if scale32 else "i16", channels,
                        [2 ** bits + 77 * (not is_plain)]),
            constant("i8", channels, [bits + max(scale, 1).bit_length() - 1]),
            self.zero_point(x.element), self.zero_point(element)],
            [Tensor(element, list(x.shape))],
            {"scale32": scale32, "rounding_mode": self.random.choice(
                ["SINGLE_ROUND", "DOUBLE_ROUND"][:1 + scale32]),
             "per_channel": per_channel, "input_unsigned": unsigned == 1,
             "output_unsigned": unsigned == 2})

    def rescale(self, _: str) -> list[Op]:
        x = Tensor(self.element([*INTEGERS, "i48"]), self.shape())
        return [self.rescale_of(x, self.element(INTEGERS))]

    def perhaps_rescaled(self, op: Op, scale: int = 0) -> list[Op]:
        """An NPU takes some sums only with the rescale that follows."""
        sums = op.results[0]
        if (not self.integers_only or sums.element not in ("i32", "i48")
                or self.random.random() < 0.3):
            return [op]
        return [op, self.rescale_of(sums, self.random.choice(
            [op.operands[0].element, *INTEGERS]), scale)]

    def along_axis(self, name: str) -> list[Op]:
        x = Tensor(self.element(REDUCTIONS[name]), self.shape(1))
        axis = self.random.choice([*range(len(x.shape)), len(x.shape) - 1])
        kept = {"argmax": [], "reverse": [x.shape[axis]]}.get(name, [1])
        result = Tensor("i32" if name == "argmax" else x.element,
                        [*x.shape[:axis], *kept, *x.shape[axis + 1:]])
        has_mode = name in ("argmax", "reduce_max", "reduce_min")
        return [Op(name, [x], [result],
                   {"axis": axis, **(NAN if has_mode else {})})]

    def window(self, axes: int, is_pool: bool) -> tuple[
            dict[str, list[int]], list[int], list[int]]:
        """Its attributes, and the extents before and after it."""
        lists: dict[str, list[int]] = {
            "kernel": [], "stride": [], "pad": [], "dilation": []}
        before, after = [], []
        is_padded = self.random.random() < 0.5
        for _ in range(axes):
            kernel = self.number([1, 1, 2, 3, 5], LONG_KERNELS)
            stride = self.number([1, 1, 1, 2, 3, 4], [9, 8192, 8193])
            dilation = 1 if is_pool else self.random.choice([1, 1, 1, 2, 3])
            pads = [self.random.randrange(kernel // 2 + 1) * is_padded
                    for _ in range(2)]
            count = self.number([1, 2, 3], [65537] if stride == 1 else [2])
            extent = ((count - 1) * stride + (kernel - 1) * dilation + 1
                      - sum(pads))
            pads[1] -= max(0, 1 - extent)
            before.append(max(extent, 1))
            after.append(count)
            for entries, more in zip(lists.values(),
                                     ([kernel], [stride], pads, [dilation])):
                entries += more
        return lists, before, after

    def pool(self, name: str) -> list[Op]:
        element = self.element(POOLED)
        lists, before, after = self.window(2, is_pool=True)
        del lists["dilation"]
        x = self.image(element, before)
        result = Tensor(element, [x.shape[0], *after, x.shape[3]])
        if name == "max_pool2d":
            return [Op(name, [x], [result], {**lists, **NAN})]
        total = "i32" if element in INTEGERS else SUMS[element][0]
        return [Op(name, [x, self.zero_point(element),
                          self.zero_point(element)], [result],
                   {**lists, "acc_type": total})]

    def convolution(self, name: str) -> list[Op]:
        element = self.element(list(SUMS))
        stored = self.random.choice({"i8": ["i8", "i8", "i4"], "i16": ["i8"]}
                                    .get(element, [element]))
        lists, before, after = self.window(2 + (name == "conv3d"), False)
        kernel, pad = lists["kernel"], lists["pad"]
        attributes = {key: lists[key] for key in ("pad", "stride", "dilation")}
        if name == "transpose_conv2d":
            before, pad = after, [self.random.choice([-1, 0, 1]) * each
                                  for each in pad]
            after = [(before[axis] - 1) * lists["stride"][axis] + kernel[axis]
                     + pad[2 * axis] + pad[2 * axis + 1] for axis in (0, 1)]
            attributes = {"out_pad": pad, "stride": lists["stride"]}
        x, count = self.image(element, before), self.extent()
        shape = [count, *kernel, x.shape[-1]]
        if name == "depthwise_conv2d":
            shape = [*kernel, x.shape[-1], self.random.choice([1, 1, 2])]
            count = shape[2] * shape[3]
        total, given = SUMS[element]
        return self.perhaps_rescaled(Op(name, [
            x, self.weights(stored, shape),
            self.weights(given, [self.random.choice([1, count, count])]),
            self.zero_point(element), self.zero_point(stored)],
            [Tensor(given, [x.shape[0], *after, count])],
            {**attributes, "local_bound": False, "acc_type": total}))

    def matmul(self, name: str) -> list[Op]:
        element = self.element(list(SUMS))
        n, h, c, w = (self.extent() for _ in range(4))
        return self.perhaps_rescaled(Op(name, [
            Tensor(element, [n, h, c]),
            Tensor(element, [n, c, w], [1, 2], self.random.random() < 0.3),
            self.zero_point(element), self.zero_point(element)],
            [Tensor(SUMS[element][0], [n, h, w])]))

    def fourier(self, name: str) -> list[Op]:
        shape = [2, *(self.random.choice([1, 2, 4, 8]) for _ in range(2))]
        is_real = name == "rfft2d"
        kept = [*shape[:2], shape[2] // 2 + 1 if is_real else shape[2]]
        return [Op(name, [Tensor("f32", list(shape))
                          for _ in range(2 - is_real)],
                   [Tensor("f32", list(kept)) for _ in range(2)],
                   {**({} if is_real else {"inverse": False}),
                    "local_bound": False})]

    def resize(self, name: str) -> list[Op]:
        element = self.element(["i8", "i16", *FLOATS])
        mode = self.random.choice(["NEAREST", "BILINEAR"])
        x = self.image(element, [self.number([1, 2, 3, 5], [16383, 16384])
                                 for _ in range(2)])
        scale, offset, border, after = [], [], [], []
        style, factor = self.random.randrange(4), 0
        for extent in x.shape[1:3]:
            if not factor or self.random.random() < 0.2:
                factor = self.number([1, 2, 2, 3, 4, 8, 16], [256, 257])
            # Corners aligned, pixels repeated, pixels centred, and any other.
            up, down, first, last = [
                (factor, 1, 0, 0), (factor, 1, 0, factor - 1),
                (2 * factor, 2, 1 - factor, factor - 1),
                (factor, self.random.randint(1, 5),
                 self.random.randint(-factor, 1), 0)][style]
            last -= ((extent - 1) * up - first + last) % down
            scale += [up, down]
            offset.append(first)
            border.append(last)
            after.append(((extent - 1) * up - first + last) // down + 1)
        widens = mode == "BILINEAR" and element in INTEGERS
        return self.perhaps_rescaled(Op(
            name, [x, shape_of(scale), shape_of(offset), shape_of(border)],
            [Tensor(SUMS[element][0] if widens else element,
                    [x.shape[0], *after, x.shape[3]])], {"mode": mode}),
            self.random.choice([0, scale[0] * scale[2], scale[0] * scale[2]]))

    def movement(self, name: str) -> list[Op]:
        x = Tensor(self.element(MOVED), self.shape(name != "reshape"))
        operands, attributes = [x], dict[str, object]()
        axes = list(range(len(x.shape)))
        small = [self.random.choice([0, 0, 1, 2]) for _ in 2 * axes]
        if name == "concat":
            attributes["axis"] = axis = self.random.choice(axes)
            operands = [Tensor(x.element, list(x.shape))
                        for _ in range(self.number([1, 2, 3], [64, 65]))]
            shape = list(x.shape)
            shape[axis] *= len(operands)
        elif name == "pad":
            operands += [shape_of(small), constant(x.element, [1], [1])]
            shape = [small[2 * axis] + x.shape[axis] + small[2 * axis + 1]
                     for axis in axes]
        elif name == "reshape":
            shape = self.random.choice([x.shape[::-1], [math.prod(x.shape)],
                                        [1, *x.shape]])
            operands.append(shape_of(shape))
        elif name == "slice":
            start = [min(small[axis], x.shape[axis] - 1) for axis in axes]
            shape = [max(1, x.shape[axis] - start[axis] - small[-axis])
                     for axis in axes]
            operands += [shape_of(start), shape_of(shape)]
        elif name == "tile":
            operands.append(shape_of([1 + small[axis] for axis in axes]))
            shape = [x.shape[axis] * (1 + small[axis]) for axis in axes]
        else:
            self.random.shuffle(axes)
            attributes["perms"] = axes
            shape = [x.shape[axis] for axis in axes]
        return [Op(name, operands, [Tensor(x.element, list(shape))],
                   attributes)]

    def indexing(self, name: str) -> list[Op]:
        element = self.element(MOVED[1:])
        n, k, c = (self.extent() for _ in range(3))
        w = self.random.randint(1, min(k, 4))
        values, rows = Tensor(element, [n, k, c]), Tensor(element, [n, w, c])
        indices = Tensor("i32", [n, w], [*range(w)],
                         self.random.random() < 0.5)
        if name == "gather":
            return [Op(name, [values, indices], [rows])]
        return [Op(name, [values, indices, rows],
                   [Tensor(element, [n, k, c])])]

    def branch(self, element: str, shape: list[int], depth: int) -> Op:
        def graph(depth: int) -> Graph:
            op = self.branch(element, shape, depth) if depth else Op(
                "identity", [Tensor(element, list(shape))],
                [Tensor(element, list(shape))])
            op.operands[0].is_constant = depth > 0
            return Graph([op], op.results)
        return Op("cond_if", [Tensor("i1", []), Tensor(element, list(shape))],
                  [Tensor(element, list(shape))],
                  {"then_graph": graph(depth - 1), "else_graph": graph(0)})

    def cond_if(self, _: str) -> list[Op]:
        return [self.branch(self.element(MOVED), self.shape(),
                            self.number([1, 1, 2], [6, 7]))]

    def while_loop(self, name: str) -> list[Op]:
        def graph(op: str, bound: int, gives: str) -> Graph:
            step = Op(op, [constant("i32", [1], [bound]), Tensor("i32", [1])],
                      [Tensor(gives, [1])])
            return Graph([step], step.results)
        return [Op(name, [Tensor("i32", [1])], [Tensor("i32", [1])],
                   {"cond_graph": graph("greater", 4, "i1"),
                    "body_graph": graph("add", 2, "i32")})]

    def signature(self, _: str) -> list[Op]:
        """Beside an input that nothing uses."""
        return self.elementwise("clz", 1, ["i32"])

    def makers(self) -> dict[str, Callable[[str], list[Op]]]:
        def elementwise(name: str) -> list[Op]:
            return next(self.elementwise(name, count, types)
                        for names, count, types in ELEMENTWISE
                        if name in names.split())
        families: dict[str, Callable[[str], list[Op]]] = {
            " ".join(names for names, _, _ in ELEMENTWISE): elementwise,
            " ".join(REDUCTIONS): self.along_axis, "rescale": self.rescale,
            "avg_pool2d max_pool2d": self.pool, "matmul": self.matmul,
            "conv2d conv3d depthwise_conv2d transpose_conv2d":
                self.convolution, "fft2d rfft2d": self.fourier,
            "concat pad reshape slice tile transpose": self.movement,
            "gather scatter": self.indexing, "resize": self.resize,
            "cond_if": self.cond_if, "while_loop": self.while_loop,
            "signature": self.signature}
        return {name: make for names, make in families.items()
                for name in names.split()}

    def graph(self, kind: str) -> Graph:
        ops = self.makers()[kind](kind)
        if kind != "signature":
            return Graph(ops, ops[-1].results)
        shape = self.random.choice([self.shape(), [1] * 7, [2, 0]])
        return Graph(ops, ops[0].results,
                     [Tensor(self.random.choice(list(ELEMENTS)), shape)])


KINDS = list(Maker(Random(), False).makers())


def spoil(graph: Graph, random: Random) -> None:
    """Changes one thing of its first op."""
    op = graph.ops[0]
    tensors = [each for each in op.operands + op.results
               if each.element != "shape"]
    tensor, element = random.choice(tensors), random.choice(list(ELEMENTS))
    constants = [each for each in op.operands if each.is_constant]
    names = [name for name, value in op.attributes.items()
             if not isinstance(value, Graph)]
    change = random.choice(["element", "elements", "extent", "rank", "ranks",
                            *["value", "value", "input"] * bool(constants),
                            *["attribute"] * 3 * bool(names)])
    if change.startswith("element"):
        for each in [each for each in tensors if each is tensor or (
                change == "elements" and each.element == tensor.element)]:
            each.element = element
    elif change == "extent" and tensor.shape:
        tensor.shape[random.randrange(len(tensor.shape))] += random.choice(
            [-1, 1])
    elif change.startswith("rank"):
        for each in tensors if change == "ranks" else [tensor]:
            each.shape = [1, *each.shape]
    elif change == "input":
        tensor = random.choice(constants)
        tensor.is_constant = tensor.element == "shape"
    elif change == "value" and (values := random.choice(constants).values):
        index = random.randrange(len(values))
        values[index] = random.choice([values[index] - 1, values[index] + 1,
                                       -1, 0, 1, 8, 16, 32, 62, 63, 64])
    elif change == "attribute":
        name = random.choice(names)
        op.attributes[name] = nearby(name, op.attributes[name], random)


def nearby(name: str, value: object, random: Random) -> object:
    if isinstance(value, list):
        index = random.randrange(len(value))
        return [*value[:index], nearby(name, value[index], random),
                *value[index + 1:]]
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return value + random.choice([-2, -1, 1, 2])
    return random.choice({
        "acc_type": ["i32", "i48", "f16", "f32"], "nan_mode": ["IGNORE"],
        "mode": ["NEAREST", "BILINEAR"],
        "rounding_mode": ["DOUBLE_ROUND", "INEXACT_ROUND"]}[name])
