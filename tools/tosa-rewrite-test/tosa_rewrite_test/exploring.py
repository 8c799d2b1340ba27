"""Has tosa-rewrite-check explore each rule, from the tests that fire it."""

import re
import textwrap
from dataclasses import dataclass, field
from pathlib import Path

from .checker import run_checker
from .findings import Findings, Outcome, found
from .rules import Rule
from .runs import Run
from .suite import Suite

TOLERANCE = re.compile(r"//\s*check-flags:.*--(rtol|atol|finite-inputs)")


@dataclass
class Expedition:
    """Rules that their tests run with the same flags."""
    folder: Path
    flags: tuple[str, ...]
    rules: list[Rule] = field(default_factory=list)
    inputs: set[Path] = field(default_factory=set)


def plan_expeditions(rules: list[Rule], runs: list[Run]) -> list[Expedition]:
    inputs = {run: run.input for run in runs if run.input}
    planned: dict[tuple[Path, tuple[str, ...]], Expedition] = {}
    for rule in rules:
        own = [run for run in inputs if rule.place in run.fired]
        if not own or not rule.is_explorable:
            continue
        is_inexact = not rule.states_exactness and any(
            TOLERANCE.search(inputs[run].read_text("utf-8", "replace"))
            for run in own)
        flags = (*(flag for flag in own[0].flags
                   if not flag.startswith("--only-rule=")),
                 *["--inexact"] * is_inexact)
        folder = own[0].folder if own[0].folder.exists() else Path()
        expedition = planned.setdefault((folder, flags),
                                        Expedition(folder, flags))
        expedition.rules.append(rule)
        expedition.inputs.update(
            inputs[run] for run in own
            if run.flags == own[0].flags
            and b"expected-error" not in inputs[run].read_bytes())
    return list(planned.values())


def explore(flags: list[str], expedition: Expedition,
            suite: Suite) -> Findings:
    checked = run_checker(
        ["--explore", *flags, *expedition.flags,
         *(f"--only-rule={rule.glob}" for rule in expedition.rules),
         *map(str, sorted(expedition.inputs))], expedition.folder, suite)
    if not checked.report:
        return found(expedition.rules[0].name, "failed", checked.errors)
    findings = Findings()
    for rule in checked.report["explored"]:
        if rule["verdict"] == "refuted":
            findings.outcomes.append(Outcome(
                rule["name"], "failed",
                f"{rule['place']}: {rule['name']}: refuted: {rule['reason']}\n"
                + textwrap.indent(rule["counterexample"].rstrip(), "    ")))
        else:
            findings.outcomes.append(Outcome(rule["name"], "passed"))
            findings.firings += rule["firings"]
            findings.note_passed(rule["name"], rule)
    return findings
