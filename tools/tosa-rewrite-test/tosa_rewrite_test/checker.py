"""Runs tosa-rewrite-check, and reads its JSON report."""

import json
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional

from .suite import Suite


@dataclass
class Checked:
    # None if the checker could not finish.
    report: Optional[dict[str, Any]]
    errors: str


def run_checker(arguments: list[str], folder: Path, suite: Suite) -> Checked:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "report.json")
        result = subprocess.run(
            ["tosa-rewrite-check", f"--report-json={path}", *arguments],
            env=suite.environment(), capture_output=True, errors="replace",
            cwd=folder if folder.exists() else None)
        return Checked(
            json.loads(path.read_bytes()) if path.exists() else None,
            result.stderr.strip())
