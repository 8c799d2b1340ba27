"""Drops each guard in turn, and expects a test to notice."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .findings import Findings, shorten
from .suite import Suite

WAIVER = re.compile(r"//\s*waive-guard:\s*\S")


@dataclass
class Guard:
    place: str
    rule_names: list[str] = field(default_factory=list)
    rule_files: set[Path] = field(default_factory=set)


def is_on_test(place: str, suite: Suite) -> bool:
    """The shipped helpers are tested with the shipped rules."""
    file = Path(place.rsplit(":", 2)[0]).resolve()
    shipped = suite.bin_dir.parent / "share/tosa-rewrite/patterns/include"
    return not file.is_relative_to(shipped.resolve()) or any(
        file.is_relative_to(Path(path).resolve()) for path in suite.rules)


def list_guards(rules: list[dict[str, Any]], suite: Suite) -> list[Guard]:
    guards: dict[str, Guard] = {}
    for rule in rules:
        for place in dict.fromkeys(rule["guards"]):
            if not is_on_test(place, suite):
                continue
            guard = guards.setdefault(place, Guard(place))
            guard.rule_names.append(rule["name"])
            guard.rule_files.add(Path(rule["file"]))
    return list(guards.values())


def is_noticed(guard: Guard, suite: Suite) -> bool:
    """Tests named after the guard's rule files go first, as the likeliest."""
    stems = {file.stem for file in guard.rule_files}
    likely = [test for test in suite.tests if test.stem in stems]
    others = [test for test in suite.tests if test.stem not in stems]
    return any(
        suite.run(tests, [f"--drop-guard={guard.place}"],
                  ["--max-failures=1", "-j1"]).returncode != 0
        for tests in (likely, others) if tests)


def judge_guard(guard: Guard, suite: Suite) -> Findings:
    file, line, _ = guard.place.rsplit(":", 2)
    lines = ["", *Path(file).read_text("utf-8", "replace").split("\n")]
    above, own = lines[int(line) - 1], lines[int(line)]
    if WAIVER.search(own) or WAIVER.match(above.strip()):
        return Findings(waived=1)
    if is_noticed(guard, suite):
        return Findings(passed=1)
    return Findings(failures=[
        f"{shorten(Path(file))}:{line}: error: every test still passes "
        f"without this guard of {', '.join(guard.rule_names)}\n"
        f"  {own.strip()}\n"
        "  Add a case that it alone rejects, or `// waive-guard: reason`."])
