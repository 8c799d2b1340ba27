"""Starts the programs that the wheels hold."""

import importlib
import os
import sys
import sysconfig
from pathlib import Path

HOME = Path(__file__).resolve().parent
BIN = Path(os.environ.get("TOSA_REWRITE_BIN", HOME / "bin"))
DATA = HOME / "share/tosa-rewrite"


def add_scripts_to_path() -> None:
    """pip puts z3 and lit beside our command, or beside Python, and neither
    need be on the path."""
    os.environ["PATH"] = os.pathsep.join([
        str(Path(sys.argv[0]).absolute().parent),
        sysconfig.get_path("scripts"), os.environ.get("PATH", os.defpath)])


def start(name: str) -> None:
    os.execv(BIN / name, [str(BIN / name), *sys.argv[1:]])


def rewriter() -> None:
    start("tosa-rewrite")


def checker() -> None:
    add_scripts_to_path()
    start("tosa-rewrite-check")


def test_runner() -> None:
    add_scripts_to_path()
    sys.path.insert(0, str(DATA / "python"))
    runner = importlib.import_module("tosa_rewrite_test.main")
    sys.exit(runner.main(BIN, DATA / "llvm/bin"))
