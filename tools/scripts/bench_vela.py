#!/usr/bin/env python3
"""Prints the cycles of tosa-rewrite-vela's result, to those of Vela alone, as
their summaries have them. Other flags go to tosa-rewrite-vela.

Exits with status 1 if a result has more cycles, or more of any memory but the
flash of a .tosa, whose growth is shown. A model that Vela alone gets wrong
counts neither for that, nor for the mean.
"""

import argparse
import csv
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean
from typing import Optional

import arm
from common import TOOL, VENV, models, print_head, print_row

Figures = dict[str, float]
FLASH = [f"{place}_chip_flash_memory_used" for place in ("on", "off")]


def compile_with(*command: object) -> tuple[Optional[Figures], str]:
    with tempfile.TemporaryDirectory() as scratch:
        try:
            text = arm.run(*command, "--output-dir", scratch)
        except arm.Refused:
            return None, ""
        [summary] = Path(scratch).glob("*_summary_*.csv")
        [row] = csv.DictReader(summary.read_text().splitlines())
    figures = {column: float(value) for column, value in row.items()
               if column.endswith(("cycles_total", "_used"))}
    return figures, text.splitlines()[-1]


def is_worse(ours: Figures, own: Figures, model: Path) -> bool:
    return any(ours[key] > own[key] for key in own
               if key not in FLASH or model.suffix != ".tosa")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--folder", action="append",
                        help="of the models; may repeat (default: published)")
    parser.add_argument("--models", default="*.t[fo]*", help="a glob of names")
    parser.add_argument("--npu", action="append", help=(
        "as for `bench cycles` (default: ethos-u85-256 and ethos-u55-128)"))
    parser.add_argument("--verdicts", action="store_true",
                        help="print each run's last line to standard error")
    options, flags = parser.parse_known_args()
    boards = options.npu or ["ethos-u85-256", "ethos-u55-128"]
    ratios: dict[str, list[float]] = {board: [] for board in boards}
    has_lost = False
    print_head("Model", *ratios)
    for model in models(*options.folder or ["published"],
                        pattern=options.models):
        cells = []
        for board, found in ratios.items():
            words = [model, *arm.flags_for(board)]
            own, _ = compile_with(VENV / "bin/vela", *words)
            ours, verdict = compile_with(f"{TOOL}-vela", *words, *flags)
            if options.verdicts:
                print(f"{model.stem}, {board}: {verdict}", file=sys.stderr)
            cells.append(" → ".join(
                f"{each['cycles_total']:,.0f}" if each else "refused"
                for each in (own, ours)))
            if "own result is wrong" in verdict:
                cells[-1] += ", as Vela's is wrong"
            elif own and (not ours or is_worse(ours, own, model)):
                has_lost = True
                cells[-1] += " WORSE"
            elif own and ours and own["cycles_total"]:
                found.append(ours["cycles_total"] / own["cycles_total"])
                cells[-1] += f" ({found[-1]:.2f})"
                growth = sum(ours[key] - own[key] for key in FLASH)
                if growth > 0:
                    cells[-1] += f", +{growth:.1f} KiB"
        print_row(model.stem, *cells)
    print_row("Geometric mean", *(f"{geometric_mean(found or [1]):.3f}"
                                  for found in ratios.values()))
    return int(has_lost or not any(ratios.values()))


if __name__ == "__main__":
    sys.exit(main())
