#!/usr/bin/env python3
"""Prints, for each front end's model, Vela's cycles and SRAM before and after
rewriting, and whether Arm's reference model computes the same.

Other flags, such as --recipe=ethos-u, go to tosa-rewrite. Exits with status 1
if a value differs, or a model is slower than --at-most allows.
"""

import argparse
import os
import re
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from statistics import geometric_mean
from typing import Optional, Sequence

import arm
from common import TOOL, models, print_head, print_row

Change = tuple[Optional[arm.Estimate], Optional[arm.Estimate]]


@dataclass
class Result:
    name: str
    values: str = "not valid TOSA"
    #: One for each board, if the model is quantized.
    changes: list[Change] = field(default_factory=list)


def rewrite(model: Path, flags: list[str], board: str, target: Path) -> Path:
    if "--recipe=ethos-u" in flags:
        npu = re.findall(r"u\d5", board)[0]
        flags = [*flags, f"-Dnpu={npu}", "--warn-only"]
    arm.run(TOOL, *flags, model, "-o", target)
    return target


def measure(model: Path, options: argparse.Namespace,
            flags: list[str]) -> Result:
    result = Result(model.stem)
    with tempfile.TemporaryDirectory() as scratch:
        try:
            given = arm.translate(model, Path(scratch, "given.tosa"))
            inputs = [arm.sample(arm.ports_of(given)[0], seed)
                      for seed in range(options.inputs)]
            expected = [arm.execute(given, each) for each in inputs]
        except arm.Refused:
            return result
        files = [rewrite(model, flags, board, Path(scratch, f"{board}.tosa"))
                 for board in options.npu]
        distinct = {file.read_bytes(): file for file in files}.values()
        agree = all(arm.are_identical(outputs, arm.execute(file, each))
                    for file in distinct
                    for each, outputs in zip(inputs, expected))
        result.values = ("DIFFERENT" if not agree else
                         "identical" if inputs else "not compared")
        if "f32" not in model.stem:
            result.changes = [
                (arm.estimate(given, board), arm.estimate(file, board))
                for board, file in zip(options.npu, files)]
        return result


def spell(change: Change) -> tuple[str, str]:
    before, after = change
    text = " → ".join(f"{each.cycles:,}" if each else "refused"
                      for each in change)
    if not before or not after:
        return text, ""
    return (f"{text} ({after.cycles / before.cycles:.2f})",
            f"{after.sram / before.sram:.2f}" if before.sram else "")


def cycle_ratios(changes: Sequence[Change]) -> list[float]:
    return [after.cycles / before.cycles if after else float("inf")
            for before, after in changes if before]


def spell_means(changes: Sequence[Change]) -> list[str]:
    memory = [after.sram / before.sram for before, after in changes
              if before and after and before.sram]
    return [f"{geometric_mean(ratios or [1]):.3f}"
            for ratios in (cycle_ratios(changes), memory)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--folder", action="append",
                        help="of the models; may repeat (default: frontends)")
    parser.add_argument("--models", default="*", help="a glob of their names")
    parser.add_argument("--npu", action="append", help=(
        "u85, u55 or u65 for ExecuTorch's board, or an accelerator for Vela's "
        "default board; may repeat (default: ethos-u85-256)"))
    parser.add_argument("--inputs", type=int, default=3,
                        help="how many to compare values on")
    parser.add_argument("--at-most", type=float, default=1.01)
    options, flags = parser.parse_known_args()
    options.npu = options.npu or ["ethos-u85-256"]
    chosen = models(*options.folder or ["frontends"], pattern=options.models)
    print_head("Model", "Values", *(
        title for board in options.npu for title in (board, "SRAM")))
    results = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for result in pool.map(lambda model: measure(model, options, flags),
                               chosen):
            results.append(result)
            print_row(result.name, result.values, *(
                cell for change in result.changes for cell in spell(change)))
    boards = list(zip(*(each.changes for each in results if each.changes)))
    print_row("Geometric mean", "",
              *(cell for board in boards for cell in spell_means(board)))
    return int(not results
               or any(each.values == "DIFFERENT" for each in results)
               or any(ratio > options.at_most
                      for board in boards for ratio in cycle_ratios(board)))


if __name__ == "__main__":
    sys.exit(main())
