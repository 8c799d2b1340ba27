"""Gives each tensor a place in the memory that they all share."""

from dataclasses import dataclass
from typing import Hashable, Mapping, Sequence

#: Offsets of tensors from one another, which a command stream has built in.
Frame = Mapping[Hashable, int]


@dataclass(frozen=True)
class Block:
    size: int
    #: The first and the last step that need it.
    first: int
    last: int

    def meets(self, other: "Block") -> bool:
        return self.first <= other.last and other.first <= self.last


def place_in_turn(blocks: Mapping[Hashable, Block], frames: Sequence[Frame],
                  alignment: int) -> dict[Hashable, int]:
    places: dict[Hashable, int] = {}
    for frame in frames:
        # The open ranges of shifts at which the frame would overlap another.
        taken = sorted(
            (at - offset - blocks[tensor].size,
             at - offset + blocks[other].size)
            for tensor, offset in frame.items() for other, at in places.items()
            if blocks[tensor].meets(blocks[other]))
        shift = 0
        for low, high in taken:
            if low < shift < high:
                shift = high + -high % alignment
        places.update({tensor: at + shift for tensor, at in frame.items()})
    return places


def plan(blocks: Mapping[Hashable, Block], frames: Sequence[Frame],
         fixed: Frame, alignment: int) -> dict[Hashable, int]:
    """No two frames share a tensor. After the `fixed` one, each goes as low as
    it fits: the largest first, or the longest-lived, whichever takes less."""
    def size_of(frame: Frame) -> int:
        return max((at + blocks[key].size for key, at in frame.items()),
                   default=0)

    def life_of(frame: Frame) -> int:
        return min(blocks[key].last - blocks[key].first for key in frame)

    framed = set(fixed).union(*frames)
    movable = [*frames, *({key: 0} for key in blocks if key not in framed)]
    return min((place_in_turn(
        blocks, [fixed, *sorted(movable, key=order, reverse=True)], alignment)
        for order in (size_of, life_of)), key=size_of)
