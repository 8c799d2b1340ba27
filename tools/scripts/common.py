"""Where the scripts find the tools, their peers and the models."""

import os
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
TOOL = Path(os.environ.get("TOSA_REWRITE", ROOT / "build/bin/tosa-rewrite"))
PEER = os.environ.get("MLIR_OPT", "/usr/lib/llvm-22/bin/mlir-opt")
VENV = Path(os.environ.get("TOSA_REWRITE_VENV", ROOT / "build/venv"))
RULES = ROOT / "patterns"


def use_package() -> None:
    """Lets a script import `tosa_rewrite` from the sources, over this
    build."""
    os.environ["TOSA_REWRITE_BIN"] = str(TOOL.parent)
    sys.path.insert(0, str(ROOT / "tools/python"))


def models(*kinds: str, pattern: str = "*") -> list[Path]:
    """Those in these folders of $TOSA_REWRITE_MODELS."""
    folder = os.environ.get("TOSA_REWRITE_MODELS")
    if not folder:
        sys.exit("error: set TOSA_REWRITE_MODELS to the folder of models")
    return [model for kind in kinds
            for model in sorted(Path(folder, kind).glob(pattern))
            if model.suffix != ".json"]


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_head(*cells: object) -> None:
    print_row(*cells)
    print_row(*["---"] * len(cells))


def count_ops(report: dict[str, Any], only: str = "") -> tuple[int, int]:
    """Before and after, constants and functions apart."""
    before, after = (sum(
        count[side] for name, count in report["ops"].items()
        if not name.startswith(("tosa.const", "arith.constant", "func."))
        and only in ("", name)) for side in ("before", "after"))
    return before, after
