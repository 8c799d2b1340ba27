#!/usr/bin/env python3
"""Prints what `deploy` leaves of each torch model, and how far Arm's reference
model then is from PyTorch, as a share of the largest value.

Arguments are other folders of models, such as one from export_zoo.py.
Exits with status 1 if that is more than 1e-4.
"""

import json
import sys
import tempfile
from pathlib import Path

import numpy

import arm
from common import TOOL, count_ops, models, print_head, print_row


def main() -> int:
    print_head("Model", "Ops before", "Ops after", "Transposes before",
               "Transposes after", "Difference")
    counts, worst = [], 0.0
    for model in models(*sys.argv[1:] or ("frontends", "torch"),
                        pattern="torch_*"):
        with tempfile.TemporaryDirectory() as scratch:
            file, log = Path(scratch, "out.tosa"), Path(scratch, "report")
            arm.run(TOOL, "--recipe=deploy", "--io=i32", model, "-o", file,
                    f"--report-json={log}")
            report = json.loads(log.read_text())
            ours = arm.execute(file, arm.sample(arm.ports_of(file)[0], 0))
        theirs = json.loads(model.with_suffix(".json").read_text())
        actual, expected = numpy.ravel(ours[0]), numpy.ravel(theirs[0])
        difference = abs(actual - expected).max() / abs(expected).max()
        worst = max(worst, numpy.nan_to_num(difference, nan=1))
        counts.append([*count_ops(report),
                       *count_ops(report, "tosa.transpose")])
        print_row(model.stem, *counts[-1], f"{difference:.0e}")
    print_row("Total", *map(sum, zip(*counts)), "")
    return int(worst > 1e-4 or not counts)


if __name__ == "__main__":
    sys.exit(main())
