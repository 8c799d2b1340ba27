"""Renews the FileCheck lines that the runner wrote, after a change."""

import re
import shlex
from functools import partial
from pathlib import Path
from typing import Optional

from .cases import objections_to, rewrite
from .findings import Findings, for_each, found, shorten, total_of
from .outputs import write_all
from .pins import PINNED_RESULT, pin_result
from .suite import Suite

COMMAND = re.compile(r"// RUN: tosa-rewrite (.*) --split-input-file ")
SEPARATOR = re.compile(r"(?m)(^// -----\s*$)")


def reason_against(part: str, output: Optional[str], flags: tuple[str, ...],
                   suite: Suite) -> str:
    if not output:
        return "the rewriter fails on it"
    disabling = (flag.replace("--only-rule=", "--disable-rule=", 1)
                 for flag in flags if flag.startswith("--only-rule="))
    if output == rewrite(part, (*flags, *disabling), suite):
        return ("the rule no longer fires on it; remove the case, and "
                "--write-tests will find another")
    return "\n".join(objections_to(part, flags, suite))


def renew(test: Path, suite: Suite) -> tuple[Optional[bytes], Findings]:
    """The new text, if it differs and every new result is right."""
    text = test.read_bytes().decode("utf-8", "surrogateescape")
    command = COMMAND.search(text)
    if not command:
        return None, Findings()
    try:
        words = shlex.split(command[1].replace("%%", "%"))
    except ValueError as error:
        return None, found(
            shorten(test), "failed",
            f"{shorten(test)}: error: cannot read its RUN line: {error}")
    flags = tuple(word for word in words if word != "--warn-only")
    newline = "\r\n" if "\r\n" in text else "\n"
    parts = SEPARATOR.split(text)
    for index, part in enumerate(parts):
        if not (old := PINNED_RESULT.search(part)):
            continue
        output = rewrite(part, flags, suite)
        new = pin_result(output).replace("\n", newline) if output else ""
        if new == old[0]:
            continue
        if reason := reason_against(part, output, flags, suite):
            before = "".join([*parts[:index], part[:old.start()]])
            line = before.count("\n") + 1
            return None, found(
                shorten(test), "failed",
                f"{shorten(test)}:{line}: error: not renewed: {reason}")
        parts[index] = part[:old.start()] + new + part[old.end():]
    renewed = "".join(parts)
    return (None if renewed == text else
            renewed.encode("utf-8", "surrogateescape")), Findings()


def renew_checks(suite: Suite) -> Findings:
    """Renews every test or none."""
    results = for_each("tests", partial(renew, suite=suite), suite.tests)
    findings = total_of(findings for _, findings in results)
    files = {test: text for test, (text, _) in zip(suite.tests, results)
             if text and not findings.failures}
    write_all(files)
    for message in (*findings.failures,
                    *(f"Renewed {shorten(test)}" for test in files)):
        print(message)
    return findings
