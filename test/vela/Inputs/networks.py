"""Writes small int8 .tflite files with seeded weights."""

from pathlib import Path

import numpy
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

    def subgraph(self):
        """Gives a network that builds another subgraph of this model."""
        other = Network()
        self.model.subgraphs.append(other.graph)
        other.model = self.model
        return other

    def variable(self):
        return self.op("VAR_HANDLE", [], self.tensor([], TYPES.RESOURCE, None),
                       "VarHandleOptions", sharedName="state")

    def transposed(self, x, order):
        shape = [self.shape(x)[axis] for axis in order]
        return self.op("TRANSPOSE", [x, self.integers(order)],
                       self.tensor(shape))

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

# The input is needed after the CPU's op, and a resize of Vela's is between two
# stretches that gain.
net = Network()
x = net.tensor([1, 32, 32, 4])
small = net.conv(net.conv(net.conv(x, 4), 4), 4, stride=2)
large = net.op("RESIZE_BILINEAR", [small, net.integers([32, 32])],
               net.tensor([1, 32, 32, 4]), "ResizeBilinearOptions",
               halfPixelCenters=True)
boxes = net.op("Boxes", [net.stem(large)], net.tensor([1, 32, 32, 4]))
both = net.op("ADD", [boxes, x], net.tensor([1, 32, 32, 4], scale=0.1),
              "AddOptions")
net.save("skips", [x], [both, small])

# A variable, which a subgraph fills once, is read before the layers and
# assigned after them.
net = Network()
start = net.subgraph()
start.op("ASSIGN_VARIABLE", [start.variable(), start.tensor(
    [1, 32, 32, 8], data=net.random.integers(-99, 99, 8192, "i1"))], [])
start.graph.inputs = start.graph.outputs = []
x = net.tensor(IMAGE)
net.op("CALL_ONCE", [], [], "CallOnceOptions", initSubgraphIndex=1)
state = net.variable()
y = net.op("ADD", [net.stem(x), net.op("READ_VARIABLE", [state], net.tensor(
    [1, 32, 32, 8]))], net.tensor([1, 32, 32, 8]), "AddOptions")
net.op("ASSIGN_VARIABLE", [state, y], [])
net.save("stateful", [x], [net.conv(y, 2, kernel=1)])

# Each branch has an op of the NPU.
net = Network()
for kernel in 1, 3:
    branch = net.subgraph()
    branch.graph.inputs = [branch.tensor([1, 32, 32, 8])]
    branch.graph.outputs = [branch.conv(0, 8, kernel)]
x, level = net.tensor(IMAGE), net.tensor([1], TYPES.FLOAT32)
zero = net.tensor([1], TYPES.FLOAT32, data=numpy.float32(0))
flag = net.op("LESS", [level, zero], net.tensor([1], TYPES.BOOL, None))
y = net.op("IF", [flag, net.stem(x)], net.tensor([1, 32, 32, 8]), "IfOptions",
           thenSubgraphIndex=1, elseSubgraphIndex=2)
net.save("branches", [x, level], [net.conv(y, 4, kernel=1)])

# A U55 has neither such a stride nor a gather, and the converter takes neither
# this split nor this fill as they are.
net = Network()
x = net.tensor([1, 8, 8, 16])
_, part = net.op("SPLIT_V", [x, net.integers([4, 12]), net.integers(3)],
                 [net.tensor([1, 8, 8, 4]), net.tensor([1, 8, 8, 12])],
                 "SplitVOptions", numSplits=2)
picked = net.op("GATHER", [part, net.integers([7, 0, 3, 11])],
                net.tensor([1, 8, 8, 4]), "GatherOptions", axis=3)
amounts = net.integers([[0, 0], [1, 1], [1, 1], [0, 0]])
fill = net.tensor([1], data=numpy.int8([9]))
padded = net.op("PADV2", [picked, amounts, fill],
                net.tensor([1, 10, 10, 4]), "PadV2Options")
weights = net.tensor([4, 4, 4, 4], scale=1 / 256, zero=0,
                     data=net.random.integers(-127, 128, 256, "i1"))
net.save("off_the_npu", [x], [net.op(
    "TRANSPOSE_CONV", [net.integers([1, 40, 40, 4]), weights, padded],
    net.tensor([1, 40, 40, 4]), "TransposeConvOptions", strideH=4, strideW=4)])

# Floats with their channels first, as from PyTorch.
net = Network()
x = net.tensor([1, 3, 16, 16], TYPES.FLOAT32)
y = net.conv(net.transposed(net.quantized(x), [0, 2, 3, 1]), 8)
net.save("planar", [x], [net.as_float(net.transposed(y, [0, 3, 1, 2]))])

# Vela's softmax takes far more SRAM than its rows do.
net = Network()
x = net.tensor([1, 1, 600, 2])
net.save("rows", [x], [net.op("SOFTMAX", [x], net.tensor(
    net.shape(x), scale=1 / 256, zero=-128), "SoftmaxOptions", beta=1)])

net = Network(8)
x = net.tensor([1, 32, 32, 3])
net.save("stem", [x], [net.stem(x)])

net = Network()
x = net.tensor([1, 8, 8, 4], TYPES.FLOAT32)
net.save("quantized_twice", [x],
         [net.conv(net.quantized(x), 4), net.conv(net.quantized(x), 8)])
