"""Lets the rewriter, which is another process, call a cost in Python."""

import os
import socket
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Thread
from typing import Callable, Iterable, Iterator, SupportsFloat, Union

#: From the file of a model to one number or several. Threads call it at once.
Cost = Callable[[Path], Union[SupportsFloat, Iterable[SupportsFloat]]]


def answer(cost: Cost, model: Path) -> str:
    try:
        found = cost(model)
        numbers = found if isinstance(found, Iterable) else [found]
        return " ".join(repr(float(number)) for number in numbers)
    except Exception as error:  # A trial that fails is a rejected trial.
        return f"!{type(error).__name__}: " + " ".join(str(error).split())


def serve(cost: Cost, line: socket.socket) -> None:
    question = b""
    with line, suppress(ConnectionError):
        while part := line.recv(4096):
            question += part
            if question.endswith(b"\0"):
                text = answer(cost, Path(os.fsdecode(question[:-1])))
                line.sendall(text.encode(errors="replace") + b"\n")
                question = b""


@contextmanager
def offering(cost: Cost) -> Iterator[list[int]]:
    """Gives a socket for each core, on which the rewriter may ask."""
    with ExitStack() as stack:
        descriptors = []
        for _ in os.sched_getaffinity(0):
            ours, theirs = socket.socketpair()
            thread = Thread(target=serve, args=(cost, ours))
            thread.start()
            stack.callback(thread.join)
            descriptors.append(stack.enter_context(theirs).fileno())
            # A process that the cost has forked holds the socket too, so to
            # close it would not end the thread.
            stack.callback(theirs.shutdown, socket.SHUT_RDWR)
        yield descriptors
