"""Where the benchmarks find the tool, its peer and the models."""

import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOOL = os.environ.get("TOSA_REWRITE", str(ROOT / "build/bin/tosa-rewrite"))
PEER = os.environ.get("MLIR_OPT", "/usr/lib/llvm-22/bin/mlir-opt")
RULES = ROOT / "patterns"


def models() -> list[Path]:
    """The TOSA 1.0 models under $TOSA_REWRITE_MODELS."""
    folder = os.environ.get("TOSA_REWRITE_MODELS")
    if not folder:
        sys.exit("error: set TOSA_REWRITE_MODELS to the folder of models")
    return [model for kind in ("current", "converted")
            for model in sorted(Path(folder, kind).glob("*.mlir"))]
