#!/usr/bin/env python3
"""Takes random networks through `ethos-u`, Vela and the interpreter, and
compares each payload with the network as it was made.

Prints each that is not right, with as few steps as still show it. Exits with
status 1 if there is one, or if fewer than half could be run.
"""

import argparse
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import Optional

import arm
from common import use_package
from forking import compile_with_vela, forked
from random_networks import Design

use_package()
from tosa_rewrite import RewriteError, rewrite  # noqa: E402
from tosa_rewrite.npu import RunError  # noqa: E402
from tosa_rewrite.vela import tosa_judge  # noqa: E402

SIZES = {"u55": [32, 64, 128, 256], "u65": [256, 512],
         "u85": [128, 256, 512, 1024, 2048]}
FAILURES = "wrong", "unjudged"


def board_for(seed: int) -> tuple[str, list[str]]:
    random, npu = Random(seed), list(SIZES)[seed % 3]
    flags = (arm.flags_for(npu) if random.random() < 0.4 else
             arm.flags_for(f"ethos-{npu}-{random.choice(SIZES[npu])}"))
    flags += ["--optimise=Size"] * (random.random() < 0.25)
    return npu, flags + ["--output-format=raw"] * (random.random() < 0.7)


def try_design(design: Design, is_as_given: bool) -> tuple[str, str, bytes]:
    """Gives the verdict, its cause, and the TOSA that Vela was given."""
    (npu, flags), text = board_for(design.seed), design.text().encode()
    try:
        result = rewrite(text, emit="tosa", disable="*", merge="constants"
                         ) if is_as_given else rewrite(
            text, emit="tosa", recipe="ethos-u", parameters={"npu": npu},
            choices="all" if design.seed % 4 == 0 else None)
    except RewriteError as error:
        return "refused by the gate", error.diagnostic, b""
    if not (payload := compile_with_vela(result.model, ".tosa", flags)):
        return "refused by Vela", "", result.model
    inputs = tosa_judge.seeded(tosa_judge.inputs_of(result.report["ends"]))
    try:
        reference = tosa_judge.defined_results(
            text, [each[0:4:3] for each in inputs])
    except RunError as error:
        return "undefined", str(error), result.model
    found = forked(tosa_judge.judge_here, payload, *reference, None)
    if not found:
        return "unjudged", "the interpreter has crashed", result.model
    return found[0].kind, found[0].why, result.model


def shrink(design: Design, kind: str, is_as_given: bool) -> Design:
    for at in reversed(range(len(design.steps))):
        if try_design(design.without(at), is_as_given)[0] == kind:
            return shrink(design.without(at), kind, is_as_given)
    return design


def hunt(seed: int, is_as_given: bool,
         folder: Optional[Path]) -> tuple[str, str]:
    npu, flags = board_for(seed)
    design = Design.of(seed, is_for_u85=npu == "u85")
    kind = try_design(design, is_as_given)[0]
    if kind not in FAILURES:
        return kind, ""
    design = shrink(design, kind, is_as_given)
    _, why, model = try_design(design, is_as_given)
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{seed}.mlir").write_text(
            f"// {' '.join(flags)}\n{design.text()}")
        (folder / f"{seed}.tosa").write_bytes(model)
    steps = " ".join(name for name, _ in design.steps)
    return kind, f"seed {seed}, {npu}, {steps}: {kind}: {why}\n"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=5000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--as-given", action="store_true",
                        help="leave out the recipe, to find Vela's faults")
    parser.add_argument("--save", type=Path, metavar="FOLDER",
                        help="write each failing network there")
    options = parser.parse_args()
    counts: Counter[str] = Counter()
    with ProcessPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for kind, line in pool.map(
                partial(hunt, is_as_given=options.as_given,
                        folder=options.save),
                range(options.first, options.first + options.count)):
            counts[kind] += 1
            print(line, end="", flush=True)
    print(", ".join(f"{count} {kind}" for kind, count in counts.most_common()))
    return int(any(counts[kind] for kind in FAILURES) or
               2 * counts["right"] < options.count)


if __name__ == "__main__":
    sys.exit(main())
