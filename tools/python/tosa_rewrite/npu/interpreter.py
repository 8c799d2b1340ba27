"""Runs a command stream, one command after the other."""

from itertools import accumulate
from typing import Mapping

from . import dma, stream
from .elementwise import elementwise
from .errors import Fault, NotModelled, RunError
from .memory import Region
from .resize import resize
from .state import State
from .stream import Command, Stream
from .windows import convolve, multiply_matrices, pool

#: The regions that a driver sets up.
WEIGHTS, SCRATCH, FAST_SCRATCH, INPUTS, OUTPUTS = range(5)
#: These concern only timing, since each op here ends before the next begins.
WITHOUT_EFFECT = (stream.IRQ, stream.DMA_WAIT, stream.KERNEL_WAIT,
                  stream.PMU_MASK)
OP_NAMES = {stream.CONV: "convolution", stream.DEPTHWISE: "depthwise op",
            stream.POOL: "pool", stream.ELEMENTWISE: "elementwise op",
            stream.RESIZE: "resize", stream.DMA_START: "copy"}
MOST_BRANCHES = 100_000


class SamplesDiverge(Exception):
    """The samples take different branches, so each must run by itself."""


def run_op(state: State, command: Command) -> None:
    code, mode = command
    if code == stream.CONV and mode & 1 and state.npu.is_u85:
        multiply_matrices(state)
    elif code in (stream.CONV, stream.DEPTHWISE):
        convolve(state, is_depthwise=code == stream.DEPTHWISE)
    elif code == stream.POOL:
        pool(state, mode & 7)
    elif code == stream.ELEMENTWISE:
        elementwise(state, mode & 63)
    elif code == stream.RESIZE and state.npu.is_u85:
        resize(state, mode & 3)
    elif code == stream.DMA_START:
        dma.copy(state)
    elif code not in WITHOUT_EFFECT:
        raise NotModelled(f"the command {code:#x}")


def takes_branch(state: State, command: Command) -> bool:
    if not command.bits & 1:
        return True
    if state.result is None or state.result[0].size != 1:
        raise NotModelled("a branch on anything but one element")
    if state.result.any() != state.result.all():
        raise SamplesDiverge
    return bool(state.result.all())


def run_stream(program: Stream, regions: Mapping[int, Region],
               samples: int) -> None:
    state, commands = State(program.npu, regions, samples), program.commands
    offsets = [0, *accumulate(command.size for command in commands)]
    targets = {offset: index for index, offset in enumerate(offsets)}
    at = branches = 0
    while at < len(commands):
        command, at = commands[at], at + 1
        if command.sets_register:
            state.registers.set(command)
        elif command.code == stream.STOP:
            return
        elif command.code != stream.BRANCH:
            try:
                run_op(state, command)
            except RunError as error:
                raise type(error)(
                    f"the {OP_NAMES.get(command.code, 'command')} at byte "
                    f"{offsets[at - 1]:,} of the stream: {error}") from None
        elif takes_branch(state, command):
            at = targets.get(command.bits >> 16, len(commands))
            if (branches := branches + 1) > MOST_BRANCHES:
                raise NotModelled(f"over {MOST_BRANCHES:,} branches")
    raise Fault("the command stream does not end in a stop")
