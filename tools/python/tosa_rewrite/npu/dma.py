"""Copies: of weights and tables, and on a U85 also gathers and scatters."""

import numpy

from .errors import Fault, NotModelled
from .memory import Array, Place
from .state import State

BYTE = numpy.dtype("u1")


def copy_on_u55(state: State) -> None:
    """A U65 may write its rows with gaps between them."""
    registers = state.registers
    if registers["dma_src_rank_m1"] or registers["dma_dst_rank_m1"] > 1:
        raise NotModelled("a strided read, or a write in three axes, by DMA")
    length = registers.address("dma_length")
    rows, gap = 1, 0
    if registers["dma_dst_rank_m1"]:
        rows, gap = registers["dma_size0"], registers.address("dma_skip0")
    state.region("dma_src").copy(
        Place.dense(registers.address("dma_src_base"), [rows, length], BYTE),
        state.region("dma_dst"),
        Place(registers.address("dma_dst_base"), [rows, length],
              [length + gap, 1], BYTE))


def read_indices(state: State, planes: int, rows: int) -> Array:
    registers = state.registers
    skip = (registers.address("dma_index_skip")
            if registers["dma_src_rank_m1"] > 1 else 0)
    indices = state.region("dma_index").read(Place(
        registers.address("dma_index_base"), [planes, rows],
        [4 * rows + skip, 4], numpy.dtype("<i4")))
    if indices.min() < 0 or indices.max() > registers["dma_index_max"]:
        raise Fault("it gathers or scatters at an index that is out of range")
    return indices


def copy_on_u85(state: State) -> None:
    """It moves planes of rows, and an index may choose each row."""
    registers = state.registers
    rank = registers["dma_src_rank_m1"] + 1
    planes = registers["dma_size1"] if rank > 2 else 1
    rows = registers["dma_size0"] if rank > 1 else 1

    def place(side: str) -> Place:
        is_indexed = registers[f"{side}_is_indexed"]
        return Place(
            registers.address(f"{side}_base"),
            [planes, registers["dma_index_max"] + 1 if is_indexed else rows,
             registers.address("dma_length")],
            [registers.address(f"{side}_stride1") if rank > 2 else 0,
             registers.address(f"{side}_stride0") if rank > 1 or is_indexed
             else 0, 1], BYTE)

    source, target = state.region("dma_src"), state.region("dma_dst")
    if not (registers["dma_src_is_indexed"] or
            registers["dma_dst_is_indexed"]):
        source.copy(place("dma_src"), target, place("dma_dst"))
        return
    indices = read_indices(state, planes, rows)[..., None]
    values = source.read(place("dma_src"))
    if registers["dma_src_is_indexed"]:
        target.write(place("dma_dst"), numpy.take_along_axis(
            values, indices, 2))
    else:
        # Writing what it holds already checks that it may be written.
        scattered = target.read(place("dma_dst"))
        target.write(place("dma_dst"), scattered)
        numpy.put_along_axis(scattered, indices, values, 2)


def copy(state: State) -> None:
    if state.registers.address("dma_length") < 1:
        raise Fault("it copies no bytes")
    (copy_on_u85 if state.npu.is_u85 else copy_on_u55)(state)
