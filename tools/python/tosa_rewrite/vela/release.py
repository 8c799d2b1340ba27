"""Which release this is, how a file says so, and which Vela it works with."""

import subprocess
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from typing import Any

from ..launch import BIN
from . import raw
from .compiler import Compiled
from .ends import is_raw
from .errors import UsageError

VELAS = "5.0", "5.1", "5.2"
STAMP = "tosa_rewrite_version"


@cache
def release() -> str:
    return subprocess.run([BIN / "tosa-rewrite", "--version"], check=True,
                          capture_output=True, text=True).stdout.split()[1]


def stamp_model(model: Any) -> None:
    from ..npu import graph  # ExecuTorch's users need no LiteRT.
    graph.add_metadata(model, STAMP.encode(), release().encode())


def stamp(compiled: Compiled) -> Compiled:
    if is_raw(compiled):
        return compiled.with_model(raw.with_field(compiled.model, STAMP,
                                                  release()))
    from ..npu import graph
    stamp_model(model := graph.load(compiled.model))
    return compiled.with_model(graph.pack(model))


def require_known_vela() -> None:
    """Another release may have other flags, streams and faults."""
    try:
        found = version("ethos-u-vela")
    except PackageNotFoundError:
        found = "none"
    if ".".join(found.split(".")[:2]) not in VELAS:
        raise UsageError(
            f"it works with Vela {VELAS[0]} to {VELAS[-1]}, and finds "
            f"{found}; run pip install 'ethos-u-vela=={VELAS[-1]}.*', or use "
            "`tosa-rewrite --recipe=ethos-u` before your own Vela")
