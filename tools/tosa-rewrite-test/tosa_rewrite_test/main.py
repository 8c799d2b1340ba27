"""Runs a folder of lit/FileCheck rule tests, and then judges the tests."""

import argparse
import os
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

from .findings import found
from .judging import judge, run_tests
from .outputs import check_targets, write_all
from .renewing import renew_checks
from .reports import Steps, as_json, as_junit, has_passed, print_summary
from .rules import Rule, load_rules
from .suite import Suite, find_tests, link_tools
from .writing import write_tests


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
    parser.add_argument("--irdl-file", metavar="FILE", type=Path,
                        action="append", default=[],
                        help="dialects of your own, in IRDL; may repeat")
    parser.add_argument("--allow-unregistered-dialect", action="store_true",
                        help="accept ops of unknown dialects")
    parser.add_argument("--rewriter", metavar="PROGRAM", type=Path,
                        help="your own build of tosa-rewrite")
    parser.add_argument("--checker", metavar="PROGRAM", type=Path,
                        help="your own build of tosa-rewrite-check")
    parser.add_argument("--quick", action="store_true",
                        help="run the tests, and do not judge them")
    parser.add_argument("--variants", metavar="N", type=int, default=500,
                        help="firings to explore of each rule (default: 500)")
    parser.add_argument("--seed", metavar="N", type=int, default=0,
                        help="of the graphs and the inputs (default: 0)")
    parser.add_argument("--write-tests", action="store_true",
                        help="first add a test for each rule and each guard "
                             "that lacks one")
    parser.add_argument("--renew-checks", action="store_true",
                        help="first renew the results that --write-tests "
                             "pinned, if the new ones are right")
    parser.add_argument("--report-json", metavar="FILE", type=Path,
                        help="write every outcome as JSON")
    parser.add_argument("--report-junit", metavar="FILE", type=Path,
                        help="write every outcome as JUnit XML")
    parser.add_argument("--version", action=ShowVersion, nargs=0,
                        const=bin_dir, help="show the version and exit")
    parser.add_argument("tests", metavar="TESTS", type=Path,
                        help="a folder of .mlir tests, or one test")
    return parser.parse_args()


class ShowVersion(argparse.Action):
    def __call__(self, *_: Any, **__: Any) -> None:
        sys.exit(subprocess.call([self.const / "tosa-rewrite", "--version"]))


def take_steps(rules: list[Rule], suite: Suite, arguments: argparse.Namespace,
               scratch: Path) -> Steps:
    if arguments.renew_checks and (renewal := renew_checks(suite)).failures:
        return {"renewal": renewal}
    tests, runs = run_tests(suite, scratch)
    if arguments.write_tests and not tests.failures:
        if written := write_tests(rules, runs, suite, arguments.seed, scratch):
            suite = replace(suite, tests=sorted(suite.tests + written))
            tests, runs = run_tests(suite, scratch)
    if tests.failures:
        return {"tests": tests}
    print(f"Tests:  {len(suite.tests)} passed", flush=True)
    if arguments.quick:
        return {"tests": tests}
    steps = {"tests": tests,
             **judge(rules, runs, suite, arguments.seed, arguments.variants)}
    print_summary(steps)
    return steps


def run_and_report(suite: Suite, arguments: argparse.Namespace,
                   scratch: Path) -> bool:
    if not suite.tests and not arguments.write_tests:
        raise FileNotFoundError(
            f"there is no .mlir test in '{arguments.tests}'; "
            "--write-tests makes some")
    if arguments.write_tests and arguments.tests.is_file():
        raise NotADirectoryError("--write-tests needs a folder of tests")
    reports = [(path, spell) for path, spell in (
        (arguments.report_json, as_json), (arguments.report_junit, as_junit))
        if path]
    if reports:
        check_targets((path for path, _ in reports), suite.input_files())
    rules = load_rules(suite)
    steps = ({"loading": found("rules", "failed", "the rules do not load")}
             if rules is None else
             take_steps(rules, suite, arguments, scratch))
    write_all({path: spell(steps) for path, spell in reports})
    return has_passed(steps)


def anchor(name: str) -> str:
    """Tests run in other folders. A shipped set or recipe is no path."""
    is_shipped = name.startswith("builtin:") or not (
        os.path.exists(name) or "/" in name or "." in name)
    return name if is_shipped else os.path.abspath(name)


def make_suite(arguments: argparse.Namespace, bin_dir: Path, llvm_dir: Path,
               scratch: Path) -> Suite:
    tests = arguments.tests.resolve()
    return Suite(
        bin_dir, llvm_dir,
        rules=[anchor(path) for path in arguments.rules],
        recipes=[anchor(name) for name in arguments.recipe],
        end_rules=[anchor(name) for name in arguments.io],
        parameters=arguments.D,
        include_dirs=[path.absolute() for path in arguments.I],
        dialect_flags=[
            *(f"--irdl-file={path.absolute()}"
              for path in arguments.irdl_file),
            *["--allow-unregistered-dialect"]
            * arguments.allow_unregistered_dialect],
        tool_dir=link_tools(scratch / "bin", {
            "tosa-rewrite": arguments.rewriter,
            "tosa-rewrite-check": arguments.checker}),
        root=tests.parent if tests.is_file() else tests,
        tests=find_tests(tests))


def main(bin_dir: Path, llvm_dir: Path) -> int:
    arguments = parse_arguments(bin_dir)
    try:
        with tempfile.TemporaryDirectory() as scratch:
            suite = make_suite(arguments, bin_dir, llvm_dir, Path(scratch))
            return int(not run_and_report(suite, arguments, Path(scratch)))
    except OSError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
