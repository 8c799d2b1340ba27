#!/usr/bin/env python3
"""Prints the cycles of tosa-rewrite-vela's result, to those of Vela alone, as
their summaries have them, and then the median of the ratios of their processor
times. Other flags go to tosa-rewrite-vela.

Exits with status 1 if a result takes more SRAM, or has more cycles and no
fewer ops on the CPU. A model that Vela alone gets wrong counts neither for
that, nor for the mean.
"""

import argparse
import compileall
import csv
import os
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean, median
from typing import Optional

import arm
from common import ROOT, TOOL, VENV, models, print_head, print_row

Figures = dict[str, float]


def processor_time() -> float:
    times = os.times()
    return times.children_user + times.children_system


def compile_with(*command: object) -> tuple[Optional[Figures], str]:
    start = processor_time()
    with tempfile.TemporaryDirectory() as scratch:
        try:
            text = arm.run(*command, "--output-dir", scratch)
        except arm.Refused:
            return None, ""
        [summary] = Path(scratch).glob("*_summary_*.csv")
        [row] = csv.DictReader(summary.read_text().splitlines())
    return {"cycles": float(row["cycles_total"]),
            "sram": 1024 * float(row["sram_memory_used"]),
            "seconds": processor_time() - start}, text.splitlines()[-1]


def is_worse(ours: Figures, own: Figures, verdict: str) -> bool:
    return ours["sram"] > own["sram"] or (
        ours["cycles"] > own["cycles"] and "with the CPU's" not in verdict)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--folder", action="append",
                        help="of the models; may repeat (default: published)")
    parser.add_argument("--models", default="*.t[fo]*", help="a glob of names")
    parser.add_argument("--npu", action="append", help=(
        "as for `bench cycles` (default: ethos-u85-256 and ethos-u55-128)"))
    parser.add_argument("--verdicts", action="store_true",
                        help="print each run's last line to standard error")
    parser.add_argument("--sram", action="store_true",
                        help="print that, under --optimise=Size")
    options, flags = parser.parse_known_args()
    # pip has done this for Vela, and does it for an installed package of ours.
    compileall.compile_dir(ROOT / "tools/python/tosa_rewrite", quiet=1)
    shown = "sram" if options.sram else "cycles"
    boards = options.npu or ["ethos-u85-256", "ethos-u55-128"]
    ratios: dict[str, list[float]] = {board: [] for board in boards}
    times: dict[str, list[float]] = {board: [] for board in boards}
    has_lost = False
    print_head("Model", *ratios)
    for model in models(*options.folder or ["published"],
                        pattern=options.models):
        cells = []
        for board, found in ratios.items():
            words = [model, *arm.flags_for(board),
                     *["--optimise=Size"] * options.sram]
            own, _ = compile_with(VENV / "bin/vela", *words)
            ours, verdict = compile_with(f"{TOOL}-vela", *words, *flags)
            if options.verdicts:
                print(f"{model.stem}, {board}: {verdict}", file=sys.stderr)
            cells.append(" → ".join(
                f"{each[shown]:,.0f}" if each else "refused"
                for each in (own, ours)))
            if own and ours:
                times[board].append(ours["seconds"] / own["seconds"])
            if "own result is wrong" in verdict:
                cells[-1] += ", as Vela's is wrong"
            elif own and (not ours or not options.sram and
                          is_worse(ours, own, verdict)):
                has_lost = True
                cells[-1] += " WORSE"
            elif own and ours and own[shown]:
                found.append(ours[shown] / own[shown])
                cells[-1] += f" ({found[-1]:.2f})"
        print_row(model.stem, *cells)
    print_row("Geometric mean", *(f"{geometric_mean(found or [1]):.3f}"
                                  for found in ratios.values()))
    print_row("Processor time, median", *(f"{median(found or [1]):.1f}"
                                          for found in times.values()))
    return int(has_lost or not any(ratios.values()))


if __name__ == "__main__":
    sys.exit(main())
