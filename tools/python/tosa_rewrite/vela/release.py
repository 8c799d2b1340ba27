"""Which release this is, and which of Vela's it works with."""

import subprocess
from functools import cache
from importlib.metadata import PackageNotFoundError, version

from ..launch import BIN
from .errors import UsageError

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
