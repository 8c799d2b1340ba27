"""Runs Vela and other libraries that may abort, without starting Python
anew."""

import os
import pickle
import signal
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any, Callable, Optional, Sequence

from ethosu.vela import vela

SECONDS = 120


def forked(function: Callable[..., Any], *arguments: Any) -> Any:
    """Gives None if the call fails. The caller must have no other threads."""
    reader, writer = os.pipe()
    if child := os.fork():
        os.close(writer)
        with os.fdopen(reader, "rb") as stream:
            answer = stream.read()
        os.waitpid(child, 0)
        return pickle.loads(answer) if answer else None
    with suppress(BaseException), os.fdopen(writer, "wb") as sink:
        signal.alarm(SECONDS)
        for descriptor in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
        sink.write(pickle.dumps(function(*arguments)))
    os._exit(0)


def compile_with_vela(model: bytes, suffix: str,
                      flags: Sequence[str]) -> Optional[bytes]:
    with tempfile.TemporaryDirectory() as scratch:
        given = Path(scratch, "model" + suffix)
        given.write_bytes(model)
        forked(vela.main, [str(given), f"--output-dir={scratch}", *flags])
        return next(map(Path.read_bytes,
                        Path(scratch).glob("model_vela.*")), None)
