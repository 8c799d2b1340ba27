"""Drops each guard in turn, and expects a test to notice."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Optional

from .findings import Findings, found, shorten
from .rules import Rule
from .suite import Suite

WAIVER = re.compile(r"//\s*waive-guard:\s*\S")

Line = tuple[Path, int]


@dataclass
class Guard:
    place: str
    rules: list[Rule] = field(default_factory=list)

    @property
    def line(self) -> Line:
        file, number, _ = self.place.rsplit(":", 2)
        return Path(file), int(number)

    @property
    def text(self) -> str:
        """Its line, or its own text if it is a condition on sizes."""
        file, number = self.line
        line = lines_of(file)[number]
        start = int(self.place.rpartition(":")[2]) - 1
        is_quoted = line[:start].endswith('"')
        return line[start:].partition('"')[0] if is_quoted else line.strip()


@dataclass
class Waiver:
    line: Line
    guards: list[Guard] = field(default_factory=list)


def is_on_test(place: str, suite: Suite) -> bool:
    """The shipped helpers are tested with the shipped rules."""
    file = Path(place.rsplit(":", 2)[0]).resolve()
    shipped = suite.bin_dir.parent / "share/tosa-rewrite/patterns/include"
    return not file.is_relative_to(shipped.resolve()) or any(
        file.is_relative_to(Path(path).resolve()) for path in suite.rules)


def list_guards(rules: list[Rule], suite: Suite) -> list[Guard]:
    guards: dict[str, Guard] = {}
    for rule in rules:
        for place in rule.guards:
            if is_on_test(place, suite):
                guards.setdefault(place, Guard(place)).rules.append(rule)
    return list(guards.values())


def is_noticed(guard: Guard, suite: Suite, is_expected: bool) -> bool:
    """Tests named after the guard's rules, or their files, go first.

    To show that a waiver is still needed, those are enough."""
    stems = {stem for rule in guard.rules
             for stem in (rule.file.stem, rule.test_stem)}
    likely = [test for test in suite.tests
              if any(f"{test.stem}-".startswith(f"{stem}-") for stem in stems)]
    others = [test for test in suite.tests
              if test not in likely and (is_expected or not likely)]
    return any(
        suite.run(tests, [f"--drop-guard={guard.place}"],
                  ["--max-failures=1", "-j1"]).returncode != 0
        for tests in (likely, others) if tests)


def lines_of(file: Path) -> list[str]:
    """By their numbers."""
    return ["", *file.read_text("utf-8", "replace").split("\n")]


def waiver_of(guard: Guard) -> Optional[Line]:
    file, number = guard.line
    lines = lines_of(file)
    if WAIVER.search(lines[number]):
        return guard.line
    is_above = WAIVER.match(lines[number - 1].strip())
    return (file, number - 1) if is_above else None


def list_waivers(rules: list[Rule], guards: list[Guard]) -> list[Waiver]:
    files = {rule.file for rule in rules}
    waivers = {(file, number): Waiver((file, number))
               for file in sorted(files | {each.line[0] for each in guards})
               for number, text in enumerate(lines_of(file))
               if WAIVER.search(text)}
    for guard in guards:
        if line := waiver_of(guard):
            waivers[line].guards.append(guard)
    return [each for each in waivers.values()
            if each.guards or each.line[0] in files]


def judge_waiver(waiver: Waiver, suite: Suite) -> Findings:
    findings = Findings()
    if all(is_noticed(each, suite, is_expected=False)
           for each in waiver.guards):
        file, number = waiver.line
        findings.warnings.append(
            f"{shorten(file)}:{number}: warning: this waiver is no longer "
            "needed: " + ("a test fails without its guard" if waiver.guards
                          else "it stands at no guard of a rule"))
    return findings


def judge_guard(guard: Guard, suite: Suite) -> Findings:
    file, number = guard.line
    name = f"{shorten(file)}:{number}:{guard.place.rpartition(':')[2]}"
    if waiver_of(guard):
        return found(name, "waived")
    if is_noticed(guard, suite, is_expected=True):
        return found(name, "passed")
    names = ", ".join(rule.name for rule in guard.rules)
    return found(
        name, "failed",
        f"{shorten(file)}:{number}: error: every test still passes "
        f"without this guard of {names}\n  {guard.text}\n"
        "  Add a case that it alone rejects, or `// waive-guard: reason`.")
