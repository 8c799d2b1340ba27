"""Runs the tests, and then judges them and the rules."""

import json
import tempfile
from functools import partial
from pathlib import Path

from .exploring import explore, plan_expeditions
from .findings import Findings, Outcome, for_each, shorten, total_of
from .guards import judge_guard, judge_waiver, list_guards, list_waivers
from .reports import Steps
from .rules import Rule
from .runs import Run, read_runs
from .suite import Suite
from .values import judge_values

LIT_SKIPPED = ("UNSUPPORTED", "SKIPPED")
LIT_PASSED = ("PASS", "XFAIL", "FLAKYPASS")


def run_tests(suite: Suite, scratch: Path) -> tuple[Findings, list[Run]]:
    """The inputs of the runs may be copies in `scratch`."""
    log = Path(tempfile.mkdtemp(dir=scratch))
    if not suite.tests:
        return Findings(), []
    results = log.with_suffix(".json")
    lit = suite.run(suite.tests, [f"--run-log={log}"], ["-sv", f"-o{results}"])
    findings = Findings([
        Outcome(test["name"].partition(" :: ")[2],
                "passed" if test["code"] in LIT_PASSED else
                "waived" if test["code"] in LIT_SKIPPED else "failed",
                "" if test["code"] in LIT_PASSED else test["output"])
        for test in json.loads(results.read_bytes())["tests"]
    ] if results.exists() else [])
    findings.outcomes.sort(key=lambda outcome: outcome.name)
    if lit.returncode == 0:
        return findings, read_runs(log)
    print(lit.stdout)
    if not findings.failures:
        findings.outcomes.append(Outcome("lit", "failed", lit.stdout))
    return findings, []


def idle_rules(rules: list[Rule], runs: list[Run]) -> list[Rule]:
    fired = {place for run in runs for place in run.fired}
    return [rule for rule in rules if rule.place not in fired]


def judge_firings(rules: list[Rule], runs: list[Run]) -> Findings:
    idle = set(idle_rules(rules, runs))
    return Findings([
        Outcome(f"{shorten(rule.file)}: {rule.name}",
                "failed" if rule in idle else "passed",
                rule.error(f"rule {rule.name} fires in no test")
                if rule in idle else "") for rule in rules])


def judge(rules: list[Rule], runs: list[Run], suite: Suite, seed: int,
          firings: int) -> Steps:
    flags = [f"--seed={seed}"]
    values = total_of(for_each(
        "inputs", partial(judge_values, flags, suite=suite), runs))
    # Exploring from an input that differs would only say so again.
    expeditions = (plan_expeditions(rules, runs)
                   if firings > 0 and not values.failures else [])
    search = total_of(for_each(
        "rules", partial(explore, [*flags, f"--firings={firings}"],
                         suite=suite), expeditions))
    guards = list_guards(rules, suite)
    return {"rules": judge_firings(rules, runs), "values": values,
            "search": search, "guards": total_of([
                *for_each("guards", partial(judge_guard, suite=suite), guards),
                *for_each("waivers", partial(judge_waiver, suite=suite),
                          list_waivers(rules, guards))])}
