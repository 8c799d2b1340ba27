"""Each quantized op of TFLite that Vela gives to the NPU, with random
parameters."""

from functools import partial
from math import prod, sqrt
from typing import Any, Callable, Optional, Sequence

import numpy

from tflite_network import TYPES, Network

DTYPES = {TYPES.INT8: "i1", TYPES.UINT8: "u1", TYPES.INT16: "i2"}


class RandomOps(Network):
    def __init__(self, seed: int, type: int) -> None:
        super().__init__(seed)
        self.type, self.limits = type, numpy.iinfo(DTYPES[type])
        self.inputs: list[int] = []

    def pick(self, *choices: Any) -> Any:
        return choices[self.random.integers(len(choices))]

    def scale(self, x: int) -> float:
        return float(
            numpy.float32(self.graph.tensors[x].quantization.scale[0])
        )

    def fresh(
        self,
        shape: Sequence[int],
        reach: Optional[float] = None,
        data: Any = None,
    ) -> int:
        """Its values span about `reach`."""
        reach = (reach or 8) * self.random.uniform(0.5, 2)
        zero = (
            0
            if self.type == TYPES.INT16
            else int(
                self.limits.min
                + self.pick(0, *self.random.integers(80, 170, 3))
            )
        )
        return self.tensor(
            shape, self.type, reach / 2**self.limits.bits, zero, data
        )

    def like(
        self, x: int, shape: Optional[Sequence[int]] = None, data: Any = None
    ) -> int:
        return self.tensor(
            self.shape(x) if shape is None else shape,
            self.type,
            self.scale(x),
            self.graph.tensors[x].quantization.zeroPoint[0],
            data,
        )

    def reach(self, x: int) -> float:
        return self.scale(x) * float(2**self.limits.bits)

    def input(self, shape: Sequence[int]) -> int:
        self.inputs.append(self.fresh(shape))
        return self.inputs[-1]

    def noise(self, shape: Sequence[int]) -> Any:
        return self.random.integers(
            self.limits.min, self.limits.max, shape, self.limits.dtype
        )

    def weights(self, x: int, shape: Sequence[int], axis: int) -> list[int]:
        """Also gives a bias, and keeps the sums about as large as `x`."""
        count, is_unsigned = shape[axis], self.type == TYPES.UINT8
        scales = self.random.uniform(
            0.5, 1.5, 1 if is_unsigned else self.pick(1, count, count)
        )
        scales = (scales / 80 / sqrt(prod(shape) / count)).astype("f4")
        data = self.random.integers(-127, 128, shape, "i1")
        wide = TYPES.INT64 if self.type == TYPES.INT16 else TYPES.INT32
        biases = self.random.integers(
            -2000, 2000, count, "i8" if wide == TYPES.INT64 else "i4"
        )
        return [
            self.tensor(
                shape,
                TYPES.UINT8 if is_unsigned else TYPES.INT8,
                scales,
                128 * is_unsigned,
                data,
                axis,
            ),
            self.tensor([count], wide, scales * self.scale(x), 0, biases),
        ]

    def activation(self) -> dict[str, int]:
        return {"fusedActivationFunction": self.pick(0, 0, 1, 2, 3)}

    def window(self, x: int, span: int) -> tuple[list[int], dict[str, int]]:
        """Gives the first three extents of the result, and the options."""
        batch, *plane, _ = self.shape(x)
        step, is_valid = (
            self.pick(1, 1, 2, 3),
            min(plane) >= span and self.pick(0, 1),
        )
        return [
            batch,
            *(
                -(-(extent - is_valid * (span - 1)) // step)
                for extent in plane
            ),
        ], {
            "padding": int(is_valid),
            "strideH": step,
            "strideW": step,
            **self.activation(),
        }

    def conv(self, name: str, x: int) -> Any:
        size, dilation, depth = (
            self.pick(1, 2, 3, 3, 5),
            self.pick(1, 1, 1, 2),
            self.shape(x)[3],
        )
        shape, options = self.window(x, (size - 1) * dilation + 1)
        options.update(dilationHFactor=dilation, dilationWFactor=dilation)
        if name == "CONV_2D":
            outputs = self.pick(3, 8, 16)
            return self.op(
                name,
                [x, *self.weights(x, [outputs, size, size, depth], 0)],
                self.fresh([*shape, outputs], self.reach(x)),
                "Conv2DOptions",
                **options,
            )
        return self.op(
            name,
            [x, *self.weights(x, [1, size, size, depth], 3)],
            self.fresh([*shape, depth], self.reach(x)),
            "DepthwiseConv2DOptions",
            depthMultiplier=1,
            **options,
        )

    def transposed_conv(self, name: str, x: int) -> Any:
        batch, height, width, depth = self.shape(x)
        size, is_valid = self.pick(2, 3, 4), self.pick(0, 1)
        shape = [
            batch,
            *(2 * each + is_valid * (size - 2) for each in (height, width)),
            4,
        ]
        weights, bias = self.weights(x, [4, size, size, depth], 0)
        return self.op(
            name,
            [self.integers(shape), weights, x, bias],
            self.fresh(shape, self.reach(x)),
            "TransposeConvOptions",
            padding=is_valid,
            strideH=2,
            strideW=2,
            **self.activation(),
        )

    def dense(self, name: str, x: int) -> Any:
        *rows, depth = self.shape(x)
        return self.op(
            name,
            [x, *self.weights(x, [16, depth], 0)],
            self.fresh([*rows, 16], self.reach(x)),
            "FullyConnectedOptions",
            keepNumDims=True,
            **self.activation(),
        )

    def matmul(self, name: str, x: int) -> Any:
        *batch, rows, depth = self.shape(x)
        y = self.input([*batch, depth, 8])
        reach = self.reach(x) * self.reach(y) * sqrt(depth) / 3
        return self.op(
            name,
            [x, y],
            self.fresh([*batch, rows, 8], reach),
            "BatchMatMulOptions",
        )

    def pool(self, name: str, x: int) -> Any:
        size = self.pick(2, 3, 4, 7)
        shape, options = self.window(x, size)
        return self.op(
            name,
            [x],
            self.like(x, [*shape, self.shape(x)[3]]),
            "Pool2DOptions",
            filterHeight=size,
            filterWidth=size,
            **options,
        )

    def binary(self, options: str, name: str, x: int) -> Any:
        shape = self.pick(
            self.shape(x), self.shape(x), [1, 1, 1, self.shape(x)[3]]
        )
        if options == "MaximumMinimumOptions":
            return self.op(
                name,
                [x, self.like(x, shape, self.noise(shape))],
                self.like(x),
                options,
            )
        y = self.pick(self.fresh, partial(self.like, x))(
            shape, data=self.noise(shape)
        )
        if name == "SQUARED_DIFFERENCE":
            return self.op(
                name,
                [x, y],
                self.fresh(self.shape(x), self.reach(x) ** 2),
                options,
            )
        reach = self.reach(x) * (self.reach(y) / 3 if name == "MUL" else 1.5)
        return self.op(
            name,
            [x, y],
            self.fresh(self.shape(x), reach),
            options,
            **self.activation(),
        )

    def unary(self, name: str, x: int) -> Any:
        bits, low = (
            self.limits.bits,
            0 if self.type == TYPES.INT16 else int(self.limits.min),
        )
        if name in ("LOGISTIC", "SOFTMAX", "TANH"):
            y = self.tensor(
                self.shape(x),
                self.type,
                2 / 2**bits if name == "TANH" or bits == 16 else 1 / 256,
                low + 128 * (name == "TANH" and bits == 8),
            )
        else:
            y = self.fresh(self.shape(x), self.reach(x))
        if name == "SOFTMAX":
            return self.op(name, [x], y, "SoftmaxOptions", beta=1)
        if name == "LEAKY_RELU":
            return self.op(
                name,
                [x],
                y,
                "LeakyReluOptions",
                alpha=self.pick(0.01, 0.1, 0.2, 0.3),
            )
        return self.op(name, [x], y)

    def prelu(self, name: str, x: int) -> Any:
        shape = [1, 1, self.shape(x)[3]]
        return self.op(
            name,
            [x, self.fresh(shape, 1, self.noise(shape))],
            self.fresh(self.shape(x), self.reach(x)),
        )

    def reduce(self, name: str, x: int) -> Any:
        axes = self.pick([1, 2], [1, 2], [1], [2], [3])
        shape = [
            1 if axis in axes else extent
            for axis, extent in enumerate(self.shape(x))
        ]
        growth = (
            sqrt(prod(self.shape(x)) / prod(shape)) if name == "SUM" else 1
        )
        y = (
            self.like(x, shape)
            if name.startswith("REDUCE") or self.pick(0, 0, 1)
            else self.fresh(shape, self.reach(x) * growth)
        )
        return self.op(
            name, [x, self.integers(axes)], y, "ReducerOptions", keepDims=True
        )

    def resize(self, options: str, name: str, x: int) -> Any:
        batch, height, width, depth = self.shape(x)
        factor, kind = (
            self.pick(2, 2, 3, 4, 1.5, 0.5),
            self.pick(0, 0, 1, 1, 2),
        )
        plane = [
            max(int((each - kind // 2) * factor) + kind // 2, 1)
            for each in (height, width)
        ]
        return self.op(
            name,
            [x, self.integers(plane)],
            self.like(x, [batch, *plane, depth]),
            options,
            halfPixelCenters=kind == 1,
            alignCorners=kind == 2,
        )

    def pad(self, name: str, x: int) -> Any:
        pads = [
            [0, 0],
            *self.random.integers(0, 2, (2, 2)).tolist(),
            [0, self.pick(0, 1)],
        ]
        y = self.like(
            x,
            [extent + sum(each) for extent, each in zip(self.shape(x), pads)],
        )
        if name == "MIRROR_PAD":
            return self.op(
                name, [x, self.integers(pads)], y, "MirrorPadOptions", mode=1
            )
        fill = [self.like(x, [], self.noise([]))] if name == "PADV2" else []
        return self.op(name, [x, self.integers(pads), *fill], y)

    def concat(self, name: str, x: int) -> Any:
        shape, axis = self.shape(x), self.pick(1, 2, 3, 3)
        y = self.like(x, shape, self.noise(shape))
        shape[axis] *= 2
        return self.op(
            name,
            [x, y],
            self.like(x, shape),
            "ConcatenationOptions",
            axis=axis,
        )

    def cut(self, name: str, x: int) -> Any:
        shape, axis = self.shape(x), self.pick(1, 2, 3)
        whole, start = shape[axis], [0] * 4
        start[axis], shape[axis] = whole // 2, whole - whole // 2
        if name == "SPLIT" and whole % 2 == 0:
            parts = [self.like(x, shape), self.like(x, shape)]
            return self.op(
                name,
                [self.integers(axis), x],
                parts,
                "SplitOptions",
                numSplits=2,
            )[1]
        if name == "SPLIT_V" and whole > 1:
            first = [*shape[:axis], whole // 2, *shape[axis + 1:]]
            return self.op(
                name,
                [x, self.integers([whole // 2, -1]), self.integers(axis)],
                [self.like(x, first), self.like(x, shape)],
                "SplitVOptions",
                numSplits=2,
            )[1]
        if name != "STRIDED_SLICE":
            return self.op(
                "SLICE",
                [x, self.integers(start), self.integers(shape)],
                self.like(x, shape),
            )
        steps = [1, self.pick(1, 2), self.pick(1, 2), 1]
        return self.op(
            name,
            [x, *map(self.integers, (start, self.shape(x), steps))],
            self.like(
                x, [-(-extent // step) for extent, step in zip(shape, steps)]
            ),
            "StridedSliceOptions",
        )

    def move(self, name: str, x: int) -> Any:
        batch, height, width, depth = self.shape(x)
        operand, shape = {
            "RESHAPE": ([batch, width, height, depth],) * 2,
            "TRANSPOSE": ([0, 3, 1, 2], [batch, depth, height, width]),
            "TILE": ([1, 1, 2, 1], [batch, height, 2 * width, depth]),
            "REVERSE_V2": ([2], self.shape(x)),
        }[name]
        return self.op(name, [x, self.integers(operand)], self.like(x, shape))

    def kinds(self) -> dict[str, Callable[[int], Any]]:
        """From a tensor of four axes, each adds an op and gives its result."""
        builders: list[tuple[Callable[..., Any], str]] = [
            (self.conv, "CONV_2D DEPTHWISE_CONV_2D"),
            (self.transposed_conv, "TRANSPOSE_CONV"),
            (self.dense, "FULLY_CONNECTED"),
            (self.matmul, "BATCH_MATMUL"),
            (self.pool, "AVERAGE_POOL_2D MAX_POOL_2D"),
            (self.prelu, "PRELU"),
            (partial(self.binary, "AddOptions"), "ADD"),
            (partial(self.binary, "SubOptions"), "SUB"),
            (partial(self.binary, "MulOptions"), "MUL"),
            (
                partial(self.binary, "SquaredDifferenceOptions"),
                "SQUARED_DIFFERENCE",
            ),
            (partial(self.binary, "MaximumMinimumOptions"), "MAXIMUM MINIMUM"),
            (
                self.unary,
                "ABS ELU EXP GELU HARD_SWISH LEAKY_RELU LOGISTIC QUANTIZE "
                "RELU RELU6 RELU_0_TO_1 RELU_N1_TO_1 SOFTMAX TANH",
            ),
            (self.reduce, "MEAN REDUCE_MAX REDUCE_MIN SUM"),
            (partial(self.resize, "ResizeBilinearOptions"), "RESIZE_BILINEAR"),
            (
                partial(self.resize, "ResizeNearestNeighborOptions"),
                "RESIZE_NEAREST_NEIGHBOR",
            ),
            (self.pad, "MIRROR_PAD PAD PADV2"),
            (self.concat, "CONCATENATION"),
            (self.cut, "SLICE SPLIT SPLIT_V STRIDED_SLICE"),
            (self.move, "RESHAPE REVERSE_V2 TILE TRANSPOSE"),
        ]
        return {
            name: partial(builder, name)
            for builder, names in builders
            for name in names.split()
        }


NAMES = list(RandomOps(0, TYPES.INT8).kinds())


def network_of(
    names: Sequence[str], seed: int, type: int = TYPES.INT8
) -> bytes:
    """Those ops, one after the other."""
    net = RandomOps(seed, type)
    x = net.input(
        [1, net.pick(7, 12, 16), net.pick(8, 13, 16), net.pick(4, 8, 16)]
    )
    for name in names:
        x = net.kinds()[name](x)
    return net.pack(net.inputs, [x])
