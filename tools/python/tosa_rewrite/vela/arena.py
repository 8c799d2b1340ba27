"""Gives each tensor a place in the memory that they all share."""

from dataclasses import dataclass
from itertools import combinations
from typing import Mapping, Sequence

from .errors import Unfit

#: Offsets of tensors from one another, which a command stream has built in.
Frame = Mapping[int, int]


@dataclass(frozen=True)
class Block:
    size: int
    #: The positions of the first and the last op that need it.
    first: int
    last: int

    def meets(self, other: "Block") -> bool:
        return self.first <= other.last and other.first <= self.last


def join(frames: Sequence[Frame]) -> list[dict[int, int]]:
    """Frames that share a tensor can only move together."""
    groups: list[dict[int, int]] = []
    for frame in frames:
        joined = dict(frame)
        for group in [each for each in groups if each.keys() & frame.keys()]:
            shifts = {joined[tensor] - group[tensor]
                      for tensor in group.keys() & frame.keys()}
            if len(shifts) > 1:
                raise Unfit("two ops of the NPU want a tensor at two places")
            shift = shifts.pop()
            joined.update({tensor: at + shift for tensor, at in group.items()})
            groups.remove(group)
        groups.append(joined)
    return [{tensor: at - min(group.values()) for tensor, at in group.items()}
            for group in groups]


def clashes(blocks: Mapping[int, Block], places: Frame,
            a: int, b: int) -> bool:
    return (blocks[a].meets(blocks[b]) and
            places[a] < places[b] + blocks[b].size and
            places[b] < places[a] + blocks[a].size)


def find_clashes(blocks: Mapping[int, Block], places: Frame,
                 frames: Sequence[Frame]) -> list[tuple[int, int]]:
    """Within a frame, Vela knows what may overlap."""
    return [(a, b) for a, b in combinations(places, 2)
            if clashes(blocks, places, a, b)
            and not any(a in frame and b in frame for frame in frames)]


def plan(blocks: Mapping[int, Block], frames: Sequence[Frame],
         alignment: int) -> dict[int, int]:
    """Frames first and then the largest tensors, each as low as it fits."""
    groups = join(frames)
    if any(find_clashes(blocks, group, frames) for group in groups):
        raise Unfit("the NPU would write over a tensor that is still needed")
    loose = set(blocks).difference(*groups)
    groups += [{tensor: 0} for tensor in
               sorted(loose, key=lambda each: (-blocks[each].size, each))]
    places: dict[int, int] = {}
    for group in groups:
        # The open ranges of shifts at which the group would overlap another.
        taken = sorted(
            (at - offset - blocks[tensor].size,
             at - offset + blocks[other].size)
            for tensor, offset in group.items() for other, at in places.items()
            if blocks[tensor].meets(blocks[other]))
        shift = 0
        for low, high in taken:
            if low < shift < high:
                shift = high + -high % alignment
        places.update({tensor: at + shift for tensor, at in group.items()})
    return places
