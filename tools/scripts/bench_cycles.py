#!/usr/bin/env python3
"""Prints, for each front end's model, its ops and Vela's cycles before and
after rewriting, and whether Arm's reference model computes the same.

Other flags, such as --recipe=ethos-u, go to tosa-rewrite. Exits with status 1
if a value differs, or a model is slower than --at-most allows.
"""

import argparse
import json
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from statistics import geometric_mean
from typing import Optional

import arm
from common import TOOL, count_ops, models, print_head, print_row


@dataclass
class Result:
    name: str
    ops: tuple[int, int]
    weights: float
    values: str = "not valid TOSA"
    cycles: list[tuple[Optional[int], Optional[int]]] = field(
        default_factory=list)


def compare_values(given: Path, rewritten: Path, inputs: int) -> str:
    for seed in range(inputs):
        values = arm.sample(arm.ports_of(given)[0], seed)
        if not arm.are_identical(arm.execute(given, values),
                                 arm.execute(rewritten, values)):
            return "DIFFERENT"
    return "identical" if inputs else "not compared"


def measure(model: Path, options: argparse.Namespace,
            flags: list[str]) -> Result:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        arm.run(TOOL, *flags, model, "--emit=bytecode", "-o", folder / "out",
                f"--report-json={folder}/report")
        report = json.loads((folder / "report").read_text())
        weights = report["constant_bytes"]
        result = Result(model.stem, count_ops(report),
                        weights["after"] / weights["before"])
        try:
            given = arm.translate(model, folder / "given.tosa")
            arm.execute(given, arm.sample(arm.ports_of(given)[0], 0))
        except arm.Refused:
            return result
        rewritten = folder / "rewritten.tosa"
        arm.run(TOOL, *flags, model, "-o", rewritten)
        result.values = compare_values(given, rewritten, options.inputs)
        if model.stem.endswith("i8"):
            result.cycles = [
                (arm.cycles(given, npu), arm.cycles(rewritten, npu))
                for npu in options.npu]
        return result


def spell(before: Optional[int], after: Optional[int]) -> str:
    text = " → ".join(f"{n:,}" if n else "refused" for n in (before, after))
    return f"{text} ({after / before:.2f})" if before and after else text


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--models", default="*", help="a glob of their names")
    parser.add_argument("--npu", action="append",
                        help="may repeat (default: ethos-u85-256)")
    parser.add_argument("--inputs", type=int, default=3,
                        help="how many to compare values on")
    parser.add_argument("--at-most", type=float, default=1.01)
    options, flags = parser.parse_known_args()
    options.npu = options.npu or ["ethos-u85-256"]
    print_head("Model", "Ops", "Weight bytes", "Values", *options.npu)
    results = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for result in pool.map(lambda model: measure(model, options, flags),
                               models("frontends", pattern=options.models)):
            results.append(result)
            print_row(result.name, spell(*result.ops), f"{result.weights:.2f}",
                      result.values, *([spell(*each) for each in result.cycles]
                                       or [""] * len(options.npu)))
    ratios = [[(after or float("inf")) / before for before, after in column
               if before]
              for column in zip(*(each.cycles for each in results
                                  if each.cycles))]
    print_row("Geometric mean", "", "", "",
              *(f"{geometric_mean(each or [1]):.3f}" for each in ratios))
    return int(not results
               or any(each.values == "DIFFERENT" for each in results)
               or any(max(each or [0]) > options.at_most for each in ratios))


if __name__ == "__main__":
    sys.exit(main())
