"""Checks the bytes of a spliced file against what it was made from."""

from typing import Any, Sequence

import numpy
from ai_edge_litert import schema_py_generated as schema

from . import arena, graph
from .errors import Unfit
from .graph import COMMANDS, FIRST_INPUT, SCRATCH, WEIGHTS, Model, Operator
from .splice import blocks_of, npu_ops


def require(holds: bool, what: str) -> None:
    if not holds:
        raise Unfit(f"in the file that was made, {what}")


def describe(tensor: graph.Tensor) -> tuple[Any, ...]:
    quantization = tensor.quantization or schema.QuantizationParametersT()
    return (tensor.name, tensor.type, tensor.shape, *(
        numpy.asarray(each).tolist()
        for each in (quantization.scale, quantization.zeroPoint)))


def interface(model: Model) -> list[Any]:
    """All that the application and the CPU see."""
    main = model.subgraphs[0]

    def all_of(indices: Sequence[int]) -> list[Any]:
        return [(describe(main.tensors[index]),
                 graph.data_of(model, main.tensors[index]))
                for index in indices if index >= 0]

    return [
        all_of(main.inputs), all_of(main.outputs),
        [(each.signatureKey, end.name, all_of([end.tensorIndex]))
         for each in model.signatureDefs or []
         for end in each.inputs + each.outputs],
        [(each.name, graph.data_of(model, each)) for each in model.metadata
         if each.name != graph.OFFSETS],
        [(op.opcodeIndex, all_of(op.inputs), all_of(op.outputs))
         for op in main.operators if not graph.is_npu_op(model, op)]]


def payload(model: Model, op: Operator) -> list[Any]:
    """With the ends where the commands look for them."""
    tensors, offsets = model.subgraphs[0].tensors, graph.offsets_of(model)
    return [
        *(graph.data_of(model, tensors[op.inputs[each]])
          for each in (COMMANDS, WEIGHTS)),
        *(graph.size_of(tensors[index]) for index in op.inputs + op.outputs),
        *(offsets[index] - offsets[op.inputs[SCRATCH]]
          for index in op.inputs[FIRST_INPUT:] + op.outputs)]


def check_order(model: Model, op: Operator, part: Model,
                ends: Sequence[bytes]) -> None:
    """The part's nth end must be the tensor that has the nth name."""
    source, original = part.subgraphs[0], graph.only_npu_op(part)
    places = dict(zip(original.inputs + original.outputs,
                      op.inputs + op.outputs))
    require([model.subgraphs[0].tensors[places[index]].name
             for index in source.inputs + source.outputs] == list(ends),
            "the ends of the NPU are out of order")


def read_back(contents: bytes, own: bytes,
              parts: Sequence[tuple[bytes, Sequence[bytes]]]) -> None:
    """`parts` has Vela's result for each op of the NPU, and the names of the
    tensors that were its inputs and outputs when it was tested."""
    model = graph.load(contents)
    tensors = model.subgraphs[0].tensors
    require(interface(model) == interface(graph.load(own)),
            "the ends, the metadata or the CPU's ops are not Vela's")
    offsets, blocks = graph.offsets_of(model), blocks_of(model)
    require(len(offsets) == len(tensors) and
            all(offsets[index] >= 0 and offsets[index] % 16 == 0
                for index in blocks), "a tensor has no place in the arena")
    ops = npu_ops(model)
    require(len(ops) == len(parts), "an op of the NPU is missing")
    for op, (source, ends) in zip(ops, parts):
        part = graph.load(source)
        require(payload(model, op) == payload(part, graph.only_npu_op(part)),
                "a payload is not Vela's")
        check_order(model, op, part, ends)
    frames = [dict.fromkeys(op.inputs[SCRATCH:] + op.outputs, 0) for op in ops]
    require(not arena.find_clashes(
        blocks, {index: offsets[index] for index in blocks}, frames),
        "two tensors overlap")
