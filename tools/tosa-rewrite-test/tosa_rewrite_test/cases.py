"""Has the explorer find small functions for tests, and keeps those that do
what a test needs of them."""

import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator, Optional

from .checker import run_checker
from .guards import Guard
from .pins import pin_result, pin_unchanged
from .rules import Rule
from .runs import Run
from .suite import Suite
from .values import judge_values

# The firings that each search may take. Most end with the first.
EFFORTS = (300, 2000, 6000)
# A rule with alternatives has a case for each, of which a few will do.
MAX_FIRING_CASES = 4


@dataclass(frozen=True)
class Subject:
    """A rule, with what its existing tests give it."""
    rule: Rule
    flags: tuple[str, ...] = ()
    starts: tuple[Path, ...] = ()

    @property
    def command(self) -> tuple[str, ...]:
        return (f"--only-rule={self.rule.glob}", "--choices=all", *self.flags)


@dataclass(frozen=True)
class Case:
    model: str
    check_flags: str
    output: str
    is_unchanged: bool

    def text(self, name: str) -> str:
        pin = pin_unchanged if self.is_unchanged else pin_result
        return re.sub(r"@main\b", f"@{name}", "".join([
            f"// check-flags: {self.check_flags}\n" * bool(self.check_flags),
            pin(self.output), self.model]))


def rewrite(text: str, flags: tuple[str, ...], suite: Suite) -> Optional[str]:
    """None if the rewriter fails. No gate need take so small a function."""
    result = subprocess.run(
        ["tosa-rewrite", *flags, *["--warn-only"] * bool(suite.recipes), "-"],
        input=text, env=suite.environment(), capture_output=True,
        encoding="utf-8", errors="replace")
    return result.stdout if result.returncode == 0 else None


def objections_to(text: str, flags: tuple[str, ...],
                  suite: Suite) -> list[str]:
    """What a plain run would say against the values of a rewritten test."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "case.mlir")
        path.write_text(text, "utf-8")
        run = Run(Path(), path, flags, False, frozenset({(path, 0)}))
        return [re.sub(rf"{re.escape(str(path))}:(\d+)", r"its line \1", text)
                for text in judge_values([], run, suite).failures]


def make_case(subject: Subject, model: str, check_flags: str,
              suite: Suite) -> Optional[Case]:
    output = rewrite(model, subject.command, suite)
    if not output:
        return None
    disabling = f"--disable-rule={subject.rule.glob}"
    without = rewrite(model, (*subject.command, disabling), suite)
    case = Case(model, check_flags, output, output == without)
    is_right = case.is_unchanged or not objections_to(
        case.text("main"), subject.command, suite)
    return case if is_right else None


def search(subject: Subject, flags: list[str], seed: int,
           suite: Suite) -> Iterator[list[Case]]:
    """What ever longer searches find."""
    for attempt, effort in enumerate(EFFORTS):
        checked = run_checker(
            ["--explore", "--split-input-file", f"--firings={effort}",
             f"--seed={seed + attempt}", *flags, *subject.command,
             *map(str, subject.starts)], Path(), suite)
        offers = [offer for rule in (checked.report or {}).get("explored", [])
                  if rule["name"] == subject.rule.name
                  for offer in rule["cases"]]
        step = -(-len(offers) // MAX_FIRING_CASES) or 1
        cases = (make_case(subject, offer["model"], offer["flags"], suite)
                 for offer in offers[::step])
        yield list(dict.fromkeys(case for case in cases if case))


def find_firing_cases(subject: Subject, seed: int, suite: Suite) -> list[Case]:
    for cases in search(subject, ["--find-case=firing"], seed, suite):
        if changed := [case for case in cases if not case.is_unchanged]:
            return changed
    return []


def why_no_case(subject: Subject, seed: int, suite: Suite) -> str:
    checked = run_checker(["--explore", f"--seed={seed}", *subject.command],
                          Path(), suite)
    return next((f"{rule['verdict']}: {rule['reason']}"
                 for rule in (checked.report or {}).get("explored", [])),
                checked.errors)


def find_guard_case(subject: Subject, guard: Guard, seed: int,
                    suite: Suite) -> Optional[Case]:
    dropping = f"--drop-guard={guard.place}"
    for cases in search(subject, ["--find-case=guard", dropping], seed, suite):
        for case in cases:
            if case.output != rewrite(case.model, (*subject.command, dropping),
                                      suite):
                return case
    return None
