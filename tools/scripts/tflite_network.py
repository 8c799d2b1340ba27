"""Builds a small quantized .tflite, op by op, with seeded weights."""

from typing import Any, Optional, Sequence

import flatbuffers
import numpy
from ai_edge_litert import schema_py_generated as schema

TYPES = schema.TensorType


def make(kind: str, **fields: Any) -> Any:
    made = getattr(schema, kind + "T")()
    for name, value in fields.items():
        assert hasattr(made, name), name
        setattr(made, name, value)
    return made


class Network:
    def __init__(self, seed: int = 0) -> None:
        self.random = numpy.random.default_rng(seed)
        self.graph = make("SubGraph", tensors=[], operators=[], name="main")
        self.model = make(
            "Model",
            version=3,
            subgraphs=[self.graph],
            operatorCodes=[],
            buffers=[make("Buffer")],
        )

    def buffer(self, data: bytes) -> int:
        self.model.buffers.append(
            make("Buffer", data=numpy.frombuffer(data, "u1"))
        )
        return len(self.model.buffers) - 1

    def tensor(
        self,
        shape: Sequence[int],
        type: int = TYPES.INT8,
        scale: Any = 0.05,
        zero: int = -3,
        data: Any = None,
        axis: int = 0,
    ) -> int:
        """`scale` may be None, or a list with one for each position on
        `axis`."""
        tensors, scales = self.graph.tensors, numpy.ravel(scale).tolist()
        tensors.append(
            make(
                "Tensor",
                name=f"tensor {len(tensors)}",
                shape=list(shape),
                type=type,
                buffer=0 if data is None else self.buffer(data.tobytes()),
                quantization=None
                if type == TYPES.FLOAT32 or scale is None
                else make(
                    "QuantizationParameters",
                    scale=scales,
                    zeroPoint=[zero] * len(scales),
                    quantizedDimension=axis,
                ),
            )
        )
        return len(tensors) - 1

    def integers(self, values: Any) -> int:
        data = numpy.array(values, "i4")
        return self.tensor(data.shape, TYPES.INT32, None, data=data)

    def shape(self, tensor: int) -> list[int]:
        return list(self.graph.tensors[tensor].shape)

    def op(
        self,
        name: str,
        inputs: Sequence[int],
        output: Any,
        options: Optional[str] = None,
        **fields: Any,
    ) -> Any:
        """A name that is no builtin's is that of a custom op."""
        code = getattr(
            schema.BuiltinOperator, name, schema.BuiltinOperator.CUSTOM
        )
        self.model.operatorCodes.append(
            make(
                "OperatorCode",
                builtinCode=code,
                version=1,
                deprecatedBuiltinCode=min(code, 127),
                customCode=name
                if code == schema.BuiltinOperator.CUSTOM
                else None,
            )
        )
        self.graph.operators.append(
            make(
                "Operator",
                opcodeIndex=len(self.model.operatorCodes) - 1,
                inputs=list(inputs),
                outputs=numpy.ravel(output).tolist(),
                builtinOptionsType=vars(schema.BuiltinOptions)[
                    options or "NONE"
                ],
                builtinOptions=options and make(options, **fields),
            )
        )
        return output

    def pack(self, inputs: Sequence[int], outputs: Sequence[int]) -> bytes:
        self.graph.inputs, self.graph.outputs = inputs, outputs
        self.model.metadata = [
            make("Metadata", name="labels", buffer=self.buffer(b"cat dog"))
        ]
        ends = {
            kind: [
                make("TensorMap", name=f"{kind}{at}", tensorIndex=each)
                for at, each in enumerate(getattr(self.graph, kind))
            ]
            for kind in ("inputs", "outputs")
        }
        self.model.signatureDefs = [
            make("SignatureDef", signatureKey="serve", **ends)
        ]
        builder = flatbuffers.Builder(0)
        builder.Finish(self.model.Pack(builder), file_identifier=b"TFL3")
        return bytes(builder.Output())
