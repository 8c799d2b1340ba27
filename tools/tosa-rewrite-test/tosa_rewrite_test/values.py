"""Has tosa-rewrite-check execute the inputs that the tests rewrote."""

import re
import shlex
import subprocess
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Iterator

from .checker import run_checker
from .findings import Findings, found, shorten, total_of
from .runs import Run
from .suite import Suite

DIRECTIVE = re.compile(r"//\s*(waive-check|check-flags):\s*(\S.*)")
FUNCTION = re.compile(r"\s*(?:func\.)?func\s[a-z ]*@([\w$.]+)")


@dataclass(frozen=True)
class Directives:
    flags: str = ""
    is_waived: bool = False


def read_directives(text: str) -> tuple[Directives, dict[str, Directives]]:
    """Those of the file, and of each function that has its own.

    Comments that touch a function are its own. Others hold from there on.
    """
    standing = pending = Directives()
    functions = {}
    for line in text.splitlines():
        directive = DIRECTIVE.search(line)
        if directive and directive[1] == "check-flags":
            pending = replace(pending, flags=directive[2])
        elif directive:
            pending = replace(pending, is_waived=True)
        if function := FUNCTION.match(line):
            functions[function[1]] = pending
            pending = standing
        elif not line.strip():
            standing = pending
    return pending, functions


def check(flags: list[str], run: Run,
          suite: Suite) -> Iterator[Findings]:
    """Those on each function."""
    if not run.input or not run.fired:
        return
    for_file, by_function = read_directives(
        run.input.read_text("utf-8", "replace"))
    groups: dict[str, list[str]] = {}
    for name, directives in by_function.items():
        groups.setdefault(directives.flags, []).append(name)
    if len(groups) < 2:
        groups = {next(iter(groups), for_file.flags): []}

    for text, names in groups.items():
        try:
            own = shlex.split(text)
        except ValueError as error:
            yield found(shorten(run.input), "failed",
                        f"{shorten(run.input)}: error: cannot read "
                        f"`check-flags: {text}`: {error}")
            continue
        named = {flag.partition("=")[0] for flag in own}
        checked = run_checker(
            [*run.flags, *own,
             *(flag for flag in flags if flag.partition("=")[0] not in named),
             *(f"--function={name}" for name in names), str(run.input)],
            run.folder, suite)
        report = checked.report or {"functions": [], "complete": False}
        for each in report["functions"]:
            word = each["verdict"].replace("refuted", "different")
            findings = weigh(
                f"{shorten(run.input)}: @{each['name']}", word,
                f"{each['place']}: @{each['name']}: {word}: "
                f"{each['reason']}", by_function.get(each["name"], for_file))
            findings.note_passed("@" + each["name"], each)
            yield findings
        if not report["complete"] and not (
                run.expects_errors and report["functions"]):
            yield weigh(shorten(run.input), "could not judge",
                        f"{run.input}: {checked.errors}", for_file)


def judge_values(flags: list[str], run: Run, suite: Suite) -> Findings:
    if suite.end_rules:
        return judge_ends(flags, run, suite)
    return total_of(check(
        [*flags, "--skip-unchanged", "--as-claimed", "--prove"], run, suite))


def judge_ends(flags: list[str], run: Run, suite: Suite) -> Findings:
    """A moved end cannot be judged firing by firing, but only as a whole."""
    if not run.input or run.expects_errors and (
            b"expected-error" in run.input.read_bytes()):
        return Findings()
    whole = replace(run, flags=tuple(
        flag for flag in run.flags if flag != "--split-input-file"))
    with tempfile.TemporaryDirectory() as scratch:
        moved = Path(scratch, "moved.mlir")
        subprocess.run(["tosa-rewrite", *whole.flags, run.input, "-o", moved],
                       env=suite.environment(), capture_output=True,
                       cwd=run.folder if run.folder.exists() else None)
        return total_of(check([*flags, f"--against={moved}"], whole, suite))


def weigh(name: str, verdict: str, text: str,
          directives: Directives) -> Findings:
    if verdict == "different":
        return found(
            name, "failed",
            f"{text}\n  If the rule may change values, say so with "
            "`MayChange`, or allow for it with "
            "`// check-flags: --finite-inputs --rtol=1e-5`.")
    if verdict == "skipped":
        return Findings()
    if verdict != "could not judge":
        return found(name, "passed")
    if directives.is_waived:
        return found(name, "waived", text)
    return found(name, "failed",
                 f"{text}\n  If it cannot be executed, say so with "
                 "`// waive-check: reason`.")
