"""Writes small int8 .tflite files with seeded weights."""

from pathlib import Path

from ai_edge_litert import schema_py_generated as schema

import project  # noqa: F401
import tflite_network

TYPES = schema.TensorType


class Network(tflite_network.Network):
    def conv(self, x, channels, kernel=3, stride=1):
        _, height, width, depth = self.shape(x)
        shape, scale = [channels, kernel, kernel, depth], 1 / 512
        weights = self.random.integers(-127, 128, shape, "i1")
        biases = self.random.integers(-999, 999, channels, "i4")
        size = [-(-extent // stride) for extent in (height, width)]
        return self.op("CONV_2D", [
            x, self.tensor(shape, scale=scale, zero=0, data=weights),
            self.tensor([channels], TYPES.INT32, 0.05 * scale, 0, biases)
        ], self.tensor([1, *size, channels]),
            "Conv2DOptions", strideH=stride, strideW=stride)

    def stem(self, x):
        """Layers of few channels, which the rules make faster."""
        return self.conv(self.conv(self.conv(x, 4), 4), 8, stride=2)

    def scores(self, x):
        _, height, width, depth = self.shape(x)
        x = self.op("MAX_POOL_2D", [x], self.tensor([1, 1, 1, depth]),
                    "Pool2DOptions", padding=schema.Padding.VALID, strideH=1,
                    strideW=1, filterHeight=height, filterWidth=width)
        return self.op("SOFTMAX", [x], self.tensor(
            self.shape(x), scale=1 / 256, zero=-128), "SoftmaxOptions", beta=1)

    def as_float(self, x):
        return self.op("DEQUANTIZE", [x],
                       self.tensor(self.shape(x), TYPES.FLOAT32))

    def quantized(self, x):
        return self.op("QUANTIZE", [x], self.tensor(self.shape(x)))

    def save(self, name, inputs, outputs):
        Path(name + ".tflite").write_bytes(self.pack(inputs, outputs))


IMAGE = [1, 64, 64, 3]

net = Network()
x = net.tensor(IMAGE, TYPES.FLOAT32)
scores = net.scores(net.stem(net.quantized(x)))
net.save("classifier", [x], [net.as_float(scores)])

# The outputs are not in the order in which they are computed.
net = Network()
x, y = net.tensor([1, 8, 8, 16]), net.tensor(IMAGE)
first = net.stem(y)
heads = [net.conv(first, 2), net.conv(first, 16, stride=2), net.conv(x, 4)]
net.save("heads", [x, y], heads[::-1])
for tensor in net.graph.tensors:
    tensor.name = "same"
net.save("namesakes", net.graph.inputs, net.graph.outputs)

net = Network()
x = net.tensor(IMAGE)
floats = net.as_float(net.stem(x))
sines = net.op("SIN", [floats], net.tensor(net.shape(floats), TYPES.FLOAT32))
net.save("hybrid", [x], [net.conv(net.quantized(sines), 16, kernel=1)])

net = Network()
x = net.tensor([1, 8, 8, 64])
net.save("dense", [x], [net.conv(x, 64, kernel=1)])

net = Network()
x = net.tensor([4], TYPES.FLOAT32)
net.save("floats", [x], [net.op("SIN", [x], net.tensor([4], TYPES.FLOAT32))])

# The converter's bilinear resize is inexact, so only what follows is ours.
net = Network()
x = net.tensor([1, 32, 32, 3])
large = net.op("RESIZE_BILINEAR", [x, net.integers([64, 64])],
               net.tensor(IMAGE), "ResizeBilinearOptions",
               halfPixelCenters=True)
net.save("upscaled", [x], [net.scores(net.stem(large))])

# Vela rounds a sum otherwise than the reference kernel does.
net = Network()
x = net.tensor(IMAGE)
net.save("summed", [x], [net.op(
    "SUM", [net.stem(x), net.integers([2])],
    net.tensor([1, 32, 1, 8], scale=0.71), "ReducerOptions", keepDims=True)])

# Vela loses the slice. Its rounding of the sum flips an index or two as well.
net = Network()
x = net.tensor([1, 12, 8, 16])
y = net.op("SUM", [x, net.integers([2])],
           net.tensor([1, 12, 1, 16], scale=0.071), "ReducerOptions",
           keepDims=True)
y = net.op("SLICE", [y, net.integers([0, 6, 0, 0]),
                     net.integers([1, 6, 1, 16])],
           net.tensor([1, 6, 1, 16], scale=0.071))
y = net.op("REDUCE_MAX", [y, net.integers([1])],
           net.tensor([1, 1, 1, 16], scale=0.071), "ReducerOptions",
           keepDims=True)
net.save("indices", [x], [net.op(
    "ARG_MAX", [y, net.integers(3)], net.tensor([1, 1, 1], TYPES.INT32, None),
    "ArgMaxOptions", outputType=TYPES.INT32)])

# No kernel is known for this op.
net = Network()
x = net.tensor(IMAGE)
net.save("custom", [x], [net.op("Boxes", [net.stem(x)], net.tensor([1, 4]))])

# Vela never writes the channels that it should mirror.
net = Network()
x = net.tensor([1, 4, 4, 4])
pads = net.integers([[0, 0], [1, 1], [0, 0], [0, 1]])
net.save("mirrored", [x], [net.op(
    "MIRROR_PAD", [x, pads], net.tensor([1, 6, 4, 5]), "MirrorPadOptions",
    mode=1)])

# Each of Vela's two ops writes a part of the concatenation.
net = Network()
x = net.tensor([1, 4, 4, 4])
fixed = net.tensor([1, 4, 4, 4], data=net.random.integers(-9, 9, 64, "i1"))
tall = net.conv(net.op("Boxes", [net.conv(x, 4)], net.tensor([1, 8, 4, 4])), 4)
half = net.op("SLICE", [tall, net.integers([0, 4, 0, 0]),
                        net.integers([1, 4, 4, 4])], net.tensor([1, 4, 4, 4]))
net.save("shared", [x], [net.op("CONCATENATION", [half, fixed], net.tensor(
    [1, 4, 4, 8]), "ConcatenationOptions", axis=3)])
