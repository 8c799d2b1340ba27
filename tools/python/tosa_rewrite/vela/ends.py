"""What a file of ours says about itself: its ends, and who has made it.

Vela may drop an end or give it another shape; an application binds them by
position.
"""

from math import prod
from typing import Any

from . import raw
from .compiler import Compiled
from .errors import Unfit
from .release import release

STAMP = "tosa_rewrite_version"


def is_raw(compiled: Compiled) -> bool:
    return compiled.name_of("_vela.npz") is not None


def end_counts(compiled: Compiled) -> list[list[int]]:
    """The elements of each input, and of each output that has a source."""
    if is_raw(compiled):
        return raw.end_counts(compiled.model)
    from ..npu import graph  # ExecuTorch's users need no LiteRT.
    model = graph.load(compiled.model)
    main = model.subgraphs[0]
    known = {*main.inputs, *(i for op in main.operators for i in op.outputs)}
    return [[prod(main.tensors[index].shape) for index in ends
             if index in known or
             graph.is_constant(model, main.tensors[index])]
            for ends in (main.inputs, main.outputs)]


def with_ends_of(own: Compiled, ours: Compiled) -> Compiled:
    if end_counts(ours) != end_counts(own):
        raise Unfit("Vela gives the rewritten model other ends")
    if is_raw(own):
        return ours.with_model(raw.with_ends_of(own.model, ours.model))
    from ..npu import graph
    model = graph.load(ours.model)
    main, described = model.subgraphs[0], graph.load(own.model).subgraphs[0]
    for index, source in zip(main.inputs + main.outputs,
                             described.inputs + described.outputs):
        tensor, original = main.tensors[index], described.tensors[source]
        tensor.name, tensor.shape = original.name, original.shape
        tensor.quantization = original.quantization
    return ours.with_model(graph.pack(model))


def stamp_model(model: Any) -> None:
    """Says in the file which release has rewritten it."""
    from ..npu import graph  # ExecuTorch's users need no LiteRT.
    graph.add_metadata(model, STAMP.encode(), release().encode())


def stamp(compiled: Compiled) -> Compiled:
    if is_raw(compiled):
        return compiled.with_model(raw.with_field(compiled.model, STAMP,
                                                  release()))
    from ..npu import graph
    stamp_model(model := graph.load(compiled.model))
    return compiled.with_model(graph.pack(model))
