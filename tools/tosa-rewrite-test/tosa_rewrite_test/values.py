"""Has tosa-rewrite-check execute the inputs that the tests rewrote."""

import re
import shlex
import subprocess
from dataclasses import dataclass, replace
from typing import Iterator

from .findings import Findings, shorten
from .runs import Run
from .suite import Suite

DIRECTIVE = re.compile(r"//\s*(waive-check|check-flags):\s*(\S.*)")
FUNCTION = re.compile(r"\s*(?:func\.)?func\s[a-z ]*@([\w$.]+)")
VERDICT = re.compile(
    r"^\S.*?: @(\S+): (proved|only sampled|same|refuted|different|"
    r"could not judge|skipped): .*(?:\n  .*)*", re.MULTILINE)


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
          suite: Suite) -> Iterator[tuple[str, str, Directives]]:
    """Each verdict, with its text and the directives that it falls under."""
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
            yield ("bad", f"{shorten(run.input)}: error: cannot read "
                   f"`check-flags: {text}`: {error}", for_file)
            continue
        named = {flag.partition("=")[0] for flag in own}
        result = subprocess.run(
            ["tosa-rewrite-check", "--skip-unchanged", *run.flags, *own,
             *(flag for flag in flags if flag.partition("=")[0] not in named),
             *(f"--function={name}" for name in names), str(run.input)],
            env=suite.environment(), capture_output=True, errors="replace",
            cwd=run.folder if run.folder.exists() else None)
        verdicts = list(VERDICT.finditer(result.stdout))
        for verdict in verdicts:
            yield verdict[2], verdict[0], by_function.get(verdict[1], for_file)
        if "error:" in result.stderr and not (run.expects_errors and verdicts):
            yield ("could not judge", f"{run.input}: {result.stderr.strip()}",
                   for_file)


def judge_values(flags: list[str], run: Run, suite: Suite) -> Findings:
    findings = Findings()
    for verdict in check([*flags, "--prove"], run, suite):
        findings.add(weigh(*verdict))
    return findings


def weigh(verdict: str, text: str, directives: Directives) -> Findings:
    if verdict == "bad":
        return Findings(failures=[text])
    if verdict == "refuted":
        text = text.replace(": refuted: ", ": different: ", 1)
        return Findings(failures=[
            f"{text}\n  If the rule may change values, allow for it with "
            "`// check-flags: --finite-inputs --rtol=1e-5`."])
    if verdict != "could not judge":
        return Findings(passed=int(verdict != "skipped"))
    if directives.is_waived:
        return Findings(waived=1)
    return Findings(failures=[
        f"{text}\n  If it cannot be executed, say so with "
        "`// waive-check: reason`."])
