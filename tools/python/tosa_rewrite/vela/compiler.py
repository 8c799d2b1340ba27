"""Runs Vela, in a process of its own, since it may abort."""

import ctypes
import os
import signal
import sys
import tempfile
import time
import traceback
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NoReturn, Optional, Sequence

from ..npu import RunError
from ..npu.isolation import isolated
from . import raw
from .errors import Unfit, last_line
from .flags import VelaFlags
from .limits import Figures
from .summary import Summary

HEADLINE = "\nNetwork summary for "
PR_SET_PDEATHSIG = 1


@dataclass(frozen=True)
class Compiled:
    status: int
    stdout: str
    stderr: str
    #: By their names in the output directory.
    files: dict[str, bytes] = field(default_factory=dict)
    seconds: float = 0
    #: The cycles that we assume for the CPU's ops, and for calling the NPU.
    overhead: int = 0

    def name_of(self, *endings: str) -> Optional[str]:
        return next((name for name in self.files if name.endswith(endings)),
                    None)

    @property
    def model_name(self) -> Optional[str]:
        return self.name_of("_vela.tflite", "_vela.npz")

    @property
    def has_model(self) -> bool:
        return self.status == 0 and self.model_name is not None

    @property
    def model(self) -> bytes:
        return self.files[self.model_name or ""]

    @property
    def summary_name(self) -> str:
        return next(name for name in self.files if name.endswith(".csv")
                    and name != self.name_of("_per-layer.csv"))

    @cached_property
    def summary(self) -> Summary:
        return Summary.parse(self.files[self.summary_name])

    @cached_property
    def figures(self) -> Figures:
        """Of a raw file, only the commands and the weights are flashed."""
        summary = self.summary
        flashed = (raw.payload_of(self.model) if self.name_of("_vela.npz")
                   else [self.model])
        return Figures(summary.cycles, self.overhead, {
            "SRAM": summary.memory["SRAM"], "file": sum(map(len, flashed)),
            "weights": summary.memory[summary.weights_area]})

    def with_model(self, model: bytes) -> "Compiled":
        return replace(self, files={**self.files,
                                    self.model_name or "": model})

    def with_summary(self, summary: Summary) -> "Compiled":
        return replace(self, files={**self.files,
                                    self.summary_name: summary.to_csv()})

    def checked(self) -> "Compiled":
        if not self.has_model:
            raise Unfit("Vela fails on what we made of it: " +
                        last_line(self.stdout + self.stderr))
        return self


def become_vela(words: Sequence[str], timeout: int) -> NoReturn:
    from ethosu.vela.vela import main
    library, status = ctypes.CDLL(None), 1
    try:
        library.prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        signal.alarm(timeout)
        sys.argv = ["vela", *words]
        status = main() or 0
    except SystemExit as ending:
        if isinstance(ending.code, str):
            print(ending.code, file=sys.stderr)
        status = ending.code if isinstance(ending.code, int) else int(
            ending.code is not None)
    except Exception:
        traceback.print_exc(limit=0)
    finally:
        sys.stdout.flush()
        sys.stderr.flush()
        library.fflush(None)
        os._exit(status)


def fork_vela(words: Sequence[str], folder: str,
              timeout: int) -> tuple[int, bytes, bytes]:
    """To start Python takes longer than Vela does for most models. So Vela is
    imported once, and each run is a fork, which starts with the same state."""
    import ethosu.vela.vela  # noqa: F401
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        if not (child := os.fork()):
            os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
            os.dup2(out.fileno(), 1)
            os.dup2(err.fileno(), 2)
            os.chdir(folder)
            become_vela(words, timeout)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        out.seek(0)
        err.seek(0)
        return status, out.read(), err.read()


def compile_file(network: Path, flags: VelaFlags,
                 timeout: int = 0) -> Compiled:
    start = time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        try:
            status, *texts = isolated(fork_vela, [
                *flags.changed("output-dir", scratch).words(), "--",
                str(network)], os.getcwd(), timeout)
        except RunError as error:
            return Compiled(1, "", f"{network}: error: Vela fails: {error}\n")
        # The debug database and some of the text name the folder.
        names = os.fsencode(scratch), os.fsencode(flags.output_dir)
        files = {file.name: file.read_bytes().replace(*names)
                 if file.suffix == ".xml" else file.read_bytes()
                 for file in sorted(Path(scratch).iterdir())}
    stdout, stderr = (os.fsdecode(text.replace(*names)) for text in texts)
    if status == -signal.SIGALRM:
        stderr += f"it takes over {timeout} seconds\n"
    elif status < 0:
        stderr += f"{network}: error: Vela ended by signal {-status}\n"
    return Compiled(1 if status < 0 else status, stdout, stderr, files,
                    time.monotonic() - start)


def compile_bytes(model: bytes, name: str, flags: VelaFlags,
                  timeout: int = 0) -> Compiled:
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, name).write_bytes(model)
        return compile_file(Path(scratch, name), flags, timeout)
