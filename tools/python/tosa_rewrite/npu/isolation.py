"""Calls a function in a process of its own.

Arm's decoder, its converter and LiteRT all end the process on some inputs.
"""

import os
import pickle
import subprocess
import sys
from contextlib import contextmanager, suppress
from io import BytesIO
from typing import Any, BinaryIO, Callable, Iterator, Optional, TypeVar

from .errors import RunError

T = TypeVar("T")
TIMEOUT = 1800
# The working directory is the user's, so nothing is imported from it.
START = ("import sys; del sys.path[0]; import pickle; "
         "sys.path = pickle.load(sys.stdin.buffer); "
         f"from {__name__} import serve; serve()")

#: The child sends outcomes here, of which the last one counts.
channel: Optional[BinaryIO] = None


def send(outcome: Any) -> None:
    if channel:
        pickle.dump(outcome, channel)
        channel.flush()


@contextmanager
def may_end_process(error: Exception) -> Iterator[None]:
    """Says what the caller of `isolated` gets if the process ends in here."""
    send(error)
    yield
    send(None)


def serve() -> None:
    global channel
    # Libraries print to standard output.
    channel = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    function, arguments = pickle.load(sys.stdin.buffer)
    try:
        send([function(*arguments)])
    except RunError as error:
        send(error)
    except Exception as error:  # A damaged file can raise any kind.
        send(RunError(f"{type(error).__name__}: {error}"))


def isolated(function: Callable[..., T], *arguments: Any) -> T:
    """Raises nothing but `RunError`."""
    try:
        run = subprocess.run(
            [sys.executable, "-c", START],
            input=pickle.dumps(sys.path) + pickle.dumps((function, arguments)),
            capture_output=True, timeout=TIMEOUT,
            # The matrices are small, and other trials need the other cores.
            env={**os.environ, "OPENBLAS_NUM_THREADS": "1"})
    except subprocess.TimeoutExpired:
        raise RunError(f"it takes over {TIMEOUT} seconds") from None
    outcomes, outcome = BytesIO(run.stdout), None
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            outcome = pickle.load(outcomes)
    if isinstance(outcome, list):
        result: T = outcome[0]
        return result
    lines = run.stderr.decode(errors="replace").strip().splitlines()
    raise outcome or RunError(
        lines[-1][:300] if lines else f"it ends with status {run.returncode}")
