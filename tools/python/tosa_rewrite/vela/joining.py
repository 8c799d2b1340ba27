"""Makes one command stream of several, each moved to other addresses."""

from dataclasses import replace
from typing import Callable, Sequence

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

#: From a region and an address to the new region, and how far it has moved.
Move = Callable[[int, int], tuple[int, int]]


def moved_settings(registers: Registers, move: Move,
                   is_copy: bool) -> list[Command]:
    """The regions and addresses that the next op or copy may read."""
    found = []
    for user, names in ADDRESSES.items():
        if user.startswith("dma") != is_copy:
            continue
        addresses = {name: registers.address(name) for name in names
                     if registers.is_set(name)}
        shift = 0
        if registers.is_set(f"{user}_region"):
            region = registers[f"{user}_region"]
            if not any(registers.is_set(name) and registers[name]
                       for name in (f"{user}_is_internal", f"{user}_storage")):
                region, shift = move(region, addresses.get(names[0], 0))
            found.append(registers.setting(f"{user}_region", region))
        # A tile that is not used has the address 0.
        found += [registers.setting_address(name, max(address + shift, 0))
                  for name, address in addresses.items()]
    return found


def moved(program: Stream, move: Move) -> list[Command]:
    """Vela sets an address only when it changes, though its region may change
    meanwhile. So each is set anew before the op that needs it."""
    if not program.has_io_regions and all(
            move(region, 0) == (region, 0) for region in range(3)):
        return list(program.commands)
    registers = Registers(program.npu)
    codes = {registers.fields[name].code for user, names in ADDRESSES.items()
             for name in [f"{user}_region", *names]
             if name in registers.fields}
    current: dict[int, Command] = {}
    found = []
    for command in program.commands:
        if command.sets_register:
            registers.set(command)
        elif command.code in (*KERNEL_OPS, stream.DMA_START):
            for setting in moved_settings(registers, move,
                                          command.code == stream.DMA_START):
                if current.get(setting.code) != setting:
                    current[setting.code] = setting
                    found.append(setting)
        if command.code not in codes:
            found.append(command)
    return found


def join(like: Stream, parts: Sequence[tuple[Stream, Move]]) -> bytes:
    """Gives the payload that runs them in turn, in the format of `like`."""
    commands: list[Command] = []
    for program, move in parts:
        if any(each.code == stream.BRANCH for each in program.commands):
            raise Unfit("a command stream with branches cannot be moved")
        while commands and commands.pop().code != stream.STOP:
            continue
        commands += [*FULL_WAIT * bool(commands), *moved(program, move)]
    return replace(like, commands=commands).with_fast_scratch(
        max(program.fast_scratch_bytes for program, _ in parts)).pack()
