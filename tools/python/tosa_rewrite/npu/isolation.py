"""Calls a function in a process of its own.

Arm's decoder, its converter and LiteRT all end the process on some inputs.
"""

import atexit
import os
import pickle
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from importlib import import_module
from threading import Timer
from typing import Any, BinaryIO, Callable, Iterator, Optional, TypeVar

from .errors import RunError

T = TypeVar("T")
TIMEOUT = 1800
# The working directory is the user's, so nothing is imported from it.
START = ("import sys; del sys.path[0]; import pickle; "
         "sys.path = pickle.load(sys.stdin.buffer); "
         f"from {__name__} import serve; serve(sys.argv[1])")

#: The child answers here. Each message says whether it is the last for a call.
channel: Optional[BinaryIO] = None


def send(outcome: Any, is_last: bool) -> None:
    if channel:
        pickle.dump((outcome, is_last), channel)
        channel.flush()


@contextmanager
def may_end_process(error: Exception) -> Iterator[None]:
    """Says what the caller of `isolated` gets if the process ends in here."""
    send(error, False)
    try:
        yield
    finally:
        send(None, False)


def serve(module: str) -> None:
    global channel
    # Libraries print to standard output.
    channel = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    import_module(module)
    while True:
        function, arguments = pickle.load(sys.stdin.buffer)
        try:
            send([function(*arguments)], True)
        except RunError as error:
            send(error, True)
        except Exception as error:  # A damaged file can raise any kind.
            send(RunError(f"{type(error).__name__}: {error}"), True)


class Worker:
    """It is kept, since starting Python takes longer than a small model."""

    def __init__(self, module: str) -> None:
        self.log = tempfile.TemporaryFile()
        self.process: Any = subprocess.Popen(
            [sys.executable, "-c", START, module], stdin=subprocess.PIPE,
            stdout=subprocess.PIPE, stderr=self.log,
            # The matrices are small, and other trials need the other cores.
            env={**os.environ, "OPENBLAS_NUM_THREADS": "1"})
        pickle.dump(sys.path, self.process.stdin)
        self.process.stdin.flush()

    def call(self, *request: Any) -> tuple[Any, bool]:
        """Gives the outcome, and whether the process has lived to send it."""
        outcome, is_last = None, False
        watchdog = Timer(TIMEOUT, self.process.kill)
        watchdog.start()
        try:
            pickle.dump(request, self.process.stdin)
            self.process.stdin.flush()
            while not is_last:
                outcome, is_last = pickle.load(self.process.stdout)
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            if watchdog.finished.is_set():
                outcome = RunError(f"it takes over {TIMEOUT} seconds")
            outcome = outcome or RunError(self.last_words())
        finally:
            watchdog.cancel()
            if not is_last:
                self.close()
        return outcome, is_last

    def last_words(self) -> str:
        status = self.process.wait()
        self.log.seek(0)
        lines = self.log.read().decode(errors="replace").strip().splitlines()
        return lines[-1][:300] if lines else f"it ends with status {status}"

    def close(self) -> None:
        with suppress(BrokenPipeError), self.log, self.process:
            self.process.kill()


#: By the process that owns them, and by the module whose functions they run,
#: since the libraries of two modules may not agree.
idle: dict[tuple[int, str], list[Worker]] = {}


@atexit.register
def close_workers() -> None:
    for (owner, _), workers in idle.items():
        while owner == os.getpid() and workers:
            workers.pop().close()


def prepare(module: str) -> None:
    """Lets a worker for the module's functions start while others work."""
    idle.setdefault((os.getpid(), module), []).append(Worker(module))


def isolated(function: Callable[..., T], *arguments: Any) -> T:
    """Raises nothing but `RunError`."""
    workers = idle.setdefault((os.getpid(), function.__module__), [])
    try:
        worker = workers.pop()
    except IndexError:
        worker = Worker(function.__module__)
    outcome, has_lived = worker.call(function, arguments)
    if has_lived:
        workers.append(worker)
    if isinstance(outcome, RunError):
        raise outcome
    result: T = outcome[0]
    return result
