"""Which releases work together, and which one has rewritten a file."""

import io
import subprocess
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from zipfile import ZipFile, ZipInfo

import numpy

from ..launch import BIN
from .errors import UsageError

KEY = "tosa_rewrite_version"
VELAS = "5.0", "5.1", "5.2"


@cache
def release() -> str:
    return subprocess.run([BIN / "tosa-rewrite", "--version"], check=True,
                          capture_output=True, text=True).stdout.split()[1]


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


def stamp(contents: bytes) -> bytes:
    if contents.startswith(b"PK"):
        archive = io.BytesIO(contents)
        with ZipFile(archive, "a") as entries, \
                entries.open(ZipInfo(f"{KEY}.npy"), "w") as entry:
            numpy.save(entry, release())
        return archive.getvalue()
    from ..npu import graph  # ExecuTorch's users need no LiteRT.
    model = graph.load(contents)
    graph.add_metadata(model, KEY.encode(), release().encode())
    return graph.pack(model)
