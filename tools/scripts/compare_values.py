#!/usr/bin/env python3
"""Rewrites each front end's model, with the default rules and with its recipe,
and has Arm's reference model say whether the values are right.

The default rules and ethos-u must keep every bit. deploy must stay near
PyTorch's own result, or else near the model's own. Exits with status 1 if not.
"""

import argparse
import json
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy

import arm
from common import TOOL, models, print_head, print_row

TOLERANCE = 1e-4


def results_of(file: Path, inputs: int) -> list[list[arm.Array]]:
    ports = arm.ports_of(file)[0]
    return [arm.execute(file, arm.sample(ports, seed))
            for seed in range(inputs)]


def distance(actual: list[arm.Array], expected: list[arm.Array]) -> float:
    """As a share of the largest value."""
    ours, theirs = (numpy.concatenate([numpy.ravel(each) for each in side])
                    for side in (actual, expected))
    return float(abs(ours - theirs).max() / abs(theirs).max())


def nearness(file: Path, expected: list[arm.Array]) -> str:
    apart = distance(results_of(file, 1)[0], expected)
    return f"{apart:.0e}" + " WRONG" * (not apart <= TOLERANCE)


def judge(model: Path, inputs: int) -> tuple[str, str, str]:
    recipe = "ethos-u" if model.stem.endswith("i8") else "deploy"
    own = model.with_suffix(".json")
    with tempfile.TemporaryDirectory() as scratch:
        try:
            given = results_of(arm.translate(model, Path(scratch, "in.tosa")),
                               inputs)
        except arm.Refused:
            given = []

        def verdict(*flags: str) -> str:
            is_near = "--recipe=deploy" in flags
            if not given and not (is_near and own.exists()):
                return "the reference model cannot run it as given"
            file = Path(scratch, "out.tosa")
            try:
                arm.run(TOOL, *flags, model, "-o", file)
                if is_near:
                    return nearness(file, json.loads(own.read_text())
                                    if own.exists() else given[0])
                return "identical" if all(map(
                    arm.are_identical, given, results_of(file, inputs))
                ) else "WRONG"
            except arm.Refused as refusal:
                return "WRONG: " + " ".join(str(refusal).split())[:200]

        return recipe, verdict(), verdict(f"--recipe={recipe}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", default="*", help="a glob of their names")
    parser.add_argument("--inputs", type=int, default=2)
    options = parser.parse_args()
    chosen = models("frontends", "executorch", "torch", pattern=options.models)
    print_head("Model", "Recipe", "Default rules", "Its recipe")
    wrong = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for model, row in zip(chosen, pool.map(
                lambda each: judge(each, options.inputs), chosen)):
            print_row(model.stem, *row)
            wrong += any("WRONG" in cell for cell in row)
    return int(wrong > 0 or not chosen)


if __name__ == "__main__":
    sys.exit(main())
