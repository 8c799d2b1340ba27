"""The command `tosa-rewrite-vela`."""

import os
import signal
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Sequence

from .errors import EXTRA, NAME, UsageError
from .flags import VelaFlags, own_flags
from .release import release, require_known_vela

# The working directory is the user's, so nothing is imported from it.
VELA = [sys.executable, "-c", "import sys; sys.tracebacklimit = 0; "
        "del sys.path[0]; sys.argv[0] = 'vela'; "
        "from ethosu.vela.vela import main; sys.exit(main())"]


def require_extra() -> None:
    modules = ["ethosu", "ai_edge_litert", "tosa_converter_for_tflite"]
    missing = [name for name in modules if not find_spec(name)]
    if missing:
        raise UsageError(f"{', '.join(missing)} not found; run {EXTRA}")
    require_known_vela()


def ask_vela(words: Sequence[str]) -> int:
    """For its help, its version, or what is wrong with its flags."""
    if {"-h", "--help"}.intersection(words):
        print(own_flags().format_help(), flush=True)
    status = subprocess.run([*VELA, *words]).returncode
    if status == 0 and "--version" in words:
        print(f"{NAME} {release()}")
    return status


def run(words: Sequence[str]) -> int:
    options, rest = own_flags().parse_known_args(words)
    require_extra()
    try:
        name, flags = VelaFlags.parse(rest)
    except UsageError:
        return ask_vela(rest)
    if name is None or any(map(flags.has, ["--help", "-h", "--version"])):
        return ask_vela(rest)
    from .publishing import compile_network  # It needs the extra.
    return compile_network(Path(name), flags, options)


def open_closed_streams() -> None:
    """Vela runs with a closed standard stream. Without this, the next file
    that is opened would take its number, and its text."""
    for name in "stdin", "stdout", "stderr":
        if getattr(sys, name) is None:
            stream = open(os.devnull, "r" if name == "stdin" else "w")
            os.set_inheritable(stream.fileno(), True)
            setattr(sys, name, stream)


def main() -> int:
    open_closed_streams()
    # So that temporary files go.
    for ending in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(ending) == signal.SIG_DFL:
            signal.signal(ending, lambda number, _: sys.exit(128 + number))
    try:
        return run(sys.argv[1:])
    except (UsageError, OSError) as error:
        print(f"{NAME}: error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
