"""Runs Vela, in a process of its own, since it may abort."""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Optional

from .errors import Unfit, last_line
from .flags import VelaFlags
from .summary import Summary

# The working directory is the user's, so nothing is imported from it.
VELA = [sys.executable, "-c", "import sys; sys.tracebacklimit = 0; "
        "del sys.path[0]; sys.argv[0] = 'vela'; "
        "from ethosu.vela.vela import main; sys.exit(main())"]
HEADLINE = "\nNetwork summary for "


@dataclass(frozen=True)
class Compiled:
    status: int
    stdout: str
    stderr: str
    #: By their names in the output directory.
    files: dict[str, bytes] = field(default_factory=dict)
    seconds: float = 0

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

    @property
    def summary(self) -> Summary:
        return Summary.parse(self.files[self.summary_name])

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


def compile_file(network: Path, flags: VelaFlags,
                 timeout: Optional[float] = None) -> Compiled:
    start = time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        run = subprocess.run(
            [*VELA, *flags.changed("output-dir", scratch).words(), "--",
             network], stdin=subprocess.DEVNULL, capture_output=True,
            timeout=timeout)
        # The debug database and some of the text name the folder.
        names = os.fsencode(scratch), os.fsencode(flags.output_dir)
        files = {file.name: file.read_bytes().replace(*names)
                 if file.suffix == ".xml" else file.read_bytes()
                 for file in sorted(Path(scratch).iterdir())}
    stdout, stderr = (os.fsdecode(text.replace(*names))
                      for text in (run.stdout, run.stderr))
    if run.returncode < 0:
        stderr += f"{network}: error: Vela ended by signal {-run.returncode}\n"
    return Compiled(1 if run.returncode < 0 else run.returncode,
                    stdout, stderr, files, time.monotonic() - start)


def compile_bytes(model: bytes, name: str, flags: VelaFlags,
                  timeout: Optional[float] = None) -> Compiled:
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, name).write_bytes(model)
        try:
            return compile_file(Path(scratch, name), flags, timeout)
        except subprocess.TimeoutExpired:
            return Compiled(1, "", f"it takes over {timeout:.0f} seconds")
