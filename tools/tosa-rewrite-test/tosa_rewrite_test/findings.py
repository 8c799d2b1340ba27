"""What one way of judging the tests has found."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass
class Findings:
    passed: int = 0
    waived: int = 0
    failures: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    # The size of each difference that has passed, and a text on it.
    differences: list[tuple[float, str]] = field(default_factory=list)

    def note_passed(self, name: str, entry: dict[str, Any]) -> None:
        """From a function or a rule in the checker's report."""
        if passed := entry.get("largest_passed"):
            before, after = passed["before"], passed["after"]
            self.differences.append((
                abs(after - before) / max(1, abs(before)),
                f"from {before:.6g} to {after:.6g}, in {name}"))

    def add(self, other: "Findings") -> None:
        self.passed += other.passed
        self.waived += other.waived
        self.failures += other.failures
        self.warnings += other.warnings
        self.differences += other.differences


def shorten(path: Path) -> str:
    relative = os.path.relpath(path)
    return str(path) if relative.startswith("..") else relative
