"""Adds the tests that are missing, in a new file for each rule."""

import itertools
import shlex
from collections import defaultdict
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Optional

from .cases import (Case, Subject, find_firing_cases, find_guard_case,
                    why_no_case)
from .findings import for_each, shorten
from .guards import Guard, judge_guard, list_guards
from .judging import idle_rules
from .outputs import write_all
from .pins import as_comment
from .rules import Rule
from .runs import Run
from .suite import Suite

SEPARATOR = "\n// -----\n\n"
INHERITED_FLAGS = ("-D", "--allow-unregistered-dialect")


def subject_for(rule: Rule, runs: list[Run]) -> Subject:
    """A rule may fire only under the parameters that its tests give it."""
    own = [run for run in runs if rule.place in run.fired and run.input
           and b"expected-error" not in run.input.read_bytes()]
    if not own:
        return Subject(rule)
    return Subject(
        rule, tuple(flag for flag in own[0].flags
                    if flag.startswith(INHERITED_FLAGS)),
        tuple(run.input for run in own
              if run.input and run.flags == own[0].flags))


def numbered(stem: str, separator: str, number: int) -> str:
    return stem if number == 1 else f"{stem}{separator}{number}"


def spell_test(subject: Subject, firing: list[Case],
               rejected: list[tuple[Guard, Case]], suite: Suite) -> str:
    command = shlex.join(["tosa-rewrite", *subject.command,
                          *["--warn-only"] * bool(suite.recipes),
                          "--split-input-file"]).replace("%", "%%")
    parts = [case.text(numbered("fires", "_", number))
             for number, case in enumerate(firing, start=1)]
    parts += [as_comment(f"Only this guard rejects it: {guard.text}")
              + case.text(numbered("rejected", "_", number))
              for number, (guard, case) in enumerate(rejected, start=1)]
    return (f'// RUN: {command} "%s" | FileCheck "%s"\n\n'
            + SEPARATOR.join(parts))


def unused_path(stem: str, folder: Path, taken: dict[Path, bytes]) -> Path:
    paths = (folder / f"{numbered(stem, '-', number)}.mlir"
             for number in itertools.count(1))
    return next(path for path in paths if path not in taken
                and not path.exists() and not path.is_symlink())


def write_tests(rules: list[Rule], runs: list[Run], suite: Suite, seed: int,
                scratch: Path) -> list[Path]:
    """What it finds no case for is left for the judging to report."""
    subjects = {rule: subject_for(rule, runs) for rule in rules
                if rule.is_explorable}
    idle = [rule for rule in idle_rules(rules, runs) if rule in subjects]
    firing = dict(zip(idle, for_each(
        "cases", partial(find_firing_cases, seed=seed, suite=suite),
        [subjects[rule] for rule in idle])))
    for number, (rule, cases) in enumerate(firing.items()):
        if not cases:
            print(f"No case for {rule.name}: "
                  + why_no_case(subjects.pop(rule), seed, suite))
            continue
        # A case that a guard rejects is seldom far from one that fires.
        start = scratch / f"start-{number}.mlir"
        start.write_text(SEPARATOR.join(case.model for case in cases), "utf-8")
        subjects[rule] = replace(subjects[rule], starts=(start,))

    def find(guard: Guard) -> Optional[tuple[Rule, Guard, Case]]:
        own = [rule for rule in guard.rules if rule in subjects]
        if not own or not judge_guard(guard, suite).failures:
            return None
        for rule in own:
            if case := find_guard_case(subjects[rule], guard, seed, suite):
                return rule, guard, case
        print(f"No case for `{guard.text}`; the other guards may imply it\n",
              end="")
        return None

    rejected = defaultdict(list)
    for rule, guard, case in filter(
            None, for_each("guards", find, list_guards(rules, suite))):
        rejected[rule].append((guard, case))

    files: dict[Path, bytes] = {}
    for rule, subject in subjects.items():
        if rule in firing or rejected[rule]:
            path = unused_path(rule.test_stem, suite.root, files)
            files[path] = spell_test(subject, firing.get(rule, []),
                                     rejected[rule], suite).encode()
    suite.root.mkdir(parents=True, exist_ok=True)
    write_all(files)
    for path in files:
        print(f"Wrote {shorten(path)}")
    return list(files)
