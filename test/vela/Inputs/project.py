"""Importing this makes the package and the scripts importable."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
sys.path.append(str(ROOT / "tools/scripts"))
__import__("common").use_package()
