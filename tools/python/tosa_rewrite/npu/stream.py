"""The bytes that the driver is given, and the commands in them."""

import struct
from dataclasses import dataclass, replace
from typing import NamedTuple, Sequence

from .errors import Fault, NotModelled

#: A command whose code has this bit is followed by a second word.
LONG = 0x4000
(STOP, IRQ, CONV, DEPTHWISE, _, POOL, ELEMENTWISE, RESIZE) = range(8)
(DMA_START, DMA_WAIT, KERNEL_WAIT, PMU_MASK) = range(0x10, 0x14)
BRANCH = LONG | 0x100

#: The driver's actions in the format COP1.
CONFIGURE, RUN, NOTHING = 1, 2, 5
#: Where the format COP2 has the size of the fast scratch, and its commands.
COP2_STAGING, COP2_COMMANDS = 52, 64


class Command(NamedTuple):
    code: int
    #: The low 16 bits are the first word's parameter, and the rest is the
    #: second word.
    bits: int = 0

    @property
    def size(self) -> int:
        return 8 if self.code & LONG else 4

    @property
    def sets_register(self) -> bool:
        return bool(self.code & 0x100) != bool(self.code & LONG)


@dataclass(frozen=True)
class Npu:
    """What the driver compares with the CONFIG register of the hardware."""

    config: int

    @property
    def product(self) -> int:
        return self.config >> 28

    @property
    def is_u55(self) -> bool:
        return self.product == 0

    @property
    def is_u85(self) -> bool:
        return self.product == 2

    @property
    def macs(self) -> int:
        return 1 << (self.config & 0xF)

    @property
    def decoders(self) -> int:
        """How many streams of weights it reads side by side."""
        if self.is_u85:
            return 1 << (self.config >> 12 & 3)
        return 2 if self.macs == 512 else 1

    @property
    def internal_bytes(self) -> int:
        """The size of the memory whose last 2 KiB hold the tables."""
        if self.is_u85:
            return 2048
        return (self.config >> 8 & 0xFF) * 1024 // self.decoders


@dataclass(frozen=True)
class Stream:
    npu: Npu
    commands: Sequence[Command]
    #: The driver's part, which comes before the commands.
    header: bytes
    #: Whether inputs and outputs have regions of their own.
    has_io_regions: bool = False

    @staticmethod
    def parse(payload: bytes) -> "Stream":
        try:
            return read_payload(payload)
        except (struct.error, StopIteration) as error:
            raise Fault("the command stream is cut short") from error

    @property
    def fast_scratch_bytes(self) -> int:
        """Only the format COP2 says."""
        is_told = self.header.startswith(b"COP2")
        return is_told and int.from_bytes(self.header[COP2_STAGING:][:8],
                                          "little")

    def with_fast_scratch(self, size: int) -> "Stream":
        header = bytearray(self.header)
        if header.startswith(b"COP2"):
            struct.pack_into("<Q", header, COP2_STAGING, size)
        return replace(self, header=bytes(header))

    def pack(self) -> bytes:
        body = b"".join(
            (each.code | each.bits << 16).to_bytes(each.size, "little")
            for each in self.commands)
        header = bytearray(self.header)
        if header.startswith(b"COP1"):
            words = len(body) // 4
            struct.pack_into("<BH", header, len(header) - 3,
                             words >> 16, words & 0xFFFF)
        else:
            size = len(header) + len(body)
            struct.pack_into("<Q", header, 8, size - 16)
            struct.pack_into("<I", header, 20, size - 24)
        return bytes(header) + body


def read_commands(payload: bytes, start: int, count: int) -> list[Command]:
    words = iter(struct.unpack_from(f"<{count}I", payload, start))
    commands = []
    for word in words:
        data = next(words) if word & LONG else 0
        commands.append(Command(word & 0xFFFF, word >> 16 | data << 16))
    return commands


def read_payload(payload: bytes) -> Stream:
    config, has_io_regions = None, False
    if payload.startswith(b"COP2"):
        size, config, features = struct.unpack_from("<20xI16xI4xI", payload)
        start, count = COP2_COMMANDS, max(size + 24 - COP2_COMMANDS, 0) // 4
        has_io_regions = features == 2
    elif payload.startswith(b"COP1"):
        start, action = 4, NOTHING
        while action != RUN:
            action, high, low = struct.unpack_from("<BBH", payload, start)
            start, count = start + 4, high << 16 | low
            if action == CONFIGURE:
                config, _ = struct.unpack_from("<II", payload, start)
                start += 8
            elif action not in (RUN, NOTHING):
                raise NotModelled(f"the driver's action {action}")
    else:
        raise Fault("the command stream starts with neither COP1 nor COP2")
    if config is None or Npu(config).product > 2:
        raise NotModelled("an NPU other than the U55, the U65 and the U85")
    return Stream(Npu(config), read_commands(payload, start, count),
                  payload[:start], has_io_regions)
