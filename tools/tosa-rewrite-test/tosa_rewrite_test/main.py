"""Runs a folder of lit/FileCheck rule tests, and then judges the tests."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, Callable, Sequence, TypeVar

from .exploring import explore, plan_expeditions
from .findings import Findings, shorten
from .guards import judge_guard, judge_waiver, list_guards, list_waivers
from .runs import Run, read_runs
from .suite import Suite, find_tests
from .values import judge_values

Item = TypeVar("Item")


def parse_arguments(bin_dir: Path) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="tosa-rewrite-test", description=__doc__,
        epilog="Fails on a failing test, a rule that never fires, a guard "
               "that no test needs, and a test input, or a graph that it "
               "makes itself, whose values change.")
    chosen = parser.add_mutually_exclusive_group(required=True)
    chosen.add_argument("--rules", metavar="PATH", action="append", default=[],
                        help="the rules on test; may repeat")
    chosen.add_argument("--recipe", metavar="NAME|FILE", action="append",
                        default=[], help="the recipe on test; may repeat")
    chosen.add_argument("--io", metavar="PATH", action="append", default=[],
                        help="the rules on test, which move ends; may repeat")
    parser.add_argument("-D", metavar="NAME=VALUE", action="append",
                        default=[], help="a parameter for the rules")
    parser.add_argument("-I", metavar="DIR", type=Path, action="append",
                        default=[], help="a folder of files that they include")
    parser.add_argument("--quick", action="store_true",
                        help="run the tests, and do not judge them")
    parser.add_argument("--variants", metavar="N", type=int, default=500,
                        help="firings to explore of each rule (default: 500)")
    parser.add_argument("--seed", metavar="N", type=int, default=0,
                        help="of the graphs and the inputs (default: 0)")
    parser.add_argument("--version", action=ShowVersion, nargs=0,
                        const=bin_dir, help="show the version and exit")
    parser.add_argument("tests", metavar="TESTS", type=Path,
                        help="a folder of .mlir tests, or one test")
    return parser.parse_args()


class ShowVersion(argparse.Action):
    def __call__(self, *_: Any, **__: Any) -> None:
        sys.exit(subprocess.call([self.const / "tosa-rewrite", "--version"]))


def judge_each(what: str, judge: Callable[[Item, Suite], Findings],
               items: Sequence[Item], suite: Suite) -> Findings:
    total = Findings()
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = pool.map(lambda item: judge(item, suite), items)
        for done, findings in enumerate(results, start=1):
            total.add(findings)
            if sys.stderr.isatty():
                progress = f"{what}: {done} of {len(items)}"
                print("\r\033[K" + (progress if done < len(items) else ""),
                      end="", file=sys.stderr, flush=True)
    return total


def judge_firings(rules: list[dict[str, Any]], runs: list[Run]) -> Findings:
    fired = {place for run in runs for place in run.fired}
    idle = [rule for rule in rules
            if (Path(rule["file"]).resolve(), rule["line"]) not in fired]
    return Findings(passed=len(rules) - len(idle), failures=[
        f"{shorten(Path(rule['file']))}:{rule['line']}: error: "
        f"rule {rule['name']} fires in no test" for rule in idle])


def is_on_test(rule: dict[str, Any], suite: Suite) -> bool:
    """Shipped rules that stand beside a user's have tests of their own."""
    if suite.end_rules:
        return bool(rule["moves_ends"])
    return not rule["builtin"] or all(
        path.startswith("builtin:") for path in suite.rules) and not any(
            map(os.path.exists, suite.recipes))


def run_and_judge(suite: Suite, arguments: argparse.Namespace,
                  log: Path) -> bool:
    description = subprocess.run(
        ["tosa-rewrite", "--describe-rules"], env=suite.environment(),
        stdout=subprocess.PIPE)
    if description.returncode != 0:
        return False
    rules = [rule for rule in json.loads(description.stdout)["rules"]
             if is_on_test(rule, suite)]
    tests = suite.run(suite.tests, [f"--run-log={log}"], ["-sv"])
    if tests.returncode != 0:
        print(tests.stdout)
        return False
    print(f"Tests:  {len(suite.tests)} passed", flush=True)
    if arguments.quick:
        return True

    runs = read_runs(log)
    firings = judge_firings(rules, runs)
    seed = f"--seed={arguments.seed}"
    values = judge_each("inputs", partial(judge_values, [seed]), runs, suite)
    # Exploring from an input that differs would only say so again.
    explored = judge_each(
        "rules", partial(explore, [seed, f"--firings={arguments.variants}"]),
        plan_expeditions(rules, runs)
        if arguments.variants > 0 and not values.failures else [], suite)
    listed = list_guards(rules, suite)
    guards = judge_each("guards", judge_guard, listed, suite)
    guards.add(judge_each("waivers", judge_waiver, list_waivers(rules, listed),
                          suite))
    failures = [failure for findings in (firings, values, explored, guards)
                for failure in findings.failures]
    for message in failures + guards.warnings:
        print(message)
    print(f"Rules:  {firings.passed} fire, {len(firings.failures)} do not")
    print(f"Values: {values.passed} functions agree, "
          f"{len(values.failures)} do not, {values.waived} waived")
    print(f"Search: {explored.passed} firings agree, "
          f"{len(explored.failures)} rules are refuted")
    if differences := values.differences + explored.differences:
        print(f"        The largest difference that passed is "
              f"{max(differences)[1]}")
    print(f"Guards: {guards.passed} tested, "
          f"{len(guards.failures)} untested, {guards.waived} waived")
    return not failures


def anchor(name: str) -> str:
    """Tests run in other folders. A shipped set or recipe is no path."""
    is_shipped = name.startswith("builtin:") or not (
        os.path.exists(name) or "/" in name or "." in name)
    return name if is_shipped else os.path.abspath(name)


def main(bin_dir: Path, llvm_dir: Path) -> int:
    arguments = parse_arguments(bin_dir)
    tests = arguments.tests.resolve()
    suite = Suite(bin_dir, llvm_dir,
                  [anchor(path) for path in arguments.rules],
                  [anchor(name) for name in arguments.recipe],
                  [anchor(name) for name in arguments.io], arguments.D,
                  [path.absolute() for path in arguments.I],
                  tests.parent if tests.is_file() else tests,
                  find_tests(tests))
    try:
        if not suite.tests:
            raise FileNotFoundError(
                f"there is no .mlir test in '{arguments.tests}'")
        with tempfile.TemporaryDirectory() as log:
            return int(not run_and_judge(suite, arguments, Path(log)))
    except OSError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
