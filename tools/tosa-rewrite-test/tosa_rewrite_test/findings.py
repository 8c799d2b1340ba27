"""What one way of judging the tests has found."""

import os
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Findings:
    passed: int = 0
    waived: int = 0
    failures: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def add(self, other: "Findings") -> None:
        self.passed += other.passed
        self.waived += other.waived
        self.failures += other.failures
        self.warnings += other.warnings


def shorten(path: Path) -> str:
    relative = os.path.relpath(path)
    return str(path) if relative.startswith("..") else relative
