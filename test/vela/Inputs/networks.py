"""Writes small int8 .tflite files with seeded weights."""

import flatbuffers
import numpy
from ai_edge_litert import schema_py_generated as schema

TYPES = schema.TensorType


def make(kind, **fields):
    made = getattr(schema, kind + "T")()
    for name, value in fields.items():
        assert hasattr(made, name), name
        setattr(made, name, value)
    return made


class Network:
    def __init__(self):
        self.random = numpy.random.default_rng(0)
        self.graph = make("SubGraph", tensors=[], operators=[], name="main")
        self.model = make("Model", version=3, subgraphs=[self.graph],
                          operatorCodes=[], buffers=[make("Buffer")])

    def buffer(self, data):
        self.model.buffers.append(make("Buffer", data=list(data)))
        return len(self.model.buffers) - 1

    def tensor(self, shape, type=TYPES.INT8, scale=0.05, zero=-3, data=None):
        tensors = self.graph.tensors
        tensors.append(make(
            "Tensor", name=f"tensor {len(tensors)}", shape=shape, type=type,
            buffer=0 if data is None else self.buffer(data.tobytes()),
            quantization=None if type == TYPES.FLOAT32 else make(
                "QuantizationParameters", scale=[scale], zeroPoint=[zero])))
        return len(tensors) - 1

    def shape(self, tensor):
        return list(self.graph.tensors[tensor].shape)

    def op(self, name, inputs, output, options=None, **fields):
        code = getattr(schema.BuiltinOperator, name)
        self.model.operatorCodes.append(make(
            "OperatorCode", builtinCode=code, version=1,
            deprecatedBuiltinCode=min(code, 127)))
        self.graph.operators.append(make(
            "Operator", opcodeIndex=len(self.model.operatorCodes) - 1,
            inputs=inputs, outputs=[output],
            builtinOptionsType=vars(schema.BuiltinOptions)[options or "NONE"],
            builtinOptions=options and make(options, **fields)))
        return output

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
        self.graph.inputs, self.graph.outputs = inputs, outputs
        self.model.metadata = [
            make("Metadata", name="labels", buffer=self.buffer(b"cat dog"))]
        ends = {kind: [make("TensorMap", name=f"{kind}{at}", tensorIndex=each)
                       for at, each in enumerate(getattr(self.graph, kind))]
                for kind in ("inputs", "outputs")}
        self.model.signatureDefs = [
            make("SignatureDef", signatureKey="serve", **ends)]
        builder = flatbuffers.Builder(0)
        builder.Finish(self.model.Pack(builder), file_identifier=b"TFL3")
        with open(name + ".tflite", "wb") as file:
            file.write(builder.Output())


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
