#!/usr/bin/env python3
"""Takes every int8 model through tosa-rewrite-vela on the three NPUs, and runs
each file that it writes on inputs that it has not seen.

A cell has Vela's own cycles and its verdict, the written file's cycles and
verdict, and the interpreter's share of the time. Exits with status 1 unless
each written file is right.
"""

import argparse
import json
import sys
import tempfile
import time
from collections import Counter
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any, Callable, Optional
from unittest.mock import patch

import arm
from common import models, print_head, print_row, use_package
from forking import compile_with_vela

use_package()
from tosa_rewrite import RewriteError, npu, rewrite  # noqa: E402
from tosa_rewrite.npu import graph  # noqa: E402
from tosa_rewrite.npu.isolation import close_workers, isolated  # noqa: E402
from tosa_rewrite.vela import (  # noqa: E402
    from_tosa, main as command, tflite_judge, tosa_judge)
from tosa_rewrite.vela.judging import Values, find_difference  # noqa: E402

FIRST_SEED = 1000
#: From a written file and Vela's flags, to a verdict.
Check = Callable[[bytes, list[str]], str]


def check_for_tflite(model: bytes) -> Check:
    inputs = tflite_judge.seeded(graph.load(model), FIRST_SEED)
    reference = Values(npu.run(model, inputs))

    def check(written: bytes, flags: list[str]) -> str:
        found = Values(npu.run(written, inputs))
        if not find_difference(found, reference):
            return "right"
        own = compile_with_vela(model, ".tflite", flags) or b""
        return find_difference(found, Values(npu.run(own, inputs))) or (
            "right, as Vela rounds")
    return check


def check_for_tosa(model: bytes) -> Check:
    ends = tosa_judge.inputs_of(from_tosa.ends_of(model))
    reference = tosa_judge.defined_results(
        model, tosa_judge.seeded(ends, FIRST_SEED))

    def check(written: bytes, flags: list[str]) -> str:
        verdict, _ = isolated(tosa_judge.judge_here, written, *reference, None)
        return verdict.why or verdict.kind
    return check


class Runs:
    def __init__(self, flags: list[str]) -> None:
        self.flags = flags
        self.counts: Counter[str] = Counter()
        #: In seconds.
        self.total = self.interpreting = 0.0

    def timed(self, function: Callable[..., Any], *arguments: Any) -> Any:
        start = time.monotonic()
        try:
            return isolated(function, *arguments)
        finally:
            self.interpreting += time.monotonic() - start

    def compile(self, model: Path, flags: list[str]) -> Optional[Any]:
        """Gives the report. The files land beside the model."""
        report, start = model.with_name("report.json"), time.monotonic()
        with open(model.with_name("printed"), "w") as printed, \
                redirect_stdout(printed), redirect_stderr(printed), \
                patch.object(tflite_judge, "isolated", self.timed), \
                patch.object(tosa_judge, "isolated", self.timed), \
                patch.object(sys, "argv", [
                    "", str(model), *flags, *self.flags,
                    f"--output-dir={model.parent}",
                    f"--report-json={report}"]):
            close_workers()  # As in a new process.
            command.main()
        self.total += time.monotonic() - start
        return json.loads(report.read_bytes()) if report.exists() else None

    def cell(self, contents: bytes, name: str, board: str,
             check: Check) -> str:
        flags, before = arm.flags_for(board), (self.interpreting, self.total)
        with tempfile.TemporaryDirectory() as scratch:
            Path(scratch, name).write_bytes(contents)
            report = self.compile(Path(scratch, name), flags)
            written = [*map(Path.read_bytes, Path(scratch).glob("*_vela.*"))]
            printed = Path(scratch, "printed").read_text()
        if not report:
            kind = ("not written" if "--allow-wrong" in printed else
                    "refused by Vela")
            self.counts[kind] += 1
            return kind
        own = report["vela"]
        kept = own if report["winner"] == "vela" else report["rewritten"]
        verdict = check(written[0], flags)
        self.counts[verdict] += 1
        share = (self.interpreting - before[0]) / (self.total - before[1])
        return (f"{own['cycles']:,} {report['vela_verdict']['kind']}" if own
                else "refused") + (
            f" → {kept['cycles']:,} {verdict} ({share:.0%})" +
            f", {len(report['rejected'])} rejected" * bool(report["rejected"]))


def as_given(model: Path) -> tuple[bytes, str, Check]:
    if model.suffix == ".tflite":
        contents = model.read_bytes()
        return contents, "model.tflite", check_for_tflite(contents)
    contents = model.read_bytes() if model.suffix == ".tosa" else rewrite(
        model, rules="builtin:exact/merging.pdll", emit="tosa").model
    return contents, "model.tosa", check_for_tosa(contents)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--models", default="*", help="a glob of names")
    parser.add_argument("--npu", action="append",
                        help="as for `bench cycles` (default: u55, u65, u85)")
    options, flags = parser.parse_known_args()
    boards, runs = options.npu or sorted(arm.BOARDS), Runs(flags)
    print_head("Model", *boards)
    for model in models(".", pattern=f"*/{options.models}"):
        if not any(word in model.name for word in (".tflite", "i8", "int8")):
            continue
        try:
            contents, name, check = as_given(model)
        except (RewriteError, npu.RunError) as error:
            print_row(model.name, "cannot be executed: " +
                      str(error).strip().partition("\n")[0][-120:])
            continue
        print_row(model.name, *(runs.cell(contents, name, board, check)
                                for board in boards))
    print("; ".join(f"{count} {kind}"
                    for kind, count in runs.counts.most_common()))
    print(f"The interpreter has taken {runs.interpreting / runs.total:.0%} of "
          f"{runs.total:.0f} seconds.")
    return int(not runs.counts["right"] or any(
        not kind.startswith(("right", "refused", "not written"))
        for kind in runs.counts))


if __name__ == "__main__":
    sys.exit(main())
