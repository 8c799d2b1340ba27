"""Small TOSA graphs, valid or not, which Arm's serializer writes as told."""

from dataclasses import dataclass, field
from typing import Any, Optional, Sequence

import ml_dtypes
import numpy
from tosa_tools import tosa_serializer as tosa

# Each element type, as Arm and as NumPy name it.
ELEMENTS: dict[str, tuple[str, Any]] = {
    "i1": ("BOOL", bool), "i4": ("INT4", "i1"), "i8": ("INT8", "i1"),
    "i16": ("INT16", "i2"), "i32": ("INT32", "i4"), "i48": ("INT48", "i8"),
    "i64": ("INT64", "i8"), "f16": ("FP16", "f2"), "f32": ("FP32", "f4"),
    "bf16": ("BF16", ml_dtypes.bfloat16),
    "e4m3": ("FP8E4M3", ml_dtypes.float8_e4m3fn),
    "e5m2": ("FP8E5M2", ml_dtypes.float8_e5m2)}
ENUMS = {"nan_mode": tosa.NanPropagationMode, "mode": tosa.ResizeMode,
         "rounding_mode": tosa.RoundingMode}


@dataclass(eq=False)
class Tensor:
    """A shape operand has the element `shape`."""
    element: str
    shape: list[int]
    # Repeated to fill the shape. An input is fed with them.
    values: list[float] = field(default_factory=lambda: [1])
    is_constant: bool = False

    def array(self) -> Any:
        return numpy.resize(numpy.array(self.values), self.shape).astype(
            ELEMENTS[self.element][1])

    def __repr__(self) -> str:
        if self.element == "shape":
            return str(self.values)
        text = "x".join([*map(str, self.shape), self.element])
        return text + f"={self.values[:4]}" * self.is_constant


@dataclass(eq=False)
class Op:
    name: str
    operands: list[Tensor]
    results: list[Tensor]
    # In the order of the schema.
    attributes: dict[str, Any] = field(default_factory=dict)

    def __repr__(self) -> str:
        return (f"{self.name}{self.operands} {self.attributes or ''} "
                f"-> {self.results}")


@dataclass(eq=False)
class Graph:
    ops: list[Op]
    outputs: list[Tensor]
    declared_inputs: Optional[list[Tensor]] = None

    def given(self) -> list[Tensor]:
        """The tensors that no op makes."""
        made = [result for op in self.ops for result in op.results]
        used = [*(self.declared_inputs or []),
                *(each for op in self.ops for each in op.operands),
                *self.outputs]
        return [each for each in dict.fromkeys(used) if each not in made]

    def inputs(self) -> list[Tensor]:
        return [each for each in self.given() if not each.is_constant]

    def __repr__(self) -> str:
        return "; ".join(map(str, self.ops)) or f"returns {self.outputs}"


def constant(element: str, shape: Sequence[int],
             values: Sequence[float]) -> Tensor:
    return Tensor(element, list(shape), list(values), is_constant=True)


def shape_of(entries: Sequence[int]) -> Tensor:
    return constant("shape", [len(entries)], entries)


def data_type(element: str) -> Any:
    return getattr(tosa.DType, ELEMENTS[element][0])


class Writer:
    def __init__(self, graph: Graph) -> None:
        self.file = tosa.TosaSerializer(targetMajor=1, targetMinor=0,
                                        targetPatch=0, targetDraft=False)
        self.names: dict[Tensor, str] = {}
        self.graphs = [graph]
        for index, each in enumerate(self.graphs):
            if index > 0:
                self.file.startRegion(f"graph{index}")
                self.file.addBasicBlock(f"graph{index}")
            self.write(each, self.file.currRegion.currBasicBlock)

    def declare(self, tensor: Tensor, block: Any) -> None:
        name = self.names[tensor] = f"t{len(self.names)}"
        if tensor.element == "shape":
            block.addShape(name, len(tensor.values), list(tensor.values))
        else:
            block.addTensor(name, tensor.shape, data_type(tensor.element),
                            tensor.array() if tensor.is_constant else None)

    def encode(self, op: Op, name: str, value: Any) -> Any:
        if isinstance(value, Graph):
            self.graphs.append(value)
            return f"graph{len(self.graphs) - 1}"
        if name in ("min_val", "max_val"):
            bound = constant(op.operands[0].element, [1], [value])
            return list(bound.array().tobytes().ljust(8, b"\0"))
        if name == "acc_type":
            return data_type(value)
        return getattr(ENUMS[name], value) if name in ENUMS else value

    def write(self, graph: Graph, block: Any) -> None:
        constants = [
            Op("const_shape" if each.element == "shape" else "const",
               [], [each]) for each in graph.given() if each.is_constant]
        for tensor in graph.inputs():
            self.declare(tensor, block)
            block.addInput(self.names[tensor])
        for op in constants + graph.ops:
            for tensor in op.results:
                self.declare(tensor, block)
            kind = getattr(tosa.Op, op.name.upper())
            attributes = tosa.TosaSerializerAttribute()
            attributes.setAttribute(kind, *(
                self.encode(op, *each) for each in op.attributes.items()))
            block.addOperator(kind, [self.names[each] for each in op.operands],
                              [self.names[each] for each in op.results],
                              attributes)
        for tensor in graph.outputs:
            block.addOutput(self.names[tensor])
