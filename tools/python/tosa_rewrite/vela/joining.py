"""Makes one command stream of several, each moved to other addresses."""

from dataclasses import replace
from typing import Mapping, Sequence

from ..npu import stream
from ..npu.registers import Registers
from ..npu.stream import Command, Stream
from .errors import Unfit

#: The registers that hold an address, by the prefix of their region's.
ADDRESSES = {
    **{name: [f"{name}_base{tile}" for tile in range(4)]
       for name in ("ifm", "ifm2", "ofm")},
    **{name: [f"{name}{number}_base" for number in range(4)]
       for name in ("weight", "scale")},
    **{name: [f"{name}_base"] for name in ("dma_src", "dma_dst", "dma_index")}}
KERNEL_OPS = (stream.CONV, stream.DEPTHWISE, stream.POOL, stream.ELEMENTWISE,
              stream.RESIZE)
#: No op or copy is under way after these.
FULL_WAIT = [Command(stream.KERNEL_WAIT), Command(stream.DMA_WAIT)]

#: By how many bytes the contents of each region have moved.
Shifts = Mapping[int, int]


def moved_addresses(registers: Registers, shifts: Shifts,
                    is_copy: bool) -> list[Command]:
    """Those that the next op or copy may read."""
    found = []
    for user, names in ADDRESSES.items():
        if user.startswith("dma") != is_copy:
            continue
        is_in_memory = registers.is_set(f"{user}_region") and not any(
            registers.is_set(name) and registers[name]
            for name in (f"{user}_is_internal", f"{user}_storage"))
        shift = is_in_memory and shifts.get(registers[f"{user}_region"], 0)
        found += [
            registers.setting_address(name, registers.address(name) + shift)
            for name in names if registers.is_set(name)]
    return found


def move(program: Stream, shifts: Shifts) -> list[Command]:
    """Vela sets an address only when it changes, though its region may change
    meanwhile. So each is set anew before the op that needs it."""
    if not any(shifts.values()):
        return list(program.commands)
    registers = Registers(program.npu)
    codes = {registers.fields[name].code for names in ADDRESSES.values()
             for name in names if name in registers.fields}
    current: dict[int, Command] = {}
    moved = []
    for command in program.commands:
        if command.sets_register:
            registers.set(command)
        elif command.code in (*KERNEL_OPS, stream.DMA_START):
            for address in moved_addresses(registers, shifts,
                                           command.code == stream.DMA_START):
                if current.get(address.code) != address:
                    current[address.code] = address
                    moved.append(address)
        if command.code not in codes:
            moved.append(command)
    return moved


def join(parts: Sequence[tuple[Stream, Shifts]]) -> bytes:
    """Gives the payload that runs them in turn."""
    commands: list[Command] = []
    for program, shifts in parts:
        if any(each.code == stream.BRANCH for each in program.commands):
            raise Unfit("a command stream with branches cannot be moved")
        while commands and commands.pop().code != stream.STOP:
            continue
        commands += [*FULL_WAIT * bool(commands), *move(program, shifts)]
    first = max((program for program, _ in parts),
                key=lambda each: each.fast_scratch_bytes)
    return replace(first, commands=commands).pack()
