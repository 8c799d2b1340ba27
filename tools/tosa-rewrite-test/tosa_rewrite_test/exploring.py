"""Has tosa-rewrite-check explore each rule, from the tests that fire it."""

import re
import textwrap
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .checker import run_checker
from .findings import Findings
from .runs import Run
from .suite import Suite

TOLERANCE = re.compile(r"//\s*check-flags:.*--(rtol|atol|finite-inputs)")


@dataclass
class Expedition:
    """Rules that their tests run with the same flags."""
    folder: Path
    flags: tuple[str, ...]
    rule_names: list[str] = field(default_factory=list)
    inputs: set[Path] = field(default_factory=set)


def plan_expeditions(rules: list[dict[str, Any]],
                     runs: list[Run]) -> list[Expedition]:
    inputs = {run: run.input for run in runs if run.input}
    planned: dict[tuple[Path, tuple[str, ...]], Expedition] = {}
    for rule in rules:
        place = (Path(rule["file"]).resolve(), rule["line"])
        own = [run for run in inputs if place in run.fired]
        if not own or not rule["explorable"]:
            continue
        # A shipped or marked rule says itself whether it is exact.
        is_inexact = not (rule["builtin"] or rule["marked_exact"]) and any(
            TOLERANCE.search(inputs[run].read_text("utf-8", "replace"))
            for run in own)
        flags = (*(flag for flag in own[0].flags
                   if not flag.startswith("--only-rule=")),
                 *["--inexact"] * is_inexact)
        folder = own[0].folder if own[0].folder.exists() else Path()
        expedition = planned.setdefault((folder, flags),
                                        Expedition(folder, flags))
        expedition.rule_names.append(rule["name"])
        expedition.inputs.update(
            inputs[run] for run in own
            if run.flags == own[0].flags
            and b"expected-error" not in inputs[run].read_bytes())
    return list(planned.values())


def explore(flags: list[str], expedition: Expedition,
            suite: Suite) -> Findings:
    names = (re.sub(r"([][*?{}\\])", r"\\\1", name)
             for name in expedition.rule_names)
    checked = run_checker(
        ["--explore", *flags, *expedition.flags,
         *(f"--only-rule={name}" for name in names),
         *map(str, sorted(expedition.inputs))], expedition.folder, suite)
    if not checked.report:
        return Findings(failures=[checked.errors])
    findings = Findings()
    for rule in checked.report["explored"]:
        if rule["verdict"] == "refuted":
            findings.failures.append(
                f"{rule['place']}: {rule['name']}: refuted: {rule['reason']}\n"
                + textwrap.indent(rule["counterexample"].rstrip(), "    "))
        else:
            findings.passed += rule["firings"]
            findings.note_passed(rule["name"], rule)
    return findings
