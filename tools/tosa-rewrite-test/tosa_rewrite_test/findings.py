"""What one way of judging the tests has found."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Callable, Iterable, Literal, Sequence, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")
Status = Literal["passed", "failed", "waived"]


@dataclass(frozen=True)
class Outcome:
    """Of one test, function, rule or guard."""
    name: str
    status: Status
    message: str = ""


@dataclass
class Findings:
    outcomes: list[Outcome] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    # The firings that exploring has judged.
    firings: int = 0
    # The size of each difference that has passed, and a text on it.
    differences: list[tuple[float, str]] = field(default_factory=list)

    @property
    def failures(self) -> list[str]:
        return [each.message for each in self.outcomes
                if each.status == "failed"]

    def count(self, status: Status) -> int:
        return sum(each.status == status for each in self.outcomes)

    def note_passed(self, name: str, entry: dict[str, Any]) -> None:
        """From a function or a rule in the checker's report."""
        if passed := entry.get("largest_passed"):
            before, after = passed["before"], passed["after"]
            self.differences.append((
                abs(after - before) / max(1, abs(before)),
                f"from {before:.6g} to {after:.6g}, in {name}"))


def found(name: str, status: Status, message: str = "") -> Findings:
    return Findings([Outcome(name, status, message)])


def total_of(parts: Iterable[Findings]) -> Findings:
    total = Findings()
    for part in parts:
        total.outcomes += part.outcomes
        total.warnings += part.warnings
        total.firings += part.firings
        total.differences += part.differences
    return total


def for_each(what: str, work: Callable[[Item], Result],
             items: Sequence[Item]) -> list[Result]:
    """Works on all cores, and shows its progress on a terminal."""
    results = []
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for done, result in enumerate(pool.map(work, items), start=1):
            results.append(result)
            if sys.stderr.isatty():
                progress = f"{what}: {done} of {len(items)}"
                print("\r\033[K" + (progress if done < len(items) else ""),
                      end="", file=sys.stderr, flush=True)
    return results


def shorten(path: Path) -> str:
    relative = os.path.relpath(path)
    return str(path) if relative.startswith("..") else relative
