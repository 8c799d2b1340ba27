#!/usr/bin/env python3
"""Holds each op that tosa-rewrite-vela trusts Arm's converter with to the
reference kernels, or else to Vela's own payload, with random parameters.

Where the op is a product with sums, the converter's multipliers must also be
those that we expect, since a last bit hardly ever shows in a result. Exits
with status 1 if an op differs.
"""

import argparse
import os
import re
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from typing import Any, Optional
from unittest.mock import patch

import numpy

from common import use_package
from forking import compile_with_vela, forked
from tflite_ops import DTYPES, NAMES, network_of

use_package()
from tosa_rewrite import RewriteError, rewrite  # noqa: E402
from tosa_rewrite.npu import RunError, graph, scaling, windows  # noqa: E402
from tosa_rewrite.npu.cpu import as_fraction  # noqa: E402
from tosa_rewrite.npu.files import open_file  # noqa: E402
from tosa_rewrite.vela import converter, samples, tosa_judge  # noqa: E402
from tosa_rewrite.vela.judging import Values, find_difference  # noqa: E402
from tosa_rewrite.vela.multipliers import (  # noqa: E402
    exact_scales, rounds_scales_early, scales_of)

WITH_SUMS = "CONV", "FULLY_CONNECTED", "MATMUL"


def mantissas(multipliers: Any) -> set[int]:
    return {int(each) // (int(each) & -int(each))
            for each in numpy.ravel(multipliers) if each} - {1}


def run(model: bytes, inputs: Any) -> tuple[Values, set[int]]:
    """Also gives the multipliers that the NPU has used."""
    seen: set[int] = set()
    original = scaling.scale

    def scale(values: Any, multiplier: Any, *rest: Any, **named: Any) -> Any:
        seen.update(mantissas(multiplier))
        return original(values, multiplier, *rest, **named)

    with patch.object(scaling, "scale", scale), patch.object(
            windows, "scale", scale):
        return Values(open_file(model).run(inputs).outputs), seen


def multipliers_in(tosa: bytes) -> set[int]:
    text = rewrite(tosa).text
    constants = dict(
        re.findall(r'(%\w+) = "tosa.const".*?dense<(.*?)> :', text))
    return mantissas([
        int(each) for name in re.findall(r"tosa.rescale %\w+, (%\w+)", text)
        for each in re.findall(r"\d+", constants[name])])


def mended_multipliers(model: graph.Model) -> Optional[set[int]]:
    [op] = model.subgraphs[0].operators
    if not rounds_scales_early(model, op):
        return None
    x, y = exact_scales(model, op) or (0, 0)
    [step] = scales_of(model, op)[2]
    return mantissas(as_fraction(float(x) * float(y) / float(step))[0])


def compare(name: str, type: int, seed: int) -> str:
    model = network_of([name], seed, type)
    loaded = graph.load(model)
    if not converter.is_trusted(loaded, loaded.subgraphs[0].operators[0]):
        return "left to Vela"
    inputs: Any = [
        samples.seeded(end, at, zero_point=0)[:6:5]
        for at, end in enumerate(open_file(model).inputs)]
    try:
        tosa = forked(converter.convert_here, model)
        inputs, ours = tosa_judge.defined_results(tosa or b"", inputs)
        multipliers = multipliers_in(tosa)
    except (RunError, RewriteError):
        return "refused"
    own = compile_with_vela(model, ".tflite",
                            ["--accelerator-config=ethos-u85-256"])
    reference, velas = (forked(run, each, inputs) for each in (model, own))
    if not reference and not velas:
        return "refused"
    if velas and velas[1] and any(each in name for each in WITH_SUMS):
        if multipliers not in (velas[1], mended_multipliers(loaded)):
            return "DIFFERENT in a multiplier"
    if all(find_difference(ours, each[0])
           for each in (reference, velas) if each):
        return "DIFFERENT"
    return "the same"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=30,
                        help="for each op and type")
    parser.add_argument("ops", nargs="*", default=NAMES)
    options = parser.parse_args()
    cases = [(name, type, seed) for name in options.ops for type in DTYPES
             for seed in range(options.cases)]
    counts: Counter[str] = Counter()
    with ProcessPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        verdicts = pool.map(compare, *zip(*cases))
        for (name, type, seed), verdict in zip(cases, verdicts):
            counts[verdict] += 1
            if "DIFFERENT" in verdict:
                print(f"{name} of {DTYPES[type]}, seed {seed}: {verdict}",
                      flush=True)
    print(", ".join(f"{count} {verdict}"
                    for verdict, count in counts.most_common()))
    return int(
        any("DIFFERENT" in each for each in counts) or not counts["the same"])


if __name__ == "__main__":
    sys.exit(main())
