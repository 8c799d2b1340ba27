"""Runs Vela's payload for each example of a fault, with and without `ethos-u`.

An older Vela has other faults, and refuses some of the examples.
"""

import re
import sys

from project import ROOT
from forking import compile_with_vela, forked
from tosa_rewrite import rewrite
from tosa_rewrite.vela import tosa_judge

is_older = "--older" in sys.argv
manual = (ROOT / "docs/vela-faults.md").read_text()
judged = 0
for file in sorted(ROOT.glob("test/targets/ethos-u-faults/*.mlir")):
    if not (flag := re.search(r"--accelerator-config=ethos-(u\d+)-\d+",
                              file.read_text())):
        continue
    assert file.name in manual, file
    given = rewrite(file, disable="*", merge="none", emit="tosa")
    mended = rewrite(file, recipe="ethos-u", parameters={"npu": flag[1]},
                     emit="tosa")
    reference = tosa_judge.defined_results(given.model, tosa_judge.seeded(
        tosa_judge.inputs_of(given.report["ends"])))
    for model, expected in [(given, "wrong"), (mended, "right")][is_older:]:
        payload = compile_with_vela(model.model, ".tosa",
                                    [flag[0], "--output-format=raw"])
        if payload or not is_older:
            verdict, _ = forked(tosa_judge.judge_here, payload, *reference,
                                None)
            assert verdict.kind == expected, (file.name, verdict)
            judged += 1
assert judged > 30, judged
